import { checkRules } from './check-rules.ts';
import type { Bot, Game, Rules } from './game.ts';
import { createRandom } from './random.ts';

/** The state of a game with a seated bot. */
export interface Seated<State, Memory = unknown> {
  /** The state of the game that the bot sits in. */
  game: State;
  /** The bot's memory. */
  bot: Memory;
}

/**
 * Seats a bot in a game as a computer opponent, which leaves one player fewer.
 *
 * The bot's memory is part of the state, so a replay cannot forge its moves and a rollback
 * covers its plan. The result keeps the inner game's id: a cartridge gives it one of its own.
 *
 * @param seat - The player whom the bot replaces; the last unless given. Its score and outcome
 * leave the status.
 */
export function seatBot<State, Event, Memory>(
  game: Game<State, Event>,
  bot: Bot<State, Memory>,
  seat?: number,
): Game<Seated<State, Memory>, Event>;
/** Seats a bot in rules that have no name yet. */
export function seatBot<State, Event, Memory>(
  game: Rules<State, Event>,
  bot: Bot<State, Memory>,
  seat?: number,
): Rules<Seated<State, Memory>, Event>;
export function seatBot<State, Event, Memory>(
  game: Rules<State, Event>,
  bot: Bot<State, Memory>,
  seat = (game.players ?? 1) - 1,
): Rules<Seated<State, Memory>, Event> {
  checkRules(game, "seatBot's first argument");
  if (typeof bot?.input !== 'function') {
    throw new TypeError("seatBot's second argument must be a bot, with init and input.");
  }
  const seats = game.players ?? 1;
  if (!Number.isInteger(seat) || seat < 0 || seat >= seats) {
    throw new RangeError(`The bot's seat must be from 0 to ${seats - 1}, not ${seat}.`);
  }
  const held = new Array<number>(seats).fill(0);
  return {
    ...game,
    players: seats - 1,
    init(seed, settings = []) {
      const bySeat = held.map((_, at) => (at === seat ? {} : (settings[playerAt(at, seat)] ?? {})));
      const botSeed = createRandom(seed, `seat ${seat}`)[0] >>> 0;
      return { game: game.init(seed, bySeat), bot: bot.init(botSeed) };
    },
    step(state, inputs, emit) {
      if (game.isOver(state.game)) return;
      for (let at = 0; at < seats; at++) {
        held[at] =
          at === seat ? bot.input(state.game, state.bot, seat) : (inputs[playerAt(at, seat)] ?? 0);
      }
      game.step(state.game, held, emit);
    },
    isOver: (state) => game.isOver(state.game),
    status(state) {
      const status = game.status(state.game);
      status.scores.splice(seat, 1);
      status.outcomes.splice(seat, 1);
      return status;
    },
  };
}

function playerAt(seat: number, botSeat: number): number {
  return seat < botSeat ? seat : seat - 1;
}
