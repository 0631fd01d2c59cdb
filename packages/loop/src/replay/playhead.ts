import type { Emit, Game } from '../game.ts';
import type { Replay } from './replay.ts';

/** A place in a replay. It is plain data, so that a clone of it is a snapshot. */
export interface Playhead<State> {
  state: State;
  tick: number;
  /** The inputs of the last step. */
  held: number[];
  /** For each player, where the next run stands in the list, and the tick at which it starts. */
  nextRun: number[];
  nextChange: number[];
}

export function startPlayhead<State, Event>(
  game: Game<State, Event>,
  replay: Replay,
): Playhead<State> {
  const zeros = (): number[] => replay.inputs.map(() => 0);
  const state = game.init(replay.seed, replay.settings);
  return { state, tick: 0, held: zeros(), nextRun: zeros(), nextChange: zeros() };
}

/** Plays up to the tick `end`, which the replay must have, or until the game is over. */
export function playUntil<State, Event>(
  game: Game<State, Event>,
  inputs: Replay['inputs'],
  head: Playhead<State>,
  end: number,
  emit?: Emit<Event>,
): void {
  const { state, held, nextRun, nextChange } = head;
  while (head.tick < end && !game.isOver(state)) {
    for (let player = 0; player < held.length; player++) {
      if (nextChange[player] !== head.tick) continue;
      const runs = inputs[player]!;
      const at = nextRun[player]!;
      held[player] = runs[at]!;
      nextChange[player] = head.tick + runs[at + 1]!;
      nextRun[player] = at + 2;
    }
    game.step(state, held, emit);
    head.tick++;
  }
}
