import { describe, expect, it } from 'vitest';
import { addJoint, measureJoint, removeBody, removeJoint } from '@arcade/physics/rigid';
import { add, addStatic, box, circle, energyOf, G, inSpace, onEarth, run } from './helpers.ts';

/** A box of mass 1 at (2, 0), joined to the world. */
function hung(spec, gravityY = G) {
  const world = inSpace({ gravityY });
  const body = add(world, 2, 0, box());
  const joint = addJoint(world, { b: body.id, ...spec });
  return { world, body, joint, measure: () => measureJoint(world, joint) };
}

describe('a revolute joint', () => {
  it('stops at its limit, and bears the weight and its torque', () => {
    const { world, joint, measure } = hung({ kind: 'revolute', x: 0, limit: { max: 0.5 } });
    run(world, 200, () => expect(measure().angle).toBeLessThan(0.52));
    expect(measure().angle).toBeCloseTo(0.5, 2);
    expect(measure().force / G).toBeCloseTo(1, 2);
    expect(joint.limit.force / G).toBeCloseTo(-2 * Math.cos(0.5), 1);
  });

  it('has a motor that counts whole turns, and is no stronger than its maxForce', () => {
    const strong = hung({ kind: 'revolute', motor: { speed: 0.1 } });
    run(strong.world, 100);
    expect(strong.measure().angle).toBeCloseTo(10, 1);
    const weak = hung({ kind: 'revolute', motor: { speed: 1, maxForce: 0.001 } });
    run(weak.world, 10);
    expect(weak.body.spin).toBeCloseTo(10 * 0.001 * 6, 10);
  });

  it('wakes its body when its motor is started, and when it is removed', () => {
    const { world, body, joint } = hung({ kind: 'revolute', motor: {} });
    run(world, 40);
    expect(body.asleep).toBe(true);
    joint.motor.speed = 0.0001;
    run(world, 100);
    expect(body.angle).toBeCloseTo(0.01, 5);
    joint.motor.speed = 0;
    run(world, 40);
    expect([body.asleep, removeJoint(world, joint), removeJoint(world, joint)]).toEqual([
      true,
      true,
      false,
    ]);
    run(world, 30);
    expect(body.y).toBeGreaterThan(1);
  });

  it.each([false, true])('lets its bodies collide if `collide` is true: %s', (collide) => {
    const world = inSpace({ gravityY: G });
    const [floor, arm] = [addStatic(world, 0, 1, box(9, 1)), add(world, 1, 0, box(2, 1))];
    addJoint(world, { kind: 'revolute', a: floor.id, b: arm.id, x: 0, y: 0, collide });
    run(world, 30);
    expect(arm.angle < 0.01).toBe(collide);
  });
});

describe('a prismatic joint', () => {
  it('lets a body slide along its axis alone, up to its limit', () => {
    const spec = { kind: 'prismatic', x: 0, axisX: 3, axisY: 4, limit: { min: -1, max: 5 } };
    const { world, body, measure } = hung(spec);
    run(world, 30);
    expect(Math.hypot(body.vx, body.vy) / (30 * G)).toBeCloseTo(0.8, 3);
    run(world, 100);
    expect([body.x, body.y, body.angle, measure().travel]).toEqual(
      [5, 4, 0, 5].map((value) => expect.closeTo(value, 2)),
    );
  });

  it('lifts with a motor', () => {
    const { world, body } = hung({ kind: 'prismatic', axisY: -1, motor: { speed: 0.02 } });
    run(world, 100);
    expect(body.y).toBeCloseTo(-2, 2);
  });
});

describe('a spring', () => {
  it.each([
    ['prismatic', { axisY: 1 }],
    ['wheel', {}],
    ['distance', { y: -3 }],
    ['mouse', {}],
  ])("in a %s joint sags by Hooke's law", (kind, more) => {
    const { world, body } = hung({ kind, ...more, spring: { period: 60, damping: 1 } });
    run(world, 200);
    expect(body.y / (G * (60 / (2 * Math.PI)) ** 2)).toBeCloseTo(1, 2);
  });

  it.each(['revolute', 'weld'])('in a %s joint swings with its period', (kind) => {
    const { world, body } = hung({ kind, spring: { period: 80, damping: 0 } }, 0);
    body.spin = 0.02;
    run(world, 39);
    expect(body.angle).toBeGreaterThan(0);
    run(world, 2);
    expect(body.angle).toBeLessThan(0);
  });
});

it('a distance joint with a limit is a rope', () => {
  const { world, body, measure } = hung({ kind: 'distance', y: -1, limit: { max: 3 } });
  run(world, 20);
  expect([body.vy / G, measure().force]).toEqual([expect.closeTo(20, 6), 0]);
  run(world, 100);
  expect([body.y, measure().force / G]).toEqual([expect.closeTo(2, 2), expect.closeTo(1, 2)]);
});

it('wheel joints make a car that drives at the speed of its wheels', () => {
  const world = onEarth({ friction: 1 });
  const car = add(world, 0, -1.2, box(3, 0.5));
  for (const x of [-1, 1]) {
    const wheel = add(world, x, -0.5, circle(0.5));
    addJoint(world, { kind: 'wheel', a: car.id, b: wheel.id, motor: { speed: 0.2 } });
  }
  run(world, 240);
  expect(car.vx).toBeCloseTo(0.1, 3);
  expect(car.angle).toBeCloseTo(0, 2);
  expect(car.y).toBeCloseTo(-1.2, 1);
  removeBody(world, car);
  expect(world.joints).toEqual([]);
});

it('a joint holds its own body, though it took the place of another', () => {
  const { world, body, joint } = hung({ kind: 'revolute' });
  const other = add(world, 9, 0, box());
  run(world, 1);
  removeJoint(world, joint);
  addJoint(world, { kind: 'revolute', b: other.id });
  const { y } = other;
  run(world, 60);
  expect([body.y, other.y]).toEqual([expect.closeTo(5, 1), expect.closeTo(y, 2)]);
});

it('a mouse joint drags a body that sleeps by the point where it was grabbed', () => {
  const { world, body, joint, measure } = hung({ kind: 'mouse', x: 2, y: -0.5 });
  run(world, 90);
  expect(body.asleep).toBe(true);
  Object.assign(joint, { x: 6, y: -3 });
  run(world, 60);
  expect(measure().anchorB).toEqual({ x: expect.closeTo(6, 1), y: expect.closeTo(-3, 1) });
});

describe('two joined balls that bounce with no loss', () => {
  it.each(['revolute', 'prismatic', 'weld'])('gain no energy, with a %s joint', (kind) => {
    for (const height of [150, 250, 350]) {
      const world = onEarth({ width: 1e6, friction: 0 }, { unit: 20, gravityY: 0.5 });
      const [a, b] = [-1, 1].map((side) =>
        add(world, 20 * side, 6 * side - height, circle(10, { restitution: 1 })),
      );
      addJoint(world, { kind, a: a.id, b: b.id, x: 0, y: -height });
      const energy = energyOf(world);
      let most = 0;
      run(world, 1000, () => (most = Math.max(most, energyOf(world))));
      expect(most / energy).toBeLessThan(1.02);
    }
  });
});
