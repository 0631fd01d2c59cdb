import { checkRules } from '../contract/check-rules.ts';
import type { Game } from '../contract/game.ts';
import { checkInput, wordOf, type Input } from '../contract/input.ts';
import { copyJson, type Json } from '../contract/state/json.ts';
import { checkSeed } from '../contract/state/random.ts';
import { createCursor, playUntil } from './cursor.ts';
import { MAX_PLAYERS, MAX_RUNS, replayLimits, type Replay } from './replay.ts';

/** Records a game as it is played. */
export interface Recorder<State = unknown> {
  /**
   * Records the inputs of one `step`. Stop when the game is over: a replay with later inputs is
   * not valid.
   *
   * @throws RangeError unless each player has a valid input.
   */
  record(inputs: readonly Input[]): void;
  /** How many ticks have been played, also past the limits of a replay. */
  readonly ticks: number;
  /**
   * Returns the replay so far, with the result in `state`. A replay of an unfinished game is a
   * save. A game that goes on past the limits of a replay gives its beginning, with the result that
   * it had there. That result is worked out once, by playing the beginning again.
   *
   * Leave `state` out if it is lost, as after a `step` that threw. The game is then played again.
   */
  replay(state?: State): Replay;
  /** Returns the replay so far, with no result. It calls no function of the game. */
  played(): Omit<Replay, 'scores' | 'outcomes'>;
}

/** Creates a recorder for the game that `game.init(seed, settings)` starts. */
export function createRecorder<State, Event>(
  game: Game<State, Event>,
  seed: number,
  settings: readonly Json[] = [],
): Recorder<State> {
  checkRules(game, "createRecorder's first argument");
  checkSeed(seed);
  if (game.players > MAX_PLAYERS) {
    throw new RangeError(`A replay holds at most ${MAX_PLAYERS} players, not ${game.players}.`);
  }
  const inputs = Array.from({ length: game.players * (game.inputSize ?? 1) }, (): number[] => []);
  return createRecorderFrom(game, seed, settings, inputs, 0);
}

/**
 * Creates a recorder that already holds the first `ticks` of a replay. The default is all of them.
 * Use it to continue a saved game, or to take over in the middle of a replay.
 */
export function resumeRecorder<State, Event>(
  game: Game<State, Event>,
  replay: Replay,
  ticks = replay.ticks,
): Recorder<State> {
  checkRules(game, "resumeRecorder's first argument");
  if (!Number.isInteger(ticks) || ticks < 0 || ticks > replay.ticks) {
    throw new RangeError(`The replay has ticks 0 to ${replay.ticks}, not ${ticks}.`);
  }
  // The game may have gained a control since, and so a word.
  const [size, savedSize] = [game.inputSize ?? 1, replay.inputSize ?? 1];
  const inputs = Array.from({ length: game.players * size }, (_, list) => {
    const [player, index] = [Math.floor(list / size), list % size];
    const runs = index < savedSize ? replay.inputs[player * savedSize + index]! : [0, ticks];
    return firstTicks(runs, ticks);
  });
  return createRecorderFrom(game, replay.seed, replay.settings, inputs, ticks);
}

function createRecorderFrom<State, Event>(
  game: Game<State, Event>,
  seed: number,
  givenSettings: readonly Json[],
  inputs: number[][],
  ticksBefore: number,
): Recorder<State> {
  const settings = JSON.stringify(givenSettings);
  const { players, inputSize = 1 } = game;
  let ticks = ticksBefore;
  let keptTicks = ticksBefore;
  let runs = inputs.reduce((sum, { length }) => sum + length / 2, 0);
  let resultAtLimit: Result | undefined;
  const playedSoFar = (): Omit<Replay, 'scores' | 'outcomes'> => ({
    id: game.id,
    revision: game.revision,
    options: changedOptions(game),
    settings: JSON.parse(settings) as Json[],
    seed,
    inputs: inputs.map((runs) => runs.slice()),
    ...(inputSize > 1 && { inputSize }),
    ticks: keptTicks,
  });
  return {
    played: playedSoFar,
    record(tickInputs) {
      for (let player = 0; player < players; player++) checkInput(tickInputs[player], inputSize);
      ticks++;
      if (keptTicks >= replayLimits.ticks || runs + inputs.length > MAX_RUNS) return;
      keptTicks++;
      for (let list = 0; list < inputs.length; list++) {
        const word = wordOf(tickInputs[Math.floor(list / inputSize)]!, list % inputSize);
        if (appendInput(inputs[list]!, word)) runs++;
      }
    },
    get ticks() {
      return ticks;
    },
    replay(state) {
      const played = playedSoFar();
      if (keptTicks < ticks) resultAtLimit ??= resultOf(game, playAgain(game, played));
      return {
        ...played,
        ...copyJson(resultAtLimit ?? resultOf(game, state ?? playAgain(game, played))),
      };
    },
  };
}

type Result = Pick<Replay, 'scores' | 'outcomes' | 'assets'>;

function resultOf<State, Event>(game: Game<State, Event>, state: State): Result {
  const { assets } = game;
  const { scores, outcomes } = game.status(state);
  return {
    // JSON has no −0.
    scores: scores.map((score) => score + 0),
    outcomes,
    ...(assets && { assets: [assets.digest, assets.digestOf(state)] }),
  };
}

function playAgain<State, Event>(
  game: Game<State, Event>,
  played: Omit<Replay, 'scores' | 'outcomes'>,
): State {
  const cursor = createCursor(game, played);
  playUntil(game, played.inputs, cursor, played.ticks);
  return cursor.state;
}

/** Returns whether the input starts a new run. */
function appendInput(runs: number[], input: number): boolean {
  const end = runs.length;
  const isNew = end === 0 || runs[end - 2] !== input;
  if (isNew) runs.push(input | 0, 1);
  else runs[end - 1]!++;
  return isNew;
}

function firstTicks(runs: readonly number[], ticks: number): number[] {
  const kept: number[] = [];
  for (let at = 0, left = ticks; left > 0; left -= runs[at + 1]!, at += 2) {
    kept.push(runs[at]!, Math.min(left, runs[at + 1]!));
  }
  return kept;
}

function changedOptions({ options, defaults }: Pick<Game, 'options' | 'defaults'>): Json {
  if (defaults === undefined) return copyJson(options);
  const changed = Object.entries(options as Record<string, Json>).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
  );
  return copyJson(Object.fromEntries(changed));
}
