import { addBall, addBox, addGrid, addSegment, createWorld } from '@arcade/physics';
import { movePaddle, predictPath, simplePhysics, stepWorld } from '@arcade/physics';
import type { BallPhysics, World } from '@arcade/physics';
import { expect, it } from 'vitest';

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
