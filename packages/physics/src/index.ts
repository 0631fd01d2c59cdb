/**
 * Swept 2D collision for arcade games: balls against boxes, segments, tile grids and each other.
 * It is exact at any speed, and the world is plain JSON.
 *
 * @example
 * ```ts
 * import { addBall, addBox, createWorld, removeBody, stepWorld } from '@arcade/physics';
 *
 * const world = createWorld();
 * const ball = addBall(world, { x: 92, y: 0, radius: 6, vx: 20 });
 * addBox(world, { x: 105, y: 0, width: 10, height: 40, fixed: true });
 * stepWorld(world, (contact) => removeBody(world, contact.body));
 * console.log(ball.x, ball.vx, world.boxes.length); // 76 -20 0
 * ```
 *
 * @packageDocumentation
 */
export { addBall, addBox, addGrid, addSegment, removeBody, type Spec } from './world/add.ts';
export { aimBall, returnBall, type AimRule, type ReturnRule } from './paddle/paddle.ts';
export { movePaddle, type PaddleMove } from './paddle/move-paddle.ts';
export type {
  Ball,
  Body,
  BodyBase,
  Box,
  CellKind,
  CharacterState,
  ContactResponse,
  Grid,
  Motion,
  Segment,
  Side,
  Surface,
} from './world/body.ts';
export { castBall, castRay, type Hit, type Move, type Ray } from './queries/cast.ts';
export type { Contact, ContactListener } from './world/contact.ts';
export { cellAt, cellBounds, type Rectangle } from './world/grid.ts';
export { overlaps, type Circle, type Overlap } from './queries/overlap.ts';
export { predictPath, type Forecast, type Waypoint } from './queries/predict-path.ts';
export { moveAndSlide } from './character/move-and-slide.ts';
export { moveCharacter } from './character/move-character.ts';
export type { CharacterMove, CharacterResult, Touch } from './character/character.ts';
export { simplePhysics, type BallPhysics } from './simple-physics.ts';
export { stepWorld } from './solver/step.ts';
export { createWorld, type World, type WorldOptions } from './world/world.ts';
