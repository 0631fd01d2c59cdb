/** Ticks of its way that a trail shows. */
const TRAIL_TICKS = 9;
/** More ticks than this between two frames is a seek, not motion. */
const MOST_TICKS = 16;
/** Frames over which the display's beat is judged. */
const BEAT_FRAMES = 48;
const SAME_PHASE = 0.001;

/** Where a keyed shape is to be painted, and where it has been. */
export interface Track {
  x: number;
  y: number;
  /** Earlier places, as x and y, the latest first. */
  past: number[];
  /** Its place in the tick on show, and its move in that tick. */
  toX: number;
  toY: number;
  dx: number;
  dy: number;
  tick: number;
  frame: number;
}

/** Glides keyed shapes from their place in the tick before to their place in this one. */
export interface Motion {
  /** Begins a frame, `progress` of the way (0 to 1) from the tick before to `tick`. */
  begin(tick: number, progress: number): void;
  follow(key: string | number, x: number, y: number, trail: boolean): Track;
  /** Forgets the shapes that were not drawn, and says whether any of the others is moving. */
  end(): boolean;
}

/** A shape that moves farther than `longestGlide` in a tick has jumped, and snaps to its place. */
export function createMotion(longestGlide: number): Motion {
  const tracks = new Map<string | number, Track>();
  let [tick, progress, frame, drawn] = [0, 1, 0, 0];
  let isMoving = false;

  function advance(track: Track, x: number, y: number, trail: boolean): void {
    const ticks = tick - track.tick;
    const dx = (x - track.toX) / ticks;
    const dy = (y - track.toY) / ticks;
    const glides = ticks > 0 && ticks <= MOST_TICKS && Math.hypot(dx, dy) <= longestGlide;
    track.dx = glides ? dx : 0;
    track.dy = glides ? dy : 0;
    if (!glides || !trail) track.past.length = 0;
    else if (track.past.unshift(x - dx, y - dy) > 2 * TRAIL_TICKS) track.past.length -= 2;
    track.toX = x;
    track.toY = y;
    track.tick = tick;
  }

  return {
    begin(shown, part) {
      tick = shown;
      progress = part;
      frame++;
      drawn = 0;
      isMoving = false;
    },
    follow(key, x, y, trail) {
      let track = tracks.get(key);
      if (!track) {
        track = { x, y, past: [], toX: x, toY: y, dx: 0, dy: 0, tick, frame: 0 };
        tracks.set(key, track);
      }
      if (track.tick !== tick || track.toX !== x || track.toY !== y) advance(track, x, y, trail);
      if (track.frame !== frame) drawn++;
      track.frame = frame;
      track.x = x - track.dx * (1 - progress);
      track.y = y - track.dy * (1 - progress);
      isMoving ||= track.dx !== 0 || track.dy !== 0;
      return track;
    },
    end() {
      if (drawn < tracks.size) {
        for (const [key, track] of tracks) if (track.frame !== frame) tracks.delete(key);
      }
      return isMoving;
    },
  };
}

/**
 * Turns the loop's `alpha` into a frame's progress. Gliding shows the past, so it is shifted as far
 * toward the present as the display allows: at 60 Hz every frame shows the newest tick, and at
 * 120 Hz every other.
 */
export function createLead(): (alpha: number) => number {
  const recent = new Array<number>(BEAT_FRAMES).fill(0);
  let frames = 0;
  return (alpha) => {
    // Two frames at one phase are in step with the ticks, whatever a stutter before them did.
    if (Math.abs(alpha - recent[frames % BEAT_FRAMES]!) < SAME_PHASE) recent.fill(alpha);
    recent[++frames % BEAT_FRAMES] = alpha;
    return alpha + 1 - Math.max(...recent);
  };
}
