import { addBall, addBox, createWorld, stepWorld } from '@arcade/physics';
import { RADIUS, type Engine } from './scenes.ts';

export const ours: Engine = {
  name: '@arcade/physics',
  load({ balls, boxes, ballsCollide, heap }) {
    const { gravity = 0, restitution = 1 } = heap ?? {};
    const world = createWorld({ ballsCollide, gravityY: gravity });
    for (const box of boxes) addBox(world, { ...box, fixed: true });
    for (const ball of balls) addBall(world, { ...ball, radius: RADIUS, restitution });
    return {
      step: () => stepWorld(world),
      balls: () => world.balls.map(({ x, y, vx, vy }) => ({ x, y, vx, vy })),
    };
  },
};
