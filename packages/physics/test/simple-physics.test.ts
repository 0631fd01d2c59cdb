import { addBall, addBox, addGrid, addSegment, createWorld } from '@arcade/physics';
import {
  castRay,
  movePaddle,
  predictPath,
  removeBody,
  simplePhysics,
  stepWorld,
} from '@arcade/physics';
import type { BallPhysics, World } from '@arcade/physics';
import { expect, it } from 'vitest';
import { seededRandom, viaJson } from './helpers.ts';

const GRID = { left: -60, top: -80, cols: 6, rows: 2, cellWidth: 20, cellHeight: 10 };

function createCourt(revision: number, gravityY = 0) {
  const world = createWorld({ revision, gravityY });
  addBox(world, { x: 0, y: 80, width: 40, height: 20 });
  for (const side of [-1, 1]) {
    addBox(world, { x: side * 110, y: 0, width: 20, height: 240, fixed: true });
    addBox(world, { x: 0, y: side * 110, width: 240, height: 20, fixed: true });
  }
  addGrid(world, { ...GRID, cells: Array(12).fill(1) });
  for (let at = 0; at < 12; at++) addBall(world, { x: at, y: 0, radius: 4, vx: at - 6, vy: 7 });
  return world;
}

/** Each tick starts from a world that came from JSON. */
function play(physics: BallPhysics, start: World) {
  const seen: unknown[] = [];
  let world = start;
  for (let tick = 0; tick < 100; tick++) {
    world = JSON.parse(JSON.stringify(world));
    physics.movePaddle(world, world.boxes[0], { face: 'top', to: ((tick * 37) % 160) - 80 });
    physics.stepWorld(world, ({ body, time }) => seen.push(body.id, time));
    seen.push(physics.predictPath(world, world.balls[0], { ticks: 20 }).at(-1)!.x);
  }
  return { world, seen };
}

it.each([1, 2, 3])('gives the results of the whole engine, in revision %i', (revision) => {
  for (const gravity of [0, 0.3]) {
    const whole = play({ stepWorld, movePaddle, predictPath }, createCourt(revision, gravity));
    expect(whole.seen.length).toBeGreaterThan(200);
    expect(play(simplePhysics, createCourt(revision, gravity))).toEqual(whole);
  }
});

/** Boxes of every kind, which overlap, move, and come and go in the callback. Odd seeds put them flush. */
function playClutter(physics: BallPhysics, seed: number) {
  const raw = seededRandom(seed);
  const raster = seed % 2 ? 5 : 1e-9;
  const random = (low: number, high: number) => Math.round(raw(low, high) / raster) * raster + 0;
  const place = () => ({ x: random(-90, 90), y: random(-90, 90) });
  let world = createCourt(1 + (seed % 3), seed % 5 ? 0 : 0.3);
  world.balls.length = seed % 7 ? 2 : 12;
  const addClutter = (kind: number) =>
    addBox(world, {
      ...place(),
      width: random(0, 60),
      height: random(0, 60),
      ...(kind % 2 ? { fixed: true } : { vx: random(-6, 6), vy: random(-6, 6) }),
      response: (['bounce', 'axis', 'pass'] as const)[kind % 3],
      oneWay: kind % 5 ? null : 'top',
    });
  for (let kind = seed; kind < seed + 5; kind++) addClutter(kind);
  const seen: unknown[] = [];
  for (let tick = 0; tick < 60; tick++) {
    if (tick === 20) world = viaJson(world);
    if (tick === 30) world.boxes[0] = { ...world.boxes[0], vx: 1 };
    if (tick % 15 === 0) Object.assign(world.balls[0], place(), { vx: random(-90, 90) });
    physics.movePaddle(world, world.boxes[0], { face: 'top', to: random(-80, 80) });
    physics.stepWorld(world, ({ body, time, crush }) => {
      seen.push(body.id, time, crush);
      if (body.id > 18 && seen.length % 4 === 0 && removeBody(world, body)) addClutter(tick);
      // From here on, the world has the whole engine's indexes.
      if (tick > 45) seen.push(castRay(world, { x: 0, y: 0, dx: 0, dy: 200 })?.y);
    });
    seen.push(physics.predictPath(world, world.balls[0], { ticks: 9 }).at(-1)!.x);
  }
  return JSON.stringify([world, seen]);
}

it('gives them among clutter too, and shares a world with the other functions', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const whole = playClutter({ stepWorld, movePaddle, predictPath }, seed);
    expect(playClutter(simplePhysics, seed), `seed ${seed}`).toBe(whole);
  }
});

it.each([{ stepWorld }, simplePhysics])(
  'sees a box that the callback moves, among many balls (%#)',
  (physics) => {
    const world = createWorld();
    const boxes = Array.from({ length: 10 }, (_, at) =>
      addBox(world, { x: 100 * at, y: 900, width: 10, height: 10 }),
    );
    addBox(world, { x: 20, y: 0, width: 10, height: 10, fixed: true });
    const ball = addBall(world, { x: 0, y: 0, radius: 5, vx: 100 });
    for (let at = 0; at < 30; at++) addBall(world, { x: 0, y: -900, radius: 5 });
    physics.stepWorld(world, () => Object.assign(boxes[0], { x: -60, y: 0 }));
    // It goes 10 to the switch, 60 back to the door, and 30 on.
    expect([ball.x, ball.vx]).toEqual([expect.closeTo(-20), 100]);
  },
);

it('refuses a segment that the callback adds', () => {
  const world = createCourt(3);
  world.balls[0].vy = 100;
  const onContact = () => addSegment(world, { x1: 0, y1: 0, x2: 5, y2: 5 });
  expect(() => simplePhysics.stepWorld(world, onContact)).toThrow('Import stepWorld itself.');
});

it.each<[string, (world: World) => unknown]>([
  ['balls that collide', (world) => (world.ballsCollide = true)],
  ['a segment', (world) => addSegment(world, { x1: 0, y1: 0, x2: 5, y2: 5 })],
  ['a slope', (world) => addGrid(world, { ...GRID, cellKinds: { 1: { slope: [0, 1] } } })],
])('refuses a world with %s, and leaves it as it was', (_, change) => {
  const world = createCourt(3);
  change(world);
  const before = JSON.stringify(world);
  expect(() => simplePhysics.stepWorld(world)).toThrow('Import stepWorld itself.');
  expect(() => simplePhysics.predictPath(world, world.balls[0], { ticks: 1 })).toThrow(RangeError);
  expect(JSON.stringify(world)).toBe(before);
});
