import { createCanvasRenderer } from '@arcade/canvas';
import type { Game } from '@arcade/loop';
import type { Cartridge, Size, View } from '@arcade/loop/cartridge';
import { createPlayer, type Replay } from '@arcade/loop/replay';
import { createView, type DisplayPreferences, type Session } from '@arcade/shell';
import type { Canvas } from '@napi-rs/canvas';
import { CrashError } from '../../crash.ts';
import { UsageError } from '../../errors.ts';
import { yieldToEventLoop } from '../../terminal/progress.ts';
import { runWatched } from '../../watchdog.ts';
import { addBrowserGlobals, createCanvas, frameRequests } from './browser-globals.ts';
import { drawHudBar, drawHudPanel, hudBarHeight } from './hud.ts';
import type { Frame } from './palette.ts';

/** By default the longer side of the game has about this many pixels. */
const DEFAULT_SIDE = 640;
export const MAX_SIDE = 4096;
/** Trails and particles are made for a display of about this many frames a second. */
const DISPLAY_RATE = 60;
/** Drawing begins this many seconds early, so that the first frame has the effects of that time. */
const LEAD_IN = 1;
const SEEK_SLICE_MS = 50;

/** What to film, and how. */
export interface Film {
  cartridge: Cartridge;
  game: Game<unknown, unknown>;
  replay: Replay;
  /** The first and the last tick. */
  from: number;
  to: number;
  framesPerSecond: number;
  width: number | undefined;
  hasHud: boolean;
  preferences: DisplayPreferences;
  /** Is called often, with a number from 0 to 1. It may throw to stop the work. */
  onProgress(done: number, stage: 'Seeking' | 'Drawing'): void;
}

/** Draws a stretch of a replay as a browser does, frame by frame. */
export async function* drawFrames(film: Film): AsyncGenerator<Frame> {
  const { cartridge, game, from, to, framesPerSecond, onProgress } = film;
  const player = createPlayer(game, film.replay, { snapshotBytes: 0 });
  let isStepping = false;
  const session: Session = {
    ...{ cartridge, game, hints: false },
    get state() {
      return player.state;
    },
    get tick() {
      return player.tick;
    },
    update() {
      const events: unknown[] = [];
      isStepping = true;
      player.step((event) => events.push(event));
      isStepping = false;
      return events;
    },
  };

  /** Runs the game's code, and then lets a signal or a module arrive. */
  async function run(work: () => void): Promise<void> {
    try {
      runWatched(work);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw new CrashError({ error, tick: player.tick + (isStepping ? 1 : 0) });
    }
    await yieldToEventLoop();
  }

  const isBefore = (tick: number): boolean => player.tick < Math.min(tick, player.ticks);
  const paintsPerFrame = Math.max(1, Math.round(DISPLAY_RATE / framesPerSecond));
  const paintRate = paintsPerFrame * framesPerSecond;
  const ticksPerPaint = game.tickRate / paintRate;
  const firstPaint = -Math.min(LEAD_IN * paintRate, Math.floor(from / ticksPerPaint));
  const firstTick = Math.floor(from + firstPaint * ticksPerPaint);
  while (isBefore(firstTick)) {
    onProgress(player.tick / firstTick, 'Seeking');
    const end = performance.now() + SEEK_SLICE_MS;
    await run(() => {
      while (isBefore(firstTick) && performance.now() < end) session.update();
    });
  }

  addBrowserGlobals();
  const view = createView(session, film.preferences);
  const size = cartridge.size(view);
  const canvas = createCanvas();
  let paint = firstPaint;
  const now = (): number => (1000 * (paint - firstPaint)) / paintRate;
  const renderer = createCanvasRenderer(canvas as never, session, view, { now });
  renderer.resize(scaleFor(size, film.width));
  const capture = createCapture(canvas, session, view, film.hasHud);

  for (let isLast = false; !isLast; paint++) {
    const end = Math.min(to, player.ticks);
    const time = Math.min(end, from + paint * ticksPerPaint);
    const isKept = paint >= 0 && paint % paintsPerFrame === 0;
    let frame: Frame | undefined;
    isLast = isKept && time === end;
    onProgress(Math.max(0, time - from) / (to - from), 'Drawing');
    do {
      await run(() => {
        while (isBefore(time)) renderer.update();
        renderer.paint(Math.min(1, 1 - (player.tick - time)));
        if (isKept) frame = capture();
      });
    } while (frameRequests.size > 0);
    if (frame) yield frame;
  }
}

/** By default, a cell or a pixel of the game gets a whole number of pixels. */
function scaleFor({ width, height, cell }: Size, chosenWidth: number | undefined): number {
  const fitting = DEFAULT_SIDE / Math.max(width, height);
  const unit = cell ?? 1;
  const whole = fitting * unit >= 1 ? Math.round(fitting * unit) / unit : fitting;
  const scale = chosenWidth === undefined ? whole : chosenWidth / width;
  if (height * scale <= MAX_SIDE) return scale;
  throw new UsageError(`The picture would be over ${MAX_SIDE} pixels high. Give a lower --width.`);
}

/** Returns a function that copies the canvas, with the HUD over it or in its panel. */
function createCapture(canvas: Canvas, session: Session, view: View, hasHud: boolean): () => Frame {
  const { cartridge } = session;
  const { panel, x = 0, y = 0, width: gameWidth } = cartridge.size(view);
  const scale = canvas.width / gameWidth;
  const hasBar = hasHud && !panel && cartridge.hud(session.state, view).length > 0;
  const bar = { x: 0, y: 0, width: canvas.width, height: hasBar ? hudBarHeight(canvas.width) : 0 };
  const [width, height] = [canvas.width, canvas.height + bar.height];
  const context = createCanvas(width, height).getContext('2d');
  return () => {
    const values = hasHud ? cartridge.hud(session.state, view) : [];
    const rows = values.map(({ label, value }) => ({ label: view.say(label), value: `${value}` }));
    context.clearRect(0, 0, width, height);
    context.drawImage(canvas, 0, bar.height);
    if (hasBar) drawHudBar(context, rows, bar);
    if (panel) {
      drawHudPanel(context, rows, {
        x: (panel.x - x) * scale,
        y: (panel.y - y) * scale,
        width: panel.width * scale,
        height: panel.height * scale,
      });
    }
    const { data } = context.getImageData(0, 0, width, height);
    return { width, height, pixels: new Uint32Array(data.buffer, data.byteOffset, width * height) };
  };
}
