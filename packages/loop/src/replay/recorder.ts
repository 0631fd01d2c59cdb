import { checkRules } from '../check-rules.ts';
import { clone } from '../clone.ts';
import type { Game, Json } from '../game.ts';
import { checkInput } from '../input.ts';
import type { Replay } from './replay.ts';

/** Writes down a game as it is played. */
export interface Recorder<State = unknown> {
  /**
   * Notes the inputs of one `step`. Stop once the game is over: later inputs spoil the replay.
   *
   * @throws RangeError unless each player has a whole number of 30 bits.
   */
  record(inputs: readonly number[]): void;
  /** How many ticks have been recorded. */
  readonly ticks: number;
  /** The game so far, with the result that `state` shows. It need not be over: a save is a replay. */
  replay(state: State): Replay;
}

/** A recorder for the game that `game.init(seed, settings)` starts. */
export function createRecorder<State, Event>(
  game: Game<State, Event>,
  seed: number,
  settings: readonly Json[] = [],
): Recorder<State> {
  checkRules(game, "createRecorder's first argument");
  const inputs = Array.from({ length: game.players }, (): number[] => []);
  return recordOn(game, seed, settings, inputs, 0);
}

/**
 * A recorder that starts with the first `ticks` of a replay, all of them unless given: for playing
 * on from a save, or from where a viewer stands.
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
  const inputs = replay.inputs.map((runs) => firstTicks(runs, ticks));
  return recordOn(game, replay.seed, replay.settings, inputs, ticks);
}

function recordOn<State, Event>(
  game: Game<State, Event>,
  seed: number,
  chosen: readonly Json[],
  inputs: number[][],
  ticksBefore: number,
): Recorder<State> {
  const settings = JSON.stringify(chosen);
  let ticks = ticksBefore;
  return {
    record(held) {
      for (let player = 0; player < inputs.length; player++) checkInput(held[player]);
      for (let player = 0; player < inputs.length; player++) extend(inputs[player]!, held[player]!);
      ticks++;
    },
    get ticks() {
      return ticks;
    },
    replay(state) {
      const { scores, outcomes } = game.status(state);
      return {
        id: game.id,
        revision: game.revision,
        options: changedOptions(game),
        settings: JSON.parse(settings) as Json[],
        seed,
        inputs: inputs.map((runs) => runs.slice()),
        ticks,
        scores: scores.map((score) => score + 0), // JSON has no −0
        outcomes: [...outcomes],
      };
    },
  };
}

function extend(runs: number[], input: number): void {
  const end = runs.length;
  if (end > 0 && runs[end - 2] === input) runs[end - 1]!++;
  else runs.push(input | 0, 1);
}

function firstTicks(runs: readonly number[], ticks: number): number[] {
  const kept: number[] = [];
  for (let at = 0, left = ticks; left > 0; left -= runs[at + 1]!, at += 2) {
    kept.push(runs[at]!, Math.min(left, runs[at + 1]!));
  }
  return kept;
}

function changedOptions({ options, defaults }: Pick<Game, 'options' | 'defaults'>): Json {
  if (defaults === undefined) return clone(options);
  const changed = Object.entries(options as Record<string, Json>).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
  );
  return clone(Object.fromEntries(changed));
}
