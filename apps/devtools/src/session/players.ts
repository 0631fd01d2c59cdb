import type { Input, Latch } from '@arcade/loop';
import { createRecorder } from '@arcade/loop/replay';
import { createLocalSeats, playByBots, type LocalSeats } from '@arcade/shell';
import type { Version } from '../timeline/version.ts';

/** Who gives the inputs of new ticks: people in the first seats, and the game's bot in the rest. */
export class Players {
  /** How many people were asked for. With 0, bots play in every seat. */
  readonly people: number;
  readonly seats: LocalSeats;
  readonly #readInputs: (state: unknown) => readonly Input[];
  readonly areAllBots: boolean;
  readonly #game: Version['game'];

  /** Bots start with an empty memory. The latches of `before` stay, with the keys that are down. */
  constructor({ build, game, setup }: Version, people: number, before?: Players) {
    const { cartridge } = build;
    this.people = people;
    this.#game = game;
    this.areAllBots = people === 0 && cartridge.bot !== undefined;
    // The earlier seats as a whole would keep every earlier build alive.
    const kept = before && { latches: before.latches };
    this.seats = createLocalSeats(cartridge, game, setup.seed, Math.max(1, people), kept);
    this.#readInputs = this.areAllBots
      ? playByBots(cartridge, game, setup.seed, 'human')
      : this.seats.readInputs;
  }

  get latches(): readonly Latch[] {
    return this.seats.latches;
  }

  readInputs(state: unknown): readonly Input[] {
    const inputs = this.#readInputs(state);
    // A recorder refuses a bot's bad input, as it does in any host.
    if (this.areAllBots || this.seats.bots) createRecorder(this.#game, 0).record(inputs);
    return inputs;
  }

  /** Whether somebody held a button in the inputs that were read last. */
  get isAnyPressing(): boolean {
    return this.latches.some((latch) => latch.isHolding);
  }

  releaseAll(): void {
    for (const latch of this.latches) latch.clear();
  }
}
