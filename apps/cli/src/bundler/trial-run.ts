import type { Cartridge, Painter } from '@arcade/loop/cartridge';
import { createRound, createView } from '@arcade/shell';
import { runInNewContext } from 'node:vm';

/** The trial draws a frame in each second, for half a minute of play. */
const [FRAMES, TICKS_PER_FRAME] = [30, 60];
const TIME_LIMIT = 2000;
/** Well below the count at which a page changes to WebGL. */
const FEW_SHAPES = 150;

/**
 * Lets a game's bots play for a while, and says whether it draws only a few shapes, and no more as it
 * goes on. A game that throws or takes long gets the answer no.
 */
export function drawsFewShapes(cartridge: Cartridge): boolean {
  try {
    const trial = (): number[] => countShapes(cartridge);
    // Only the time limit of `vm` can end a step that never returns.
    const counts = runInNewContext('trial()', { trial }, { timeout: TIME_LIMIT }) as number[];
    const atFirst = Math.max(...counts.slice(0, FRAMES / 3));
    return Math.max(...counts) < Math.min(FEW_SHAPES, 1.5 * atFirst + 10);
  } catch {
    return false;
  }
}

function countShapes(cartridge: Cartridge): number[] {
  const round = createRound(cartridge, { seed: 1, bots: cartridge.bot !== undefined });
  const view = createView(round, { language: 'en' });
  round.play();
  return Array.from({ length: FRAMES }, () => {
    let shapes = 0;
    const add = (): void => void shapes++;
    const painter: Painter = {
      rect: add,
      circle: add,
      line: add,
      text: add,
      polygon: add,
      sprite: add,
    };
    for (let tick = 0; tick < TICKS_PER_FRAME; tick++) round.update();
    cartridge.draw(painter, round.state, view);
    return shapes;
  });
}
