import type { Cartridge, Size } from '@arcade/loop/cartridge';
import { clamp } from '@arcade/loop/math';
import { feature } from '../features/feature.ts';
import { beginGesture, type Gesture, type TouchPoint } from './gesture.ts';
import { controlFor, type LocalPlayers } from './local-players.ts';

/** A step of a drag is one cell long, but stays within these limits, in CSS pixels. */
const MIN_STEP_SIZE = 18;
const MAX_STEP_SIZE = 40;

/** A finger beside the game has little room, so what it steers moves this many times as far. */
const SIDE_DRAG_GAIN = 2;

const cursorFeature = feature(() => import('./cursor.feature.ts'));

/** A place on the game, from 0 to 1 between its edges. */
type Position = [x: number, y: number];

interface Drag {
  player: number;
  gesture?: Gesture;
  /** Where a finger that landed beside the game was last. It steers by its moves, as on a touchpad. */
  last?: Position;
}

/** The game that a pointer acts on. */
export interface PointerTarget {
  /** The element that gets the events. It is larger than the canvas, so a finger need not hide it. */
  area: HTMLElement;
  /** The element that shows the game. */
  surface: HTMLElement;
  /** Whether it is turned a quarter anticlockwise. */
  isTurned?: boolean;
  size: Size;
  axes: Cartridge['pointer'];
}

/** A game that takes a pointer follows the mouse, a pen or a finger. Other games get gestures. */
export function listenToPointers(
  target: PointerTarget,
  players: LocalPlayers,
  signal: AbortSignal,
): void {
  const { area, surface, isTurned, size, axes } = target;
  const { controls } = players;
  if (controls.some(({ pointer }) => pointer)) {
    const listen = (): void => cursorFeature.loaded!.listenToCursor(target, players, signal);
    // The listeners of a signal that was aborted meanwhile are never added.
    return cursorFeature.loaded ? listen() : void cursorFeature.load().then(listen, reportError);
  }
  const drags = new Map<number, Drag>();
  const steered = new Map<number, Position>();

  function relativePosition({ clientX, clientY }: PointerEvent): Position {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    return isTurned ? [1 - y, x] : [x, y];
  }

  function isBesideGame([x, y]: Position): boolean {
    return (axes !== 'y' && x !== clamp(x, 0, 1)) || (axes !== 'x' && y !== clamp(y, 0, 1));
  }

  function steer(event: PointerEvent, drag: Drag): void {
    const { player, last } = drag;
    const position = relativePosition(event);
    const from = steered.get(player) ?? [0.5, 0.5];
    const along = (axis: 0 | 1): number =>
      clamp(
        last ? from[axis]! + SIDE_DRAG_GAIN * (position[axis] - last[axis]) : position[axis],
        0,
        1,
      );
    const [x, y] = [along(0), along(1)];
    if (last) drag.last = position;
    steered.set(player, [x, y]);
    players.latches[player]?.point(axes === 'y' ? y : x, axes === 'xy' ? y : undefined);
  }

  /** Of two players, the first has the left half, or the lower half if they steer sideways. */
  function playerAt(event: PointerEvent): number {
    const [x, y] = relativePosition(event);
    const [first = -1, second = first] = players.keyboardSeats;
    return (axes === 'x' ? y < 0.5 : x > 0.5) ? second : first;
  }

  function onDown(event: PointerEvent): void {
    if (!players.acceptsInput() || event.button !== 0) return;
    if ((event.target as Element).closest('button, a, input, select, textarea')) return;
    const player = playerAt(event);
    const latch = players.latches[player];
    if (!latch) return;
    players.useKeyboardSeat(player);
    if (axes) {
      const action = controlFor(controls, 'action');
      if (action) latch.tap(action.button);
      const position = relativePosition(event);
      const isBeside = event.pointerType === 'touch' && isBesideGame(position);
      drags.set(event.pointerId, isBeside ? { player, last: position } : { player });
      if (!isBeside) steer(event, { player });
    } else if (event.pointerType !== 'mouse') {
      const cell = ((size.cell ?? 0) * surface.clientWidth) / size.width;
      const stepSize = Math.min(MAX_STEP_SIZE, Math.max(MIN_STEP_SIZE, cell));
      const gesture = beginGesture(touchOf(event), stepSize, controls, latch);
      drags.set(event.pointerId, { player, gesture });
    }
    if (event.isTrusted) area.setPointerCapture(event.pointerId);
  }

  function onMove(event: PointerEvent): void {
    if (!players.acceptsInput()) return;
    const drag = drags.get(event.pointerId);
    const [player = -1, second] = players.keyboardSeats;
    const hovers = second === undefined && event.pointerType !== 'touch';
    if (drag?.gesture) drag.gesture.move(touchOf(event));
    else if (axes && (drag || hovers)) steer(event, drag ?? { player });
  }

  function onEnd(event: PointerEvent): void {
    const isLifted = event.type === 'pointerup' && players.acceptsInput();
    drags.get(event.pointerId)?.gesture?.end(isLifted ? touchOf(event) : undefined);
    drags.delete(event.pointerId);
  }

  area.addEventListener('pointerdown', onDown, { signal });
  // A quick hand overshoots the game, and the paddle must still reach its edge.
  area.ownerDocument.addEventListener('pointermove', onMove, { signal });
  area.addEventListener('pointerup', onEnd, { signal });
  area.addEventListener('pointercancel', onEnd, { signal });
}

function touchOf({ clientX, clientY, timeStamp }: PointerEvent): TouchPoint {
  return { x: clientX, y: clientY, time: timeStamp };
}
