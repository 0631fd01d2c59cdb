import { clone } from '@arcade/loop';
import { addBody, addJoint, createRigidWorld, stepRigidWorld } from '@arcade/physics/rigid';
import type { ShapeSpec } from '@arcade/physics/rigid';
import { FRICTION, GRAVITY, RATE, type Engine, type SceneShape } from './scenes.ts';

function toSpec(shape: SceneShape): ShapeSpec {
  if (shape.kind === 'capsule') {
    return { kind: 'capsule', width: shape.length + 2 * shape.radius, height: 2 * shape.radius };
  }
  if (shape.kind !== 'polygon') return shape;
  return { kind: 'polygon', points: shape.points.flatMap(({ x, y }) => [x, y]) };
}

export const ours: Engine = {
  name: '@arcade/physics/rigid',
  language: 'JavaScript',
  load(scene) {
    let world = createRigidWorld({ gravityY: GRAVITY / RATE / RATE, unit: 1 });
    const mask = scene.joints.length > 0 ? 0 : -1;
    const ids = scene.bodies.map(({ vx = 0, spin = 0, shapes, ...body }) => {
      // Spreads come last. Or V8 makes layouts for each spec, and that garbage scatters the world.
      const specs = shapes.map((shape) => ({ friction: FRICTION, mask, ...toSpec(shape) }));
      const motion = { vx: vx / RATE, spin: spin / RATE };
      return addBody(world, { canSleep: scene.sleeps, shapes: specs, ...body, ...motion }).id;
    });
    for (const { a, b, x, y } of scene.joints) {
      addJoint(world, { kind: 'revolute', a: ids[a]!, b: ids[b]!, x, y });
    }
    return {
      step: () => stepRigidWorld(world),
      poses: () => world.bodies,
      saveAndRestore() {
        const saved = clone(world);
        world = clone(saved);
      },
    };
  },
};
