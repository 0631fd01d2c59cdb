import type { Emit } from '../game.ts';

/** An event that a rollback moves by no more ticks than this is still the one that was heard. */
const SHIFT = 6;

interface Occurrence<Event> {
  event: Event;
  tick: number;
  json: string;
}

/** Tells the host each event once, however often its tick is played. */
export interface Herald<Event> {
  /** The listener for a step of `tick`. */
  listen(tick: number): Emit<Event>;
  /** The ticks from `tick` on are about to be played again. */
  takeBack(tick: number): void;
  /** Passes on what is new. No tick before `confirmed` will be played again. */
  announce(confirmed: number): void;
}

export function createHerald<Event>(emit: Emit<Event>): Herald<Event> {
  /** Events of the present timeline that the host has heard. */
  let heard: Occurrence<Event>[] = [];
  /** Events that the host has heard, and that have not happened again since a rollback. */
  let owed: Occurrence<Event>[] = [];
  let fresh: Occurrence<Event>[] = [];
  let playing = 0;
  const note: Emit<Event> = (event) =>
    void fresh.push({ event, tick: playing, json: JSON.stringify(event) });

  /** Strikes an owed event off against one that has happened, if `isSame` finds one. */
  function settles(now: Occurrence<Event>, isSame: typeof isRepeat): boolean {
    const at = owed.findIndex((before) => isSame(before, now));
    if (at >= 0) owed.splice(at, 1);
    return at >= 0;
  }

  return {
    listen(tick) {
      playing = tick;
      return note;
    },
    takeBack(from) {
      owed.push(...heard.filter(({ tick }) => tick >= from));
      heard = heard.filter(({ tick }) => tick < from);
    },
    announce(confirmed) {
      const news = fresh
        .filter((now) => !settles(now, isRepeat))
        .filter((now) => !settles(now, isShifted));
      heard = [...heard, ...fresh].filter(({ tick }) => tick >= confirmed);
      owed = owed.filter(({ tick }) => tick + SHIFT >= confirmed);
      fresh = [];
      for (const { event } of news) emit(event);
    },
  };
}

function isRepeat(before: Occurrence<unknown>, now: Occurrence<unknown>): boolean {
  return before.tick === now.tick && before.json === now.json;
}

/** A corrected paddle meets the ball a tick later and a pixel higher, but it is the same bounce. */
function isShifted(before: Occurrence<unknown>, now: Occurrence<unknown>): boolean {
  return Math.abs(before.tick - now.tick) <= SHIFT && likeness(before) === likeness(now);
}

/** The event without its numbers, but for whose it is. */
function likeness({ event }: Occurrence<unknown>): string {
  return JSON.stringify(event, (key, value: unknown) =>
    typeof value === 'number' && key !== 'player' && key !== '' ? 0 : value,
  );
}
