import { createRecorder, type Replay } from '@arcade/loop/replay';
import type { Timeline } from './timeline.ts';

/** What the author asked for needs a run that was played again from its start. */
export class NeedsReplayError extends Error {}

/** Why the inputs alone would not give this run again, if they would not. */
export function whyNoReplay({ editedAt, history }: Timeline): string | undefined {
  if (editedAt !== undefined) return `The state was edited at tick ${editedAt}.`;
  const change = history.changes.find(({ tick }) => tick > 0);
  return change && `The rules were changed during this run, at tick ${change.tick}.`;
}

/**
 * The run as a replay. After a crash, it ends with the inputs of the tick that throws.
 *
 * @throws NeedsReplayError if that would be another run.
 */
export function toReplay(timeline: Timeline, ticks = timeline.crash?.tick ?? timeline.end): Replay {
  const reason = whyNoReplay(timeline);
  if (reason) throw new NeedsReplayError(`${reason} So its inputs alone are no replay of it.`);
  return recordInputs(timeline, ticks);
}

/** The first inputs in the form of a replay, whether or not they give its result. */
export function recordInputs(timeline: Timeline, ticks: number): Replay {
  const { game, setup } = timeline.version;
  const recorder = createRecorder(game, setup.seed, setup.settings.slice(0, game.players));
  while (recorder.ticks < ticks) recorder.record(timeline.history.inputs.at(recorder.ticks, game));
  return recorder.replay(timeline.stateAt(Math.min(ticks, timeline.end)));
}
