import { clone, type Emit } from '@arcade/loop';
import { withPatches, type Patch } from '../state/path.ts';
import type { InputLog } from './input-log.ts';
import { indexAt, Snapshots } from './snapshots.ts';
import type { Build, Version } from './version.ts';

/** Past these limits, the oldest rules are forgotten, and their ticks can no longer be shown. */
const MAX_BUILDS = 256;
const MAX_BUILD_BYTES = 48_000_000;
const MAX_CHANGES = 4096;

/** What the author did at a tick, after its step. */
export interface Change {
  tick: number;
  /** The rules from here on. */
  version: Version;
  patches: readonly Patch[];
  /** Whether a value of the state was typed in. */
  isEdit: boolean;
}

/** All that is needed to show any tick again as it was played, under the rules of its time. */
export class History {
  readonly inputs: InputLog;
  readonly snapshots: Snapshots;
  /** The first holds the rules at `start`. Each tick has one at most. */
  changes: readonly Change[];

  constructor(inputs: InputLog, changes: readonly Change[], snapshots = new Snapshots()) {
    this.inputs = inputs;
    this.changes = changes;
    this.snapshots = snapshots;
  }

  /** The first tick that can be shown. */
  get start(): number {
    return this.changes[0]!.tick;
  }

  changeAt(tick: number): Change {
    return this.changes[indexAt(this.changes, tick)]!;
  }

  /** A cursor at the last snapshot up to this tick. */
  cursorBefore(tick: number): Cursor {
    const snapshot = this.snapshots.latestAt(tick);
    return new Cursor(this, snapshot.tick, clone(snapshot.state));
  }

  stateAt(tick: number): unknown {
    const cursor = this.cursorBefore(tick);
    while (cursor.tick < tick) cursor.step();
    return cursor.state;
  }

  /** Adds a change in place of all later ones. `state` is the state after it. */
  rewrite(change: Change, state: unknown): void {
    const same = this.changes.find(({ tick }) => tick === change.tick);
    const paths = new Set(change.patches.map(({ path }) => JSON.stringify(path)));
    const earlier = same?.patches.filter(({ path }) => !paths.has(JSON.stringify(path))) ?? [];
    const isEdit = change.isEdit || (same?.isEdit ?? false);
    this.changes = [
      ...this.changes.filter(({ tick }) => tick < change.tick),
      { ...change, patches: [...earlier, ...change.patches], isEdit },
    ];
    this.snapshots.add(change.tick, state);
    this.#forgetOldRules();
  }

  /** Drops all that came after a tick, which has this state. */
  cutAfter(tick: number, state: unknown): void {
    this.changes = this.changes.filter((change) => change.tick <= tick);
    this.snapshots.add(tick, state);
  }

  /** A copy that later changes leave alone. It shares the inputs. */
  copy(): History {
    return new History(this.inputs, this.changes, this.snapshots.copy());
  }

  #forgetOldRules(): void {
    const builds = new Set<Build>();
    let bytes = 0;
    const lastDropped = this.changes.findLastIndex(({ version: { build } }, at) => {
      if (!builds.has(build)) bytes += build.bytes;
      builds.add(build);
      const isOverLimit = builds.size > MAX_BUILDS || (builds.size > 2 && bytes > MAX_BUILD_BYTES);
      return isOverLimit || this.changes.length - at > MAX_CHANGES;
    });
    if (lastDropped < 0) return;
    const { tick } = this.changes[lastDropped + 1]!;
    this.snapshots.startAt(tick, this.stateAt(tick));
    this.changes = this.changes.slice(lastDropped + 1);
  }
}

/** A state of its own that walks forward through a history. */
export class Cursor {
  readonly #history: History;
  tick: number;
  state: unknown;

  constructor(history: History, tick: number, state: unknown) {
    this.#history = history;
    this.tick = tick;
    this.state = state;
  }

  step(emit?: Emit<unknown>): void {
    const { game } = this.#history.changeAt(this.tick).version;
    game.step(this.state, this.#history.inputs.at(this.tick, game), emit);
    const { tick, patches } = this.#history.changeAt(++this.tick);
    if (tick === this.tick && patches.length > 0) this.state = withPatches(this.state, patches);
  }
}
