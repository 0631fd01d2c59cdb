import { type Game, type Input, createLatch, type Latch } from '@arcade/loop';
import { botName, createBots, playerName, type Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';

/** Who plays in each seat at one screen: people in the first seats, and bots in the rest. */
export interface LocalSeats {
  /** In a game of turns, all people have the same one. */
  readonly latches: readonly Latch[];
  /** The only person, where the other players are bots. */
  readonly player: number | undefined;
  /** These two are set where people play with bots. */
  readonly bots: readonly number[] | undefined;
  readonly names: readonly Text[] | undefined;
  /** Takes the inputs of the next tick. */
  readInputs(state: unknown): readonly Input[];
}

/**
 * Seats `wanted` people and the cartridge's bot, as a round does. It is for a session of your own.
 *
 * @param before - The seats so far, if somebody joins during play. Their latches stay.
 * @throws RangeError if `wanted` is not a number of people.
 */
export function createLocalSeats(
  cartridge: Cartridge,
  game: Game<unknown, unknown>,
  seed: number,
  wanted = cartridge.people,
  before?: Pick<LocalSeats, 'latches'>,
): LocalSeats {
  if (!Number.isInteger(wanted) || wanted < 1) {
    throw new RangeError(`people must be a whole number from 1, not ${String(wanted)}.`);
  }
  const people = cartridge.bot ? Math.min(wanted, game.players) : game.players;
  const shared = cartridge.turn && (before?.latches[0] ?? createLatch());
  const latches = Array.from(
    { length: people },
    (_, seat) => shared ?? before?.latches[seat] ?? createLatch(),
  );
  const botInput = people < game.players ? createBots(cartridge, game, seed, 'human') : undefined;
  const seats = [...Array(game.players).keys()];
  const isMixed = botInput !== undefined;
  /** The seat that has the shared latch. It is passed on only while no button is down. */
  let active = 0;

  /** A list that was returned never changes. It is returned again for as long as it is right. */
  let inputs: readonly Input[] = seats.map(() => 0);

  function readInputs(state: unknown): readonly Input[] {
    const turn = shared && !shared.isHolding ? cartridge.turn!(state) : active;
    if (latches[turn]) active = turn;
    let changed: Input[] | undefined;
    for (let seat = 0; seat < seats.length; seat++) {
      const input = inputOf(state, seat);
      if (input !== inputs[seat]) (changed ??= [...inputs])[seat] = input;
    }
    return (inputs = changed ?? inputs);
  }

  function inputOf(state: unknown, seat: number): Input {
    if (seat >= people) return botInput!(state, seat);
    return shared && seat !== active ? 0 : latches[seat]!.take();
  }

  return {
    latches,
    player: isMixed && people === 1 ? 0 : undefined,
    bots: isMixed ? seats.slice(people) : undefined,
    names: isMixed
      ? seats.map((seat) => (seat < people ? playerName(seat) : botName(seat)))
      : undefined,
    readInputs,
  };
}
