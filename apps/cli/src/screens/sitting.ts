import type { Cartridge } from '@arcade/loop/cartridge';
import type { Replay } from '@arcade/loop/replay';
import { createViewer, resultOf, type Round, type Viewer } from '@arcade/shell';
import { saveReplay } from '../files/replays.ts';
import { keepResult, type Standing } from '../files/scores.ts';
import { messageOf } from '../mistake.ts';
import { shellWord } from '../printable.ts';
import { roundScene } from './round.ts';
import type { Stage } from './stage.ts';
import { viewerScene } from './viewer.ts';

/** One game after another, with their replays between. */
export interface Sitting {
  cartridge: Cartridge;
  /** A round on its start screen. */
  newRound(): Round;
  looks?: object;
  hasMenu?: boolean;
  /** Where each replay goes, if not into the usual folder. */
  out?: string;
  /** The file of a user's own cartridge. */
  file?: string;
}

/** Plays until the player goes back to the menu. */
export async function playRounds(
  stage: Stage,
  sitting: Sitting,
  first = sitting.newRound(),
): Promise<void> {
  const { looks, hasMenu = false } = sitting;
  if (first.help === 'bots') first.play();
  for (let round = first; ;) {
    const keep = keeperOf(stage, sitting, round);
    let next;
    try {
      do {
        const shown = await stage.show<'again' | 'watch' | 'back'>((finish) =>
          roundScene(stage, { round, looks, hasMenu, keep }, finish),
        );
        next =
          shown === 'watch'
            ? await viewReplay(stage, createViewer(round.replay(), [round.cartridge]), looks)
            : shown;
      } while (next === undefined);
    } finally {
      keep();
    }
    if (next === 'back') return;
    round = next === 'again' ? sitting.newRound() : next;
    if (next === 'again') round.play();
  }
}

/** Shows a replay, and gives the round that goes on from it if the player takes over. */
export async function viewReplay(
  stage: Stage,
  viewer: Viewer,
  looks?: object,
): Promise<Round | undefined> {
  const next = await stage.show((finish) => viewerScene(viewer, looks, finish));
  return next === 'playOn' ? viewer.playOn() : undefined;
}

/** Saves a replay, and says afterwards how to watch it. A disk that refuses does not stop play. */
export function keepReplay(
  stage: Stage,
  replay: Replay,
  { out, file }: Pick<Sitting, 'out' | 'file'>,
): void {
  try {
    const game = file === undefined ? '' : ` --game ${shellWord(file)}`;
    stage.note(`Replay saved: arcade replay ${shellWord(saveReplay(replay, out))}${game}`);
  } catch (error) {
    stage.note(`The replay was not saved. ${messageOf(error)}`);
  }
}

/** Keeps a round's replay and its result, once: at its end, or when it is left. */
function keeperOf(stage: Stage, sitting: Sitting, round: Round): () => Standing {
  const firstTick = round.tick;
  let standing: Standing | undefined;
  return () => {
    if (standing) return standing;
    standing = { isRecord: false };
    if (round.tick === firstTick || (round.help === 'bots' && !sitting.out)) return standing;
    keepReplay(stage, round.replay(), sitting);
    const result = resultOf(round);
    try {
      if (result) standing = keepResult(result, round.cartridge);
    } catch (error) {
      stage.note(`The result was not saved. ${messageOf(error)}`);
    }
    return standing;
  };
}
