import { clamp } from '@arcade/loop/math';

const MIN_SPAN = 30;
/** Without a zoom, the timeline is this long, and grows by half whenever it is full. */
const FIRST_SPAN = 600;

/** The ticks that the timeline shows. */
export interface Span {
  from: number;
  length: number;
}

/** Chooses the part of a run that the timeline shows: all of it, or a part that follows the playhead. */
export class Zoom {
  #chosen: Span | undefined;
  #followed = 0;

  get isZoomed(): boolean {
    return this.#chosen !== undefined;
  }

  spanFor(ticks: number, playhead: number): Span {
    const whole = wholeSpan(ticks);
    const chosen = this.#chosen;
    const hasMoved = playhead !== this.#followed;
    this.#followed = playhead;
    if (!chosen || chosen.length >= whole.length) return whole;
    if (hasMoved && (playhead < chosen.from || playhead > chosen.from + chosen.length))
      chosen.from = playhead - chosen.length / 4;
    chosen.from = clamp(chosen.from, 0, whole.length - chosen.length);
    return chosen;
  }

  /** Makes the span `factor` times as long. The tick `around` stays where it is on the screen. */
  scale(ticks: number, around: number, factor: number): void {
    const { from, length } = this.spanFor(ticks, this.#followed);
    const next = Math.max(MIN_SPAN, length * factor);
    const isWhole = next >= wholeSpan(ticks).length;
    this.#chosen = isWhole
      ? undefined
      : { from: around - ((around - from) * next) / length, length: next };
  }

  /** Shows these ticks, with a margin on both sides. */
  show(from: number, to: number): void {
    const length = Math.max(MIN_SPAN, 1.4 * (to - from));
    this.#chosen = { from: (from + to - length) / 2, length };
  }

  /** Moves the span by a share of its length. */
  pan(share: number): void {
    if (this.#chosen) this.#chosen.from += share * this.#chosen.length;
  }

  reset(): void {
    this.#chosen = undefined;
  }
}

function wholeSpan(ticks: number): Span {
  let length = FIRST_SPAN;
  while (length < ticks) length *= 1.5;
  return { from: 0, length };
}
