import { checkRules } from '../check-rules.ts';
import type { Emit, Game, Json } from '../game.ts';
import { quote } from '../quote.ts';

/** What {@link createPeer} plays, and how. Both sides must give the same `game` and `seed`. */
export interface PeerConfig<State = unknown, Event = never> {
  /** A game for two. */
  game: Game<State, Event>;
  /** Give each match on one connection its own: it tells their packets apart. */
  seed: number;
  /** 0 on one side, and 1 on the other. */
  player: number;
  /** Carries a packet to the other peer's `receive`. It may lose, repeat or reorder packets. */
  send: (bytes: Uint8Array) => void;
  /** This player's own settings. The handshake brings the other's. */
  settings?: Json;
  /**
   * Hears each event once, from inside `tick`, as soon as it is predicted. A rollback may undo
   * what was heard, so use it for sound and sparks, and `status` for results.
   */
  emit?: Emit<Event>;
  /** Ticks before an own input acts, from 0 to 60. Each hides one of the network's. 0 unless given. */
  inputDelay?: number;
  /** The most ticks to predict, from 1 to 240; then the peer waits. 30 unless given. */
  window?: number;
  /** Ticks of `silence` after which a match has timed out. Ten seconds' worth unless given. */
  timeout?: number;
}

/** The numbers of a config, checked and with their defaults. */
export function readLimits<State, Event>(
  config: PeerConfig<State, Event>,
): Required<Pick<PeerConfig, 'inputDelay' | 'window' | 'timeout'>> {
  checkRules(config.game, "A peer's game");
  if (typeof config.send !== 'function') throw new TypeError('A peer needs a send function.');
  const { game, seed, player, inputDelay = 0, window = 30, timeout = 10 * game.tickRate } = config;
  if (game.players !== 2) {
    throw new RangeError(
      `Online play needs a game for 2 players, and ${game.id} has ${game.players}.`,
    );
  }
  checkWhole('seed', seed, 0, 0xffff_ffff);
  checkWhole('player', player, 0, 1);
  checkWhole('inputDelay', inputDelay, 0, 60);
  checkWhole('window', window, 1, 240);
  if (!(timeout >= 1)) throw new RangeError(`timeout must be at least 1 tick, not ${timeout}.`);
  return { inputDelay, window, timeout };
}

function checkWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(
    `${name} must be a whole number from ${min} to ${max}, not ${quote(value)}.`,
  );
}
