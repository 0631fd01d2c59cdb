import type { Game, Input, Json, Latch } from '@arcade/loop';
import { botName, type Cartridge } from '@arcade/loop/cartridge';
import { createRecorder, replayLimits } from '@arcade/loop/recorder';
import type { Recorder, Replay } from '@arcade/loop/replay';
import { playByBots } from './bots.ts';
import type { Ghost, Rival } from './ghost.ts';
import { createLocalSeats } from './local-seats.ts';
import { randomSeed } from './seed.ts';
import type { Session } from './session.ts';
import type { UnrankedReason } from './unranked.ts';

const NO_EVENTS = /* @__PURE__ */ Object.freeze<unknown[]>([]) as unknown[];

/** The screen that a round is on. */
export type Screen = 'start' | 'playing' | 'paused' | 'over';

/** One game at this keyboard, from its start screen to its end. To restart, make another. */
export interface Round<State = unknown, Event = unknown> extends Session<State, Event> {
  readonly seed: number;
  readonly screen: Screen;
  /** The run that the player chose to race. */
  readonly rival: Rival | undefined;
  ghost?: Ghost;
  /** One for each person at this screen. They have the first seats, and bots have the rest. */
  readonly latches: readonly Latch[];
  /** Why the round does not count for records. It is `undefined` while the round counts. */
  readonly unrankedReason: UnrankedReason | undefined;
  /** The tick at which the player took over a replay, if they did. */
  readonly takenOverAt: number | undefined;
  /** Whether every person has lost, while bots play on. */
  readonly isOut: boolean;
  /** Whether the people who are out have chosen to watch the rest. */
  readonly isWatching: boolean;
  /** Where people play with bots, the place of each person who has lost. The winner's is 1. */
  readonly places: readonly (number | undefined)[];
  /** How many updates have passed since the game ended, or since `isOut` began. */
  readonly ticksSinceEnd: number;
  /** Once the people are out, lets them watch the rest. */
  watch(): void;
  /** The most people that can play now. */
  readonly maxPeople: number;
  /**
   * Changes how many people play. Bots have the other seats. On the start screen, a game with an
   * option `players` grows to seat everybody, which replaces `game` and `state`. Later, people can
   * only take over from bots.
   */
  setPeople(people: number): void;
  /** Leaves the start or the pause screen. */
  play(): void;
  /** Pauses, and releases every key. */
  pause(): void;
  /** Shows or hides hints. Once they were shown, the round does not count for records. */
  showHints(shown: boolean): void;
  /** The replay of the game so far. After a tick that threw, it ends before that tick. */
  replay(): Replay;
  /** What `crashReportOf` needs. It calls no function of the game. */
  recording(): Recording;
}

/** How a round got to where it is. */
export interface Recording {
  played: Omit<Replay, 'scores' | 'outcomes'>;
  /** Where the last update stopped, if it threw before its tick was recorded. */
  failedIn: 'bot' | 'step' | undefined;
  /** The inputs of the last `step`. */
  inputs: readonly Input[];
  /** The tick at which the bots that play now began. */
  botsSince: number;
}

/** How to set up a round. */
export interface RoundConfig {
  /** The options that differ from the defaults. Unless they only choose a level, it sets no record. */
  options?: unknown;
  /** The default is the newest. A round of an older revision does not count for records. */
  revision?: number;
  /** The default is a random seed. */
  seed?: number;
  /** One for each player. */
  settings?: readonly Json[];
  /** How many people play, as for `setPeople`. The default is the cartridge's `people`. */
  people?: number;
  /** Whether bots play in every seat. Bots play at a person's pace. */
  bots?: boolean;
  /** The run to race. `raceAgainst` gives it with its seed and its rules. */
  rival?: Rival;
}

/** A round on its start screen. Throws what `cartridge.create` and `game.init` throw. */
export function createRound<State, Event>(
  cartridge: Cartridge<State, Event>,
  config: RoundConfig = {},
): Round<State, Event> {
  const { seed = randomSeed(), settings, bots = false } = config;
  const chosen = cartridge.create(config.options, config.revision);

  function setUpFor(people = 1): RecordedGame {
    const players = Math.min(Math.floor(people), mostSeats(cartridge));
    const options = { ...(chosen.options as object), players };
    const game = players > chosen.players ? cartridge.create(options, chosen.revision) : chosen;
    return {
      game,
      state: game.init(seed, settings),
      recorder: createRecorder(game, seed, settings),
    };
  }

  const isOldRevision = chosen.revision < cartridge.revision;
  return roundFrom({
    ...setUpFor(config.people),
    cartridge,
    seed,
    setUpFor,
    people: config.people,
    rival: config.rival,
    unrankedReason: bots ? 'bots' : isOldRevision ? 'options' : undefined,
  }) as Round<State, Event>;
}

/** The most seats that a cartridge's option `players` gives, or 0 if it has no such option. */
function mostSeats({ options }: Cartridge): number {
  const field = options.players?.field;
  return field?.kind === 'integer' ? field.max : 0;
}

/** A game at some tick, with the record of how it got there. */
interface RecordedGame {
  game: Game<unknown, unknown>;
  state: unknown;
  recorder: Recorder;
}

interface RoundSnapshot extends RecordedGame {
  cartridge: Cartridge;
  seed: number;
  people: number | undefined;
  unrankedReason: UnrankedReason | undefined;
  takenOverAt?: number | undefined;
  rival?: Rival | undefined;
  /** Sets the game up anew, with a seat for each of so many people. */
  setUpFor?(people: number): RecordedGame;
}

/** Creates a round from a snapshot. It begins paused, unless no tick has been played. */
export function roundFrom(snapshot: RoundSnapshot): Round {
  const { cartridge, seed, setUpFor } = snapshot;
  let { game, state, recorder } = snapshot;
  const allBots = snapshot.unrankedReason === 'bots' && playByBots(cartridge, game, seed, 'human');
  let seats = createLocalSeats(cartridge, game, seed, allBots ? game.players : snapshot.people);
  let screen: Screen = recorder.ticks === 0 ? 'start' : game.isOver(state) ? 'over' : 'paused';
  let tick = recorder.ticks;
  let botsSince = tick;
  let inputs: readonly Input[] = [];
  /** The part of an update that is running. It stays set if that throws. */
  let failedIn: Recording['failedIn'];
  let ticksSinceEnd = 0;
  let hints = false;
  const firstReason = (): UnrankedReason | undefined =>
    snapshot.unrankedReason ??
    (hasOtherOptions(recorder.replay(state), cartridge) ? 'options' : undefined);
  let unrankedReason = firstReason();
  /** Taken at the limit of a replay or after a crash, so that the game is not played again. */
  let truncatedReplay: Replay | undefined;
  const botNames = allBots && Array.from({ length: game.players }, (_, seat) => botName(seat));
  const places: (number | undefined)[] = [];
  let isOut = false;
  let isWatching = false;
  /** A person who lost before the snapshot has no known place. */
  const hadLost = game.status(state).outcomes.map((outcome) => outcome === 'lost');

  function notePlaces(): void {
    const { outcomes } = game.status(state);
    const place = 1 + outcomes.filter((outcome) => outcome !== 'lost').length;
    const people = outcomes.slice(0, seats.latches.length);
    people.forEach((outcome, seat) => {
      if (outcome === 'lost' && !hadLost[seat]) places[seat] ??= place;
    });
    isOut = people.every((outcome) => outcome === 'lost');
  }

  function maxPeople(): number {
    if (screen === 'start' && !allBots)
      return Math.max(game.players, setUpFor ? mostSeats(cartridge) : 0);
    // A team's record must not begin with the help of bots.
    const isClosed = screen === 'over' || isOut || (cartridge.ranking.team && !unrankedReason);
    return isClosed ? seats.latches.length : game.players;
  }

  function setPeople(people: number): void {
    if (allBots) return;
    if (screen === 'start') {
      if (setUpFor && mostSeats(cartridge) > 0) ({ game, state, recorder } = setUpFor(people));
      unrankedReason = hints ? unrankedReason : firstReason();
      seats = createLocalSeats(cartridge, game, seed, people);
    } else if (people > seats.latches.length && seats.latches.length < maxPeople()) {
      seats = createLocalSeats(cartridge, game, seed, people, seats);
      botsSince = tick;
    }
  }

  /** Those of the current tick. Most ticks have none, and then need no new list. */
  let events = NO_EVENTS;
  function emit(event: unknown): void {
    if (events === NO_EVENTS) events = [];
    events.push(event);
  }

  const round: Round = {
    cartridge,
    seed,
    rival: snapshot.rival,
    setPeople,
    get game() {
      return game;
    },
    get state() {
      return state;
    },
    get maxPeople() {
      return maxPeople();
    },
    places,
    takenOverAt: snapshot.takenOverAt,
    get latches() {
      return seats.latches;
    },
    get player() {
      return seats.player;
    },
    get bots() {
      return seats.bots;
    },
    get names() {
      return botNames || seats.names;
    },
    get tick() {
      return tick;
    },
    get screen() {
      return screen;
    },
    get paused() {
      return screen === 'start' || screen === 'paused';
    },
    get hints() {
      return hints;
    },
    get unrankedReason() {
      return unrankedReason;
    },
    get ticksSinceEnd() {
      return ticksSinceEnd;
    },
    get isOut() {
      return isOut && screen !== 'over';
    },
    get isWatching() {
      return isWatching;
    },
    watch() {
      isWatching = isOut;
    },
    play() {
      if (screen !== 'start' && screen !== 'paused') return;
      for (const latch of seats.latches) latch.clear();
      // Some options end a game before its first tick.
      screen = game.isOver(state) ? 'over' : 'playing';
    },
    pause() {
      for (const latch of seats.latches) latch.clear();
      if (screen === 'playing') screen = 'paused';
    },
    showHints(shown) {
      hints = shown && cartridge.hints;
      if (hints && screen !== 'over') unrankedReason ??= 'hints';
    },
    update() {
      events = NO_EVENTS;
      round.ghost?.update();
      if (screen === 'over' || isOut) ticksSinceEnd++;
      if (screen !== 'playing') return events;
      if (tick === replayLimits.ticks) truncatedReplay = recorder.replay(state);
      failedIn = 'bot';
      inputs = (allBots || seats.readInputs)(state);
      failedIn = 'step';
      game.step(state, inputs, emit);
      if (!truncatedReplay) recorder.record(inputs);
      failedIn = undefined;
      tick++;
      if (seats.bots && !isOut) notePlaces();
      if (game.isOver(state)) screen = 'over';
      return events;
    },
    replay() {
      // A step that threw has left the state half changed.
      if (failedIn === 'step') truncatedReplay ??= recorder.replay();
      return truncatedReplay ?? recorder.replay(state);
    },
    recording: () => ({ played: recorder.played(), failedIn, inputs, botsSince }),
  };
  return round;
}

/** A replay of a cartridge names only the options that differ from its defaults. */
function hasOtherOptions({ options }: Replay, { levels }: Cartridge): boolean {
  return Object.keys(options ?? {}).length > 0 && !levels?.isStandard(options);
}
