import RAPIER from '@dimforge/rapier2d-compat';
import loadBox2d from 'box2d3-wasm';
import { loadIntoBox2d, type Makers } from './box2d.ts';
import { FRICTION, GRAVITY, type Engine, type SceneShape } from './scenes.ts';

function rapierCollider(shape: SceneShape): RAPIER.ColliderDesc {
  const { ColliderDesc } = RAPIER;
  if (shape.kind === 'circle') return ColliderDesc.ball(shape.radius);
  if (shape.kind === 'capsule') {
    return ColliderDesc.capsule(shape.length / 2, shape.radius).setRotation(Math.PI / 2);
  }
  if (shape.kind === 'box') {
    return ColliderDesc.cuboid(shape.width / 2, shape.height / 2).setTranslation(shape.x, shape.y);
  }
  return ColliderDesc.convexHull(new Float32Array(shape.points.flatMap(({ x, y }) => [x, y])))!;
}

export async function loadRapier(): Promise<Engine> {
  await RAPIER.init();
  const { RigidBodyDesc } = RAPIER;
  const types = {
    static: RigidBodyDesc.fixed,
    kinematic: RigidBodyDesc.kinematicVelocityBased,
    dynamic: RigidBodyDesc.dynamic,
  };
  return {
    name: 'Rapier',
    language: 'WebAssembly',
    load(scene) {
      let world = new RAPIER.World({ x: 0, y: GRAVITY });
      const bodies = scene.bodies.map(({ type, x, y, vx = 0, spin = 0, shapes }) => {
        const desc = types[type]().setTranslation(x, y).setLinvel(vx, 0).setAngvel(spin);
        const body = world.createRigidBody(desc.setCanSleep(scene.sleeps));
        for (const shape of shapes) {
          const collider = rapierCollider(shape).setFriction(FRICTION);
          if (scene.joints.length > 0) collider.setCollisionGroups(0);
          world.createCollider(collider, body);
        }
        return body;
      });
      for (const { a, b, x, y } of scene.joints) {
        const [one, two] = [scene.bodies[a]!, scene.bodies[b]!];
        const anchors = [one, two].map((body) => ({ x: x - body.x, y: y - body.y }));
        const joint = RAPIER.JointData.revolute(anchors[0]!, anchors[1]!);
        world.createImpulseJoint(joint, bodies[a]!, bodies[b]!, true);
      }
      return {
        step: () => world.step(),
        poses: () =>
          bodies.map(({ handle }) => {
            const body = world.getRigidBody(handle);
            return { ...body.translation(), angle: body.rotation() };
          }),
        saveAndRestore() {
          const saved = world.takeSnapshot();
          world.free();
          world = RAPIER.World.restoreSnapshot(saved);
        },
      };
    },
  };
}

/** Its build with SIMD, on one thread. */
export async function loadBox2d3(): Promise<Engine> {
  const b2 = await loadBox2d({ pthreadCount: 0 });
  type Vector = InstanceType<typeof b2.b2Vec2>;
  type Body = ReturnType<typeof b2.b2CreateBody>;
  const makers: Makers = {
    shapeDef() {
      const def = b2.b2DefaultShapeDef();
      def.material.friction = FRICTION;
      return def;
    },
    circle: (center, radius) => Object.assign(new b2.b2Circle(), { center, radius }),
    box: (halfWidth, halfHeight, center: Vector) =>
      b2.b2MakeOffsetBox(halfWidth, halfHeight, center, b2.b2MakeRot(0)),
    hull: (points: Vector[]) => b2.b2ComputeHull(points),
    hingeDef(a: Body, b: Body, anchorA: Vector, anchorB: Vector) {
      const def = b2.b2DefaultRevoluteJointDef();
      def.base.bodyIdA = a;
      def.base.bodyIdB = b;
      def.base.localFrameA.p = anchorA;
      def.base.localFrameB.p = anchorB;
      return def;
    },
  };
  return {
    name: 'box2d3-wasm',
    language: 'WebAssembly',
    load: (scene) => loadIntoBox2d(b2, makers, scene),
  };
}
