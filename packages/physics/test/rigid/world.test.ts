import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { addBody, addJoint, applyImpulse, castRay, createRigidWorld } from '@arcade/physics/rigid';
import { findBody, removeBody, stepRigidWorld } from '@arcade/physics/rigid';
import { add, box, chain, circle, onEarth, polygon, run, throughJson } from './helpers.ts';
import { createWorkshop, playWorkshop } from './workshop.ts';

describe('a world', () => {
  // Stored replays depend on this. Never change it: give a correction a new revision.
  it('keeps the results of revision 1', () => {
    const world = createWorkshop();
    const digest = createHash('sha256');
    for (let tick = 0; tick < 300; tick++) {
      const reports = playWorkshop(world, tick);
      digest.update(
        JSON.stringify([reports, world.bodies.map(({ x, y, angle }) => [x, y, angle])]),
      );
    }
    expect(digest.digest('hex').slice(0, 16)).toBe('a7d9e260eb9c37b0');
  });

  it.each([0.001, 1, 5000])('finds its own unit among bodies of size %d', (size) => {
    const world = createRigidWorld({ gravityY: size / 300 });
    add(world, 0, size, box(99 * size, 2 * size), { type: 'static' });
    stepRigidWorld(world);
    const crate = add(world, 0, -3 * size, box(size), { angle: 0.2 });
    run(world, 200);
    expect([world.unit / size, crate.y / size]).toEqual([1, -0.5].map((n) => expect.closeTo(n, 2)));
    expect(crate.asleep).toBe(true);
  });

  it('sees an edit of one of two equal shapes, and leaves the other as it is', () => {
    const world = onEarth();
    const balls = [0, 5].map((x) => add(world, x, -0.5, circle(0.5)));
    run(world, 60);
    balls[0].shapes[0].radius = 1;
    run(world, 120);
    expect(balls.map(({ y }) => y)).toEqual([-1, -0.5].map((y) => expect.closeTo(y, 2)));
  });

  it('shares no object with a spec, and takes a body as one', () => {
    const world = createRigidWorld();
    const spec = { shapes: [polygon([0, 0, 2, 0, 4, 0, 0, 4, 0, 0])], data: { hits: 0 } };
    const first = addBody(world, spec);
    const second = addBody(world, { ...first, x: 9 });
    first.data.hits++;
    first.shapes[0].points[0] = -1;
    expect(second).toMatchObject({ id: 2, x: 9, data: { hits: 0 } });
    expect([spec.data.hits, second.shapes[0].points[0]]).toEqual([0, 0]);
    expect([findBody(world, 2), findBody(world, 3)]).toEqual([second, undefined]);
  });
});

describe('a mistake', () => {
  function scene() {
    const world = onEarth();
    const [crate, wheel, gone] = [box(), circle(), box()].map((shape, x) =>
      add(world, x, -1, shape),
    );
    const joint = addJoint(world, { kind: 'wheel', a: crate.id, b: wheel.id, motor: {} });
    removeBody(world, gone);
    run(world, 20);
    return { world, crate, wheel, gone, joint };
  }
  const shaped = (shape) => (s) => add(s.world, 0, 0, shape);
  const joined = (more) => (s) =>
    addJoint(s.world, { kind: 'revolute', a: s.crate.id, b: s.wheel.id, ...more });

  it.each([
    [shaped(polygon([0, 0, 4, 0, 1, 1, 0, 4])), /shapes\[0\]\.points is a polygon that is concave/],
    [shaped(polygon([0, -5, 3, 4, -5, -2, 5, -2, -3, 4])), /crosses itself/],
    [shaped(polygon([0, 0, 1, 1, 3, 3])), /polygon with no area/],
    [shaped(polygon([0, 0, 1, 1])), /points\.length must be .* 3 to 64/],
    [shaped(polygon([0, 0, 1, NaN, 3, 0])), /points\[3\] must be a finite number.*NaN/],
    [shaped([box(), box(0)]), /shapes\[1\]\.width must be more than 0/],
    [shaped({ kind: 'circle' }), /is a circle, and needs its radius/],
    [shaped({ kind: 'ball', radius: 1 }), /kind must be one of circle, box/],
    [shaped(circle(1, { fricton: 1 })), /has no field "fricton"/],
    [shaped(circle(1, { width: 1 })), /has no field "width"/],
    [shaped(circle(1, { density: 0 })), /has no mass/],
    [shaped(chain([0, 0, 1, 1])), /type must be static or kinematic/],
    [shaped([]), /shapes\.length must be from 1/],
    [(s) => add(s.world, NaN, 0, box()), /body\.x must be a finite number.*NaN/],
    [(s) => add(s.world, '3', 0, box()), /body\.x .* "3"/],
    [(s) => add(s.world, 0, 0, box(), { mass: 3 }), /body has no field "mass"/],
    [(s) => add(s.world, 0, 0, box(), { type: 'static', vx: 1 }), /vx must be 0 in a static body/],
    [(s) => joined({ b: s.gone.id })(s), /joint\.b must be the id of a body .* but it is 4/],
    [(s) => joined({ a: s.crate })(s), /joint\.a must be the id of a body/],
    [(s) => joined({ a: s.wheel.id })(s), /another body/],
    [joined({ a: undefined }), /joint\.a must be the id/],
    [joined({ x: NaN }), /joint\.x must be a finite/],
    [joined({ kind: 'hinge' }), /kind must be one of revolute/],
    [joined({ axisX: 1 }), /revolute joint has no field "axisX"/],
    [joined({ motor: { torque: 1 } }), /joint\.motor has no field "torque"/],
    [joined({ limit: { min: 2, max: 1 } }), /limit\.min must be at most its max/],
    [joined({ kind: 'wheel', axisX: 0 }), /no direction/],
    [(s) => applyImpulse(s.crate, { x: 1, y: 1 }, { x: NaN, y: 0 }), /at\.x/],
    [(s) => castRay(s.world, { x: 0, y: 0, dx: 1 }), /dy must be a finite/],
    [() => createRigidWorld({ gravity: 1 }), /world has no field "gravity"/],
    [() => createRigidWorld({ revision: 99 }), /world\.revision/],
  ])('in a call is named, and changes nothing: %#', (call, message) => {
    const all = scene();
    const before = structuredClone(all.world);
    expect(() => call(all)).toThrow(message);
    expect(all.world).toEqual(before);
  });

  it.each([
    [(s) => s.wheel, 'vy', NaN, /Body 3: body\.vy must be a finite number/],
    [(s) => s.wheel, 'x', null, /Body 3: body\.x/],
    [(s) => s.wheel, 'type', 'fixed', /Body 3: body\.type/],
    [(s) => s.wheel.shapes[0], 'radius', -1, /Body 3: body\.shapes\[0\]\.radius/],
    [(s) => s.world.bodies[0], 'spin', 1, /Body 1: body\.spin must be 0 in a static body/],
    [(s) => s.joint.motor, 'speed', NaN, /Joint 5: joint\.motor\.speed/],
    [(s) => s.joint, 'motor', { sped: 1 }, /joint\.motor has no field "sped"/],
    [(s) => s.world, 'gravityY', Infinity, /world\.gravityY/],
    [(s) => s.world, 'substeps', 0.5, /world\.substeps/],
    [(s) => s.world, 'bodies', (list) => list.slice(0, 2), /Joint 5: joint\.b must be the id/],
    [(s) => s.world, 'bodies', (list) => list.toReversed(), /keep their order/],
  ])(
    'in an edit stops the step, which works once it is undone: %#',
    (pick, field, bad, message) => {
      const all = scene();
      const twin = throughJson(all.world);
      const owner = pick(all);
      const good = owner[field];
      owner[field] = typeof bad === 'function' ? bad(good) : bad;
      for (let tries = 0; tries < 2; tries++)
        expect(() => stepRigidWorld(all.world)).toThrow(message);
      owner[field] = good;
      for (const world of [all.world, twin]) run(world, 5);
      expect(all.world).toEqual(twin);
    },
  );
});
