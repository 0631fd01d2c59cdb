import type { Cartridge, Control } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { bindKeys, createView, headline, helpNotes, words } from '@arcade/shell';
import type { Round, Screen } from '@arcade/shell';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { controlFor } from '../devices/seats.ts';
import { Figures } from './hud.tsx';
import { icons, Tool } from './icons.tsx';
import { Legend } from './legend.tsx';
import { Button, Overlay } from './overlay.tsx';
import { usePreferences, useSay } from './preferences.ts';
import { useRefresh } from './refresh.ts';
import { Stage, type StageProps } from './stage.tsx';

const HINT = { en: 'Hint', es: 'Pista' };
const NOBODY: never[] = [];

export interface CabinetProps extends Pick<StageProps, 'looks' | 'focus' | 'heading' | 'tools'> {
  round: Round;
  /** Asks for another round, which is to be playing already. */
  onRestart(): void;
  /** Another screen has come. */
  onScreen?(screen: Screen): void;
  /** More words, and more buttons, for a screen. */
  notes?(screen: Screen): ComponentChildren;
  actions?(screen: Screen): ComponentChildren;
}

/** A round with its start, pause and game-over screens. */
export function Cabinet(props: CabinetProps): VNode {
  const { round, looks, focus, heading } = props;
  const { cartridge, game, screen } = round;
  const { keymaps, language } = usePreferences();
  const say = useSay();
  const anchor = useRef<HTMLDivElement>(null);
  const refresh = useRefresh();
  useLayoutEffect(() => props.onScreen?.(screen), [round, screen]);

  /** The stage takes the focus first: were it to go with the button, the game would pause. */
  const onStage = (act: () => void) => (): void => {
    anchor.current!.querySelector<HTMLElement>('.arcade-stage')!.focus({ preventScroll: true });
    act();
    refresh();
  };
  const play = onStage(round.play);
  const pause = onStage(round.pause);
  const restart = onStage(props.onRestart);
  const togglePause = { start: play, playing: pause, paused: play, over: restart }[screen];
  const toggleHints = (): void => (round.showHints(!round.hints), refresh());
  const isWatching = round.help === 'bots';
  const offersHints = cartridge.hints && (screen === 'playing' || screen === 'paused');
  // Against the clock, a bad start is given up at once. Elsewhere a stray R must not end a game.
  const restartsByKey = screen !== 'playing' || cartridge.ranking.unit === 'ticks';

  const titles = {
    start: cartridge.title,
    paused: words.paused,
    over: screen === 'over' ? headline(game.status(round.state)) : '',
  };
  const mainButton = { start: words.start, paused: words.resume, over: words.again };
  const controls = cartridge.controls(game);
  const overlay = screen !== 'playing' && (
    <Overlay
      key={screen}
      title={say(titles[screen])}
      actions={
        <>
          <Button main onClick={togglePause}>
            {say(mainButton[screen])}
          </Button>
          {screen === 'paused' && <Button onClick={restart}>{say(words.restart)}</Button>}
          {props.actions?.(screen)}
        </>
      }
    >
      {screen === 'start' && (
        <>
          <p>{say(cartridge.instructions)}</p>
          <Legend bindings={bindKeys(controls, game.players, keymaps)} pauses />
          <p class="arcade-gestures">{gestures(cartridge, controls).map(say).join(' ')}</p>
        </>
      )}
      {screen === 'over' && (
        <Figures values={cartridge.hud(round.state, createView(round, { language, looks }))} />
      )}
      {props.notes?.(screen)}
      {props.notes && round.help && <p class="arcade-note">{say(helpNotes[round.help])}</p>}
    </Overlay>
  );

  return (
    <div class="arcade-cabinet" ref={anchor}>
      <Stage
        {...{ looks, focus, heading }}
        showing={round}
        latches={isWatching ? NOBODY : round.latches}
        screen={() => round.screen}
        shortcuts={{
          KeyP: screen === 'over' ? restart : togglePause,
          Escape: screen === 'playing' || screen === 'paused' ? togglePause : undefined,
          KeyR: restartsByKey ? restart : undefined,
          KeyH: offersHints ? toggleHints : undefined,
        }}
        onLeave={() => isWatching || (round.pause(), refresh())}
        onFrame={() => round.screen !== screen && refresh()}
        tools={
          <>
            {screen === 'playing' && (
              <Tool icon={icons.pause} label={say(words.pause)} onClick={pause} />
            )}
            {offersHints && (
              <Tool
                icon={icons.hint}
                label={say(HINT)}
                pressed={round.hints}
                onClick={toggleHints}
              />
            )}
            {props.tools}
          </>
        }
      >
        {overlay}
      </Stage>
    </div>
  );
}

/** How fingers play this game. */
function gestures({ pointer }: Cartridge, controls: readonly Control[]): Text[] {
  if (pointer) return [{ en: 'Drag anywhere to steer.', es: 'Arrastra el dedo para moverte.' }];
  const ways: Text[] = [{ en: 'Use the buttons, or swipe.', es: 'Usa los botones o desliza.' }];
  if (controlFor(controls, 'turn')) ways.push({ en: 'Tap to turn.', es: 'Toca para girar.' });
  if (controlFor(controls, 'turn') && controlFor(controls, 'action')) {
    ways.push({ en: 'Flick down to drop.', es: 'Desliza rápido hacia abajo para soltar.' });
  }
  return ways;
}
