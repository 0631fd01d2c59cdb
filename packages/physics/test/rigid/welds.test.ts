import { describe, expect, it } from 'vitest';
import { addJoint, measureJoint, removeJoint } from '@arcade/physics/rigid';
import {
  add,
  addStatic,
  box,
  circle,
  energyOf,
  G,
  inSpace,
  onEarth,
  run,
  seeded,
} from './helpers.ts';

/** Boxes at x = 1, 2, 3…, welded in a row. Every second weld has its two bodies the other way round. */
function addRow(world, count, y = 0, more = {}) {
  const row = Array.from({ length: count }, (_, at) => add(world, at + 1, y, box(), more));
  for (let at = 1; at < count; at++) {
    const [a, b] = at % 2 ? [row[at - 1], row[at]] : [row[at], row[at - 1]];
    addJoint(world, { kind: 'weld', a: a.id, b: b.id, x: at + 0.5, y });
  }
  return row;
}
const toWall = (world, body, x) => addJoint(world, { kind: 'weld', b: body.id, x, y: body.y });
const bendOf = (row) => Math.max(...row.map(({ angle }) => Math.abs(angle - row[0].angle)));

describe('a row of welds', () => {
  it('holds 40 boxes out level, with the forces of the textbook', () => {
    const world = inSpace({ gravityY: G });
    const row = addRow(world, 40);
    const root = toWall(world, row[0], 0.5);
    run(world, 60);
    expect([row[39].x, row[39].y]).toEqual([expect.closeTo(40, 6), expect.closeTo(0, 6)]);
    expect(measureJoint(world, root).force / G).toBeCloseTo(40, 4);
    expect(root.torque / G).toBeCloseTo(-40 * 20, 3);
    expect(measureJoint(world, world.joints[29]).force / G).toBeCloseTo(10, 4);
    expect(row[39].asleep).toBe(true);
  });

  it('puts half of a bridge on each end, and all on one when the other breaks', () => {
    const world = inSpace({ gravityY: G });
    const row = addRow(world, 20);
    const ends = [toWall(world, row[0], 0.5), toWall(world, row[19], 20.5)];
    run(world, 20);
    for (const end of ends) expect(measureJoint(world, end).force / G).toBeCloseTo(10, 2);
    removeJoint(world, ends[0]);
    run(world, 20);
    expect(measureJoint(world, ends[1]).force / G).toBeCloseTo(20, 2);
    expect(row[0].y).toBeCloseTo(0, 3);
  });

  it('spins as one body after a kick, and keeps its momentum and energy', () => {
    const world = inSpace();
    const row = addRow(world, 9);
    row[8].vy = 0.9;
    run(world, 20);
    const energy = energyOf(world);
    run(world, 300);
    // The kick is 4 from the centre of a rod of 9 by 1.
    expect(row[0].spin).toBeCloseTo((0.9 * 4) / ((9 * (81 + 1)) / 12), 3);
    expect(row.reduce((sum, { vy }) => sum + vy, 0)).toBeCloseTo(0.9, 9);
    expect(energyOf(world) / energy).toBeCloseTo(1, 2);
    expect(bendOf(row)).toBeLessThan(1e-6);
  });

  it('falls across a post, stays straight, and comes to rest', () => {
    const world = onEarth();
    addStatic(world, 7, -1, circle(1));
    const row = addRow(world, 20, -4);
    let bend = 0;
    run(world, 600, () => (bend = Math.max(bend, bendOf(row))));
    expect(bend).toBeLessThan(0.1);
    expect(bendOf(row)).toBeLessThan(0.002);
    expect(row[0].asleep).toBe(true);
  });

  it.each([0.3, 1, 2])(
    'stays whole and gains no energy if it hits a wall at a speed of %d',
    (vx) => {
      for (let length = 2; length <= 6; length++) {
        const world = inSpace();
        const row = addRow(world, length, 0, { vx });
        addStatic(world, 12, 0, box(1, 400), { angle: 0.5 });
        const energy = energyOf(world);
        run(world, 50, () => {
          const gaps = world.joints.map((joint) => measureJoint(world, joint).travel);
          expect(Math.max(...gaps, bendOf(row))).toBeLessThan(0.1 * vx);
          expect(energyOf(world)).toBeLessThan(1.001 * energy);
        });
      }
    },
  );

  it('swings from a hinge with the period of a rod', () => {
    const world = inSpace({ gravityX: G, gravityY: G / 20 });
    const row = addRow(world, 12);
    addJoint(world, { kind: 'revolute', b: row[0].id, x: 0.5, y: 0 });
    const angles = [];
    run(world, 250, () => angles.push(row[11].angle));
    const halfPeriod = Math.PI * Math.sqrt((145 / 12 + 36) / (6 * G));
    expect((angles.indexOf(Math.max(...angles)) + 1) / halfPeriod).toBeCloseTo(1, 1);
  });

  it('turns with a kinematic body, and may hold a loop and a body that cannot turn', () => {
    const world = inSpace({ gravityY: G });
    const hub = add(world, 0, 0, box(), { type: 'kinematic', spin: 0.02 });
    const arm = addRow(world, 10);
    addJoint(world, { kind: 'weld', a: arm[0].id, b: hub.id });
    addJoint(world, { kind: 'weld', a: arm[2].id, b: arm[7].id });
    const [hero, hat] = [true, false].map((fixedRotation, y) =>
      add(world, 50, y, box(), { fixedRotation }),
    );
    addJoint(world, { kind: 'weld', a: hero.id, b: hat.id });
    run(world, 100);
    expect([arm[9].x, arm[9].y]).toEqual(
      [Math.cos(2), Math.sin(2)].map((n) => expect.closeTo(10 * n, 2)),
    );
    expect([hat.y - hero.y, hat.angle]).toEqual([expect.closeTo(1, 4), expect.closeTo(0, 4)]);
  });
});

/** Small discs far apart, in a row that hangs from `root`, with these joints between them. */
function addLinks(world, root, kinds) {
  let a = root.id;
  return kinds.map((kind, at) => {
    const link = add(world, 2 * at + 2, 0, circle(0.4));
    addJoint(world, { kind, a, b: link.id, x: 2 * at + 1, y: 0 });
    a = link.id;
    return link;
  });
}
const topSpeed = (bodies) => Math.max(...bodies.map(({ vx, vy }) => Math.hypot(vx, vy)));

describe('a chain of welds and hinges', () => {
  const kinds = ['revolute', 'weld', 'weld', 'revolute', 'weld', 'weld', 'revolute', 'weld'];

  it.each([1, 2, 3, 4])('gains no energy after a kick, seed %d', (seed) => {
    const random = seeded(seed);
    const world = inSpace();
    const links = addLinks(world, addStatic(world, 0, 0, circle(0.4)), kinds);
    for (const link of links) link.vy = random(-3, 3);
    const energy = energyOf(world);
    run(world, 100, () => expect(energyOf(world)).toBeLessThan(energy));
  });

  it.each(['revolute', 'prismatic'])(
    'gives way at a %s joint if it is pulled against a wall',
    (kind) => {
      const world = inSpace();
      const tractor = add(world, 0, 0, circle(0.4), { type: 'kinematic', vy: 0.1 });
      const links = addLinks(world, tractor, [kind, ...kinds]);
      addStatic(world, 10, 3, box(60, 2));
      run(world, 300, () => expect(topSpeed(links)).toBeLessThan(50));
    },
  );
});
