import type { Cartridge, Level } from '@arcade/loop/cartridge';
import { encodeReplay, verifyReplay } from '@arcade/loop/replay';
import { inputHash, resultHash } from './hashes.ts';
import type { RefusedGame, VerifiedGame } from './jobs.ts';

/** Plays a replay, and gives what a board needs of it, or the reason why it cannot be ranked. */
export function rankReplay(
  text: string,
  cartridges: readonly Cartridge[],
  maxTicks: number,
): VerifiedGame | RefusedGame {
  // The pool keeps the time, since it can also end a tick that never returns.
  const verdict = verifyReplay(text, cartridges, {
    level: 'any',
    maxTicks,
    maxMilliseconds: Infinity,
  });
  if (!verdict.valid) return { reason: verdict.reason, message: verdict.message };

  const { replay, status, ticks } = verdict;
  const { ranking, levels } = cartridges.find(({ id }) => id === replay.id)!;
  if (status.scores.length > 1 && !ranking.team) {
    return { reason: 'unranked', message: 'A game between several players has no leaderboard.' };
  }
  const score = ranking.value(status, ticks);
  if (score === null || !Number.isFinite(score)) {
    return { reason: 'unranked', message: 'The game ended without a result that can be ranked.' };
  }
  return {
    game: replay.id,
    level: boardOfLevel(levels?.of(replay.options)),
    revision: replay.revision,
    seed: replay.seed,
    score,
    sortKey: ranking.best === 'highest' ? 0 - score : score,
    resultHash: resultHash(replay),
    inputHash: inputHash(replay),
    cleanReplay: isOnlyReplay(text) ? undefined : encodeReplay(replay),
  };
}

/** Most texts are, and then need not be encoded again. */
function isOnlyReplay(text: string): boolean {
  const [, length, rest] = /^rply\d+-(\d+)-([\w-]*)[\da-f]{8}$/.exec(text) ?? [];
  return rest?.length === Number(length);
}

/** A preset that changes nothing has the game's own boards, so a game that gains presets keeps them. */
export function boardOfLevel(level: Level | undefined): string {
  return !level || level.isDefault ? '' : level.name;
}
