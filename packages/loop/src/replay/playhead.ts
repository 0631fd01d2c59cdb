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
  const { state, held } = head;
  while (head.tick < end && !game.isOver(state)) {
    const stop = Math.min(end, takeInputs(inputs, head));
    do game.step(state, held, emit);
    while (++head.tick < stop && !game.isOver(state));
  }
}

/** Sets `held` for the coming tick, and gives the tick at which it next changes. */
function takeInputs(inputs: Replay['inputs'], head: Playhead<unknown>): number {
  const { tick, held, nextRun, nextChange } = head;
  let soonest = Infinity;
  for (let player = 0; player < held.length; player++) {
    if (nextChange[player] === tick) {
      const runs = inputs[player]!;
      const at = nextRun[player]!;
      held[player] = runs[at]!;
      nextChange[player] = tick + runs[at + 1]!;
      nextRun[player] = at + 2;
    }
    soonest = Math.min(soonest, nextChange[player]!);
  }
  return soonest;
}
