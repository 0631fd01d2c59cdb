// A game knows nothing of resigning, and a room knows nothing of the game. So each peer works out the
// result from the tick at which each seat went out. All peers have the same ticks, so they agree.
import type { Game, Status } from '@arcade/loop';
import type { Resignation } from '../room/protocol.ts';

/** The outcomes, from the best to the worst. */
const RANKING = ['won', 'drawn', null, 'lost'];

/** How a game ended for the player at this screen. */
export interface Result {
  outcomes: Status['outcomes'];
  /** The place of each seat, from 1. A seat that was still playing has none. */
  places: (number | undefined)[];
  /** It is `false` if this player has resigned from a game that goes on. */
  isOverForAll: boolean;
}

export interface Standings {
  /** The seats that have resigned, up to the confirmed tick. */
  readonly resigned: readonly number[];
  /** Once a seat has resigned, the place of each that is out while the game goes on. */
  readonly places: Result['places'] | undefined;
  /** Takes each confirmed state, in order. */
  confirm(state: unknown, tick: number): void;
  /** The result, once there is one. `status` is that of the confirmed state. */
  result(status: () => Status): Result | undefined;
}

interface StandingsConfig {
  game: Game<unknown, unknown>;
  player: number | undefined;
  bots: readonly number[];
  /** The list may grow. */
  resignations: readonly Resignation[];
}

export function createStandings({ game, player, bots, resignations }: StandingsConfig): Standings {
  const seats = [...Array(game.players).keys()];
  const people = seats.filter((seat) => !bots.includes(seat));
  /** When the game gave each seat an outcome. */
  const decidedAt = seats.map(() => Infinity);
  let overAt = Infinity;
  let confirmedTick = 0;

  function confirm(state: unknown, tick: number): void {
    confirmedTick = tick;
    if (overAt < tick) return;
    if (game.isOver(state)) overAt = tick;
    game.status(state).outcomes.forEach((outcome, seat) => {
      if (outcome !== null) decidedAt[seat] = Math.min(decidedAt[seat]!, tick);
    });
  }

  /** A fraction of a tick keeps the order of two who resign while the match stands still. */
  function resignedAt(seat: number): number {
    const at = resignations.findIndex((each) => each.seat === seat && each.tick <= confirmedTick);
    return at < 0 ? Infinity : resignations[at]!.tick + (at + 1) / (seats.length + 1);
  }

  const outAt = (seat: number): number => Math.min(decidedAt[seat]!, resignedAt(seat));

  /** After a resignation, a game ends when one seat is left. One that leaves only bots ends it too. */
  function endTime(): number {
    const times = seats.map(resignedAt);
    const [, secondLast] = seats.map(outAt).sort((one, other) => other - one || 0);
    const lastPerson = Math.max(...people.map(outAt));
    const oneIsLeft = Math.max(Math.min(...times), secondLast!);
    return Math.min(overAt, oneIsLeft, ...times.filter((time) => time >= lastPerson));
  }

  function result(status: () => Status): Result | undefined {
    if (overAt === Infinity && resignations.length === 0) return undefined;
    const forAll = endTime();
    const end = forAll < Infinity || player === undefined ? forAll : resignedAt(player);
    if (end === Infinity) return undefined;
    const { outcomes: decided, scores } = status();
    const outcomes = seats.map((seat) => {
      if (outAt(seat) > end) return null;
      return resignedAt(seat) < decidedAt[seat]! ? 'lost' : (decided[seat] ?? null);
    });
    const playing = seats.filter((seat) => outcomes[seat] === null);
    if (end < overAt && playing.length === 1 && !outcomes.includes('won')) {
      outcomes[playing[0]!] = 'won';
    }
    /** Of those who lost, the later is ahead. At the end of the game, the score decides. */
    function isAhead(one: number, other: number): boolean {
      const [first, second] = [one, other].map((seat) => RANKING.indexOf(outcomes[seat] ?? null));
      if (first !== second || outcomes[one] !== 'lost') return first! < second!;
      if (outAt(one) !== outAt(other)) return outAt(one) > outAt(other);
      return outAt(one) === overAt && scores[one]! > scores[other]!;
    }
    const places = seats.map((seat) =>
      outcomes[seat] === null ? undefined : 1 + seats.filter((each) => isAhead(each, seat)).length,
    );
    return { outcomes, places, isOverForAll: forAll < Infinity };
  }

  return {
    confirm,
    result,
    get places() {
      if (resignations.length === 0) return undefined;
      const times = seats.map(outAt);
      return times.map((time) =>
        time === Infinity ? undefined : 1 + times.filter((other) => other > time).length,
      );
    },
    get resigned() {
      const end = endTime();
      return seats.filter((seat) => resignedAt(seat) < decidedAt[seat]! && resignedAt(seat) <= end);
    },
  };
}
