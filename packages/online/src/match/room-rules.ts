import type { Game } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import { createRecorder } from '@arcade/loop/replay';
import { MAX_MESSAGE_BYTES, type RoomRules } from '../room/protocol.ts';

/** What a message may hold besides the rules. */
const ENVELOPE_BYTES = 1024;

/**
 * A game for one gets a second seat, if it has the option `players`.
 *
 * @throws Error if the game cannot be played online.
 */
export function rulesOf(cartridge: Cartridge, game: Game<unknown, unknown>): RoomRules {
  const { id, revision, players, tickRate } = game;
  const seats = cartridge.options.players?.field;
  if (players < 2 && seats?.kind === 'integer' && seats.max >= 2) {
    const pair = cartridge.create({ ...changedOptions(game), players: 2 }, revision);
    if (pair.players >= 2) return rulesOf(cartridge, pair);
  }
  if (players < 2) {
    throw translatedError(
      `${id} is for one player, so it has no online play.`,
      `${id} es para un jugador, así que no se juega en línea.`,
    );
  }
  const options = JSON.stringify(changedOptions(game));
  const [assets, hasBot] = [game.assets?.digest, cartridge.bot !== undefined];
  const rules = { id, revision, options, assets, players, tickRate, hasBot };
  if (new TextEncoder().encode(JSON.stringify(rules)).length > MAX_MESSAGE_BYTES - ENVELOPE_BYTES) {
    throw translatedError(
      'These options are too large for online play, which takes 64 KiB.',
      'Estas opciones son demasiado grandes para jugar en línea: caben 64 KiB.',
    );
  }
  return rules;
}

/** The game of a room's rules, or `undefined` if this cartridge cannot play them. */
export function gameOf(cartridge: Cartridge, rules: RoomRules): Game<unknown, unknown> | undefined {
  try {
    const game = cartridge.create(JSON.parse(rules.options), rules.revision);
    const isSame = game.id === rules.id && game.players === rules.players;
    const [ours, theirs] = [game.assets?.digest, rules.assets];
    const hasSameAssets = ours === undefined || theirs === undefined || ours === theirs;
    return isSame && hasSameAssets && game.tickRate === rules.tickRate ? game : undefined;
  } catch {
    return undefined;
  }
}

/** The options of a game that differ from its defaults. */
export function changedOptions(game: Game<unknown, unknown>): Record<string, unknown> {
  return createRecorder(game, 0).replay(game.init(0)).options as Record<string, unknown>;
}

/** An error for players. A host shows its `text` in their language. */
function translatedError(en: string, es: string): Error {
  return Object.assign(new Error(en), { text: { en, es } });
}
