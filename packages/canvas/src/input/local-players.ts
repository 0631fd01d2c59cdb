import type { HostControl, Role } from '@arcade/loop/cartridge';
import type { Binding, Keymaps, Latch } from '@arcade/shell';
import { bindKeys } from '@arcade/shell/round';
import type { Round, Session } from '@arcade/shell';
import { keyboardSeats, seatKeyboard, type Seating } from './seating.ts';

/** The people of a session. */
export interface PeopleConfig {
  /** Each person has one latch. */
  readonly latches: readonly Latch[];
  /** Whether the game takes input now. */
  acceptsInput(): boolean;
  /** Tries to give one more person a seat. */
  join?(): void;
  /** Whether people are taking their seats. A first press then only joins. */
  isJoining?(): boolean;
}

/** The players at this screen, and their devices. It follows every change of the seats. */
export interface LocalPlayers extends PeopleConfig {
  readonly controls: readonly HostControl[];
  readonly seating: Seating;
  /** The seats that the keyboard, the mouse and fingers play. */
  readonly keyboardSeats: readonly number[];
  /** The `player` of each is its seat. */
  readonly bindings: readonly Binding[];
  /** Notes that somebody uses the keys or the mouse of a seat. */
  useKeyboardSeat(seat: number): void;
}

export function createLocalPlayers(
  session: Pick<Session, 'cartridge' | 'game'>,
  people: PeopleConfig,
  seating: Seating,
  keymaps: Keymaps | undefined,
): LocalPlayers {
  const controls = session.cartridge.controls(session.game);
  const players: LocalPlayers = {
    ...people,
    controls,
    seating,
    get latches() {
      return people.latches;
    },
    get keyboardSeats() {
      return keyboardSeats(seating.holders, people.latches);
    },
    get bindings() {
      const seats = players.keyboardSeats;
      const bindings = bindKeys(controls, seats.length, keymaps, session.game.players);
      return bindings.map((binding) => ({ ...binding, player: seats[binding.player]! }));
    },
    useKeyboardSeat: (seat) => seatKeyboard(seating, seat, people, people.isJoining?.() ?? false),
  };
  return players;
}

export function isDirection({ role }: HostControl): boolean {
  return /^(left|right|up|down)$/.test(role ?? '');
}

/** Finds the control for the first of these roles that the game has. */
export function controlFor(
  controls: readonly HostControl[],
  ...roles: Role[]
): HostControl | undefined {
  return roles.map((role) => controls.find((control) => control.role === role)).find(Boolean);
}

/** The people of a round, whom a gamepad or the keyboard can join. */
export function peopleOf(round: Round): PeopleConfig {
  return {
    get latches() {
      return round.unrankedReason === 'bots' ? [] : round.latches;
    },
    acceptsInput: () => round.screen === 'playing' && (!round.isOut || round.isWatching),
    isJoining: () => round.screen === 'start' && round.maxPeople > 1,
    join() {
      if (round.latches.length < round.maxPeople) round.setPeople(round.latches.length + 1);
    },
  };
}
