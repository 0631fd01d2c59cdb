import type { Game, Json, Latch, Status } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import type { Replay } from '@arcade/loop/replay';
import type { Lobby, Socket } from '../room/protocol.ts';

/** `waiting` is the lobby. `over` is the lobby too, with the result of the last game. */
export type MatchPhase = 'connecting' | 'waiting' | 'countdown' | 'playing' | 'over' | 'failed';

/**
 * Online play in a room, rematches included. Its `game` changes with each of them. The methods that
 * change the lobby do nothing until there is a `lobby`.
 */
export interface Match {
  readonly cartridge: Cartridge;
  readonly game: Game<unknown, unknown>;
  /** The state to draw. Read it again in each frame, because a rollback may replace it. */
  readonly state: unknown;
  readonly tick: number;
  readonly hints: false;
  /** What to call each player of the latest game. */
  readonly names?: readonly Text[];
  /** The seats that bots play in it. */
  readonly bots?: readonly number[];
  /** Call it `game.tickRate` times a second. Returns the game's events of that tick. */
  update(): readonly unknown[];
  readonly phase: MatchPhase;
  /** What the player should know now, in any phase. */
  readonly notice: Text | undefined;
  /** Why the room is out of reach, such as `room is full`. The phase is then `failed`, or stays `over`. */
  readonly failure: string | undefined;
  /** The code of the room. */
  readonly room: string;
  /** What proves that a seat is this player's. Store it, and give it to the next match in this room. */
  readonly secret: string;
  /** Who is in the room. It is a new object after each change, and `undefined` until the room answers. */
  readonly lobby: Lobby | undefined;
  /** The game that the room plays next. */
  readonly nextGame: Game<unknown, unknown>;
  /** The player at this screen, counted from 0. A spectator has none. */
  readonly player: number | undefined;
  /** The players who are missing from a game that goes on without them. */
  readonly absent: readonly number[];
  /** The players who have resigned from the latest game, or left it. */
  readonly resigned: readonly number[];
  /**
   * The place of each player, from 1, once the latest game is over or a player has resigned from it.
   * Whoever went out later is ahead. A player who was still playing has none.
   */
  readonly places: readonly (number | undefined)[] | undefined;
  readonly latch: Latch;
  /** Whole seconds until play. */
  readonly countdown: number;
  /** The round trip to the room, in milliseconds, once it is known. A spectator has none. */
  readonly ping: number | undefined;
  /** The status at the last confirmed tick. A player who has resigned has `lost`. */
  readonly status: Status;
  /** How many updates have passed since the latest game ended. */
  readonly ticksSinceEnd: number;
  /** Says whether the player is ready. A match or a rematch starts when all are. */
  setReady(isReady: boolean): void;
  setName(name: string): void;
  /** Takes an empty seat, from another seat or as a spectator. */
  sit(seat: number): void;
  /** For the owner: empties a seat, or gives it to a bot. A player who is there keeps their seat. */
  setSeat(seat: number, holder: 'empty' | 'bot'): void;
  /** For the owner: changes some options of the next game. Throws what `cartridge.create` throws. */
  setOptions(changes: object): void;
  /**
   * Gives up the game, and stays in the room. The last player who is left wins. If only bots are left,
   * it ends the game for everybody.
   */
  resign(): void;
  /** After a failure, connects again. With `watches`, it then asks for no seat. */
  retry(watches?: boolean): void;
  /** The confirmed ticks of the latest game, once one has begun. It stays if the game breaks off. */
  replay(): Replay | undefined;
  /** Disconnects. The seat is kept for ten minutes. */
  close(): void;
  /** Resigns, gives up the seat, and disconnects. */
  leave(): void;
}

/** How to open or join a room. */
export interface MatchConfig {
  /** Opens a socket to a room, such as `new WebSocket(relayAddress(page, room))`. */
  connect: (room: string) => Socket;
  /** The code of the room. A relay takes only 24 hex digits. The default is a new code. */
  room?: string;
  /** Whether to open the room, if it is not open. The default is to do so only without `room`. */
  opens?: boolean;
  /** The options of a room that this match opens. A room that is open has its own. */
  options?: unknown;
  /** The revision of the game in such a room. The default is the newest. */
  revision?: number;
  /** This player's own settings. */
  settings?: Json;
  /** The name that the others see. It is cut to 16 characters. */
  name?: string;
  /** Whether to join as a spectator. */
  watches?: boolean;
  /**
   * The `secret` of an earlier match in this room. Its seat is taken over, even if it is in use. A
   * secret of your own has 16 to 64 letters, digits and hyphens. The default is a random one.
   */
  secret?: string;
  /** Up to eight other earlier secrets. The seat of one is taken over only if its player is away. */
  formerSecrets?: readonly string[];
}
