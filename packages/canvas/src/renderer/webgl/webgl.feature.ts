// Decides in which frames a game is drawn with WebGL. A canvas keeps its kind of context for life, so
// WebGL gets a canvas of its own, which takes the other's place in the page. Whatever goes wrong, the
// answer is the same: the first canvas comes back, and a new context is tried later.

import type { Surface } from '../surface.ts';
import { MAX_SIDE } from './atlas.ts';
import { createProgram, type Program } from './program.ts';
import { createWebGlSurface, type WebGlSurface } from './surface.ts';

/**
 * A browser that has no GPU should refuse the context. Some, such as a headless one, give a software
 * GPU instead. That fills pixels more slowly than Canvas 2D, and is used only where it saves much script.
 */
const MIN_SOFTWARE_SHAPES = 2000;
/** After this many frames in a row with under a quarter of the shapes that it began for, WebGL ends. */
const MAX_LIGHT_FRAMES = 600;
/** So it does after this many frames in a row that upload more than so many pixels of new pictures. */
const MAX_UPLOADING_FRAMES = 30;
const MAX_UPLOADS = 2_000_000;
/** A phone's browser has 8 contexts, and takes the oldest away for a ninth. The page may need some too. */
const MAX_CONTEXTS = 6;
/** A game that has not painted for this many milliseconds gives its context to one that needs it. */
const IDLE_TIME = 1000;
/** The milliseconds from a failure to the next try. They double with each failure, up to the second. */
const [FIRST_DELAY, MAX_DELAY] = [500, 60_000];

/** One game's use of WebGL. */
export interface Accelerator {
  /**
   * Returns the surface for the next frame, and shows its canvas. Nothing means Canvas 2D.
   *
   * @param shapes - How many the last frame had.
   */
  pick(shapes: number): Surface | undefined;
  /** Ends a frame, and returns whether it must be painted again, with another `pick`. */
  hasFailed(): boolean;
  release(): void;
}

interface Context {
  canvas: HTMLCanvasElement;
  gl: WebGL2RenderingContext;
  program: Program;
  surface?: WebGlSurface;
  usedAt: number;
  lightFrames: number;
  uploadingFrames: number;
  release(): void;
}

const contexts = new Set<Context>();
/** It is known once the page has had a context. */
let isSoftware = false;

/**
 * @param plain - The game's Canvas 2D.
 * @param minShapes - From this many shapes in a frame, a GPU is the faster.
 * @param repaint - Is called when that canvas comes back, or WebGL is about to be ready.
 */
export function createAccelerator(
  plain: HTMLCanvasElement,
  minShapes: number,
  repaint: () => void,
): Accelerator {
  const threshold = (): number => (isSoftware ? MIN_SOFTWARE_SHAPES : minShapes);
  let context: Context | undefined;
  let retryAt = 0;
  let delay = FIRST_DELAY;

  function release(): void {
    if (!context) return;
    const { canvas, gl } = context;
    contexts.delete(context);
    context = undefined;
    canvas.replaceWith(plain);
    close(gl);
    repaint();
  }

  function fail(): undefined {
    release();
    retryAt = performance.now() + delay;
    delay = Math.min(MAX_DELAY, 2 * delay);
  }

  function open(now: number, shapes: number): void {
    if (contexts.size === MAX_CONTEXTS) {
      [...contexts].find(({ usedAt }) => now - usedAt > IDLE_TIME)?.release();
      if (contexts.size === MAX_CONTEXTS) return void (retryAt = now + IDLE_TIME);
    }
    const canvas = plain.ownerDocument.createElement('canvas');
    canvas.style.cssText = plain.style.cssText;
    const gl = canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
      // A frame that is skipped must still be there for "Save image" and `toDataURL`.
      preserveDrawingBuffer: true,
      failIfMajorPerformanceCaveat: true,
    });
    if (!gl) return fail();
    isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(nameOfGpu(gl));
    if (shapes < threshold()) return close(gl);
    const program = createProgram(gl);
    context = { canvas, gl, program, usedAt: now, lightFrames: 0, uploadingFrames: 0, release };
    contexts.add(context);
    canvas.addEventListener('webglcontextlost', () => context?.gl === gl && fail());
    if ((gl.getParameter(gl.MAX_TEXTURE_SIZE) as number) < MAX_SIDE) fail();
  }

  return {
    pick(shapes) {
      const now = performance.now();
      if (!context && shapes >= threshold() && now >= retryAt) open(now, shapes);
      if (!context) return undefined;
      const { canvas, gl, program } = context;
      context.usedAt = now;
      context.lightFrames = shapes < threshold() / 4 ? context.lightFrames + 1 : 0;
      if (context.lightFrames > MAX_LIGHT_FRAMES) return void release();
      const status = gl.isContextLost() ? 'failed' : program.poll();
      if (status !== 'ready') return status === 'failed' ? fail() : void repaint();
      if (!context.surface) plain.replaceWith(canvas);
      return (context.surface ??= createWebGlSurface(gl, program));
    },
    hasFailed() {
      if (!context?.surface) return false;
      const { uploads, isIncomplete } = context.surface.report;
      context.uploadingFrames = uploads > MAX_UPLOADS ? context.uploadingFrames + 1 : 0;
      if (!isIncomplete && context.uploadingFrames <= MAX_UPLOADING_FRAMES) return false;
      // Unlike a lost context, this will happen again.
      delay = MAX_DELAY;
      fail();
      return true;
    },
    release,
  };
}

/** Else the context counts against the browser's limit until it is collected. */
function close(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

/** Chrome and Safari tell it only through an extension, about which Firefox warns. */
function nameOfGpu(gl: WebGL2RenderingContext): string {
  const name = String(gl.getParameter(gl.RENDERER));
  const info = name.includes('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
  return info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : name;
}
