import { bindKeys, createView, type Latch, type Showing } from '@arcade/shell';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { watchGamepads } from '../devices/gamepad.ts';
import { listenToKeys, type Shortcuts } from '../devices/keyboard.ts';
import { listenToPointers } from '../devices/pointer.ts';
import type { Seats } from '../devices/seats.ts';
import { createSpeaker } from '../speaker.ts';
import { Field, type Beat } from './field.tsx';
import { Announcer } from './hud.tsx';
import { icons, Tool } from './icons.tsx';
import { Legend } from './legend.tsx';
import { looksFor, useNarrow } from './narrow.ts';
import { focusScreen, moveFocus, Overlay } from './overlay.tsx';
import { Pads } from './pad.tsx';
import { usePreferences, useSay } from './preferences.ts';

const MUTE = { en: 'Mute', es: 'Silenciar' };
const FAILED = { en: 'THE GAME FAILED', es: 'EL JUEGO FALLÓ' };

export interface StageProps {
  showing: Showing;
  looks?: unknown;
  /** Of the players at this screen. Keep the same list for as long as the showing. */
  latches: readonly Latch[];
  /** What is on show. The game takes input while it is `playing`. */
  screen(): string;
  /** Whether to take the focus from the rest of the page. */
  focus?: boolean;
  shortcuts?: Shortcuts;
  /** The player's focus has gone elsewhere. */
  onLeave?(): void;
  onFrame?(): void;
  /** The left and the right of the bar on top. */
  heading?: ComponentChildren;
  tools?: ComponentChildren;
  footer?: ComponentChildren;
  /** An overlay, if one is on show. */
  children?: ComponentChildren;
}

/** A game with its devices and its sound, whoever moves it: a round, a replay or a match. */
export function Stage(props: StageProps): VNode {
  const { showing, latches } = props;
  const { cartridge, game } = showing;
  const { language, colorBlind, keymaps, muted, setMuted } = usePreferences();
  const say = useSay();
  const root = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [fault, setFault] = useState<{ showing: Showing; error: unknown }>();
  const [touch, setTouch] = useState(isTouchScreen);
  const lastPointer = useRef('');
  const latest = useRef({ ...props, muted });
  latest.current = { ...props, muted };

  const speaker = useMemo(createSpeaker, []);
  speaker.muted = muted;
  useLayoutEffect(() => speaker.close, []);

  const looks = looksFor(cartridge, useNarrow(root), props.looks);
  const view = useMemo(
    () => createView(showing, { language, colorBlind, looks }),
    [showing, game, language, colorBlind, JSON.stringify(looks)],
  );
  const seats = useMemo((): Seats => {
    const controls = cartridge.controls(game);
    const bindings = bindKeys(controls, latches.length, keymaps);
    return { latches, controls, bindings, isLive: () => latest.current.screen() === 'playing' };
  }, [showing, game, latches, keymaps]);

  useLayoutEffect(() => {
    const stage = root.current!;
    const listening = new AbortController();
    const { signal } = listening;
    const [back, on] = ([-1, 1] as const).map((by) => () => moveFocus(stage, by));
    const shortcuts = (): Shortcuts => ({
      ...{ ArrowUp: back, ArrowLeft: back, ArrowDown: on, ArrowRight: on },
      KeyM: () => setMuted(!latest.current.muted),
      ...latest.current.shortcuts,
    });
    listenToKeys(stage, seats, shortcuts, signal);
    const surface = { area: area.current!, canvas: canvas.current!, axes: cartridge.pointer };
    listenToPointers({ ...surface, size: cartridge.size(view) }, seats, signal);
    listenForLeaving(stage, () => latest.current.onLeave?.(), signal);
    return () => listening.abort();
  }, [seats, view]);

  const beat = useRef<Beat>(undefined as never);
  beat.current = useMemo((): Beat => {
    const pollGamepads = watchGamepads(seats, {
      start: () => (latest.current.shortcuts?.KeyP ?? confirm)(),
      confirm,
      move: (by) => moveFocus(root.current!, by),
    });
    function confirm(): void {
      root.current!.querySelector<HTMLElement>('.arcade-actions :focus')?.click();
    }
    return {
      beforeTick: () => root.current!.matches(':focus-within') && pollGamepads(),
      afterFrame: () => latest.current.onFrame?.(),
      onFault(error) {
        setFault({ showing, error });
        reportError(error);
      },
    };
  }, [seats]);

  useLayoutEffect(() => {
    if (props.focus) focusScreen(root.current!);
  }, []);
  // The focus falls to the page's body when the button that had it goes with its round.
  useLayoutEffect(() => {
    if (props.focus && document.activeElement === document.body) focusScreen(root.current!);
  }, [showing]);

  // The buttons for thumbs come and go after a click, never under one, which they would move.
  function onClick(): void {
    speaker.wake();
    setTouch(lastPointer.current === 'touch' || isTouchScreen());
  }

  const screen = props.screen();
  const legend = <Legend bindings={seats.bindings} pauses={props.shortcuts?.KeyP !== undefined} />;
  return (
    <div
      ref={root}
      class="arcade-stage"
      lang={language}
      role={screen === 'playing' ? 'application' : 'group'}
      aria-label={say(cartridge.title)}
      tabIndex={-1}
      data-screen={screen}
      data-touch={touch || undefined}
      onPointerDown={({ pointerType }) => (lastPointer.current = pointerType)}
      onClick={onClick}
      onKeyDown={speaker.wake}
    >
      <div class="arcade-top">
        {props.heading}
        <div class="arcade-tools">
          {props.tools}
          <Tool
            icon={muted ? icons.muted : icons.sound}
            label={say(MUTE)}
            pressed={muted}
            onClick={() => setMuted(!muted)}
          />
        </div>
      </div>
      <div class="arcade-area" ref={area}>
        <Field
          {...{ showing, view, speaker, canvas, beat }}
          legend={latches[0] && legend}
          legendRows={seats.bindings.length + latches.length}
        />
        {touch && <Pads seats={seats} axes={cartridge.pointer} />}
      </div>
      {props.footer}
      <div aria-live="polite">
        {fault?.showing === showing ? (
          <Overlay title={say(FAILED)}>
            <p>{String(fault.error)}</p>
          </Overlay>
        ) : (
          props.children
        )}
      </div>
      <Announcer showing={showing} view={view} />
    </div>
  );
}

function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

function listenForLeaving(stage: HTMLElement, onLeave: () => void, signal: AbortSignal): void {
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (!stage.contains(relatedTarget as Node | null)) onLeave();
  };
  stage.addEventListener('focusout', onFocusOut, { signal });
  window.addEventListener('blur', onLeave, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && onLeave(), { signal });
}
