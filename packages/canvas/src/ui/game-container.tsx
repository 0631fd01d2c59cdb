import type { Text } from '@arcade/loop/options';
import type { Command, Latch, Round, Session } from '@arcade/shell';
import { createView, legendRows, messageOf } from '@arcade/shell/round';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createSpeaker } from '../audio/speaker.ts';
import { feature } from '../features/feature.ts';
import { useFeature } from '../features/use-feature.ts';
import type { GamepadTarget } from '../input/gamepad.feature.ts';
import { createGamepadPoller } from '../input/gamepad.ts';
import { listenForBlur, listenToKeys } from '../input/keyboard.ts';
import { createLocalPlayers, type LocalPlayers } from '../input/local-players.ts';
import { clickDuringMultiTouch } from '../input/multi-touch.ts';
import { listenToPointers } from '../input/pointer.ts';
import { createSeating } from '../input/seating.ts';
import { useShape, withCompactLook } from './compact-layout.ts';
import { useConfig, useSay } from './config.ts';
import { GameCanvas, type LoopCallbacks } from './game-canvas.tsx';
import { ScoreAnnouncer } from './hud.tsx';
import { IconButton, icons } from './icons.tsx';
import { KeyLegend } from './controls/key-legend.tsx';
import { focusScreen, Overlay } from './overlay.tsx';
import {
  isLockedOut,
  MUTE,
  pageCommands,
  runGamepadAction,
  withoutGameKeys,
} from './page-commands.ts';
import { Slot } from './slot.tsx';
import { TouchControls } from './controls/touch-controls.tsx';

const FAILED = { en: 'THE GAME FAILED', es: 'EL JUEGO FALLÓ' };

const crashFeature = feature(() => import('./crash.feature.tsx'));

export const NO_LATCHES: readonly Latch[] = [];

interface GameContainerProps {
  session: Session;
  /** The session's current game. Pass it if it can change, as it does between online rematches. */
  game?: Session['game'];
  /** The latches of the local players. Pass the same list for as long as the session lasts. */
  latches: readonly Latch[];
  /** The local players, if others can join them. */
  players?: LocalPlayers;
  /** Returns the name of the current screen. The game takes input while it is `playing`. */
  getScreen(): string;
  /** The shell's command table for the session. */
  commands: readonly Command[];
  /** This is called when the game loses the focus or a gamepad, its tab is hidden, or it fails. */
  onBlur?(): void;
  onFrame?(): void;
  onFail?(): void;
  toolbarButtons?: ComponentChildren;
  footer?: ComponentChildren;
  /** The session, if it is a round. When that fails, the player can copy its replay. */
  round?: Round;
  /** The buttons of the screen that tells of an error. */
  failureActions?: ComponentChildren;
  /** The overlay, if one is open. */
  children?: ComponentChildren;
}

/** Runs a round, a replay or an online match, with its toolbar, input devices and sound. */
export function GameContainer(props: GameContainerProps): VNode {
  const { session, latches, game = session.game } = props;
  const { cartridge } = session;
  const config = useConfig();
  const { language, colorBlind, keymaps, muted = false } = config;
  const say = useSay();
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLElement>(null);
  const [failure, setFailure] = useState<{ session: Session; error: unknown }>();
  const hasFailed = failure?.session === session;
  const crash = useFeature(crashFeature, hasFailed && !!props.round);
  const [hasTouch, setHasTouch] = useState(isTouchScreen);
  const lastPointerType = useRef('');
  const latest = useRef({ ...props, config });
  latest.current = { ...props, config };
  const toggleMute = (): void => config.setMuted(!latest.current.config.muted);
  const allCommands = (): Command[] => [
    ...latest.current.commands,
    ...pageCommands(root.current!, toggleMute),
  ];

  const [soundProblem, setSoundProblem] = useState<Text>();
  const speaker = useMemo(() => createSpeaker(setSoundProblem), []);
  speaker.muted = muted;
  speaker.setVolumes(config.musicVolume, config.effectsVolume);
  useLayoutEffect(() => speaker.close, []);

  const shape = useShape(root);
  const looks = withCompactLook(session, shape, config.looks);
  const view = useMemo(
    () => createView(session, { language, colorBlind, looks }),
    [session, game, session.player, latches, language, colorBlind, JSON.stringify(looks)],
  );
  const size = cartridge.size(view);
  // A finger can steer along a court's width from anywhere on an upright phone, but not along its height.
  const isWideCourt = cartridge.pointer === 'y' && size.width > size.height && !size.panel;
  const isTurned = isWideCourt && shape === 'narrow' && hasTouch && !config.renderer;
  const seating = useMemo(createSeating, []);
  const players = useMemo((): LocalPlayers => {
    const acceptsInput = (): boolean => latest.current.getScreen() === 'playing';
    return (
      props.players ?? createLocalPlayers(session, { latches, acceptsInput }, seating, keymaps)
    );
  }, [session, game, latches, props.players, JSON.stringify(keymaps)]);

  const pressHeldKeys = useRef<() => void>(undefined);
  const heldKeys = useMemo(() => new Set<string>(), []);
  useLayoutEffect(() => {
    const container = root.current!;
    const listeners = new AbortController();
    const { signal } = listeners;
    const keyCommands = (): Command[] => withoutGameKeys(allCommands(), players.bindings, keymaps);
    pressHeldKeys.current = listenToKeys(container, players, keyCommands, signal, heldKeys);
    const target = { area: container, surface: surface.current!, axes: cartridge.pointer };
    listenToPointers({ ...target, size, isTurned }, players, signal);
    listenForBlur(container, () => latest.current.onBlur?.(), signal);
    return () => listeners.abort();
  }, [players, view, isTurned]);

  useLayoutEffect(() => {
    const listeners = new AbortController();
    clickDuringMultiTouch(root.current!, listeners.signal);
    return () => listeners.abort();
  }, []);

  const pollGamepads = useMemo(createGamepadPoller, []);
  const gamepadTarget = (): GamepadTarget => ({
    players,
    maps: config.gamepads,
    hasFocus: root.current!.matches(':focus-within'),
    size,
    tickRate: game.tickRate,
    onUnplugged: () => props.onBlur?.(),
    onPointer: (place) => showPadCursor(surface.current!, place),
    onMenu: (action) => runGamepadAction(root.current!, allCommands(), action),
  });
  const wasLocked = useRef(false);
  const callbacks = useRef<LoopCallbacks>(undefined as never);
  callbacks.current = {
    beforeTick() {
      pressHeldKeys.current?.();
      pollGamepads(gamepadTarget);
    },
    afterTick(events) {
      for (let at = 0; at < events.length; at++) config.onEvent?.(events[at], session.state);
    },
    afterFrame() {
      const isLocked = isLockedOut(props.commands);
      if (isLocked !== wasLocked.current) root.current?.toggleAttribute('data-locked', isLocked);
      wasLocked.current = isLocked;
      props.onFrame?.();
    },
    onError(error) {
      speaker.music(null, true);
      props.onFail?.();
      props.onBlur?.();
      setFailure({ session, error });
      queueMicrotask(() => (config.onError ?? reportError)(error));
    },
  };

  useLayoutEffect(() => {
    if (config.focus) focusScreen(root.current!);
  }, []);
  // The focus falls to the page's body when the button that had it goes with its round.
  useLayoutEffect(() => {
    if (config.focus && document.activeElement === document.body) focusScreen(root.current!);
  }, [session]);

  // The touch controls appear only after a click has ended, because they move the layout.
  function onClick(): void {
    speaker.unlock();
    setHasTouch(lastPointerType.current === 'touch' || isTouchScreen());
  }

  const isSteered =
    cartridge.pointer !== undefined && !players.controls.some(({ pointer }) => pointer);
  const screen = props.getScreen();
  const pause = props.commands.find(({ id }) => id === 'pause');
  const legend = <KeyLegend bindings={players.bindings} pause={pause} />;
  return (
    <div
      ref={root}
      class="arcade-game"
      lang={language}
      role={screen === 'playing' ? 'application' : 'group'}
      aria-label={say(cartridge.title)}
      tabIndex={props.children ? -1 : 0}
      data-screen={screen}
      data-touch={hasTouch || undefined}
      onPointerDown={({ pointerType }) => (lastPointerType.current = pointerType)}
      onClick={onClick}
      onKeyDown={speaker.unlock}
      onFocus={speaker.unlock}
    >
      {config.toolbar !== false && (
        <div class="arcade-toolbar">
          <Slot name="heading" />
          <div class="arcade-toolbar-buttons">
            {props.toolbarButtons}
            <Slot name="toolbar" />
            <IconButton
              icon={muted ? icons.muted : icons.sound}
              label={say(MUTE)}
              pressed={muted}
              onClick={toggleMute}
            />
          </div>
        </div>
      )}
      <div class="arcade-play-area">
        <GameCanvas
          {...{ session, view, speaker, surface, isTurned, callbacks }}
          legend={latches[0] && legend}
          legendRows={legendRows(players.bindings).length + 2 * players.keyboardSeats.length - 1}
        />
        {hasTouch && <TouchControls players={players} isSteered={isSteered} />}
      </div>
      {props.footer}
      {soundProblem && (
        <p key={soundProblem} class="arcade-notice" role="status">
          {say(soundProblem)}
        </p>
      )}
      <div aria-live="polite">
        {hasFailed ? (
          <Overlay key="failure" title={say(FAILED)} actions={props.failureActions}>
            <p>{messageOf(failure.error)}</p>
            {crash && <crash.CrashDetails round={props.round!} error={failure.error} view={view} />}
          </Overlay>
        ) : (
          props.children
        )}
      </div>
      {!hasFailed && <ScoreAnnouncer session={session} view={view} />}
    </div>
  );
}

/** A gamepad has no cursor of its own. The style sheet draws one at these fractions of the game. */
function showPadCursor(surface: HTMLElement, { x, y }: { x: number; y: number }): void {
  const box = surface.parentElement!;
  box.style.setProperty('--cursor-x', `${x}`);
  box.style.setProperty('--cursor-y', `${y}`);
  box.dataset.cursor = '';
}

function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
