import type { Status } from '@arcade/loop';
import { formatTime, type Cartridge } from '@arcade/loop/cartridge';
import { createVerifier, encodeReplay, replayIdentity, type Verdict } from '@arcade/loop/replay';
import type { Text } from '@arcade/loop/options';
import type { Round } from '../play/round.ts';

/** How many results of each game are kept. */
const RESULTS_PER_GAME = 10;
const SLICE_MS = 4;

/** A finished game that counts for records. */
export interface Result {
  /** The cartridge's id. */
  id: string;
  /** The name of its level, unless that is the game with its default options. */
  level?: string;
  /** What the cartridge's ranking gave. */
  value: number;
  /** When it was played, in ISO 8601. */
  date: string;
  /** The replay, as text. */
  replay: string;
}

/** The result of a round, if it counts: one player or a team finished a standard game unaided. */
export function resultOf(round: Round, date = new Date()): Result | undefined {
  const { cartridge, game, state, tick } = round;
  const isOneResult =
    game.players === 1 || (cartridge.ranking.team && round.latches.length === game.players);
  if (round.screen !== 'over' || round.unrankedReason || !isOneResult) return undefined;
  const value = cartridge.ranking.value(game.status(state), tick);
  if (value === null) return undefined;
  const level = cartridge.levels?.of(game.options);
  const result = {
    id: game.id,
    value,
    date: date.toISOString(),
    replay: encodeReplay(round.replay()),
  };
  return level?.isDefault === false ? { ...result, level: level.name } : result;
}

/** The results of one game, best first. Of two equal results, the earlier ranks higher. */
export function bestResults(results: readonly Result[], cartridge: Cartridge): Result[] {
  const sign = cartridge.ranking.best === 'highest' ? -1 : 1;
  return results
    .filter(({ id }) => id === cartridge.id)
    .sort((a, b) => sign * (a.value - b.value) || Date.parse(a.date) - Date.parse(b.date));
}

/**
 * Adds a result if it is among its game's ten best, and the same game is not there already. The
 * results of other games are kept. That of a `level` belongs in the progress, and is not added.
 */
export function withResult(
  results: readonly Result[],
  result: Result,
  cartridge: Cartridge,
): Result[] {
  if (result.level || results.some((other) => isSameGame(other, result, cartridge)))
    return [...results];
  const others = results.filter(({ id }) => id !== cartridge.id);
  return [...others, ...bestResults([...results, result], cartridge).slice(0, RESULTS_PER_GAME)];
}

function isSameGame(one: Result, other: Result, cartridge: Cartridge): boolean {
  if (one.replay === other.replay) return true;
  if (one.id !== other.id || one.value !== other.value) return false;
  try {
    return replayIdentity(one.replay, [cartridge]) === replayIdentity(other.replay, [cartridge]);
  } catch {
    // A stored result may be from a newer release.
    return false;
  }
}

/** A result's value as a player reads it: points, or a time. */
export function formatResult({ value }: Pick<Result, 'value'>, cartridge: Cartridge): string {
  return cartridge.ranking.unit === 'ticks'
    ? formatTime(value, cartridge.create().tickRate)
    : String(value);
}

/** What a game came to after so many ticks: each player's score, or the time of a game against the clock. */
export function formatScores(status: Status, ticks: number, cartridge: Cartridge): Text {
  if (cartridge.ranking.unit !== 'ticks') return status.scores.join(' – ');
  const value = status.over ? cartridge.ranking.value(status, ticks) : null;
  const time = formatResult({ value: value ?? ticks }, cartridge);
  return value === null ? { en: `${time}, not finished`, es: `${time}, sin terminar` } : time;
}

/**
 * Checks an imported result against its replay. It yields between slices of the work, so that a
 * host stays responsive and can cancel it. A record of an older revision is still a record.
 */
export function* checkResult(result: Result, cartridge: Cartridge): Generator<void, boolean> {
  // A slow device must not lose a record.
  const { level } = result;
  const required = { revision: 'any', maxMilliseconds: Infinity, ...(level && { level }) } as const;
  const verifier = createVerifier(result.replay, [cartridge], required);
  let verdict: Verdict | undefined;
  // Some options make a single tick slow, so a slice is measured in time.
  for (let end = performance.now() + SLICE_MS; !(verdict = verifier.advance(1));) {
    if (performance.now() < end) continue;
    yield;
    end = performance.now() + SLICE_MS;
  }
  if (!verdict.valid) return false;
  if (!level && 'level' in Object(verdict.replay.options) && verdict.level) return false;
  const isOneResult = verdict.status.scores.length === 1 || cartridge.ranking.team;
  if (!isOneResult) return false;
  return cartridge.ranking.value(verdict.status, verdict.ticks) === result.value;
}
