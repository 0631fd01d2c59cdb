import type { Size } from '@arcade/loop/cartridge';
import { clamp, type Vector } from '@arcade/loop/math';
import type { Text } from '@arcade/loop/options';
import { controlLabel, pointInGame, type Latch } from '@arcade/shell';
import { controlPressedBy, padButtonOf, pointerStick, readStick } from './gamepad-layout.ts';
import { createChangeFinder, mapOf } from './gamepad-changes.ts';
import type { GamepadChange, GamepadMaps } from './gamepad-changes.ts';
import { notePads, seatOf, seatPad } from './gamepad-seating.ts';
import type { LocalPlayers } from './local-players.ts';

/** At full tilt, a stick takes the pointer along the game's longer side in a second. */
const POINTER_SPEED = 1;

const STICKS = [
  { en: 'Left stick', es: 'Palanca izquierda' },
  { en: 'Right stick', es: 'Palanca derecha' },
];
const POINTER = { en: 'Pointer', es: 'Puntero' };

/** What the gamepads act on at this moment. */
export interface GamepadTarget {
  players: LocalPlayers;
  maps: GamepadMaps | undefined;
  /** Without the focus, buttons are only released. */
  hasFocus: boolean;
  size: Size;
  tickRate: number;
  onMenu(action: NonNullable<GamepadChange['menu']> | 'start'): void;
  onUnplugged(): void;
  /** A stick has moved the pointer to these fractions of the game. */
  onPointer?(place: Vector): void;
}

/**
 * Call the returned function before each tick. A gamepad takes a seat at its first press, so a
 * headset that appears as a gamepad never gets one.
 */
export function createGamepadInput(): (connected: Gamepad[], target: GamepadTarget) => void {
  const findChanges = createChangeFinder();
  /** The sticks that are off centre. The others are left to a finger. */
  const tilted = new Set<string>();
  const pointers = new WeakMap<Latch, Vector>();

  function onPress(change: GamepadChange, { players, maps, onMenu }: GamepadTarget): void {
    const { gamepad, input, roles, menu } = change;
    const { seating, controls } = players;
    const isPlaying = players.acceptsInput();
    const known = seatOf(seating, gamepad, players);
    // A stick that drifts must not take a seat from a bot.
    const people = input.startsWith('a') ? { latches: players.latches } : players;
    const seat = known ?? seatPad(seating, gamepad, people);
    const control = controlPressedBy(change, controls, mapOf(gamepad, maps));
    if (roles.includes('start')) return onMenu('start');
    if (isPlaying) {
      if (control) players.latches[seat ?? -1]?.press(control.button, sourceOf(change));
    } else if (menu && (known !== undefined || seat === undefined || !players.isJoining?.())) {
      onMenu(menu);
    }
  }

  function tiltSticks(gamepad: Gamepad, latch: Latch, { players, maps }: GamepadTarget): void {
    const map = mapOf(gamepad, maps);
    for (const index of [0, 1]) {
      const directions = players.controls.filter(({ stick }) => stick?.index === index);
      if (directions.length === 0) continue;
      const { x, y } = readStick(
        gamepad,
        index,
        (direction) => map[directions.find(({ stick }) => stick!.direction === direction)!.id],
      );
      const name = `${gamepad.index} ${index}`;
      if (x !== 0 || y !== 0) tilted.add(name);
      else if (!tilted.delete(name)) continue;
      latch.tilt(index, x, y);
    }
  }

  function movePointer(gamepad: Gamepad, latch: Latch, target: GamepadTarget): void {
    const { players, size, tickRate } = target;
    const index = pointerStick(players.controls);
    const { x, y } = index === undefined ? { x: 0, y: 0 } : readStick(gamepad, index);
    if (x === 0 && y === 0) return;
    // The speed grows with the square of the tilt, for fine aiming.
    const step = (Math.hypot(x, y) * POINTER_SPEED * Math.max(size.width, size.height)) / tickRate;
    const from = pointers.get(latch) ?? { x: 0.5, y: 0.5 };
    const place = {
      x: clamp(from.x + (x * step) / size.width, 0, 1),
      y: clamp(from.y + (y * step) / size.height, 0, 1),
    };
    pointers.set(latch, place);
    pointInGame(latch, size, place.x, place.y);
    target.onPointer?.(place);
  }

  return (connected, target) => {
    const { players, hasFocus } = target;
    if (notePads(players.seating, connected, players)) target.onUnplugged();
    for (const change of findChanges(connected, target.maps)) {
      if (!change.isDown) for (const latch of players.latches) latch.release(sourceOf(change));
      else if (hasFocus) onPress(change, target);
    }
    if (!hasFocus || !players.acceptsInput()) return;
    for (const gamepad of connected) {
      const latch = players.latches[seatOf(players.seating, gamepad, players) ?? -1];
      if (!latch) continue;
      tiltSticks(gamepad, latch, target);
      movePointer(gamepad, latch, target);
    }
  };
}

/** For a start screen: what the buttons and sticks of a gamepad do. */
export function padHelp({ controls }: LocalPlayers, say: (text: Text) => string): string[] {
  const cursor = STICKS[pointerStick(controls) ?? -1];
  const parts = controls.flatMap((control) => {
    const { stick, pointer, label } = control;
    if (stick)
      return stick.direction === 'left' ? `${say(STICKS[stick.index]!)}: ${say(stick.label)}` : [];
    const button = pointer && !label ? undefined : padButtonOf(controls, control);
    return button ? `${button}: ${say(label ?? controlLabel(control))}` : [];
  });
  return cursor ? [...parts, `${say(cursor)}: ${say(POINTER)}`] : parts;
}

function sourceOf({ gamepad, input }: GamepadChange): string {
  return `gamepad ${gamepad.index} ${input}`;
}
