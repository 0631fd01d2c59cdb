import { describe, expect, it } from 'vitest';
import { addJoint, massOf, measureJoint, stepRigidWorld } from '@arcade/physics/rigid';
import { add, addStatic, box, capsule, chain, circle, energyOf, G } from './helpers.ts';
import { inSpace, onEarth, polygon, run, seeded } from './helpers.ts';

/** Metres and the earth's gravity, and pixels with the much stronger gravity that games have. */
const SCALES = [
  { unit: 1, gravityY: G },
  { unit: 32, gravityY: 0.25 },
  { unit: 20, gravityY: 0.5 },
];

const anyShape = (at, more = {}) =>
  [
    box(1, 0.6, more),
    circle(0.4, more),
    capsule(1.2, 0.5, more),
    polygon([-0.5, 0.3, 0, -0.6, 0.5, 0.3], more),
    box(2, 0.2, more),
  ][at % 5];

describe.each(SCALES)('with a unit of $unit and a gravity of $gravityY', (scale) => {
  const { unit } = scale;

  it('a pyramid of 210 boxes stands for a minute, and sleeps', () => {
    for (const canSleep of unit === 1 ? [true, false] : [true]) {
      const world = onEarth({}, scale);
      for (let row = 0; row < 20; row++) {
        for (let col = 0; col < 20 - row; col++) {
          add(world, (col + row / 2) * unit, (-0.5 - row) * unit, box(unit), { canSleep });
        }
      }
      const start = structuredClone(world.bodies);
      run(world, 3600);
      const moves = world.bodies.map(({ x, y }, at) =>
        Math.hypot(x - start[at].x, y - start[at].y),
      );
      expect(Math.max(...moves) / unit).toBeLessThan(0.1);
      expect(world.bodies.every(({ asleep }) => asleep)).toBe(canSleep);
    }
  });

  it('a tower of 12 boxes stands, and sleeps', () => {
    const world = onEarth({}, scale);
    const tower = Array.from({ length: 12 }, (_, row) =>
      add(world, 0.02 * (row % 3) * unit, (-0.5 - 1.01 * row) * unit, box(unit)),
    );
    run(world, 1200);
    expect(Math.abs(tower[11].x) / unit).toBeLessThan(0.15);
    expect(tower[11].asleep).toBe(true);
  });

  it.each([
    ['as large', 1, 100, 0],
    ['as large, and dropped', 1, 100, 0.5],
    ['ten times as wide', 10, 1, 0],
  ])('a box rests on one of a hundredth of its mass, when it is %s', (_, size, density, drop) => {
    const world = onEarth({}, scale);
    const light = add(world, 0, -0.5 * unit, box(unit));
    const heavy = add(
      world,
      0,
      (-1 - drop - size / 2) * unit,
      box(size * unit, size * unit, { density }),
    );
    run(world, 600);
    expect(Math.abs(heavy.y / unit + 1 + size / 2)).toBeLessThan(0.05);
    expect(Math.hypot(light.x, heavy.x) / unit).toBeLessThan(0.05);
    expect(heavy.asleep).toBe(true);
  });

  it.each([
    [1, 100, 0.4],
    [3, 11, 0.25],
    [10, 1, 0.25],
  ])(
    'that holds for a size of %d and a density of %d, set %d off the centre',
    (size, density, offset) => {
      const world = onEarth({}, scale);
      const light = add(world, 0, -0.5 * unit, box(unit));
      const heavy = add(
        world,
        offset * unit,
        (-1 - size / 2) * unit,
        box(size * unit, size * unit, { density }),
      );
      run(world, 600);
      expect(Math.hypot(light.x, heavy.x - offset * unit) / unit).toBeLessThan(0.05);
    },
  );

  it.each([1, 10])('a chain of 40 links holds a last one of %d times the mass', (density) => {
    const world = inSpace(scale);
    let last = addStatic(world, 0, 0, circle(0.1 * unit));
    for (let at = 0; at < 40; at++) {
      const shape = box(unit, unit / 4, { density: at === 39 ? density : 1 });
      const link = add(world, (at + 0.5) * unit, 0, shape);
      addJoint(world, { kind: 'revolute', a: last.id, b: link.id, x: at * unit, y: 0 });
      last = link;
    }
    const fall = 40 * (unit ** 2 / 4) * scale.gravityY * 20 * unit;
    let [widest, most] = [0, -Infinity];
    run(world, 1200, () => {
      const gaps = world.joints.map((joint) => measureJoint(world, joint).travel);
      widest = Math.max(widest, ...gaps);
      most = Math.max(most, energyOf(world));
    });
    expect(widest / unit).toBeLessThan(0.15);
    expect(most / fall).toBeLessThan(0.001);
  });
});

describe('a heap of mixed shapes', () => {
  it.each([0, 0.5, 1])('with restitution %d gains no energy, and stays in its bowl', (e) => {
    const world = inSpace({ gravityY: G });
    addStatic(world, 0, 0, chain([-8, -99, -8, -3, -4, -0.5, 0, 0, 4, -0.5, 8, -3, 8, -99]));
    const random = seeded(7);
    for (let at = 0; at < 100; at++) {
      const shape = anyShape(at, { restitution: e, density: random(0.5, 3) });
      add(world, 2.3 * (at % 6) - 6, -5 - 2.3 * Math.floor(at / 6), shape, { angle: random(0, 6) });
    }
    const start = energyOf(world);
    let least = start;
    run(world, 1500, () => {
      const energy = energyOf(world);
      expect((energy - least) / start).toBeLessThan(0.01);
      least = Math.min(least, energy);
    });
    expect(world.bodies.every(({ x, y }) => Math.abs(x) < 8 && y <= 0)).toBe(true);
    if (e === 1) return;
    // A triangle can rock on a round neighbour for a long time.
    run(world, 2100);
    expect(world.bodies.every(({ asleep }) => asleep)).toBe(true);
  });
});

describe('a body that a press crushes', () => {
  it.each([
    ['a thin box', box(6, 0.02, { x: -3 })],
    ['a chain', chain([-6, 0, 0, 0])],
  ])('near the end of %s never goes through it', (_, wall) => {
    const random = seeded(5);
    for (let trial = 0; trial < 100; trial++) {
      const world = inSpace({ gravityY: G });
      addStatic(world, 0, 0, wall);
      const x = random(-1.5, -0.1);
      const body = add(world, x, -1.05, anyShape(trial), { angle: random(0, 6) });
      const motion = { vy: random(0.005, 0.05), angle: random(-0.1, 0.1) };
      add(world, x, -2.6, box(9, 1), { type: 'kinematic', ...motion });
      for (let tick = 0; tick < 240 && massOf(body).y < 0; tick++) stepRigidWorld(world);
      const centre = massOf(body);
      expect(centre.y < 0 || centre.x > -0.05 || centre.x < -5.9, `trial ${trial}`).toBe(true);
    }
  });
});

describe('a fast body', () => {
  const walls = [-10, 10].flatMap((at) => [box(0.02, 21, { x: at }), box(21, 0.02, { y: at })]);
  const rooms = {
    'thin boxes': walls,
    'a chain': chain([-10, -10, 0, -10, 10, -10, 10, 10, 3, 10, -10, 10, -10, -10]),
  };

  describe.each(['static', 'kinematic'])('in a %s room', (type) => {
    it.each(Object.entries(rooms))('of %s never gets out', (_, room) => {
      const random = seeded(3);
      for (let shot = 0; shot < 300; shot++) {
        const world = inSpace({ gravityY: G });
        const spin = type === 'kinematic' ? random(-0.05, 0.05) : 0;
        const own = add(world, 0, 0, room, { type, spin, vx: 5 * spin });
        const [speed, heading] = [10 ** random(-0.7, 3), random(0, 7)];
        const body = add(
          world,
          random(-8, 8),
          random(-8, 8),
          anyShape(shot, { restitution: random() }),
          {
            vx: speed * Math.cos(heading),
            vy: speed * Math.sin(heading),
            spin: random(-2, 2),
          },
        );
        let farthest = 0;
        for (let tick = 0; tick < 100; tick++) {
          stepRigidWorld(world);
          const [x, y] = [body.x - own.x, body.y - own.y];
          const [cos, sin] = [Math.cos(own.angle), Math.sin(own.angle)];
          farthest = Math.max(farthest, Math.abs(cos * x + sin * y), Math.abs(cos * y - sin * x));
        }
        expect(farthest, `shot ${shot} at ${speed}`).toBeLessThan(10);
      }
    });
  });
});
