import type { HostControl, Size } from '@arcade/loop/cartridge';
import { pointInGame, type Latch } from '@arcade/shell';
import type { LocalPlayers } from './local-players.ts';

/** A finger that rests for this many milliseconds, within this many CSS pixels, is a long press. */
const LONG_PRESS_TIME = 450;
const MAX_REST_DISTANCE = 10;
/** A mouse scrolls about this many pixels for a notch. A touchpad sends many small steps. */
const NOTCH_PIXELS = 100;
const MIN_NOTCH_PIXELS = 40;
/** The bits of `PointerEvent.buttons`. */
const MOUSE_BUTTONS = { primary: 1, secondary: 2 } as const;

type Part = NonNullable<HostControl['pointer']>;

/** The elements of a game that has a named pointer. */
interface CursorTarget {
  area: HTMLElement;
  surface: HTMLElement;
  size: Size;
}

interface Finger {
  start: PointerEvent;
  /** It runs for as long as the finger may still become a tap, a drag or a long press. */
  timer: ReturnType<typeof setTimeout> | undefined;
}

/**
 * Lets a mouse, a pen and fingers work a named pointer. A press must begin on the game, and may end
 * anywhere. A finger presses nothing until it is clear that it is no long press.
 */
export function listenToCursor(
  { area, surface, size }: CursorTarget,
  players: LocalPlayers,
  signal: AbortSignal,
): void {
  const fingers = new Map<Latch, Finger>();
  const buttonOf = (part: Part): number | undefined =>
    players.controls.find(({ pointer }) => pointer === part)?.button;
  let mouseButtons = 0;
  let scrolled = 0;

  function fractionsOf({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  function isOnGame(event: MouseEvent): boolean {
    if ((event.target as Element).closest('button, a, input, select, textarea')) return false;
    return players.acceptsInput() && fractionsOf(event).every((part) => part >= 0 && part <= 1);
  }

  /** The mouse is the first player's. Of two players, each has the fingers on their half. */
  function latchOf(event: MouseEvent): Latch | undefined {
    const [first = -1, second = first] = players.keyboardSeats;
    const isTouch = (event as PointerEvent).pointerType === 'touch';
    return players.latches[isTouch && fractionsOf(event)[0] > 0.5 ? second : first];
  }

  function point(latch: Latch, event: MouseEvent): void {
    pointInGame(latch, size, ...fractionsOf(event));
  }

  function press(latch: Latch, part: Part, source: string): void {
    const button = buttonOf(part);
    if (button && players.acceptsInput()) latch.press(button, source);
  }

  /** Only the first button sends `pointerdown`. The others come as a move with other `buttons`. */
  function onMouse(event: PointerEvent): void {
    const latch = latchOf(event);
    if (!latch) return;
    if (players.acceptsInput()) point(latch, event);
    const isDown = event.type === 'pointerdown' || mouseButtons !== 0;
    const buttons = isDown ? event.buttons : 0;
    for (const part of ['primary', 'secondary'] as const) {
      const bit = MOUSE_BUTTONS[part];
      if (!(buttons & bit)) latch.release(`mouse ${part}`);
      else if (!(mouseButtons & bit)) press(latch, part, `mouse ${part}`);
    }
    mouseButtons = buttons;
  }

  function decide(latch: Latch, finger: Finger, part: Part): void {
    if (finger.timer === undefined) return;
    clearTimeout(finger.timer);
    finger.timer = undefined;
    press(latch, part, 'finger');
  }

  function onDown(event: PointerEvent): void {
    const latch = latchOf(event);
    if (!latch || !isOnGame(event)) return;
    if (event.isTrusted) area.setPointerCapture(event.pointerId);
    players.useKeyboardSeat(players.latches.indexOf(latch));
    if (event.pointerType !== 'touch') return onMouse(event);
    if (fingers.has(latch)) return;
    const timer = setTimeout(() => decide(latch, finger, 'secondary'), LONG_PRESS_TIME);
    const finger: Finger = { start: event, timer };
    fingers.set(latch, finger);
    point(latch, event);
    if (!buttonOf('secondary')) decide(latch, finger, 'primary');
  }

  function onMoveOrEnd(event: PointerEvent): void {
    if (event.pointerType !== 'touch') return onMouse(event);
    for (const [latch, finger] of fingers) {
      const { pointerId, clientX, clientY } = finger.start;
      if (pointerId !== event.pointerId) continue;
      const isCancelled = event.type === 'pointercancel';
      const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
      if (!isCancelled && distance > MAX_REST_DISTANCE) decide(latch, finger, 'primary');
      if (!isCancelled && finger.timer === undefined) point(latch, event);
      if (event.type === 'pointerup') decide(latch, finger, 'primary');
      if (event.type !== 'pointermove') lift(latch);
    }
  }

  function lift(latch: Latch): void {
    clearTimeout(fingers.get(latch)?.timer);
    fingers.delete(latch);
    latch.release('finger');
  }

  function onWheel(event: WheelEvent): void {
    const latch = latchOf(event);
    if (!latch || event.ctrlKey || !isOnGame(event)) return;
    event.preventDefault();
    // Read before `deltaMode`, the delta is in pixels in Firefox too.
    const { deltaY, deltaMode } = event;
    scrolled += deltaMode === event.DOM_DELTA_PIXEL ? deltaY : Math.sign(deltaY) * NOTCH_PIXELS;
    if (Math.abs(scrolled) < MIN_NOTCH_PIXELS) return;
    const notches = Math.max(1, Math.round(Math.abs(scrolled) / NOTCH_PIXELS));
    point(latch, event);
    for (let notch = 0; notch < notches; notch++) {
      latch.tap(buttonOf(scrolled < 0 ? 'wheelUp' : 'wheelDown')!);
    }
    scrolled = 0;
  }

  function onContextMenu(event: MouseEvent): void {
    if (mouseButtons !== 0 || fingers.size > 0 || isOnGame(event)) event.preventDefault();
  }

  area.addEventListener('pointerdown', onDown, { signal });
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    area.ownerDocument.addEventListener(type, onMoveOrEnd, { signal });
  }
  area.addEventListener('wheel', onWheel, { signal, passive: false });
  area.addEventListener('contextmenu', onContextMenu, { signal });
  signal.addEventListener('abort', () => [...fingers.keys()].forEach(lift));
}
