/** A gamepad as a seat remembers it. A browser may give it another index when it comes back. */
export type PadIdentity = Pick<Gamepad, 'id' | 'index'>;

/** Who has a seat: a gamepad, one that was unplugged, or the keyboard. A free seat has nobody. */
export type SeatHolder = (PadIdentity & { isUnplugged?: boolean }) | 'keyboard' | undefined;

/** The people at a screen, as far as their devices need to know. */
export interface People {
  readonly latches: readonly unknown[];
  /** Tries to give one more person a seat. */
  join?(): void;
}

/** Which device plays in which seat. It lasts from one round to the next. */
export interface Seating {
  /** By seat. A change replaces the list. */
  holders: readonly SeatHolder[];
}

export function createSeating(): Seating {
  return { holders: [] };
}

export function giveSeat(seating: Seating, seat: number, holder: SeatHolder): void {
  seating.holders = Object.assign([...seating.holders], { [seat]: holder });
}

/** Returns the seat of one more person, or −1 if there is no room. */
export function addSeat(people: People): number {
  const seat = people.latches.length;
  people.join?.();
  return people.latches.length > seat ? seat : -1;
}

/** Notes that somebody uses the keys of a seat, so that the next gamepad gets another. */
export function seatKeyboard(
  seating: Seating,
  seat: number,
  people: People,
  mayJoin: boolean,
): void {
  const holder = seating.holders[seat];
  if (holder === undefined) return giveSeat(seating, seat, 'keyboard');
  const added = mayJoin && isPad(holder) ? addSeat(people) : -1;
  if (added >= 0) giveSeat(seating, added, 'keyboard');
}

/**
 * The seats that the keyboard, the mouse and fingers play: the first two with no gamepad. If every
 * seat has one, they stand in for one that is unplugged, or else help the first player.
 */
export function keyboardSeats(
  holders: readonly SeatHolder[],
  latches: readonly unknown[],
): number[] {
  // People who take turns share one latch.
  const seats = [...Array(new Set(latches).size).keys()];
  const free = seats.filter((seat) => !isPad(holders[seat]));
  const claimed = free.filter((seat) => holders[seat] === 'keyboard');
  if (free.length > 0) return [...new Set([...claimed, ...free])].slice(0, 2).sort();
  return [seats.find((seat) => isUnplugged(holders[seat])) ?? 0].slice(0, seats.length);
}

export function isPad(holder: SeatHolder): holder is Exclude<SeatHolder, 'keyboard' | undefined> {
  return typeof holder === 'object';
}

export function isUnplugged(holder: SeatHolder): boolean {
  return isPad(holder) && holder.isUnplugged === true;
}
