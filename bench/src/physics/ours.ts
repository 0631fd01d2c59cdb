import { addBall, addBox, createWorld, stepWorld } from '@arcade/physics';
import { RADIUS, type Engine } from './scenes.ts';

export const ours: Engine = {
  name: '@arcade/physics',
  load({ balls, boxes, ballsCollide }) {
    const world = createWorld({ ballsCollide });
    for (const box of boxes) addBox(world, { ...box, fixed: true });
    for (const ball of balls) addBall(world, { ...ball, radius: RADIUS });
    return {
      step: () => stepWorld(world),
      balls: () => world.balls.map(({ x, y, vx, vy }) => ({ x, y, vx, vy })),
    };
  },
};
