/** The ticks between two marks. Either mark may be missing. */
export class Stretch {
  start: number | undefined;
  end: number | undefined;

  get isMarked(): boolean {
    return this.start !== undefined || this.end !== undefined;
  }

  /** A mark that passes the other one removes it. */
  markStart(tick: number): void {
    this.start = tick;
    if (this.end !== undefined && this.end <= tick) this.end = undefined;
  }

  markEnd(tick: number): void {
    this.end = tick;
    if (this.start !== undefined && this.start >= tick) this.start = undefined;
  }

  clear(): void {
    this.start = this.end = undefined;
  }

  /** Removes the marks on ticks that no longer exist. */
  cutAfter(tick: number): void {
    if ((this.start ?? 0) > tick) this.start = undefined;
    if ((this.end ?? 0) > tick) this.end = undefined;
  }
}
