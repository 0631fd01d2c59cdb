import { describe, expect, it } from 'vitest';
import { createFrameProgress } from '../src/renderer/frame-progress.ts';
import { Interpolator } from '../src/renderer/interpolation/interpolator.ts';
import { Poses, SLOT_SHIFT, TRACK } from '../src/renderer/interpolation/poses.ts';
import { fitScale } from '../src/renderer/canvas-renderer.ts';

/** Returns where a shape is in this frame, and its slot. */
function track(interpolator, key, { x = 0, angle = 0, scale = 1 }, hasTrail = false) {
  const poses = Object.assign(new Poses(1), { hasTrail });
  poses.rows.set([x, 0, angle, scale, poses.keyOf(key, 0)]);
  interpolator.track(poses, 1);
  const { rows } = poses;
  const slot = rows[TRACK] >> SLOT_SHIFT;
  const trail = hasTrail ? [...interpolator.trailOf(slot)] : [];
  return { x: rows[0], angle: rows[2], scale: rows[3], slot, trail };
}

function watch(maxDistance = 50) {
  const interpolator = new Interpolator(maxDistance);
  return (tick: number, progress: number, x?: number) => {
    interpolator.begin(tick, progress);
    if (x === undefined) return undefined;
    return track(interpolator, 'ball', { x }, true);
  };
}

describe('a keyed shape', () => {
  it('glides from its place in the tick before', () => {
    const frame = watch();
    frame(0, 1, 100);
    expect([0, 0.25, 1].map((progress) => frame(1, progress, 120)?.x)).toEqual([100, 105, 120]);
  });

  it('glides over the last tick only, when a frame spans several', () => {
    const frame = watch();
    frame(0, 1, 100);
    expect(frame(4, 0.5, 180)?.x).toBe(170);
  });

  it.each([
    ['a jump', 11, 151],
    ['a seek back', 9, 110],
    ['a seek ahead', 500, 110],
    ['a rollback within the tick', 10, 110],
  ])('snaps after %s, and leaves no trail across it', (_, tick, x) => {
    const frame = watch();
    frame(9, 1, 90);
    frame(10, 1, 100);
    expect(frame(tick, 0, x)).toMatchObject({ x, trail: [] });
  });

  it('is a new shape after a frame without it', () => {
    const frame = watch();
    frame(0, 1, 100);
    frame(1, 1);
    expect(frame(2, 0, 110)?.x).toBe(110);
  });

  it('keeps a short trail, however long it flies', () => {
    const frame = watch();
    for (let tick = 0; tick < 1000; tick++) frame(tick, 1, tick);
    const xs = frame(1000, 1, 1000)?.trail.filter((_, at) => at % 2 === 0);
    expect(xs).toEqual([999, 998, 997, 996, 995, 994, 993, 992, 991]);
  });
});

describe('many keyed shapes', () => {
  it('each glide on their own way, while others come, go and change places', () => {
    const interpolator = new Interpolator(1e6);
    const [wrong, slots] = [[], new Set()];
    let before = new Set<number>();
    for (let tick = 0; tick < 100; tick++) {
      const keys = Array.from(
        { length: 40 },
        (_, at) => 3 * tick + ((at * (1 + 2 * (tick % 2))) % 40),
      );
      const drawn = new Set(keys.filter((key) => (key + tick) % 7 !== 0));
      interpolator.begin(tick, 0.5);
      for (const key of drawn) {
        const pose = track(interpolator, key, { x: key * tick });
        slots.add(pose.slot);
        if (pose.x !== key * (before.has(key) ? tick - 0.5 : tick)) wrong.push({ tick, key });
      }
      before = drawn;
    }
    expect(wrong).toEqual([]);
    expect(slots.size).toBeLessThan(200);
  });
});

describe('a keyed group', () => {
  function halfway(from: object, to: object) {
    const interpolator = new Interpolator(50);
    return [from, to].map((pose, tick) => {
      interpolator.begin(tick, 0.5);
      return track(interpolator, 'ship', pose);
    })[1];
  }

  it('turns and grows smoothly', () => {
    expect(halfway({}, { angle: 0.5, scale: 2 })).toMatchObject({ angle: 0.25, scale: 1.5 });
  });

  it('takes the short way when its angle wraps around', () => {
    expect(halfway({ angle: 2 * Math.PI - 0.1 }, { angle: 0.3 }).angle).toBeCloseTo(0.1, 12);
  });

  it('jumps through a quarter turn', () => {
    expect(halfway({}, { angle: Math.PI / 2 }).angle).toBe(Math.PI / 2);
  });
});

describe('the progress of frames', () => {
  function shownTimes(hertz: number, phase: number) {
    const progressOf = createFrameProgress();
    return Array.from({ length: 200 }, (_, frame) => {
      const time = phase + (frame * 60) / hertz;
      return { tick: Math.floor(time), progress: progressOf(time % 1) };
    }).slice(100);
  }

  it('shows the newest tick in every frame at 60 Hz', () => {
    for (const { progress } of shownTimes(60, 0.25)) expect(progress).toBe(1);
  });

  it('is back on the newest tick one frame after a stutter', () => {
    expect([0.75, 0.75, 0, 0].map(createFrameProgress()).at(-1)).toBe(1);
  });

  it.each([75, 120, 144, 240])('moves evenly at %i Hz, and never past the newest tick', (hertz) => {
    const frames = shownTimes(hertz, 0.01);
    frames.slice(1).forEach(({ tick, progress }, at) => {
      expect(tick + progress - frames[at].tick - frames[at].progress).toBeCloseTo(60 / hertz, 6);
      expect(progress).toBeLessThanOrEqual(1 + 1e-9);
    });
  });
});

it('fits a grid with whole pixels to a cell, and any other game exactly', () => {
  expect(fitScale({ width: 300, height: 600, cell: 30 }, 1000, 750) * 30).toBeCloseTo(37);
  expect(fitScale({ width: 300, height: 600 }, 1000, 750)).toBe(1.25);
  expect(fitScale({ width: 300, height: 600, cell: 30 }, 0, -40)).toBe(0);
});
