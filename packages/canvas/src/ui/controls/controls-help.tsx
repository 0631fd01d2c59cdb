import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import type { Command } from '@arcade/shell';
import { labels } from '@arcade/shell/round';
import type { VNode } from 'preact';
import { gamepadFeature } from '../../input/gamepad.ts';
import { controlFor, type LocalPlayers } from '../../input/local-players.ts';
import { isPad, isUnplugged, type SeatHolder } from '../../input/seating.ts';
import { useSay } from '../config.ts';
import { KeyLegend } from './key-legend.tsx';

const JOIN = {
  en: 'Press a button on a gamepad to join.',
  es: 'Pulsa un botón de un mando para unirte.',
};
const UNPLUGGED = { en: 'The gamepad is unplugged.', es: 'El mando está desconectado.' };
const GAMEPAD = { en: 'Gamepad', es: 'Mando' };
const KEYBOARD = { en: 'Keyboard', es: 'Teclado' };
const NO_DEVICE = { en: 'No gamepad yet', es: 'Aún sin mando' };
const TAP = { en: 'Tap or drag', es: 'Toca o arrastra' };
const LONG_PRESS = { en: 'Long press', es: 'Mantén pulsado' };

interface ControlsHelpProps {
  cartridge: Cartridge;
  players: LocalPlayers;
  holders: readonly SeatHolder[];
  pause: Command;
  /** Whether the game has room for one more person. */
  hasRoom: boolean;
}

/** For a start screen: the controls on each device, and who sits where. */
export function ControlsHelp(props: ControlsHelpProps): VNode {
  const { cartridge, players, pause, hasRoom } = props;
  const say = useSay();
  const { latches, keyboardSeats } = players;
  const holders = latches.map((_, seat) => props.holders[seat]);
  const hasPad = holders.some(isPad);
  const deviceOf = (seat: number): Text => {
    if (isPad(holders[seat])) return GAMEPAD;
    return keyboardSeats.includes(seat) || cartridge.turn ? KEYBOARD : NO_DEVICE;
  };
  const canJoin = hasRoom || (latches.length > 1 && !holders.every(isPad));
  return (
    <>
      <KeyLegend bindings={players.bindings} pause={pause} />
      <p class="arcade-gestures">{gestureHelp(cartridge, players, say).join(' ')}</p>
      {(hasPad || canJoin) && (
        <div class="arcade-gamepad-help" data-unused={!hasPad || undefined}>
          {hasPad && (
            <ul>
              {gamepadFeature.loaded?.padHelp(players, say).map((part) => (
                <li>{part}</li>
              ))}
            </ul>
          )}
          {(hasPad || latches.length > 2) && (hasRoom || latches.length > 1) && (
            <ul class="arcade-local-seats">
              {latches.map((_, seat) => (
                <li>
                  <b>{say(labels.player(seat))}</b> {say(deviceOf(seat))}
                </li>
              ))}
            </ul>
          )}
          {canJoin && say(JOIN)}
        </div>
      )}
    </>
  );
}

/** For a pause screen: whose gamepad is missing. */
export function UnpluggedNotes({
  players,
  holders,
}: Pick<ControlsHelpProps, 'players' | 'holders'>): VNode {
  const say = useSay();
  const { latches } = players;
  const seats = [...latches.keys()].filter((seat) => isUnplugged(holders[seat]));
  const whose = (seat: number): string =>
    latches.length > 1 ? `${say(labels.player(seat))}: ` : '';
  return (
    <>
      {seats.map((seat) => (
        <p>{whose(seat) + say(UNPLUGGED)}</p>
      ))}
    </>
  );
}

type Say = (text: Text) => string;

/** Explains how to play this game on a touch screen. */
function gestureHelp({ pointer }: Cartridge, players: LocalPlayers, say: Say): string[] {
  const { controls, keyboardSeats } = players;
  if (controls.some(({ stick, touch }) => stick && touch !== false)) {
    return [
      say({
        en: 'Play with your thumbs on the screen.',
        es: 'Juega con los pulgares en la pantalla.',
      }),
    ];
  }
  const clicks = controls.flatMap(({ pointer: part, label }) => {
    const gesture = part === 'primary' ? TAP : part === 'secondary' && LONG_PRESS;
    return gesture && label ? `${say(gesture)}: ${say(label)}.` : [];
  });
  if (clicks.length > 0) return clicks;
  if (pointer && keyboardSeats.length > 1) {
    return [
      say({
        en: 'Each player drags on their own half.',
        es: 'Cada jugador arrastra el dedo en su mitad.',
      }),
    ];
  }
  if (pointer)
    return [say({ en: 'Drag anywhere to steer.', es: 'Arrastra el dedo para moverte.' })];
  const canSwipe = controls.some(({ role, touch }) => role === 'left' && !touch);
  const sentences: Text[] = [
    canSwipe
      ? { en: 'Use the buttons, or swipe.', es: 'Usa los botones o desliza.' }
      : { en: 'Use the buttons.', es: 'Usa los botones.' },
  ];
  if (controlFor(controls, 'turn')) sentences.push({ en: 'Tap to turn.', es: 'Toca para girar.' });
  if (controlFor(controls, 'turn') && controlFor(controls, 'action')) {
    sentences.push({ en: 'Flick down to drop.', es: 'Desliza rápido hacia abajo para soltar.' });
  }
  return sentences.map(say);
}
