import type { Feedback, Painter, Size, View } from '@arcade/loop/cartridge';
import type { Showing } from '@arcade/shell';
import type { Speaker } from '../speaker.ts';
import { FIELD_COLOR } from '../theme.ts';
import { createEffects } from './effects.ts';
import { createMotion } from './motion.ts';
import { createPainter, type CanvasPainter } from './painter.ts';

/** A move of more than this part of the field in one tick is a jump. */
const LONGEST_GLIDE = 1 / 10;

/** One game on one canvas. */
export interface Display {
  /** Gives the canvas `scale` device pixels to one of the game's units, which empties it. */
  resize(scale: number): void;
  /** Plays a tick, and lets its events be heard and felt. */
  update(): void;
  /**
   * Paints a frame, `progress` of the way from the tick before, unless it would be the last one
   * again. `finish` paints on top of the game.
   */
  paint(progress: number, finish?: (painter: Painter) => void): void;
}

export function prefersCalm(): MediaQueryList {
  return matchMedia('(prefers-reduced-motion: reduce)');
}

/** The most device pixels to a unit with which a game fits, and its cells are whole pixels. */
export function fitScale(size: Size, width: number, height: number): number {
  const scale = Math.max(0, Math.min(width / size.width, height / size.height));
  const cell = (size.cell ?? 0) * scale;
  return cell >= 8 ? (scale * Math.floor(cell + 1e-6)) / cell : scale;
}

export function createDisplay(
  canvas: HTMLCanvasElement,
  showing: Showing,
  view: View,
  speaker?: Speaker,
): Display {
  const { cartridge } = showing;
  const size = cartridge.size(view);
  const context = canvas.getContext('2d', { alpha: false })!;
  const motion = createMotion(Math.max(size.width, size.height) * LONGEST_GLIDE);
  const effects = createEffects(size);
  const { burst, flash, label, shake } = effects;
  const feedback: Feedback = { burst, flash, label, shake, sound: speaker?.play ?? (() => {}) };
  const calm = prefersCalm();
  let painter: CanvasPainter | undefined;
  let painted: { tick: number; state: unknown; hints: boolean; isStill: boolean } | undefined;
  let paintedAt = performance.now();
  let isAdvancing = false;

  return {
    resize(scale) {
      canvas.width = Math.max(1, Math.round(size.width * scale));
      canvas.height = Math.max(1, Math.round(size.height * scale));
      painter = createPainter(context, size, scale, motion);
      painted = undefined;
    },
    update() {
      const before = showing.tick;
      const events = showing.update();
      isAdvancing = showing.tick !== before;
      effects.calm = calm.matches;
      for (const event of events) cartridge.feedback(event, feedback, showing.state, view);
    },
    paint(progress, finish) {
      const now = performance.now();
      const seconds = Math.min(0.1, (now - paintedAt) / 1000);
      paintedAt = now;
      const { tick, state, hints } = showing;
      const isSame = painted?.tick === tick && painted.state === state && painted.hints === hints;
      if (!painter || (isSame && painted?.isStill && !effects.isActive)) return;

      painter.trails = !effects.calm;
      painter.clear(FIELD_COLOR, ...effects.shift());
      motion.begin(tick, isAdvancing ? progress : 1);
      cartridge.draw(painter, state, view);
      const isGliding = motion.end() && isAdvancing;
      effects.paint(painter);
      finish?.(painter);
      painted = { tick, state, hints, isStill: !isGliding && !effects.isActive };
      effects.advance(seconds);
    },
  };
}
