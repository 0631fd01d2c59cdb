import { isTree } from '../state/path.ts';
import { Column } from './column.ts';

const MAX_KINDS = 30;
const OTHER = 'other';

/** Which kinds of event each tick had, as one bit for each kind. Playing a tick again gives the rest. */
export class EventLog {
  /** By their bit. */
  readonly kinds: string[] = [];
  readonly bits = new Column();

  record(tick: number, events: readonly unknown[]): void {
    let bits = 0;
    for (const event of events) bits |= 1 << this.indexOf(event);
    this.bits.set(tick, bits);
  }

  indexOf(event: unknown): number {
    const kind = kindOf(event);
    const isKnown = this.kinds.includes(kind);
    const name = isKnown || this.kinds.length < MAX_KINDS ? kind : OTHER;
    if (!this.kinds.includes(name)) this.kinds.push(name);
    return this.kinds.indexOf(name);
  }
}

function kindOf(event: unknown): string {
  const name = isTree(event) ? (event.type ?? event.kind ?? Object.keys(event)[0]) : event;
  return typeof name === 'string' ? name.slice(0, 40) : OTHER;
}
