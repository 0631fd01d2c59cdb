import type { Game } from '../game.ts';
import { oneLine } from '../one-line.ts';
import { quote } from '../quote.ts';
import { malformed, ReplayError } from './refusal.ts';
import type { Header, Replay } from './replay.ts';

/** What it takes of a cartridge to play its replays. */
export interface GameSource<State = unknown, Event = unknown> {
  readonly id: string;
  /** The newest revision. */
  readonly revision: number;
  create(options?: unknown, revision?: number): Game<State, Event>;
}

/**
 * The game that a replay was played in, ready for `createPlayer`.
 *
 * @throws ReplayError for an unknown game or revision, and for bad options or settings.
 */
export function findGame<State, Event>(
  replay: Replay,
  cartridges: readonly GameSource<State, Event>[],
): Game<State, Event> {
  const game = createGame(replay, replay.inputs.length, findCartridge(replay, cartridges));
  orBadOptions(() => game.init(replay.seed, replay.settings));
  return game;
}

export function findCartridge<State, Event>(
  { id, revision }: Header,
  cartridges: readonly GameSource<State, Event>[],
): GameSource<State, Event> {
  const cartridge = cartridges.find((each) => each.id === id);
  if (!cartridge) {
    throw new ReplayError(
      'unknown game',
      `it is a game of ${quote(id)}. Open it in a program that has that game.`,
    );
  }
  if (revision < 1 || revision > cartridge.revision) {
    throw new ReplayError(
      'unknown revision',
      `it needs revision ${revision} of ${id}, and the newest here is ${cartridge.revision}. Update the game.`,
    );
  }
  return cartridge;
}

/** Creating a game can cost as much as minutes of its ticks, and a server sees the same one often. */
const lastGames = /* @__PURE__ */ new WeakMap<object, { key: string; game: unknown }>();

export function createGame<State, Event>(
  header: Header,
  players: number,
  cartridge: GameSource<State, Event>,
): Game<State, Event> {
  const key = JSON.stringify([header.revision, header.options]);
  let last = lastGames.get(cartridge);
  if (last?.key !== key) {
    last = { key, game: orBadOptions(() => cartridge.create(header.options, header.revision)) };
    lastGames.set(cartridge, last);
  }
  const game = last.game as Game<State, Event>;
  if (players !== game.players) {
    throw malformed(`it has inputs for ${players} players, and ${game.id} has ${game.players}`);
  }
  return game;
}

export function orBadOptions<Made>(make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    throw new ReplayError('bad options', oneLine(error));
  }
}
