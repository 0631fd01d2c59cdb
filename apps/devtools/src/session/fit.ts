import { monitorGame, type Fault } from '@arcade/loop/testing';
import { messageOf } from '@arcade/shell';
import { carryOver, type CarryOver } from '../state/carry-over.ts';
import { formatPath, withPatches, type Patch, type Path } from '../state/path.ts';
import { now } from '../timeline/meter.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { startOf, type Version } from '../timeline/version.ts';

/** How long a replay may take to show whether an error comes from the old state. */
const REPLAY_MS = 100;
const SIGNS_OF_MISFIT: readonly Fault['kind'][] = ['throws', 'not plain JSON', 'bad drawing'];

/** How the state at a tick can go on under other rules. */
export interface Fit {
  patches: Patch[];
  /** Parts that start differently now, but keep the values that play gave them. */
  kept: Path[];
  /** Set if the state does not fit. `patches` then make it fit as well as they can. */
  misfit?: { reason: string; error?: unknown; canGoOn: boolean };
}

/** Throws what the new `init` throws. */
export function fitState(timeline: Timeline, tick: number, version: Version): Fit {
  const old = timeline.history.changeAt(tick).version;
  if (old === version) return { patches: [], kept: [] };
  const start = startOf(version);
  try {
    return tryToFit(
      timeline,
      tick,
      version,
      carryOver(startOf(old), start, timeline.stateAt(tick)),
    );
  } catch (error) {
    // A state that holds itself cannot even be copied.
    const reason = `It cannot be used: ${messageOf(error)}`;
    return { patches: [], kept: [], misfit: { reason, error, canGoOn: false } };
  }
}

function tryToFit(timeline: Timeline, tick: number, version: Version, merge: CarryOver): Fit {
  const { patches, kept, added, retyped } = merge;
  const old = timeline.history.changeAt(tick).version;
  const fit = { patches: [...patches, ...added, ...retyped], kept };
  const misfit = (reason: string, error?: unknown, canGoOn = true): Fit => ({
    ...fit,
    misfit: { reason, error, canGoOn },
  });

  if (old.game.players !== version.game.players) {
    const reason = `The game now has ${version.game.players} seats, not ${old.game.players}.`;
    return misfit(reason, undefined, false);
  }
  if (added.length > 0) return misfit(`The running game has no ${listPaths(added)}.`);
  if (retyped.length > 0) return misfit(`The type of ${listPaths(retyped)} has changed.`);
  // After a crash, the same error says nothing about the state.
  if (timeline.crash && tick === timeline.end) return fit;
  const fault = tryTick(timeline, tick, version, withPatches(timeline.stateAt(tick), patches));
  if (!fault || failsFromStart(timeline, tick, version)) return fit;
  return misfit(`The new code fails on it: ${fault.message}`, fault.cause);
}

export function listPaths(parts: readonly (Patch | Path)[]): string {
  const names = parts.slice(0, 3).map((part) => formatPath('path' in part ? part.path : part));
  const more = parts.length - names.length;
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Plays one tick, which changes the state, and draws it. */
function tryTick(
  { history }: Timeline,
  tick: number,
  { build, game, setup }: Version,
  state: unknown,
): Fault | undefined {
  const inputs = history.inputs.at(Math.min(tick, history.inputs.length - 1), game);
  const monitor = monitorGame(build.cartridge, { ...setup, game, state, tick });
  try {
    monitor.watch(inputs, () => game.step(state, inputs, () => {}));
  } catch (cause) {
    return { kind: 'throws', seed: setup.seed, tick, path: 'state', message: String(cause), cause };
  }
  const fault = monitor.check(state);
  return fault && SIGNS_OF_MISFIT.includes(fault.kind) ? fault : undefined;
}

/** Whether the new code also fails on a state of its own making. That is a plain bug. */
function failsFromStart(timeline: Timeline, tick: number, version: Version): boolean {
  const { game } = version;
  const deadline = now() + REPLAY_MS;
  const state = startOf(version);
  let played = 0;
  try {
    for (; played < tick && now() < deadline; played++)
      game.step(state, timeline.history.inputs.at(played, game));
  } catch {
    return true;
  }
  return tryTick(timeline, played, version, state) !== undefined;
}
