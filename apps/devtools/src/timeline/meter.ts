/** The clock is patched while a monitor watches a step, so this keeps the real one. */
export const now = performance.now.bind(performance);

const SAMPLES = 31;
/** Work that can be left out, such as a check of a large state, gets this long in a second. */
const OPTIONAL_MS = 15;

/** How long one kind of work has taken lately, in milliseconds. */
export class Timer {
  last = 0;
  readonly #samples: number[] = [];
  #count = 0;
  /** Unlike a mean, it ignores a pause of the browser. It follows the samples a little late. */
  median = 0;

  /** How many ticks should pass between two runs of this work, if it is optional. */
  ticksBetween(tickRate: number): number {
    return (this.median * tickRate) / OPTIONAL_MS;
  }

  time<Result>(work: () => Result): Result {
    const start = now();
    const result = work();
    this.last = this.#samples[this.#count++ % SAMPLES] = now() - start;
    if (this.#count < SAMPLES || this.#count % 16 === 0) {
      const sorted = Float64Array.from(this.#samples).sort();
      this.median = sorted[(sorted.length - 1) >> 1]!;
    }
    return result;
  }
}

export class Meter {
  readonly step = new Timer();
  readonly draw = new Timer();
  readonly clone = new Timer();
}
