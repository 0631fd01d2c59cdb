import { isShallowJson } from '../foreign-json.ts';
import type { Game, Json } from '../game.ts';
import { hash } from '../hash.ts';
import { quote } from '../quote.ts';
import { optionsByKey } from '../same-options.ts';
import { refusal, type Failure } from './failure.ts';
import { VERSION } from './packet.ts';

/** What a peer says of itself, until the other has heard it. */
export interface Hello {
  id: string;
  revision: number;
  seed: number;
  player: number;
  /** A digest of each option with its key: short, yet enough to name the one that differs. */
  options: number[];
  settings?: Json;
}

type Named = Pick<Game, 'id' | 'revision' | 'options'>;

/** 32 bits of a value's hash. */
export function digest(value: unknown): number {
  return Number.parseInt(hash(value).slice(0, 8), 16) | 0;
}

export function introduce(game: Named, seed: number, player: number, settings?: Json): Hello {
  const options = [...optionsByKey(game.options)].map(digest);
  return { id: game.id, revision: game.revision, seed, player, options, settings };
}

/** The other side's hello if the two can play, why not if they cannot, `undefined` for nonsense. */
export function answer(
  game: Named,
  ours: Hello,
  version: number,
  json: string,
): Hello | Failure | undefined {
  if (version !== VERSION) {
    return refusal(
      'other version',
      `The other side speaks version ${version} of the protocol, and this one ${VERSION}. Update the older program.`,
    );
  }
  const theirs = parseHello(json);
  return theirs && (disagreement(game, ours, theirs) ?? theirs);
}

function parseHello(json: string): Hello | undefined {
  try {
    const { id, revision, seed, player, options, settings } = JSON.parse(json) as Hello;
    const isWhole = [revision, seed, ...options].every(Number.isInteger);
    const isHello = typeof id === 'string' && isWhole && (player === 0 || player === 1);
    if (!isHello || !Array.isArray(options) || !isShallowJson(settings ?? null)) return undefined;
    return { id, revision, seed, player, options, settings };
  } catch {
    return undefined;
  }
}

function disagreement(game: Named, ours: Hello, theirs: Hello): Failure | undefined {
  if (theirs.id !== ours.id) {
    return refusal(
      'other game',
      `The other side plays ${quote(theirs.id)}, and this one "${ours.id}". Choose the same game.`,
    );
  }
  if (theirs.revision !== ours.revision) {
    return refusal(
      'other revision',
      `The other side has revision ${theirs.revision} of ${ours.id}, and this one ${ours.revision}. Update the older game.`,
    );
  }
  const keys = [...optionsByKey(game.options).keys()];
  const key = keys.find((_, at) => !theirs.options.includes(ours.options[at]!));
  if (key !== undefined || theirs.options.length !== keys.length) {
    const what = key ? `another value for the option "${key}"` : 'other options';
    return refusal('other options', `The other side has ${what}. Play with the same options.`);
  }
  if (theirs.seed !== ours.seed) {
    return refusal(
      'other seed',
      `The other side has the seed ${theirs.seed}, and this one ${ours.seed}. Give both the same.`,
    );
  }
  if (theirs.player === ours.player) {
    return refusal(
      'same player',
      `Both sides are player ${ours.player}. Make one 0 and the other 1.`,
    );
  }
  return undefined;
}

/** What `init` is given: nothing, as in a local game, unless a player has settings. */
export function settingsOf(...hellos: Hello[]): Json[] {
  if (hellos.every(({ settings }) => settings === undefined)) return [];
  return [0, 1].map((seat) => hellos.find(({ player }) => player === seat)?.settings ?? {});
}
