import { ANGLE, KEY, MOVES_X, MOVES_Y, POSE_SIZE, ROOT, SCALE, SLOT_SHIFT } from './poses.ts';
import { INDEX_MASK, TEXT_KEY, TRACK, X, Y, type Key, type Poses } from './poses.ts';
import { FRAME, FREE, GLIDES, NEXT, OWN_X, OWN_Y, PARENT, ROW, STAMP } from './tracks.ts';

/** A trail shows the positions of this many ticks. */
const TRAIL_TICKS = 9;
/** If more ticks than this pass between two frames, it was a seek, and nothing is interpolated. */
const MAX_TICKS_PER_FRAME = 16;
/** A shape that turns more than this in one tick has jumped to its new angle. */
const MAX_TURN = 1;

const FULL_TURN = 6.283185307179586;

/** Moves keyed shapes smoothly from their pose in the previous tick to that in the current one. */
export class Interpolator {
  /** Whether a shape of this frame is on its way. */
  isMoving = false;
  #tracks = Float64Array.of(0, 0, 0, 0, NaN, ROOT, FREE, 0);
  #extras = new Float64Array(ROW);
  readonly #keys: Key[] = [''];
  /** For the slot of each group, the slots of the keyed things in it. */
  readonly #children = new Map<number, Map<Key, number>>();
  readonly #trails = new Map<number, { tick: number; points: number[] }>();
  readonly #free: number[] = [];
  #last = ROOT;
  #tick = 0;
  /** The ticks since the last frame. */
  #ticks = 0;
  #behind = 0;
  #stamp = FRAME;
  #drawn = 0;
  readonly #maxDistance: number;

  /** A shape that moves farther than `maxDistance` in one tick has jumped, and is not interpolated. */
  constructor(maxDistance: number) {
    this.#maxDistance = maxDistance;
  }

  /** Begins a frame, `progress` of the way (0 to 1) from the tick before to `tick`. */
  begin(tick: number, progress: number): void {
    // Forgetting takes a pass over all slots, so it waits until half of them are out of use.
    if (this.#keys.length - this.#free.length > 2 * this.#drawn + 64) this.#forgetUnused();
    this.#ticks = tick - this.#tick;
    this.#tick = tick;
    this.#behind = 1 - progress;
    this.#stamp += FRAME;
    this.#drawn = 0;
    this.#last = ROOT;
    this.isMoving = false;
  }

  /** Changes the first `count` poses from where the rules have them to where they are in this frame. */
  track(poses: Poses, count: number): void {
    let at = this.#advance(poses, 0, count, -1);
    while (at < count) {
      this.#lookUp(poses, at);
      at = this.#advance(poses, at, count, at);
    }
  }

  /** Makes the slot of a pose the next one in the order. */
  #lookUp({ rows, texts, parent }: Poses, at: number): void {
    const number = rows[POSE_SIZE * at + KEY]!;
    const key = number === TEXT_KEY ? texts[at]! : number;
    const next = this.#tracks[ROW * this.#last + NEXT]! | 0;
    if (this.#keys[next] === key && this.#tracks[ROW * next + PARENT] === parent) return;
    const slot = this.#children.get(parent)?.get(key) ?? this.#add(key, parent);
    this.#tracks[ROW * this.#last + NEXT] = slot;
  }

  /**
   * Tracks poses for as long as they keep the order of the last frame, as most do. Returns the index
   * of the first that must be looked up.
   *
   * @param found - The index of the pose that was just looked up.
   */
  #advance(poses: Poses, first: number, count: number, found: number): number {
    const { rows, owns, hasOwns, hasTrail, parent, zoom } = poses;
    const tracks = this.#tracks;
    const extras = this.#extras;
    const stamp = this.#stamp;
    const ticks = this.#ticks;
    const behind = this.#behind;
    const isNextTick = ticks > 0 && ticks <= MAX_TICKS_PER_FRAME;
    const needsChanges = behind > 0 || hasTrail;
    const reach = (this.#maxDistance * ticks) / zoom;
    let slot = this.#last;
    let drawn = 0;
    let at = first;
    for (; at < count; at++) {
      const pose = POSE_SIZE * (at & INDEX_MASK);
      const key = rows[pose + KEY]!;
      if (Number.isNaN(key)) {
        rows[pose + TRACK] = ROOT;
        continue;
      }
      const next = tracks[ROW * slot + NEXT]! | 0;
      const row = ROW * (next & INDEX_MASK);
      if ((tracks[row + KEY] !== key || tracks[row + PARENT] !== parent) && at !== found) break;
      slot = next;
      const x = rows[pose + X]!;
      const y = rows[pose + Y]!;
      const angle = rows[pose + ANGLE]!;
      const scale = rows[pose + SCALE]!;
      const across = x - tracks[row + X]!;
      const down = y - tracks[row + Y]!;
      let moves = (across !== 0 ? MOVES_X : 0) | (down !== 0 ? MOVES_Y : 0);
      if (hasOwns) {
        moves = owns[2 * at] !== extras[row + OWN_X] ? MOVES_X : 0;
        moves |= owns[2 * at + 1] !== extras[row + OWN_Y] ? MOVES_Y : 0;
        extras[row + OWN_X] = owns[2 * at]!;
        extras[row + OWN_Y] = owns[2 * at + 1]!;
      }

      const lastFlags = tracks[row + STAMP]! - (stamp - FRAME);
      const wasInLastFrame = lastFlags >= 0 && lastFlags < FRAME;
      let flags = 0;
      if (wasInLastFrame && isNextTick) {
        flags = moves;
        if (needsChanges && across * across + down * down <= reach * reach) {
          flags |= GLIDES;
          const spin = angle - tracks[row + ANGLE]!;
          const turn = (spin - FULL_TURN * Math.floor(spin / FULL_TURN + 0.5)) / ticks;
          extras[row + X] = across / ticks;
          extras[row + Y] = down / ticks;
          extras[row + ANGLE] = Math.abs(turn) > MAX_TURN ? 0 : turn;
          extras[row + SCALE] = (scale - tracks[row + SCALE]!) / ticks;
        }
        // Within a tick, only a rollback moves a shape, and that is a jump.
      } else if (wasInLastFrame && ticks === 0 && across === 0 && down === 0) flags = lastFlags | 0;

      tracks[row + X] = x;
      tracks[row + Y] = y;
      tracks[row + ANGLE] = angle;
      tracks[row + SCALE] = scale;
      tracks[row + STAMP] = stamp + flags;
      rows[pose + TRACK] = (slot << SLOT_SHIFT) | (flags & (MOVES_X | MOVES_Y));
      drawn++;
      if (!(flags & GLIDES)) continue;
      for (let part = X; part <= SCALE; part++) {
        const back = extras[row + part]! * behind;
        rows[pose + part]! -= back;
        if (back !== 0) this.isMoving = true;
      }
    }
    this.#last = slot;
    this.#drawn += drawn;
    return at;
  }

  /** The earlier positions of a shape that was just tracked, as x, y, x, y…, with the latest first. */
  trailOf(slot: number): readonly number[] {
    let trail = this.#trails.get(slot);
    if (!trail) this.#trails.set(slot, (trail = { tick: NaN, points: [] }));
    const { points, tick } = trail;
    const glides = this.#tracks[ROW * slot + STAMP]! - this.#stamp >= GLIDES;
    trail.tick = this.#tick;
    if (!glides || tick !== this.#tick - this.#ticks) points.length = 0;
    if (!glides || tick === this.#tick) return points;
    if (points.length < 2 * TRAIL_TICKS) points.push(0, 0);
    for (let at = points.length - 1; at > 1; at--) points[at] = points[at - 2]!;
    points[0] = this.#tracks[ROW * slot + X]! - this.#extras[ROW * slot + X]!;
    points[1] = this.#tracks[ROW * slot + Y]! - this.#extras[ROW * slot + Y]!;
    return points;
  }

  #add(key: Key, parent: number): number {
    const slot = this.#free.pop() ?? this.#keys.length;
    if (ROW * slot === this.#tracks.length) {
      this.#tracks = doubled(this.#tracks);
      this.#extras = doubled(this.#extras);
    }
    this.#keys[slot] = key;
    this.#tracks[ROW * slot + KEY] = typeof key === 'number' ? key : NaN;
    this.#tracks[ROW * slot + PARENT] = parent;
    const siblings = this.#children.get(parent) ?? new Map<Key, number>();
    this.#children.set(parent, siblings.set(key, slot));
    return slot;
  }

  #forgetUnused(): void {
    const tracks = this.#tracks;
    for (let slot = 1; slot < this.#keys.length; slot++) {
      const parent = tracks[ROW * slot + PARENT]!;
      if (parent === FREE || tracks[ROW * slot + STAMP]! >= this.#stamp) continue;
      this.#children.get(parent)?.delete(this.#keys[slot]!);
      this.#children.delete(slot);
      this.#trails.delete(slot);
      this.#free.push(slot);
      tracks[ROW * slot + PARENT] = FREE;
    }
  }
}

function doubled(table: Float64Array): Float64Array<ArrayBuffer> {
  const longer = new Float64Array(2 * table.length);
  longer.set(table);
  return longer;
}
