import type { Game } from '../../contract/game.ts';
import { optionsByKey } from '../../options/compare.ts';
import { hash } from '../../contract/state/hash.ts';
import { isShallowJson, type Json } from '../../contract/state/json.ts';
import { quote } from '../../contract/text/sanitize.ts';
import { MAX_PACKET_BYTES } from './checksum.ts';
import { refusal, type Failure } from './failure.ts';
import { optionDigest } from './option-digest.ts';
import { PROTOCOL_VERSION, writePacket } from './packet.ts';

/** The first message of a peer. It is sent in every tick until the hub answers. */
export interface Hello {
  id: string;
  revision: number;
  seed: number;
  player: number;
  /** A digest of each option and its key. This is short, but still shows which option differs. */
  options: number[];
  settings?: Json;
  /** The game's own. Only a game with named controls has one. */
  inputSize?: number;
  /** The digest of the game's maps, sheets and texts, if it has any. */
  assets?: number;
}

type GameIdentity = Pick<Game, 'id' | 'revision' | 'options' | 'inputSize' | 'assets'>;

/** 32 bits of a value's hash. */
export function hash32(value: unknown): number {
  return Number.parseInt(hash(value).slice(0, 8), 16) | 0;
}

/** The hello of a peer, as the hub will read it. */
export function createHello(
  game: GameIdentity,
  seed: number,
  player: number,
  settings?: Json,
): Hello {
  const options = [...optionsByKey(game.options)].map(optionDigest);
  const { id, revision, inputSize } = game;
  const assets = game.assets?.digest;
  const hello = { id, revision, seed, player, options, settings, inputSize, assets };
  return JSON.parse(JSON.stringify(hello)) as Hello;
}

/** The packet that carries a hello. */
export function writeJoin(hello: Hello, players: number): Uint8Array {
  const json = JSON.stringify(hello);
  const packet = writePacket({ kind: 'join', version: PROTOCOL_VERSION, players, json });
  if (packet.length <= MAX_PACKET_BYTES) return packet;
  throw new RangeError("A player's settings must fit in 16 KiB.");
}

export function otherVersion(remote: number, local: number): Failure {
  return refusal(
    'other version',
    `The other side uses version ${remote} of the protocol, and this one uses ${local}. Update the older program.`,
  );
}

export function parseHello(json: string): Hello | undefined {
  try {
    const { id, revision, seed, player, options, settings, inputSize, assets } = JSON.parse(
      json,
    ) as Hello;
    const areIntegers = [revision, seed, player, assets ?? 0, ...options].every(Number.isInteger);
    const isHello =
      typeof id === 'string' && areIntegers && [undefined, 1, 2, 3].includes(inputSize);
    if (!isHello || !Array.isArray(options) || !isShallowJson(settings ?? null)) return undefined;
    return { id, revision, seed, player, options, settings, inputSize, assets };
  } catch {
    return undefined;
  }
}

/** A side that names no assets may have the same: it read them as it ran, or is an older saved room. */
export function haveOtherAssets({ assets: one }: Hello, { assets: other }: Hello): boolean {
  return one !== undefined && other !== undefined && one !== other;
}

/** Why two peers do not play the same match, if they do not. */
export function findMismatch(game: GameIdentity, local: Hello, remote: Hello): Failure | undefined {
  if (remote.id !== local.id) {
    return refusal(
      'other game',
      `The other side plays ${quote(remote.id)}, and this one plays "${local.id}". Choose the same game.`,
    );
  }
  if (remote.revision !== local.revision) {
    return refusal(
      'other revision',
      `The other side has revision ${remote.revision} of ${local.id}, and this one has revision ${local.revision}. Update the older game.`,
    );
  }
  if (remote.inputSize !== local.inputSize) {
    return refusal(
      'other revision',
      `The other side has other controls in ${local.id}. Update the older game.`,
    );
  }
  if (haveOtherAssets(local, remote)) {
    return refusal(
      'other revision',
      `The other side has other maps or files in ${local.id}. Update the older game.`,
    );
  }
  const keys = [...optionsByKey(game.options).keys()];
  const key = keys.find((_, at) => !remote.options.includes(local.options[at]!));
  if (key !== undefined || remote.options.length !== keys.length) {
    const what = key ? `another value for the option "${key}"` : 'other options';
    return refusal('other options', `The other side has ${what}. Play with the same options.`);
  }
  if (remote.seed !== local.seed) {
    return refusal(
      'other seed',
      `The other side has the seed ${remote.seed}, and this one has ${local.seed}. Give both the same seed.`,
    );
  }
  return undefined;
}

/** Returns the settings for `init`. The list is empty, as in a local game, if no player has any. */
export function settingsForInit(players: number, hellos: readonly Hello[]): Json[] {
  if (hellos.every(({ settings }) => settings === undefined)) return [];
  const settingsOf = (seat: number): Json | undefined =>
    hellos.find(({ player }) => player === seat)?.settings;
  return Array.from({ length: players }, (_, seat) => settingsOf(seat) ?? {});
}
