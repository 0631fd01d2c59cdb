import type { Stage } from '../stage.ts';
import { SpriteQueue } from './sprite-queue.ts';
import { createTilePainter } from './tiles.ts';

export { createSpriteCanvas } from '../2d/sprites.ts';

/** Lets a stage draw sprites and tiles. */
export function addSprites(stage: Stage): void {
  const queue = new SpriteQueue(stage);
  stage.queue = queue;
  stage.tiles = createTilePainter(stage, queue);
}
