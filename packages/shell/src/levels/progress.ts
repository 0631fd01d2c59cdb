import type { Cartridge, Level } from '@arcade/loop/cartridge';
import { verifyReplay, type Reason } from '@arcade/loop/replay';
import type { Round } from '../play/round.ts';
import { replayOfSave } from '../records/saves.ts';
import { bestResults, checkResult, resultOf, type Result } from '../records/scores.ts';
import type { LevelProgress, Progress } from './progress-format.ts';

/** A replay that is refused for one of these is of a level that its author has changed since. */
const CHANGED: readonly Reason[] = [
  'game changed',
  'inputs after the end',
  'claim does not match',
  'unfinished',
];
/** A best result that takes longer to verify is believed. It gets more time once a map was edited. */
const MAX_CHECK_MILLISECONDS = { usual: 100, afterEdit: 2000 };

/** A level, with what the player has done there. */
export interface LevelState extends Level {
  /** Its place in the list, counted from 1. */
  readonly number: number;
  /** Whether the player may choose it. */
  readonly open: boolean;
  readonly won: boolean;
  readonly best: Result | undefined;
}

/**
 * The levels of a game, for a menu. A level is open if its author says so, if the one before it is
 * won, or if it has ever been open. So no change of the list takes a level from a player.
 *
 * @param results - The player's records. They count for the level that the default options give.
 */
export function levelStates(
  cartridge: Cartridge,
  progress: Progress,
  results: readonly Result[] = [],
): LevelState[] {
  const { id, levels } = cartridge;
  const list = levels?.list ?? [];
  const entries = new Map(
    progress.filter((each) => each.id === id).map((each) => [each.level, each]),
  );
  const isWon = (level?: Level): boolean => !!level && !!entries.get(level.name)?.won;
  return list.map((level, at) => {
    const entry = entries.get(level.name);
    const own = entry?.best ? [asResult(entry, level)] : [];
    const [best] = bestResults([...(level.isDefault ? results : []), ...own], cartridge);
    const open = level.open || !!entry || !!best || isWon(list[at - 1]);
    return { ...level, number: at + 1, open, won: isWon(level), best };
  });
}

/**
 * The level with which to begin: the first that is open and not won. Where a level is the game with
 * its default options, there is none, and the player's own options apply.
 */
export function levelToPlay(cartridge: Cartridge, progress: Progress): Level | undefined {
  if (cartridge.levels?.list.some(({ open, isDefault }) => open && isDefault)) return undefined;
  const states = levelStates(cartridge, progress);
  return states.find(({ open, won }) => open && !won) ?? states[0];
}

/** Whether every level is won. */
export function hasWonAll(levels: readonly LevelState[]): boolean {
  return levels.every(({ won }) => won);
}

/** Whether a person has won the round by their own play. Hints and other rules do not matter. */
export function hasWon({ screen, unrankedReason, game, state, latches }: Round): boolean {
  if (screen !== 'over' || unrankedReason === 'bots' || unrankedReason === 'replay') return false;
  return game.status(state).outcomes.slice(0, latches.length).includes('won');
}

/** What a round that has ended adds to the progress. Store it with {@link withProgress}. */
export function progressOf(round: Round, result = resultOf(round)): LevelProgress[] {
  const { id, levels } = round.cartridge;
  const level = levels?.of(round.game.options);
  const won = hasWon(round);
  if (!level || !(won || result)) return [];
  const best = result && { value: result.value, date: result.date, replay: result.replay };
  const next = won ? levels!.list[levels!.list.indexOf(level) + 1] : undefined;
  const opened = next ? [{ id, level: next.name, won: false }] : [];
  return [{ id, level: level.name, won, best }, ...opened];
}

/**
 * Adds entries of one game. A won level stays won, and the better result stays, unless its replay
 * shows that the level has been changed since. An entry that gains nothing stays the same object.
 */
export function withProgress(
  progress: Progress,
  added: Progress,
  cartridge: Cartridge,
): LevelProgress[] {
  const keyOf = ({ id, level }: LevelProgress): string => `${id}/${level}`;
  const entries = new Map(progress.map((entry) => [keyOf(entry), entry]));
  for (const entry of added) {
    const old = entries.get(keyOf(entry));
    entries.set(keyOf(entry), old ? merge(old, entry, cartridge) : entry);
  }
  return [...entries.values()];
}

function merge(old: LevelProgress, added: LevelProgress, cartridge: Cartridge): LevelProgress {
  const won = old.won || added.won;
  const best = isBetter(added.best, old.best, cartridge) ? added.best : old.best;
  return won === old.won && best === old.best ? old : { ...old, won, best };
}

type Best = LevelProgress['best'];

function isBetter(added: Best, old: Best, cartridge: Cartridge): boolean {
  if (!added || !old) return !!added;
  if (added.replay === old.replay) return false;
  const sign = cartridge.ranking.best === 'highest' ? 1 : -1;
  if (sign * (added.value - old.value) > 0) return true;
  const wasEdited = replayOfSave(old)?.assets?.[0] !== cartridge.assets?.digest;
  const required = {
    revision: 'any',
    level: 'any',
    maxMilliseconds: MAX_CHECK_MILLISECONDS[wasEdited ? 'afterEdit' : 'usual'],
  } as const;
  const verdict = verifyReplay(old.replay, [cartridge], required);
  return !verdict.valid && CHANGED.includes(verdict.reason);
}

/**
 * Checks an imported entry, in slices as `checkResult` does. Returns it without a best result that
 * its replay does not prove, or nothing if the game has no such level.
 */
export function* checkProgress(
  entry: LevelProgress,
  cartridge: Cartridge,
): Generator<void, LevelProgress | undefined> {
  const level = cartridge.levels?.list.find(({ name }) => name === entry.level);
  if (!level) return undefined;
  const isProven = !entry.best || (yield* checkResult(asResult(entry, level), cartridge));
  return isProven ? entry : { ...entry, best: undefined };
}

function asResult({ id, best }: LevelProgress, { name, isDefault }: Level): Result {
  return { id, ...(!isDefault && { level: name }), ...best! };
}
