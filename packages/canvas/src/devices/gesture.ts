import type { Control, Role } from '@arcade/loop/cartridge';
import type { Latch } from '@arcade/shell';
import { controlFor } from './seats.ts';

/** CSS pixels a millisecond from which a move is a flick. */
const FLICK_SPEED = 0.7;
/** A touch that is shorter than this many milliseconds, and travels fewer pixels, is a tap. */
const TAP_TIME = 300;
const TAP_TRAVEL = 10;
/** A finger that rested this many milliseconds before it lifted did not flick. */
const REST = 90;

/** Where a finger is, in CSS pixels, and when, in milliseconds. */
export interface Touch {
  x: number;
  y: number;
  time: number;
}

/** One finger, from when it lands until it lifts. */
export interface Gesture {
  move(touch: Touch): void;
  /** Without a touch the browser took the finger away, and nothing more is pressed. */
  end(touch?: Touch): void;
}

/**
 * Each `stride` of a drag presses its direction once, so a piece follows the finger cell by cell.
 * A tap turns, a flick down is the action, and a swipe up swaps.
 */
export function beginGesture(
  start: Touch,
  stride: number,
  controls: readonly Control[],
  latch: Latch,
): Gesture {
  const source = `finger ${start.time} ${start.x}`;
  const flick = controlFor(controls, 'up') ? undefined : controlFor(controls, 'action');
  const anchor = { x: start.x, y: start.y };
  let last = start;
  let [fallSpeed, travel] = [0, 0];
  let hasSwapped = false;

  function press(...roles: Role[]): void {
    const control = controlFor(controls, ...roles);
    // A drag down must stop with the finger, or a soft drop would run on into the next piece.
    if (control?.continuous && !(flick && control.role === 'down')) {
      latch.press(control.button, source);
    } else if (control) latch.tap(control.button);
  }

  function dragAcross({ x, y }: Touch): void {
    while (Math.abs(x - anchor.x) >= stride) {
      press(x < anchor.x ? 'left' : 'right');
      anchor.x += Math.sign(x - anchor.x) * stride;
      anchor.y = y;
    }
  }

  function dragAlong({ x, y }: Touch): void {
    for (; y - anchor.y >= stride && !(flick && fallSpeed > FLICK_SPEED); anchor.y += stride) {
      press('down');
    }
    for (; anchor.y - y >= stride; anchor.y -= stride) {
      if (controlFor(controls, 'up')) press('up');
      else if (!hasSwapped && start.y - y >= 2 * stride) {
        press('swap');
        hasSwapped = true;
      }
    }
    // A thumb's arc drifts sideways, which must not move the piece.
    if (Math.abs(y - start.y) >= stride) anchor.x = x;
  }

  return {
    move(touch) {
      const [dx, dy] = [touch.x - last.x, touch.y - last.y];
      const speed = dy / Math.max(1, touch.time - last.time);
      fallSpeed = last === start ? speed : (fallSpeed + speed) / 2;
      travel += Math.hypot(dx, dy);
      last = touch;
      if (Math.abs(dx) > Math.abs(dy)) dragAcross(touch);
      else dragAlong(touch);
    },
    end(touch) {
      latch.release(source);
      if (!touch) return;
      const isFlick = fallSpeed > FLICK_SPEED && touch.time - last.time < REST;
      if (flick && isFlick && last.y - anchor.y >= stride) latch.tap(flick.button);
      else if (travel < TAP_TRAVEL && touch.time - start.time < TAP_TIME) {
        const tapped = controlFor(controls, 'turn', 'action');
        if (tapped) latch.tap(tapped.button);
      }
    },
  };
}
