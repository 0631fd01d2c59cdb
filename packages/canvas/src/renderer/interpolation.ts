import type { Transform } from '@arcade/loop/cartridge';
import { angleDifference } from '@arcade/loop/math';

/** A trail shows the positions of this many ticks. */
const TRAIL_TICKS = 9;
/** If more ticks than this pass between two frames, it was a seek, and nothing is interpolated. */
const MAX_TICKS_PER_FRAME = 16;
/** A shape that turns more than this in one tick has jumped to its new angle. */
const MAX_TURN = 1;

type Key = string | number;

/** Where a shape is in the nearest keyed group around it. */
export interface Pose extends Transform {
  /** Where it is in its own group, which may have no key. */
  ownX: number;
  ownY: number;
}

/** What is remembered of a keyed shape or group: its pose in the current tick, and its last move. */
export class Track implements Pose {
  x = 0;
  y = 0;
  angle = 0;
  scale = 1;
  ownX = 0;
  ownY = 0;
  changeX = 0;
  changeY = 0;
  changeAngle = 0;
  changeScale = 0;
  /** Whether it moved in its own group, along each axis. */
  movesX = false;
  movesY = false;
  /** Of a group: the size of one of its units, in the game's. */
  zoom = 1;
  tick = 0;
  /** The last frame in which it was drawn. */
  frame = -2;
  /** Earlier positions as pairs of x and y, with the latest first. */
  trail: number[] | undefined;
  /** Of a group: the keyed things in it. */
  children: Map<Key, Track> | undefined;
  /** What was drawn after it in the last frame. Most frames keep the order, and so need no lookup. */
  next: Track | undefined;
  parent: Track | undefined;
  readonly key: Key;

  constructor(key: Key, parent?: Track) {
    this.key = key;
    this.parent = parent;
  }
}

/** Moves keyed shapes smoothly from their pose in the previous tick to that in the current one. */
export class Interpolator {
  /** The parent of all that is in no keyed group. */
  readonly root = new Track('');
  /** Whether a shape of this frame is on its way. */
  isMoving = false;
  #tracks: Track[] = [];
  #last = this.root;
  #tick = 0;
  #behind = 0;
  #frame = 0;
  #drawn = 0;
  readonly #maxDistance: number;

  /** A shape that moves farther than `maxDistance` in one tick has jumped, and is not interpolated. */
  constructor(maxDistance: number) {
    this.#maxDistance = maxDistance;
  }

  /** Begins a frame, `progress` of the way (0 to 1) from the tick before to `tick`. */
  begin(tick: number, progress: number): void {
    // Forgetting takes a pass over all tracks, so it waits until half of them are out of use.
    if (this.#tracks.length > 2 * this.#drawn + 64) this.#forgetUnused();
    this.#tick = tick;
    this.#behind = 1 - progress;
    this.#frame++;
    this.#drawn = 0;
    this.#last = this.root;
    this.isMoving = false;
  }

  /** Changes `pose` from where the rules have a shape to where it is in this frame. */
  track(key: Key, parent: Track, pose: Pose, hasTrail: boolean): Track {
    let track = this.#last.next;
    if (track === undefined || track.key !== key || track.parent !== parent) {
      track = this.#last.next = this.#find(key, parent);
    }
    this.#last = track;
    if (track.tick !== this.#tick || track.frame < this.#frame - 1 || !isSame(track, pose)) {
      const isSmooth = this.#advance(track, parent, pose);
      if (hasTrail || track.trail) extendTrail(track, hasTrail && isSmooth);
    }
    track.frame = this.#frame;
    this.#drawn++;
    const { changeX, changeY, changeAngle, changeScale } = track;
    this.isMoving ||= changeX !== 0 || changeY !== 0 || changeAngle !== 0 || changeScale !== 0;
    const behind = this.#behind;
    pose.x -= changeX * behind;
    pose.y -= changeY * behind;
    pose.angle -= changeAngle * behind;
    pose.scale -= changeScale * behind;
    return track;
  }

  /** Takes a new pose, and returns whether the shape glides there. */
  #advance(track: Track, parent: Track, pose: Pose): boolean {
    const ticks = track.frame < this.#frame - 1 ? 0 : this.#tick - track.tick;
    const x = pose.x - track.x;
    const y = pose.y - track.y;
    const reach = (this.#maxDistance * ticks) / parent.zoom;
    const isSmooth = ticks > 0 && ticks <= MAX_TICKS_PER_FRAME && x * x + y * y <= reach * reach;
    const share = isSmooth ? 1 / ticks : 0;
    let turn = pose.angle - track.angle;
    if (Math.abs(turn) > Math.PI) turn = angleDifference(track.angle, pose.angle);
    track.changeX = isSmooth ? x * share : 0;
    track.changeY = isSmooth ? y * share : 0;
    track.changeAngle = Math.abs(turn * share) > MAX_TURN ? 0 : turn * share;
    track.changeScale = (pose.scale - track.scale) * share;
    track.movesX = isSmooth && pose.ownX !== track.ownX;
    track.movesY = isSmooth && pose.ownY !== track.ownY;
    track.x = pose.x;
    track.y = pose.y;
    track.angle = pose.angle;
    track.scale = pose.scale;
    track.ownX = pose.ownX;
    track.ownY = pose.ownY;
    track.tick = this.#tick;
    return isSmooth;
  }

  #find(key: Key, parent: Track): Track {
    let track = (parent.children ??= new Map<Key, Track>()).get(key);
    if (!track) {
      track = new Track(key, parent);
      parent.children.set(key, track);
      this.#tracks.push(track);
    }
    return track;
  }

  #forgetUnused(): void {
    this.#tracks = this.#tracks.filter((track) => {
      if (track.frame === this.#frame) return true;
      track.parent!.children!.delete(track.key);
      track.parent = track.next = undefined;
      return false;
    });
  }
}

function extendTrail(track: Track, goesOn: boolean): void {
  if (!goesOn) return void (track.trail = undefined);
  const trail = (track.trail ??= []);
  if (trail.length < 2 * TRAIL_TICKS) trail.push(0, 0);
  for (let at = trail.length - 1; at > 1; at--) trail[at] = trail[at - 2]!;
  trail[0] = track.x - track.changeX;
  trail[1] = track.y - track.changeY;
}

function isSame(one: Transform, other: Transform): boolean {
  return (
    one.x === other.x && one.y === other.y && one.angle === other.angle && one.scale === other.scale
  );
}
