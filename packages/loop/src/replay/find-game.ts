import type { AssetStamp, Game } from '../contract/game.ts';
import { errorLine, quote } from '../contract/text/sanitize.ts';
import { playersOf, type Header, type Replay } from './replay.ts';
import { malformedError, ReplayError } from './replay-error.ts';

/** The part of a cartridge that is needed to play its replays. */
export interface GameSource<State = unknown, Event = unknown> {
  readonly id: string;
  /** The newest revision. */
  readonly revision: number;
  readonly assets?: AssetStamp;
  create(options?: unknown, revision?: number): Game<State, Event>;
}

/**
 * Creates the game that a replay was played in, ready for `createPlayer`.
 *
 * @throws ReplayError for an unknown game or revision, and for bad options or settings.
 */
export function findGame<State, Event>(
  replay: Replay,
  cartridges: readonly GameSource<State, Event>[],
): Game<State, Event> {
  const cartridge = findCartridge(replay, cartridges);
  try {
    const game = createGame(replay, playersOf(replay), cartridge);
    catchBadOptions(() => game.init(replay.seed, replay.settings));
    return game;
  } catch (error) {
    throw hasOtherAssets(replay, cartridge) ? changedError(replay) : error;
  }
}

export function hasOtherAssets({ assets }: Header, game: { assets?: AssetStamp }): boolean {
  return assets !== undefined && assets[0] !== game.assets?.digest;
}

export function changedError({ id }: Header): ReplayError {
  return new ReplayError(
    'game changed',
    `the game has changed since it was played: a map or another file of ${id} was edited. Play a new game.`,
  );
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

/**
 * The last game of each cartridge. Creating a game can take as long as playing minutes of it, and a
 * server sees the same game often.
 */
const lastGames = /* @__PURE__ */ new WeakMap<object, { key: string; game: unknown }>();

export function createGame<State, Event>(
  header: Header,
  players: number,
  cartridge: GameSource<State, Event>,
): Game<State, Event> {
  const key = JSON.stringify([header.revision, header.options]);
  let last = lastGames.get(cartridge);
  if (last?.key !== key) {
    last = { key, game: catchBadOptions(() => cartridge.create(header.options, header.revision)) };
    lastGames.set(cartridge, last);
  }
  const game = last.game as Game<State, Event>;
  if (players !== game.players) {
    throw malformedError(
      `it has inputs for ${players} players, and ${game.id} has ${game.players}`,
    );
  }
  if ((header.inputSize ?? 1) > (game.inputSize ?? 1)) {
    throw malformedError(`it has inputs for controls that ${game.id} does not have`);
  }
  return game;
}

export function catchBadOptions<Made>(make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    throw new ReplayError('bad options', errorLine(error));
  }
}
