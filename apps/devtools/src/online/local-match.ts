import { clone, createLatch, createRandom, type Input, type Latch } from '@arcade/loop';
import { createBots, type Cartridge } from '@arcade/loop/cartridge';
import type { Replay } from '@arcade/loop/replay';
import { createHub, joinHub, type Hub, type HubPeer } from '@arcade/loop/rollback';
import { carryOver } from '../state/carry-over.ts';
import { withPatches } from '../state/path.ts';
import type { Crash } from '../timeline/timeline.ts';
import { startOf, type Version } from '../timeline/version.ts';
import { Link, type Conditions } from './link.ts';

const MAX_SHOWN_SEATS = 4;
/** As in the apps. */
const INPUT_DELAY = 2;

/** One player's machine, with its connection to the hub. */
export interface Seat {
  peer: HubPeer;
  up: Link;
  down: Link;
  /** The events of the last tick. */
  events: unknown[];
  /** An input that the peer has not taken yet. */
  offered?: Input;
}

/** The numbers of seats that a game can be tried with. It is empty for a game of one player. */
export function seatCounts({ options }: Cartridge, players: number): number[] {
  const field = options.players?.field;
  if (field?.kind !== 'integer') return players > 1 ? [players] : [];
  const counts = [2, 3, MAX_SHOWN_SEATS].filter((each) => each >= field.min && each <= field.max);
  return counts.length > 0 || players < 2 ? counts : [players];
}

/** An online match in one page: the real hub and peers, on a simulated network. */
export class LocalMatch {
  readonly version: Version;
  readonly seats: readonly Seat[];
  /** The keys of the person. They play in the seat `played`, and bots play the others. */
  readonly latch: Latch = createLatch();
  played = 0;
  /** Stops the clocks of the hub, the peers and the network alike. */
  isPaused = false;
  crash: Crash | undefined;
  readonly #hub: Hub;
  readonly #botInput: (state: unknown, player: number) => Input;
  readonly #isContinued: boolean;
  #time = 0;

  /** Throws what the game's `init` throws. With a `state`, the match goes on from it. */
  constructor(version: Version, conditions: Conditions, state?: unknown) {
    const { build, setup } = version;
    const { seed } = setup;
    const game = state === undefined ? version.game : { ...version.game, init: () => clone(state) };
    const random = createRandom(seed, 'network');
    this.version = version;
    this.#isContinued = state !== undefined;
    this.#botInput = createBots(build.cartridge, version.game, seed, 'human');
    this.#hub = createHub({
      players: game.players,
      tickRate: game.tickRate,
      send: (player, bytes) => this.seats[player]!.down.send(bytes, this.#time),
    });
    this.seats = Array.from({ length: game.players }, (_, player): Seat => {
      const [up, down] = [new Link(conditions, random), new Link(conditions, random)];
      const events: unknown[] = [];
      const peer = joinHub({
        ...{ game, seed, player, settings: setup.settings[player], inputDelay: INPUT_DELAY },
        send: (bytes) => up.send(bytes, this.#time),
        emit: (event) => events.push(event),
      });
      return { peer, up, down, events };
    });
  }

  get shownSeats(): readonly Seat[] {
    return this.seats.slice(0, MAX_SHOWN_SEATS);
  }

  /** The confirmed ticks. A match that went on from a state has no replay. */
  get replay(): (() => Replay) | undefined {
    return this.#isContinued ? undefined : this.seats[this.played]!.peer.replay;
  }

  /** Call it at the tick rate. */
  update(): void {
    for (const { events } of this.seats) events.length = 0;
    if (this.crash || this.isPaused) return;
    this.#time += 1000 / this.version.game.tickRate;
    try {
      this.seats.forEach((seat, player) => this.#updateSeat(seat, player));
      this.#hub.tick();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    this.crash ??= { tick: this.seats[this.played]!.peer.predictedTick, error };
  }

  /** A match under new rules. It goes on from this one's state, if that is sound and fits them. */
  continueWith(version: Version, conditions: Conditions): LocalMatch {
    const { peer } = this.seats[this.played]!;
    const isSound = !this.crash && peer.phase === 'playing';
    const merge =
      isSound && version.game.players === this.seats.length
        ? carryOver(startOf(this.version), startOf(version), peer.state)
        : undefined;
    const fits = merge && merge.added.length + merge.retyped.length === 0;
    const state = fits ? withPatches(peer.state, merge.patches) : undefined;
    const match = new LocalMatch(version, conditions, state);
    match.played = Math.min(this.played, match.seats.length - 1);
    match.isPaused = this.isPaused;
    return match;
  }

  #updateSeat(seat: Seat, player: number): void {
    const { peer, up, down } = seat;
    for (const bytes of down.receive(this.#time)) peer.receive(bytes);
    const botInput = (): Input =>
      peer.phase === 'playing' ? this.#botInput(peer.state, player) : 0;
    const input = seat.offered ?? (player === this.played ? this.latch.take() : botInput());
    seat.offered = peer.tick(input) ? undefined : input;
    for (const bytes of up.receive(this.#time)) this.#hub.receive(player, bytes);
  }
}
