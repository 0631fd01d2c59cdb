export { createSpriteCanvas } from '../2d/sprites.ts';
export { SpriteQueue } from './sprite-queue.ts';
export { createTilePainter } from './tiles.ts';
