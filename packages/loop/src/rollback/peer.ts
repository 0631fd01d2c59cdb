import type { Status } from '../game.ts';
import type { Replay } from '../replay/replay.ts';
import type { Failure } from './failure.ts';

/** Where a match stands. The last three are final, and have a `failure`. */
export type Phase = 'connecting' | 'playing' | 'over' | 'refused' | 'desync' | 'timed out';

/** One side of an online match. */
export interface Peer<State = unknown> {
  /** Takes a packet from the other side, and drops any that is damaged. It never calls `send`. */
  receive(bytes: Uint8Array): void;
  /**
   * Call it once per local tick, in every phase: it sends what the other side still lacks, also
   * after the end. Says whether it took the input; it drops it when it waits.
   */
  tick(input: number): boolean;
  /** The predicted state, to draw. A rollback replaces it, so read it anew after each tick. */
  readonly state: State;
  /** How many ticks `state` has played, up to game over. */
  readonly predictedTick: number;
  /** How many ticks have every player's real input. It goes on counting after game over. */
  readonly confirmedTick: number;
  /** The scores and outcomes of the confirmed ticks alone. */
  readonly status: Status;
  /** `"over"` means that the confirmed game is. A desync in its last ticks may still follow. */
  readonly phase: Phase;
  readonly failure: Failure | undefined;
  /** The mean round trip, in ticks; 0 until one is known. */
  readonly roundTrip: number;
  /** Ticks since the other player's last new input. It counts while connecting too, with no timeout. */
  readonly silence: number;
  /** The confirmed ticks, up to game over, as an ordinary replay. */
  replay(): Replay;
}
