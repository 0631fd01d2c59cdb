// The timeline's canvas, from top to bottom: the ruler with its markers, the inputs, the events and
// the plots. No lane reads more than a few ticks for each pixel, except the events, which are one
// number a tick.

import { isControlHeld } from '@arcade/loop/cartridge';
import type { InputLane } from '../../session/lanes.ts';
import type { DevSession } from '../../session/session.ts';
import type { Span } from '../../session/zoom.ts';
import { shortNumber } from '../../state/preview.ts';
import { COLORS, seriesColor } from '../../styles/colors.ts';
import type { Column } from '../../timeline/column.ts';
import type { Plot } from '../../timeline/plot.ts';
import { markersOf } from '../../session/markers.ts';

/** In CSS pixels. */
export const HEIGHTS = { ruler: 24, lane: 15, plot: 52 };
const SAMPLES_PER_PIXEL = 4;
const RULER_SECONDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200];
const MIN_RULER_GAP = 70;

/** All that the picture depends on. A scrub changes none of it, so it draws nothing again. */
export function chartInputs({ run, stretch, isLooping }: DevSession, span: Span): unknown[] {
  const { timeline, inputs, plots, comparison } = run;
  const { history, end, fault, crash } = timeline;
  const filled = plots.reduce((sum, plot) => sum + plot.filled, 0);
  const view = [span.from, span.length, innerWidth, devicePixelRatio];
  const marks = [stretch.start, stretch.end, isLooping, comparison?.parting, fault, crash];
  return [history.changes, inputs.length, end, plots, filled, ...view, ...marks];
}

export class Chart {
  readonly #context: CanvasRenderingContext2D;
  readonly #session: DevSession;
  readonly #span: Span;
  readonly #width: number;
  readonly #height: number;
  /** The top of the next lane. */
  #top = 0;

  constructor(canvas: HTMLCanvasElement, session: DevSession, span: Span) {
    [this.#width, this.#height] = [canvas.clientWidth, canvas.clientHeight];
    canvas.width = Math.round(this.#width * devicePixelRatio);
    canvas.height = Math.round(this.#height * devicePixelRatio);
    this.#context = canvas.getContext('2d')!;
    this.#context.scale(devicePixelRatio, devicePixelRatio);
    this.#context.font = '11px system-ui, sans-serif';
    this.#session = session;
    this.#span = span;
  }

  draw(lanes: readonly InputLane[]): void {
    const { run } = this.#session;
    this.#drawRuler();
    for (const lane of lanes) this.#drawInputs(lane);
    this.#drawEvents();
    run.plots.forEach((plot, index) => this.#drawPlot(plot, seriesColor(index)));
    this.#dim(0, run.timeline.history.start);
    this.#dim(run.timeline.end, run.inputs.length);
    this.#drawStretch();
    this.#drawMarkers();
  }

  #x(tick: number): number {
    return ((tick - this.#span.from) / this.#span.length) * this.#width;
  }

  #fill(color: string, x: number, y: number, width: number, height: number, alpha = 1): void {
    Object.assign(this.#context, { fillStyle: color, globalAlpha: alpha });
    this.#context.fillRect(x, y, width, height);
    this.#context.globalAlpha = 1;
  }

  #text(text: string, x: number, y: number, color: string, align: CanvasTextAlign = 'left'): void {
    Object.assign(this.#context, { fillStyle: color, textAlign: align });
    this.#context.fillText(text, x, y);
  }

  /** Paints the ground of the next lane, and returns the top and the height inside it. */
  #nextLane(height: number): [top: number, height: number] {
    const top = this.#top;
    const recorded = this.#x(this.#session.run.inputs.length);
    this.#top += height;
    this.#fill(COLORS.lane, 0, top + 1, this.#width, height - 2, 0.5);
    this.#fill(COLORS.line, 0, top + 1, Math.max(0, recorded), height - 2, 0.6);
    return [top + 2, height - 4];
  }

  /** Visits the shown ticks up to `last` in groups of about a pixel, from `first` and without `end`. */
  #eachColumn(last: number, visit: (first: number, end: number) => void): void {
    const { from, length } = this.#span;
    const size = Math.max(1, Math.floor(length / this.#width));
    const end = Math.min(last, Math.ceil(from + length)) + 1;
    for (let first = Math.floor(from / size) * size; first < end; first += size)
      visit(first, Math.min(end, first + size));
  }

  #drawRuler(): void {
    const { tickRate } = this.#session.version.game;
    const { from, length } = this.#span;
    const least = (MIN_RULER_GAP * length) / (this.#width * tickRate);
    const step = RULER_SECONDS.find((seconds) => seconds >= least) ?? least;
    for (let at = Math.ceil(from / tickRate / step); at * step * tickRate <= from + length; at++) {
      const x = Math.round(this.#x(at * step * tickRate));
      this.#fill(COLORS.line, x, 2, 1, HEIGHTS.ruler - 2);
      this.#text(clockTime(at * step), x + 5, 12, COLORS.muted);
    }
    this.#top = HEIGHTS.ruler;
  }

  #drawInputs({ player, controls }: InputLane): void {
    const { run, version } = this.#session;
    const [top, height] = this.#nextLane(HEIGHTS.lane);
    const stripe = height / controls.length;
    this.#context.fillStyle = COLORS.accent;
    const known = new Map<unknown, number>();
    /** A bit for each control that is held. */
    function heldAt(tick: number): number {
      const input = run.inputs.inputOf(tick - 1, player, version.game);
      // The third word is only the place of the pointer.
      const key = typeof input === 'number' ? input : `${input[0]} ${input[1]}`;
      let held = known.get(key);
      held ??= controls.reduce(
        (bits, each, at) => bits | (Number(isControlHeld(each, input)) << at),
        0,
      );
      known.set(key, held);
      return held;
    }
    this.#eachColumn(run.inputs.length, (first, end) => {
      const stride = Math.ceil((end - first) / SAMPLES_PER_PIXEL);
      let held = 0;
      for (let tick = first; tick < end; tick += stride) held |= heldAt(tick);
      const left = Math.round(this.#x(first - 1));
      const right = Math.max(left + 1, Math.round(this.#x(end - 1)));
      for (let at = 0; held >>> at !== 0; at++) {
        if ((held >>> at) & 1)
          this.#context.fillRect(left, top + at * stripe, right - left, Math.max(2, stripe));
      }
    });
  }

  #drawEvents(): void {
    const { events, end: last } = this.#session.run.timeline;
    const [top, height] = this.#nextLane(HEIGHTS.lane);
    this.#eachColumn(last, (first, end) => {
      let bits = 0;
      for (let tick = first; tick < end; tick++) bits |= events.bits.get(tick);
      // Of several kinds, the one that came last in the run is the rarest, as a rule.
      if (bits !== 0)
        this.#fill(seriesColor(31 - Math.clz32(bits)), this.#x(first) - 1, top, 2, height);
    });
  }

  #drawPlot({ path, values, earlier }: Plot, color: string): void {
    const context = this.#context;
    const [top, height] = this.#nextLane(HEIGHTS.plot);
    const [now, before] = [this.#pointsOf(values), earlier ? this.#pointsOf(earlier) : []];
    const [low, high] = rangeOf([...now, ...before]);
    if (low > high) return;
    // On the screen y grows downward, so a jump should look like one here too.
    const growsDownward = /^[vd]?y\d?$|[a-z]Y$/.test(String(path.at(-1)));
    const [topValue, bottomValue] = growsDownward ? [low, high] : [high, low];
    const yOf = (value: number): number =>
      top + 2 + (height - 4) * (high === low ? 0.5 : (value - topValue) / (bottomValue - topValue));
    for (const points of [before, now]) {
      context.beginPath();
      points.forEach(([x, value], at) => {
        const hasGap = !Number.isFinite(points[at - 1]?.[1]);
        context[hasGap ? 'moveTo' : 'lineTo'](x, yOf(value));
      });
      context.setLineDash(points === now ? [] : [3, 3]);
      Object.assign(context, {
        strokeStyle: points === now ? color : COLORS.muted,
        lineWidth: 1.3,
      });
      context.stroke();
    }
    const labels = rangeOf(now).filter(Number.isFinite).map(shortNumber);
    const [upper = '', lower = ''] = growsDownward ? labels : labels.reverse();
    this.#text(upper, this.#width - 4, top + 10, color, 'right');
    this.#text(lower, this.#width - 4, top + height - 2, color, 'right');
  }

  /** The lowest and the highest value in each pixel. */
  #pointsOf(values: Column): [x: number, value: number][] {
    const points: [number, number][] = [];
    this.#eachColumn(this.#session.run.inputs.length, (first, end) => {
      let [low, high] = [values.get(first), values.get(first)];
      for (let tick = first + 1; tick < end; tick++) {
        low = Math.min(low, values.get(tick));
        high = Math.max(high, values.get(tick));
      }
      points.push([this.#x(first), low]);
      if (high > low) points.push([this.#x(first), high]);
    });
    return points;
  }

  /** Dims ticks that cannot be shown, or not yet. */
  #dim(from: number, to: number): void {
    const [left, right] = [this.#x(from), this.#x(to)];
    this.#fill(COLORS.lane, left, HEIGHTS.ruler, right - left, this.#height, 0.7);
  }

  #drawStretch(): void {
    const { stretch, run, isLooping } = this.#session;
    if (!stretch.isMarked) return;
    const [left, right] = [this.#x(stretch.start ?? 0), this.#x(stretch.end ?? run.inputs.length)];
    this.#fill(COLORS.violet, left, 0, right - left, this.#height, isLooping ? 0.14 : 0.08);
    for (const mark of [stretch.start, stretch.end]) {
      if (mark !== undefined) this.#fill(COLORS.violet, this.#x(mark) - 1, 0, 2, this.#height);
    }
  }

  #drawMarkers(): void {
    const context = this.#context;
    const tones = { save: COLORS.good, edit: COLORS.violet, parting: COLORS.accent };
    const colors = { ...tones, fault: COLORS.highlight, crash: COLORS.error };
    for (const { tick, kind } of markersOf(this.#session.run)) {
      const [x, y] = [this.#x(tick), HEIGHTS.ruler - 5];
      this.#fill(colors[kind], x - 0.5, y, 1, this.#height, kind === 'save' ? 0.3 : 0.9);
      context.fill(new Path2D(`M${x} ${y - 5}l5 5-5 5-5-5z`));
    }
  }
}

function rangeOf(points: readonly [x: number, value: number][]): [low: number, high: number] {
  const values = points.map(([, value]) => value).filter(Number.isFinite);
  return [Math.min(...values), Math.max(...values)];
}

/** Such as 0.5 s, or 1:30. */
function clockTime(seconds: number): string {
  const rest = Number((seconds % 60).toFixed(2));
  return seconds < 60 ? `${rest} s` : `${Math.floor(seconds / 60)}:${rest < 10 ? '0' : ''}${rest}`;
}
