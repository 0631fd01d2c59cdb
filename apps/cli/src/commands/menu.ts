import { cartridges } from '@arcade/games';
import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeReplay } from '@arcade/loop/replay';
import { createRound, createViewer, type Result, type Round } from '@arcade/shell';
import { readScores } from '../files/scores.ts';
import { menuScene, type Pick } from '../screens/menu.ts';
import { playRounds, viewReplay } from '../screens/sitting.ts';
import { onStage, type Stage } from '../screens/stage.ts';

export function menu(): Promise<void> {
  return onStage(async (stage) => {
    for (let chosen: Cartridge | undefined; ;) {
      const pick = await stage.show<Pick>((finish) =>
        menuScene({ cartridges, chosen, bestOf }, finish),
      );
      chosen = pick.cartridge;
      await follow(stage, pick);
    }
  });
}

function bestOf(cartridge: Cartridge): Result | undefined {
  return readScores(cartridge).results[0];
}

async function follow(stage: Stage, { cartridge, wish }: Pick): Promise<void> {
  const newRound = (): Round => createRound(cartridge, { bots: wish === 'watch' });
  const best = wish === 'best' ? bestOf(cartridge) : undefined;
  const first = best
    ? await viewReplay(stage, createViewer(decodeReplay(best.replay), cartridges))
    : newRound();
  if (first) await playRounds(stage, { cartridge, newRound, hasMenu: true }, first);
}
