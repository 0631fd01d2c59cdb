import RAPIER from '@dimforge/rapier2d-compat';
import { ArcadePhysics } from 'arcade-physics';
import Matter from 'matter-js';
import * as planck from 'planck';
import { RADIUS, WALL_COUNT, type BallState, type Engine } from './scenes.ts';

export const RATE = 60;

/** Phaser steps when its clock has passed a frame, so this is a little more than one. */
export const FRAME = 1000 / RATE + 1e-9;

/** planck and Rapier are tuned for bodies of 0.1 to 10 metres. */
const PIXELS_A_METRE = 30;
const TO_METRES_A_SECOND = RATE / PIXELS_A_METRE;

/** The package has no groups, so this does what Phaser does for one: it searches the tree. */
export const phaser: Engine = {
  name: 'arcade-physics',
  load({ width, height, balls, boxes, ballsCollide, heap }, swept = false) {
    const { gravity = 0, restitution = 1 } = heap ?? {};
    const config = { width, height, gravity: { x: 0, y: gravity * RATE * RATE } };
    const { world, add } = new ArcadePhysics(config);
    // Long walls would slow its tree, so its users have world bounds. A test of walls needs bodies.
    const solids = swept ? boxes : boxes.slice(WALL_COUNT);
    // The tree of moving bodies is rebuilt in every step, which pays only if they hit each other.
    world.useTree = ballsCollide;
    for (const box of solids) {
      add.staticBody(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height);
    }
    const bodies = balls.map(({ x, y, vx, vy }) => {
      const body = add.body(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS);
      // Against boxes a square is its fastest ball, and the one that keeps its speed.
      if (ballsCollide) body.setCircle(RADIUS);
      body.allowRotation = false;
      body.collideWorldBounds = !swept;
      return body.setBounce(restitution, restitution).setVelocity(vx * RATE, vy * RATE);
    });
    const area = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
    // Its declarations lack what the trees inherit.
    const trees = [
      ...(solids.length > 0 ? [world.staticTree] : []),
      ...(ballsCollide ? [world.tree] : []),
    ] as unknown as {
      search: (within: typeof area) => typeof bodies;
    }[];
    return {
      step() {
        world.update(0, FRAME);
        for (const body of bodies) {
          area.minX = body.left;
          area.minY = body.top;
          area.maxX = body.right;
          area.maxY = body.bottom;
          for (const tree of trees) {
            for (const other of tree.search(area)) {
              if (other !== body) world.separate(body, other, undefined, undefined, false, true);
            }
          }
        }
        world.postUpdate();
      },
      balls: () =>
        bodies.map(({ x, y, velocity }) => ({
          x: x + RADIUS,
          y: y + RADIUS,
          vx: velocity.x / RATE,
          vy: velocity.y / RATE,
        })),
    };
  },
};

const matter: Engine = {
  name: 'matter-js',
  load({ balls, boxes, ballsCollide, heap }, swept = false) {
    const { gravity = 0, restitution = 1 } = heap ?? {};
    // Below this speed a contact does not bounce. Its default is 2.
    Object.assign(Matter.Resolver, { _restingThresh: heap ? 2 : 0.001 });
    const engine = Matter.Engine.create({
      gravity: { x: 0, y: gravity, scale: (RATE / 1000) ** 2 },
      enableSleeping: !!heap,
      ...(!heap && !swept && { positionIterations: 1, velocityIterations: 1 }),
    });
    engine.constraintIterations = 0;
    const material = { restitution, friction: 0, frictionAir: 0, frictionStatic: 0 };
    const collisionFilter = { group: ballsCollide ? 0 : -1, category: 1, mask: -1 };
    const walls = boxes.map(({ x, y, width, height }) =>
      Matter.Bodies.rectangle(x, y, width, height, { ...material, isStatic: true }),
    );
    const bodies = balls.map(({ x, y, vx, vy }) => {
      const body = Matter.Bodies.circle(x, y, RADIUS, { ...material, collisionFilter });
      Matter.Body.setInertia(body, Infinity);
      Matter.Body.setVelocity(body, { x: vx, y: vy });
      return body;
    });
    Matter.Composite.add(engine.world, [...walls, ...bodies]);
    return {
      step: () => void Matter.Engine.update(engine, 1000 / RATE),
      balls: () =>
        bodies.map(({ position, velocity }) => ({ ...position, vx: velocity.x, vy: velocity.y })),
    };
  },
};

const box2d: Engine = {
  name: 'planck',
  load({ balls, boxes, ballsCollide, heap }, swept = false) {
    const { gravity = 0, restitution = 1 } = heap ?? {};
    // With fewer iterations than its usual ones, the single ball leaves the room in a long run.
    const isSparing = !heap && !swept && balls.length > 1;
    const [velocityIterations, positionIterations] = isSparing ? [1, 1] : [8, 3];
    planck.Settings.velocityThreshold = heap ? 1 : 0;
    // Its default would slow a ball to 60 pixels a step.
    planck.Settings.maxTranslation = 1000;
    const world = new planck.World({ gravity: downward(gravity), allowSleep: !!heap });
    world.setContinuousPhysics(swept);
    for (const { x, y, width, height } of boxes) {
      const shape = new planck.Box(metres(width / 2), metres(height / 2));
      const body = world.createBody({ position: { x: metres(x), y: metres(y) } });
      body.createFixture({ shape, friction: 0, restitution });
    }
    const bodies = balls.map(({ x, y, vx, vy }) => {
      const body = world.createDynamicBody({
        position: { x: metres(x), y: metres(y) },
        linearVelocity: { x: vx * TO_METRES_A_SECOND, y: vy * TO_METRES_A_SECOND },
        fixedRotation: true,
        bullet: swept,
      });
      const shape = new planck.Circle(metres(RADIUS));
      const filterGroupIndex = ballsCollide ? 0 : -1;
      body.createFixture({ shape, density: 1, friction: 0, restitution, filterGroupIndex });
      return body;
    });
    return {
      step: () => world.step(1 / RATE, velocityIterations, positionIterations),
      balls: () => bodies.map((body) => inPixels(body.getPosition(), body.getLinearVelocity())),
    };
  },
};

const rapier: Engine = {
  name: 'Rapier',
  load({ balls, boxes, ballsCollide, heap }, swept = false) {
    const { gravity = 0, restitution = 1 } = heap ?? {};
    const world = new RAPIER.World(downward(gravity));
    if (!heap && !swept) world.integrationParameters.numSolverIterations = 1;
    if (swept) world.integrationParameters.maxCcdSubsteps = 4;
    for (const { x, y, width, height } of boxes) {
      const shape = RAPIER.ColliderDesc.cuboid(metres(width / 2), metres(height / 2));
      shape.setTranslation(metres(x), metres(y));
      world.createCollider(shape.setFriction(0).setRestitution(restitution));
    }
    const bodies = balls.map(({ x, y, vx, vy }) => {
      const body = world.createRigidBody(
        RAPIER.RigidBodyDesc.dynamic()
          .setTranslation(metres(x), metres(y))
          .setLinvel(vx * TO_METRES_A_SECOND, vy * TO_METRES_A_SECOND)
          .lockRotations()
          .setCanSleep(!!heap)
          .setCcdEnabled(swept),
      );
      const shape = RAPIER.ColliderDesc.ball(metres(RADIUS)).setFriction(0);
      shape.setRestitution(restitution);
      // A member of group 1 that meets only group 2. The boxes are in every group.
      if (!ballsCollide) shape.setCollisionGroups(0x0001_0002);
      world.createCollider(shape, body);
      return body;
    });
    return {
      step: () => world.step(),
      balls: () => bodies.map((body) => inPixels(body.translation(), body.linvel())),
    };
  },
};

export async function loadRivals(): Promise<Engine[]> {
  await RAPIER.init();
  return [phaser, matter, box2d, rapier];
}

function downward(gravity: number): planck.Vec2Value {
  return { x: 0, y: gravity * TO_METRES_A_SECOND * RATE };
}

export function metres(pixels: number): number {
  return pixels / PIXELS_A_METRE;
}

function inPixels(position: planck.Vec2Value, velocity: planck.Vec2Value): BallState {
  return {
    x: position.x * PIXELS_A_METRE,
    y: position.y * PIXELS_A_METRE,
    vx: velocity.x / TO_METRES_A_SECOND,
    vy: velocity.y / TO_METRES_A_SECOND,
  };
}
