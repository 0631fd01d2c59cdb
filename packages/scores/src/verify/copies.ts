// Replays are public, so anybody can send another's game again, with small changes. Equal results
// prove nothing: two people on one seed often reach the same score in the same tick. So two games
// are compared by their inputs, without knowing what an input means.
import { isDeepStrictEqual } from 'node:util';
import type { Cartridge } from '@arcade/loop/cartridge';
import { verifyReplay, type Replay, type Verdict } from '@arcade/loop/replay';
import { shinglesOf } from './hashes.ts';

const NEARLY_ALL = 0.9;
/** No two people share this many shingles, or changes of input in the very same ticks, by chance. */
const BEYOND_CHANCE = 64;
const SPLICES = 12;

/** Whether two verified games of one board and one seed are the same game. */
export function isCopy(game: Replay, earlier: Replay, cartridges: readonly Cartridge[]): boolean {
  if (isLightlyEdited(game, earlier)) return true;
  if (game.ticks !== earlier.ticks || !isDeepStrictEqual(game.scores, earlier.scores)) return false;
  if (isDeepStrictEqual(game.inputs, earlier.inputs)) return true;

  const fewest = Math.min(countChanges(game), countChanges(earlier));
  const shared = Math.max(sharedChanges(game, earlier), sharedChanges(earlier, game));
  if (shared >= NEARLY_ALL * fewest) {
    // One is the other with presses added. A splice between a press and the one that cancels it
    // breaks the game, so a third of them is enough.
    if (shared >= BEYOND_CHANCE) return true;
    return holdsForSplices(game, earlier, SPLICES / 3, (splice) => play(splice).valid);
  }
  // Each has presses of its own. An easy game forgives a splice, so the last state must hold too.
  const lastState = lastStateOf(earlier);
  if (lastState === undefined) return false;
  return holdsForSplices(game, earlier, SPLICES - 2, (splice) => lastStateOf(splice) === lastState);

  function play(replay: Replay): Verdict {
    // After an edit of a map, a stamped replay would have to end in the very state that it names.
    return verifyReplay({ ...replay, assets: undefined }, cartridges, {
      level: 'any',
      maxMilliseconds: Infinity,
    });
  }

  function lastStateOf(replay: Replay): string | undefined {
    const verdict = play(replay);
    return verdict.valid ? verdict.hash : undefined;
  }
}

/** Finds a copy with a pause put in, or with another ending. Its result may differ. */
function isLightlyEdited(one: Replay, other: Replay): boolean {
  const [ones, others] = [new Set(shinglesOf(one)), new Set(shinglesOf(other))];
  const shared = [...ones].filter((shingle) => others.has(shingle)).length;
  return shared >= Math.max(BEYOND_CHANCE, NEARLY_ALL * Math.max(ones.size, others.size));
}

function countChanges(replay: Replay): number {
  return sharedChanges(replay, replay);
}

/** How many changes of input in `part` also happen in `whole`, in the same tick and the same bits. */
function sharedChanges(part: Replay, whole: Replay): number {
  let shared = 0;
  part.inputs.forEach((runs, column) => {
    const others = changesOf(whole.inputs[column] ?? []);
    for (const [tick, { bits, input }] of changesOf(runs)) {
      const other = others.get(tick);
      if (other && (other.bits & bits) === bits && ((other.input ^ input) & bits) === 0) shared++;
    }
  });
  return shared;
}

/** For each tick in which the input changes, the new input and the bits that flipped. */
function changesOf(runs: readonly number[]): Map<number, { input: number; bits: number }> {
  const changes = new Map<number, { input: number; bits: number }>();
  for (let at = 0, tick = 0; at < runs.length; tick += runs[at + 1]!, at += 2) {
    const bits = runs[at]! ^ (runs[at - 2] ?? 0);
    if (bits !== 0) changes.set(tick, { input: runs[at]!, bits });
  }
  return changes;
}

/**
 * Plays one game up to a tick and the other from there, for ticks all through the game. If they are
 * the same game, the result holds. Two people are in different places in most ticks, so it breaks.
 */
function holdsForSplices(
  one: Replay,
  other: Replay,
  needed: number,
  holds: (splice: Replay) => boolean,
): boolean {
  let held = 0;
  for (let tried = 0; held < needed && held + SPLICES - tried >= needed; tried++) {
    const tick = Math.round((one.ticks * (tried + 1)) / (SPLICES + 1));
    const inputs = one.inputs.map((runs, column) => [
      ...sliceRuns(runs, 0, tick),
      ...sliceRuns(other.inputs[column] ?? [], tick, one.ticks),
    ]);
    if (holds({ ...one, inputs })) held++;
  }
  return held >= needed;
}

function sliceRuns(runs: readonly number[], from: number, to: number): number[] {
  const slice: number[] = [];
  for (let at = 0, tick = 0; at < runs.length; tick += runs[at + 1]!, at += 2) {
    const length = Math.min(to, tick + runs[at + 1]!) - Math.max(from, tick);
    if (length > 0) slice.push(runs[at]!, length);
  }
  return slice;
}
