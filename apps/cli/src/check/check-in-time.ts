import type { Cartridge } from '@arcade/loop/cartridge';
import { checkGame, type CheckConfig, type Report } from '@arcade/loop/testing';
import { runWithin, STALL_SECONDS } from '../watchdog.ts';

/** A game whose first level needed more time needs it for its other levels too. */
let seconds = 3 * STALL_SECONDS;

/**
 * `checkGame`, but a game that loops for ever gets a fault that names the tick. A run can be cut off
 * but not resumed, so one that was still making progress starts again with more time.
 */
export function checkInTime(cartridge: Cartridge, config: CheckConfig): Report {
  for (; ; seconds *= 8) {
    // `checkGame` watches the usual clocks, but not this one.
    let last = { seed: 0, tick: 0, at: process.uptime() };
    const onTick = (seed: number, tick: number): void => {
      config.onTick?.(seed, tick);
      last = { seed, tick, at: process.uptime() };
    };
    let report: Report | undefined;
    const restore = saveGlobals();
    runWithin(seconds, () => (report = checkGame(cartridge, { ...config, onTick })));
    if (report) return report;
    restore();
    if (process.uptime() - last.at < STALL_SECONDS) continue;
    const { seed, tick } = last;
    const message = `never ends (tick ${tick} of seed ${seed}): this tick took over ${STALL_SECONDS} seconds. Look for a loop whose condition stays true.`;
    const faults = [{ kind: 'never ends', seed, tick, path: 'state', message } as const];
    return { ok: false, faults, games: 0, ended: 0, ticks: 0 };
  }
}

/** A run that is cut off cannot put back the functions that it has replaced. */
function saveGlobals(): () => void {
  const [math, date, dateNow, now] = [
    Object.getOwnPropertyDescriptors(Math),
    Date,
    Date.now,
    performance.now,
  ];
  return () => {
    Object.defineProperties(Math, math);
    globalThis.Date = Object.assign(date, { now: dateNow });
    performance.now = now;
  };
}
