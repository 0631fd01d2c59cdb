import type { Json } from '@arcade/loop';
import { TranslatedError } from '../i18n/errors.ts';
import type { Rival } from '../play/ghost.ts';
import { parseSeed } from '../play/seed.ts';
import { routeLink } from './links.ts';

/** Version 2 closes with `&end`, which shows that it is whole, and where a message goes on. */
const CHALLENGE_VERSION = 2;

/** White space, also as a browser escapes it. Mail adds it where it wraps a line. */
const BLANKS = /(?:[\s\u200b]|%(?:20|0[9AD]|C2%A0|E2%80%8B))+/gi;
const KEYS = ['v', 'revision', 'seed', 'options'];
/** What sites add to a link, to count their visitors. */
const TRACKING = /^(utm_\w+|\w+clid)$/;

/** The seed and rules that give another player the same game. */
export interface Challenge {
  seed?: number;
  revision?: number;
  /** The options that differ from the defaults. */
  options?: Json;
  /** The run to race. It has a link of its own, from `raceLink`. */
  rival?: Rival;
}

/** A link that ends like `#/tetris?v=2&revision=1&seed=7&options=…&end`. The options are JSON. */
export function challengeLink(page: string, id: string, challenge: Challenge): string {
  const { seed, revision, options } = challenge;
  const query = new URLSearchParams({ v: String(CHALLENGE_VERSION) });
  if (revision !== undefined) query.set('revision', String(revision));
  if (seed !== undefined) query.set('seed', String(seed));
  // A reader drops blanks, so those that the query would not write as a plus get JSON's escape.
  const json = JSON.stringify(options ?? {})
    .replaceAll('\u00a0', '\\u00a0')
    .replaceAll('\u200b', '\\u200b');
  if (json !== '{}') query.set('options', json);
  return routeLink(page, `${id}?${query}&end`);
}

/**
 * The game's id in a pasted link or its hash, and the query for {@link readChallenge}. Either is
 * empty if the link has none.
 */
export function splitChallengeLink(link: string): { id: string; query: string } {
  const route = link.replace(/^[^#]*#/, '').replace(/^(?:\/|%20|\s)*/, '');
  const [path = ''] = route.split('?', 1);
  const query = route.slice(path.length + 1);
  // With no query, a blank ends the link, and a later question mark belongs to the message.
  const isWrapped = /^\w+=/.test(query.replace(BLANKS, ''));
  const [id] = /^[\w-]*/.exec(isWrapped ? path.replace(BLANKS, '') : path)!;
  return { id, query: isWrapped || /^\w/.test(query) ? query : '' };
}

/**
 * The challenge in what follows the `?` of a link, as it was pasted. `cartridge.create` checks its
 * options and its revision. Throws an Error that names the cause.
 */
export function readChallenge(pasted: string): Challenge {
  const text = pasted.replace(/&(amp(;|%3B))+/gi, '&');
  const joined = text.replace(BLANKS, '');
  const version = Number(/(?:^|&)v=(\d+)/i.exec(joined)?.[1] ?? 1);
  if (version > CHALLENGE_VERSION) {
    throw new TranslatedError(
      'This link is from a newer Arcade. Open it there, or update this one.',
      'Este enlace es de un Arcade más nuevo. Ábrelo allí o actualiza este.',
    );
  }
  const end = joined.search(/&end/i);
  if (version === 2 && end < 0) throw damaged();
  const parts = version === 2 ? partsOf(joined.slice(0, end)) : partsOfVersion1(text, joined);
  const { seed, revision, options } = parts;
  if (revision !== undefined && !/^\d+$/.test(revision)) throw damaged();
  return {
    seed: seed === undefined ? undefined : parseSeed(seed),
    revision: revision === undefined ? undefined : Number(revision),
    options: options === undefined ? undefined : readOptions(options),
  };
}

type Parts = Partial<Record<string, string>>;

function partsOf(query: string): Parts {
  const parts: Parts = {};
  for (const [typed, value] of new URLSearchParams(query)) {
    const key = typed.replace(BLANKS, '').toLowerCase();
    if (TRACKING.test(key)) continue;
    if (!KEYS.includes(key) || key in parts || value.trim() === '') throw damaged();
    parts[key] = value;
  }
  return parts;
}

/** Version 1 is also what people type. It ends with its last number, or the brace of its options. */
function partsOfVersion1(text: string, joined: string): Parts {
  if (joined.endsWith('&')) throw damaged();
  // A link that Arcade wrote has no blank of its own. In typed options, a blank may be part of a text.
  const isWritten = /^v=1&revision=\d+&seed=\d+&options=%7B/.test(joined);
  const parts = partsOf(isWritten ? joined : withWholeEscapes(text));
  for (const key of ['v', 'revision', 'seed']) {
    if (parts[key] !== undefined) parts[key] = withoutWords(parts[key]);
  }
  return parts;
}

/** Mends an escape such as `%22` in whose middle a line was wrapped. */
function withWholeEscapes(text: string): string {
  return text.replace(/%([\da-f]?)(?:\s|%20|%0[AD])+/gi, '%$1');
}

/** Digits after a blank may be the rest of the number or a part of the message, so they are refused. */
function withoutWords(value: string): string {
  const [, digits, rest = ''] = /^\s*(\d+)(.*)/s.exec(value) ?? [];
  if (digits === undefined || /^([a-z]|[.,]\d)/i.test(rest)) return value;
  if (/^\s*\d|=/.test(rest)) throw damaged();
  return digits;
}

function readOptions(text: string): Json {
  const json = text.slice(0, text.lastIndexOf('}') + 1);
  for (const candidate of [json, json.replace(/\s/g, '')]) {
    try {
      const entries = Object.entries(JSON.parse(candidate) as object);
      return Object.fromEntries(entries.map(([key, value]) => [withoutBlanks(key), value as Json]));
    } catch {
      // A line may have been wrapped inside a number.
    }
  }
  throw damaged();
}

/** A key that is no name even then keeps its blanks, so that an error shows it as it was typed. */
function withoutBlanks(key: string): string {
  return /^[\w\s]+$/.test(key) ? key.replace(/\s/g, '') : key;
}

function damaged(): Error {
  return new TranslatedError(
    'This link is cut short or damaged. Copy the whole of it again.',
    'Este enlace está incompleto o dañado. Cópialo entero otra vez.',
  );
}
