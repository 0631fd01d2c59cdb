import { decodeReplay, findGame } from '@arcade/loop/replay';
import type { TetrisBoards } from '@arcade/tetris-core';
import { fumenFromReplay } from '@arcade/tetris-core/fumen';
import { messageOf } from '@arcade/shell';
import { UsageError } from '../errors.ts';
import { print } from '../output.ts';
import { latestReplay, readReplayText } from '../storage/replays.ts';
import { openCartridge, withBuiltIn } from './arguments/cartridge.ts';
import { readCount } from './arguments/numbers.ts';

/** Prints a Tetris replay as a fumen. */
export async function fumen(
  source: string | undefined,
  flags: { game?: string; player?: string },
): Promise<void> {
  const replay = decodeReplay(await readReplayText(source ?? latestReplay()));
  const own = flags.game === undefined ? undefined : await openCartridge(flags.game);
  const game = findGame(replay, withBuiltIn(own));
  if (!('playerState' in game)) {
    throw new UsageError(
      `This is a replay of ${game.id}, which has no Tetris board. Name a replay of a Tetris game.`,
    );
  }
  const player = readCount('--player', flags.player, 1, game.players) ?? 1;
  try {
    print(fumenFromReplay(game as typeof game & TetrisBoards<unknown>, replay, player - 1));
  } catch (cause) {
    throw cause instanceof RangeError ? new UsageError(messageOf(cause), { cause }) : cause;
  }
}
