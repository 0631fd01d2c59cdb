import type { Cartridge, Size } from '@arcade/loop/cartridge';
import { beginGesture, type Gesture, type Touch } from './gesture.ts';
import { controlFor, type Seats } from './seats.ts';

/** The bounds of a gesture's stride, in CSS pixels: a cell, unless a finger cannot feel that. */
const SHORTEST_STRIDE = 18;
const LONGEST_STRIDE = 40;

/** The game that a pointer acts on. */
export interface Surface {
  /** Where the pointer is heard: more than the canvas, so that a finger need not hide the game. */
  area: HTMLElement;
  canvas: HTMLCanvasElement;
  size: Size;
  axes: Cartridge['pointer'];
}

/** Steers by mouse, pen or finger where a game takes a pointer, and reads gestures where not. */
export function listenToPointers(surface: Surface, seats: Seats, signal: AbortSignal): void {
  const { area, canvas, size, axes } = surface;
  const { latches, controls } = seats;
  const drags = new Map<number, { player: number; gesture?: Gesture }>();

  function fractions({ clientX, clientY }: PointerEvent): [x: number, y: number] {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  function steer(event: PointerEvent, player: number): void {
    const [x, y] = fractions(event);
    latches[player]?.point(axes === 'y' ? y : x, axes === 'xy' ? y : undefined);
  }

  /** Of two players, the first has the left half, or the lower half where they steer across. */
  function playerAt(event: PointerEvent): number {
    const [x, y] = fractions(event);
    return latches.length > 1 && (axes === 'x' ? y < 0.5 : x > 0.5) ? 1 : 0;
  }

  function onDown(event: PointerEvent): void {
    if (!seats.isLive() || event.button !== 0) return;
    if ((event.target as Element).closest('button, a')) return;
    const player = playerAt(event);
    const latch = latches[player];
    if (!latch) return;
    if (axes) {
      const action = controlFor(controls, 'action');
      if (action) latch.tap(action.button);
      steer(event, player);
      drags.set(event.pointerId, { player });
    } else if (event.pointerType !== 'mouse') {
      const cell = ((size.cell ?? 0) * canvas.clientWidth) / size.width;
      const stride = Math.min(LONGEST_STRIDE, Math.max(SHORTEST_STRIDE, cell));
      const gesture = beginGesture(touchOf(event), stride, controls, latch);
      drags.set(event.pointerId, { player, gesture });
    }
    if (event.isTrusted) area.setPointerCapture(event.pointerId);
  }

  function onMove(event: PointerEvent): void {
    if (!seats.isLive()) return;
    const drag = drags.get(event.pointerId);
    const hovers = latches.length === 1 && event.pointerType !== 'touch';
    if (drag?.gesture) drag.gesture.move(touchOf(event));
    else if (axes && (drag || hovers)) steer(event, drag?.player ?? 0);
  }

  function onEnd(event: PointerEvent): void {
    const isLifted = event.type === 'pointerup' && seats.isLive();
    drags.get(event.pointerId)?.gesture?.end(isLifted ? touchOf(event) : undefined);
    drags.delete(event.pointerId);
  }

  area.addEventListener('pointerdown', onDown, { signal });
  // A quick hand overshoots the game, and the paddle must still reach its edge.
  area.ownerDocument.addEventListener('pointermove', onMove, { signal });
  area.addEventListener('pointerup', onEnd, { signal });
  area.addEventListener('pointercancel', onEnd, { signal });
}

function touchOf({ clientX, clientY, timeStamp }: PointerEvent): Touch {
  return { x: clientX, y: clientY, time: timeStamp };
}
