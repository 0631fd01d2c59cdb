import type { Cartridge } from '@arcade/loop/cartridge';
import type { Replay } from '@arcade/loop/replay';
import { createViewer, resultOf, type Round, type Viewer } from '@arcade/shell';
import { saveReplay } from '../files/replays.ts';
import { keepResult, type Standing } from '../files/scores.ts';
import { exitStatus, messageOf } from '../mistake.ts';
import { shellWord } from '../printable.ts';
import { roundScene, type AfterRound, type RoundScene } from './round.ts';
import type { Stage } from './stage.ts';
import { viewerScene } from './viewer.ts';

/** One game after another, with their replays between. */
export interface Sitting {
  cartridge: Cartridge;
  /** A round on its start screen. */
  newRound(): Round;
  looks?: object;
  hasMenu?: boolean;
  /** Where the latest replay goes too. */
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
  for (let round: Round | undefined = first; round;) {
    const keep = keeperOf(stage, sitting, round);
    const next: Round | 'again' | 'back' = await showRound(stage, {
      round,
      looks,
      hasMenu,
      keep,
    }).finally(keep);
    round = next === 'again' ? sitting.newRound() : next === 'back' ? undefined : next;
    if (next === 'again') round?.play();
  }
}

/** Shows a round, and its replay as often as asked. It gives a round if that is taken over. */
async function showRound(stage: Stage, config: RoundScene): Promise<Round | 'again' | 'back'> {
  const { round, looks } = config;
  for (;;) {
    const next = await stage.show<AfterRound>((finish) => roundScene(stage, config, finish));
    if (next !== 'watch') return next;
    const takenOver = await viewReplay(
      stage,
      createViewer(round.replay(), [round.cartridge]),
      looks,
    );
    if (takenOver) return takenOver;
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

/**
 * Saves a replay in the usual folder and where `--out` says, and tells afterwards how to watch it.
 * A disk that refuses does not stop play.
 */
export function keepReplay(
  stage: Stage,
  replay: Replay,
  { out, file }: Pick<Sitting, 'out' | 'file'>,
): void {
  const game = file === undefined ? '' : ` --game ${shellWord(file)}`;
  for (const path of new Set([undefined, out])) {
    try {
      stage.note(
        'replay',
        `Replay saved: arcade replay ${shellWord(saveReplay(replay, path))}${game}`,
      );
    } catch (error) {
      stage.note(`unsaved ${path}`, `A replay was not saved. ${messageOf(error)}`);
      if (path !== undefined) process.exitCode ||= exitStatus.mistake;
    }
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
      stage.note('result', `A result was not saved. ${messageOf(error)}`);
    }
    return standing;
  };
}
