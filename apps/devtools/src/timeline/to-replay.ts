import { createRecorder, type Replay } from '@arcade/loop/replay';
import type { Timeline } from './timeline.ts';

/** Why the inputs alone would not give this run again, if they would not. */
export function whyNoReplay({ editedAt, history }: Timeline): string | undefined {
  if (editedAt !== undefined) return `The state was edited at tick ${editedAt}.`;
  const change = history.changes.find(({ tick }) => tick > 0);
  return change && `The rules were changed during this run, at tick ${change.tick}.`;
}

/** The run as a replay. After a crash, it ends with the inputs of the tick that throws. */
export function toReplay(timeline: Timeline): Replay | undefined {
  if (whyNoReplay(timeline)) return undefined;
  const { game, setup } = timeline.version;
  const recorder = createRecorder(game, setup.seed, setup.settings.slice(0, game.players));
  const ticks = timeline.crash?.tick ?? timeline.end;
  while (recorder.ticks < ticks) recorder.record(timeline.history.inputs.at(recorder.ticks, game));
  return recorder.replay(timeline.head);
}
