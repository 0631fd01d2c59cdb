/**
 * Swept 2D collision for arcade games: balls against boxes, segments, tile grids and each other,
 * exact at any speed, on a world that is plain JSON.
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
export { addBall, addBox, addGrid, addSegment, removeBody, type Spec } from './add.ts';
export { aimBall, returnBall, type AimRule, type ReturnRule } from './aim.ts';
export type {
  Ball,
  Body,
  BodyBase,
  Box,
  ContactResponse,
  Grid,
  Segment,
  Side,
  Surface,
} from './body.ts';
export { castBall, castRay, type Hit, type Move, type Ray } from './cast.ts';
export type { Contact, ContactListener } from './contact.ts';
export { cellAt, cellBounds, type Rectangle } from './grid.ts';
export { overlaps, type Circle, type Overlap } from './overlap.ts';
export { predictPath, type Forecast, type Waypoint } from './predict.ts';
export { moveAndSlide } from './slide.ts';
export { stepWorld } from './step.ts';
export { createWorld, type World, type WorldOptions } from './world.ts';
