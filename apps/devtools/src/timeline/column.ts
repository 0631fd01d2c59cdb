/** A number for each tick, in a typed array that grows. A tick that was never set has `empty`. */
export class Column {
  #values: Int32Array | Float64Array;
  readonly #empty: number;

  /** With an `empty` of 0 it holds whole numbers of 32 bits, and with NaN any number. */
  constructor(empty = 0) {
    this.#empty = empty;
    this.#values = this.#allocate(0);
  }

  get(tick: number): number {
    return this.#values[tick] ?? this.#empty;
  }

  set(tick: number, value: number): void {
    if (tick >= this.#values.length) {
      if (Object.is(value, this.#empty)) return;
      const longer = this.#allocate(Math.max(1024, Math.ceil(1.5 * (tick + 1))));
      longer.set(this.#values);
      this.#values = longer;
    }
    this.#values[tick] = value;
  }

  /** Empties the ticks from this one on. */
  clearFrom(tick: number): void {
    this.#values.fill(this.#empty, tick);
  }

  copy(): Column {
    const copy = new Column(this.#empty);
    copy.#values = this.#values.slice();
    return copy;
  }

  #allocate(length: number): Int32Array | Float64Array {
    return this.#empty === 0 ? new Int32Array(length) : new Float64Array(length).fill(this.#empty);
  }
}
