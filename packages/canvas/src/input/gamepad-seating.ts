import { addSeat, giveSeat, isPad, isUnplugged } from './seating.ts';
import type { PadIdentity, People, SeatHolder, Seating } from './seating.ts';

/** The seat of a gamepad, if it has one. */
export function seatOf(seating: Seating, pad: PadIdentity, people: People): number | undefined {
  const seat = seatsOf(seating, people).findIndex((holder) => isPad(holder) && isSame(holder, pad));
  return seat < 0 ? undefined : seat;
}

/** Finds a seat for a gamepad that has none. */
export function seatPad(
  seating: Seating,
  { id, index }: PadIdentity,
  people: People,
): number | undefined {
  const seats = seatsOf(seating, people);
  const choices = [
    () => seats.findIndex((holder) => isUnplugged(holder) && (holder as PadIdentity).id === id),
    () => seats.findIndex(isUnplugged),
    () => seats.indexOf(undefined),
    () => addSeat(people),
    () => seats.lastIndexOf('keyboard'),
    // Whichever gamepad a lone player picks up is theirs.
    () => (seats.length === 1 ? 0 : -1),
  ];
  for (const choose of choices) {
    const seat = choose();
    if (seat < 0) continue;
    seating.holders = seats;
    giveSeat(seating, seat, { id, index });
    return seat;
  }
  return undefined;
}

/** Returns whether a gamepad that has a seat was unplugged just now. */
export function notePads(
  seating: Seating,
  connected: readonly PadIdentity[],
  people: People,
): boolean {
  let wasUnplugged = false;
  seatsOf(seating, people).forEach((holder, seat) => {
    if (!isPad(holder)) return;
    const isGone = !connected.some((pad) => isSame(pad, holder));
    if (isGone === isUnplugged(holder)) return;
    giveSeat(seating, seat, { ...holder, isUnplugged: isGone });
    wasUnplugged ||= isGone;
  });
  return wasUnplugged;
}

function seatsOf({ holders }: Seating, { latches }: People): SeatHolder[] {
  return latches.map((_, seat) => holders[seat]);
}

function isSame(one: PadIdentity, other: PadIdentity): boolean {
  return one.index === other.index && one.id === other.id;
}
