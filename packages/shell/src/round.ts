import type { Game, Json } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import { createRecorder, replayLimits, type Recorder, type Replay } from '@arcade/loop/replay';
import { playByBots } from './bots.ts';
import { createLatch, type Latch } from './latch.ts';
import { freshSeed } from './seed.ts';
import type { Showing } from './view.ts';

export type Screen = 'start' | 'playing' | 'paused' | 'over';

/** Why a round's result is no record. */
export type Help = 'options' | 'hints' | 'replay' | 'bots';

/** One game at this keyboard, from its start screen to its end. To restart, make another. */
export interface Round extends Showing {
  readonly seed: number;
  readonly screen: Screen;
  /** One for each player. */
  readonly latches: readonly Latch[];
  /** Set once the result can no longer be a record. */
  readonly help: Help | undefined;
  /** Leaves the start or the pause screen. */
  play(): void;
  /** Pauses, and lets go of every key. */
  pause(): void;
  showHints(shown: boolean): void;
  /** The game so far. */
  replay(): Replay;
}

export interface RoundConfig {
  options?: unknown;
  revision?: number;
  /** A fresh one unless given. */
  seed?: number;
  /** One for each player. */
  settings?: readonly Json[];
  /** Whether bots play, at a person's pace. */
  bots?: boolean;
}

/** A round on its start screen. Throws what `cartridge.create` and `game.init` throw. */
export function createRound(cartridge: Cartridge, config: RoundConfig = {}): Round {
  const { seed = freshSeed(), settings, bots = false } = config;
  const game = cartridge.create(config.options, config.revision);
  const state = game.init(seed, settings);
  const recorder = createRecorder(game, seed, settings);
  return roundFrom({ cartridge, game, seed, state, recorder, help: bots ? 'bots' : undefined });
}

/** A game at some tick, with the record of how it got there. */
interface Position {
  cartridge: Cartridge;
  game: Game<unknown, unknown>;
  seed: number;
  state: unknown;
  recorder: Recorder;
  help: Help | undefined;
}

/** A round that goes on from a position. After the first tick it begins paused. */
export function roundFrom(position: Position): Round {
  const { cartridge, game, seed, state, recorder } = position;
  const latches = Array.from({ length: game.players }, createLatch);
  const readInputs =
    position.help === 'bots'
      ? playByBots(cartridge, game, seed, 'human')
      : (): number[] => latches.map((latch) => latch.take());
  let screen: Screen = recorder.ticks === 0 ? 'start' : game.isOver(state) ? 'over' : 'paused';
  let tick = recorder.ticks;
  let hints = false;
  let help = position.help ?? (hasOtherOptions(recorder.replay(state)) ? 'options' : undefined);
  /** Play goes on past the longest replay, which then holds the game's beginning. */
  let longest: Replay | undefined;

  return {
    cartridge,
    game,
    seed,
    state,
    latches,
    get tick() {
      return tick;
    },
    get screen() {
      return screen;
    },
    get hints() {
      return hints;
    },
    get help() {
      return help;
    },
    play() {
      if (screen !== 'start' && screen !== 'paused') return;
      for (const latch of latches) latch.clear();
      screen = 'playing';
    },
    pause() {
      for (const latch of latches) latch.clear();
      if (screen === 'playing') screen = 'paused';
    },
    showHints(shown) {
      hints = shown && cartridge.hints;
      if (hints && screen !== 'over') help ??= 'hints';
    },
    update() {
      const events: unknown[] = [];
      if (screen !== 'playing') return events;
      if (tick === replayLimits.ticks) longest = recorder.replay(state);
      const inputs = readInputs(state);
      game.step(state, inputs, (event) => events.push(event));
      if (!longest) recorder.record(inputs);
      tick++;
      if (game.isOver(state)) screen = 'over';
      return events;
    },
    replay: () => longest ?? recorder.replay(state),
  };
}

/** A replay of a cartridge names only the options that differ from its defaults. */
function hasOtherOptions({ options }: Replay): boolean {
  return Object.keys(options ?? {}).length > 0;
}
