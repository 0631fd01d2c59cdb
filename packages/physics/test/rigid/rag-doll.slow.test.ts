import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { addJoint } from '@arcade/physics/rigid';
import { add, box, energyOf, G, inSpace, onEarth, run, seeded } from './helpers.ts';

/** A doll of 15 boxes, three metres up and at any angle, that flies at the floor. */
function throwDoll(world, random, headDensity) {
  const [vx, vy, angle] = [random(-1, 1), random(0, 1), random(0, 2 * Math.PI)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const place = (x, y) => ({ x: cos * x - sin * y, y: sin * x + cos * y - 3 });
  function addPart(x, y, shape, parent = undefined, jointX = x, jointY = y) {
    const part = add(world, place(x, y).x, place(x, y).y, shape, { angle, vx, vy });
    const hinge = { kind: 'revolute', ...place(jointX, jointY), limit: { min: -1, max: 1 } };
    if (parent) addJoint(world, { ...hinge, a: parent.id, b: part.id });
    return part;
  }
  const chest = addPart(0, 0, box(0.4, 0.6));
  addPart(0, -0.45, box(0.25, 0.25, { density: headDensity }), chest, 0, -0.3);
  const hips = addPart(0, 0.4, box(0.38, 0.2), chest, 0, 0.3);
  for (const side of [-1, 1]) {
    const arm = addPart(0.37 * side, -0.24, box(0.34, 0.1), chest, 0.2 * side);
    const forearm = addPart(0.7 * side, -0.24, box(0.32, 0.08), arm, 0.54 * side);
    addPart(0.91 * side, -0.24, box(0.1, 0.08), forearm, 0.86 * side);
    const x = 0.11 * side;
    const thigh = addPart(x, 0.72, box(0.15, 0.44), hips, x, 0.5);
    const shin = addPart(x, 1.15, box(0.11, 0.42), thigh, x, 0.94);
    addPart(x, 1.4, box(0.18, 0.08), shin, x, 1.36);
  }
}

describe('a rag doll that is thrown at the floor', () => {
  it.each([
    { substeps: 0, headDensity: 20 },
    { substeps: 40, headDensity: 1 },
  ])('gains no energy, with %o', ({ substeps, headDensity }) => {
    const random = seeded(1);
    for (let trial = 0; trial < 60; trial++) {
      const world = onEarth({}, { unit: 0.3, substeps });
      throwDoll(world, random, headDensity);
      const energy = energyOf(world);
      let most = 0;
      run(world, 40, () => (most = Math.max(most, energyOf(world))));
      expect(most / energy, `trial ${trial}`).toBeLessThan(1.05);
    }
  });

  it('keeps the results of revision 1', () => {
    const random = seeded(2);
    const digest = createHash('sha256');
    for (let trial = 0; trial < 5; trial++) {
      const world = onEarth({}, { unit: 0.3 });
      throwDoll(world, random, 20);
      run(world, 40);
      digest.update(JSON.stringify(world.bodies.map(({ x, y, angle }) => [x, y, angle])));
    }
    expect(digest.digest('hex').slice(0, 16)).toBe('7b22e98474e2c63e');
  });
});

describe.each([4, 64])('with %d substeps, a joint whose body was moved away', (substeps) => {
  it.each(['revolute', 'prismatic'])('closes within half a second, if it is %s', (kind) => {
    const world = inSpace({ gravityY: G, substeps });
    const body = add(world, 0, 0, box());
    addJoint(world, { kind, b: body.id });
    body.y = 100;
    run(world, 30);
    expect(Math.abs(body.y)).toBeLessThan(0.01);
  });
});
