import type { Painter, Size, View } from '@arcade/loop/cartridge';
import type { Session } from '@arcade/shell';
import type { Speaker } from '../audio/speaker.ts';
import { CANVAS_COLOR } from '../styles/theme.ts';
import { create2dSurface } from './2d/surface.ts';
import { createEffects } from './effects.ts';
import { webgl } from './features.ts';
import { Groups } from './groups.ts';
import { Interpolator } from './interpolation/interpolator.ts';
import { createPainter } from './painter.ts';
import { Stage } from './stage.ts';
import { createUpdater } from './updater.ts';
import type { Accelerator } from './webgl/webgl.feature.ts';

/** A move of more than this fraction of the game’s size in one tick is a jump. */
const MAX_INTERPOLATED_MOVE = 1 / 10;
/** The two take the same script time for about 200 shapes. From this many, WebGL is worth its start. */
const MIN_WEBGL_SHAPES = 400;

/** Draws one game on one canvas. */
export interface CanvasRenderer {
  /** Gives the canvas `scale` device pixels to one of the game's units, which empties it. */
  resize(scale: number): void;
  /** Advances the game by one tick, turns its events into sounds and effects, and returns them. */
  update(): readonly unknown[];
  /**
   * Paints a frame, `progress` of the way (0 to 1) from the previous tick to the current one. A frame
   * that would equal the last one is skipped. `paintOnTop` paints over the game.
   */
  paint(progress: number, paintOnTop?: (painter: Painter) => void): void;
  /** Removes the canvas that the renderer put into a container, and frees what it has on the GPU. */
  destroy(): void;
}

/** The largest scale at which a game fits and each of its cells is a whole number of pixels. */
export function fitScale(size: Size, width: number, height: number): number {
  const scale = Math.max(0, Math.min(width / size.width, height / size.height));
  const cell = (size.cell ?? 0) * scale;
  return cell >= 8 ? (scale * Math.floor(cell + 1e-6)) / cell : scale;
}

/** What a canvas renderer may be given. */
export interface CanvasRendererConfig {
  /** Without one, the game is silent. */
  speaker?: Speaker;
  /** Whether CSS turns the canvas a quarter anticlockwise. Text is then painted upright. */
  isTurned?: boolean;
  /** The clock of the effects, in milliseconds. Give your own to record a video frame by frame. */
  now?: () => number;
}

/**
 * Paints a session's game, with its interpolation and its effects. Call `resize` first.
 *
 * @param target - A canvas, which is drawn on with Canvas 2D. Or a container, which the renderer
 *   fills with a canvas of its own: it then changes to WebGL where that is the faster.
 */
export function createCanvasRenderer(
  target: HTMLElement,
  session: Session,
  view: View,
  { speaker, isTurned = false, now: clock = () => performance.now() }: CanvasRendererConfig = {},
): CanvasRenderer {
  const { cartridge } = session;
  const size = cartridge.size(view);
  const canvas = target.localName === 'canvas' ? (target as HTMLCanvasElement) : addCanvas(target);
  const plainSurface = create2dSurface(canvas);
  const interpolator = new Interpolator(Math.max(size.width, size.height) * MAX_INTERPOLATED_MOVE);
  const stage = new Stage(plainSurface, new Groups(interpolator), repaint);
  const painter = createPainter(stage, isTurned);
  const effects = createEffects(size);
  const advance = createUpdater(session, view, effects, speaker);
  const last = {
    tick: 0,
    state: undefined as unknown,
    hints: false,
    progress: 1,
    time: 0,
    shapes: 0,
  };
  let ghostTick: number | undefined;
  let paintOnTop: ((painter: Painter) => void) | undefined;
  let background = CANVAS_COLOR;
  let scale: number | undefined;
  let isAdvancing = false;
  /** Whether the last frame stays right for as long as the game does not change. */
  let isStill = false;
  /** Whether the last frame ended in an error, which the page has been told of. */
  let hasThrown = false;
  /** The request for a frame that `repaint` made. */
  let request = 0;
  let mayUseWebGl = canvas !== target;
  let accelerator: Accelerator | undefined;

  /** A page may paint only once, so the renderer paints by itself if the page does not. */
  function repaint(): void {
    request ||= requestAnimationFrame(() => !hasThrown && paint(last.progress, paintOnTop));
  }

  async function startWebGl(): Promise<void> {
    mayUseWebGl = false;
    // Without its code, the game goes on with Canvas 2D.
    const module = await webgl.load().catch(() => undefined);
    accelerator = module?.createAccelerator(canvas, MIN_WEBGL_SHAPES, repaint);
    repaint();
  }

  function paintFrame(pixelsPerUnit: number): void {
    stage.surface = accelerator?.pick(last.shapes) ?? plainSurface;
    stage.count = 0;
    stage.queue?.begin();
    stage.surface.begin(background, stage.width, stage.height);
    const x = Math.round(effects.shakeOffset() * pixelsPerUnit) - (size.x ?? 0) * pixelsPerUnit;
    const y = Math.round(effects.shakeOffset() * pixelsPerUnit) - (size.y ?? 0) * pixelsPerUnit;
    stage.groups.begin(x, y, pixelsPerUnit);
    interpolator.begin(session.tick, isAdvancing ? last.progress : 1);
    painter.trails = !effects.reducedMotion;
    cartridge.draw(painter, session.state, view);
    stage.flush();
    last.shapes = stage.count;
    effects.paint(painter);
    paintOnTop?.(painter);
    stage.flush();
    stage.surface.end();
    if (accelerator?.hasFailed() || painter.loadSprites()) paintFrame(pixelsPerUnit);
  }

  function paint(progress: number, onTop?: typeof paintOnTop): void {
    const now = clock();
    const seconds = Math.min(0.1, (now - last.time) / 1000);
    const { tick, state, hints } = session;
    const isSameGame = last.tick === tick && last.state === state && last.hints === hints;
    const isSame = isSameGame && ghostTick === session.ghost?.drawnTick;
    const isNeeded = !isSame || !isStill || effects.isActive || request !== 0;
    if (request) cancelAnimationFrame(request);
    request = 0;
    last.time = now;
    if (scale === undefined || !isNeeded) return;
    last.tick = tick;
    last.state = state;
    last.hints = hints;
    ghostTick = session.ghost?.drawnTick;
    last.progress = progress;
    paintOnTop = onTop;
    hasThrown = true;
    paintFrame(scale);
    hasThrown = false;
    isStill = !(interpolator.isMoving && isAdvancing) && !effects.isActive;
    if (effects.isActive) effects.advance(seconds);
    if (mayUseWebGl && last.shapes >= MIN_WEBGL_SHAPES) void startWebGl();
  }

  // A browser may lose a 2D context too. It gives it back empty. Unlike a listener, this lets go of
  // the renderer that had the canvas before.
  canvas.oncontextrestored = repaint;

  return {
    paint,
    resize(newScale) {
      scale = newScale;
      canvas.width = stage.width = Math.max(1, Math.round(size.width * scale));
      canvas.height = stage.height = Math.max(1, Math.round(size.height * scale));
      background = getComputedStyle(target).getPropertyValue('--canvas') || CANVAS_COLOR;
      isStill = false;
    },
    update() {
      const before = session.tick;
      effects.reducedMotion = prefersReducedMotion();
      const events = advance();
      isAdvancing = session.tick !== before;
      return events;
    },
    destroy() {
      scale = undefined;
      accelerator?.release();
      if (canvas !== target) canvas.remove();
    },
  };
}

let reducedMotion: boolean | undefined;

/** To ask the browser takes longer than a tick of Pong, so one listener serves the page. */
function prefersReducedMotion(): boolean {
  if (reducedMotion === undefined) {
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    reducedMotion = query.matches;
    query.onchange = ({ matches }) => (reducedMotion = matches);
  }
  return reducedMotion;
}

function addCanvas(container: HTMLElement): HTMLCanvasElement {
  const canvas = container.ownerDocument.createElement('canvas');
  // Set this way, a style is allowed by any Content Security Policy.
  canvas.style.cssText = 'display:block;width:100%;height:100%';
  return container.appendChild(canvas);
}
