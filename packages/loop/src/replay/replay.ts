import type { Outcome } from '../contract/game.ts';
import type { Json } from '../contract/state/json.ts';

/**
 * Everything that is needed to play a game again, and the result that it claims. It is plain JSON.
 */
export interface Replay {
  /** The game's id. */
  id: string;
  /** The revision of the game's rules. */
  revision: number;
  /** The options that differ from the game's defaults. */
  options: Json;
  /** Each player's settings, as `init` was given them. */
  settings: Json[];
  seed: number;
  /**
   * For each player, pairs of an input and how many ticks it was held: `[0, 90, 4, 12, …]`. With an
   * `inputSize`, each player has that many of these lists, one for each number of the input.
   */
  inputs: number[][];
  /** How many numbers an input has, if it has more than one. */
  inputSize?: number;
  /** How many ticks were played. */
  ticks: number;
  /** The claimed score of each player after the last tick. */
  scores: number[];
  /** The claimed outcome of each player after the last tick. */
  outcomes: (Outcome | null)[];
  /**
   * In a game with maps or other assets: a digest of those, and one of the last state. If the assets
   * have changed since, the replay counts only if it still leads to that state.
   */
  assets?: [assets: number, lastState: number];
}

/**
 * A replay without its inputs. Most bad replays can be refused from this, before the slower
 * decoding of the inputs.
 */
export type Header = Omit<Replay, 'inputs'>;

/** A replay that exceeds one of these limits is refused as `"too large"`. */
export const replayLimits = {
  /** Twelve hours at 60 ticks a second. */
  ticks: 2_592_000,
  /** The length of the text, with whatever was pasted around it: 8 MiB. */
  characters: 8_388_608,
} as const;

export function playersOf({ inputs, inputSize = 1 }: Pick<Replay, 'inputs' | 'inputSize'>): number {
  return inputs.length / inputSize;
}

export const MAX_PLAYERS = 8;
/**
 * The limit for all players together. It lets two players change input in every tick of twelve
 * hours.
 */
export const MAX_RUNS = 5_184_000;
