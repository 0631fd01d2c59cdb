import * as v from 'valibot';
import { TranslatedError } from '../i18n/errors.ts';
import { identitySchema, type Identity } from './player.ts';
import type { Result } from './scores.ts';
import { decodeStored, type StoredFormat } from './stored-json.ts';

const FORMAT: StoredFormat = {
  name: 'arcade-scores',
  version: 1,
  noun: { en: 'scores', es: 'récords' },
};
const MAX_RESULTS = 10_000;
const MAX_CHARACTERS = 64 * 1024 * 1024;
/** Each result takes a bracket and about four commas. This leaves room for fields to come. */
const MAX_PUNCTUATION = 16 * MAX_RESULTS;

/**
 * Writes results as text. The browser's storage, the terminal's files and exports all use it. An
 * export also has the player's `identity` on leaderboards, and the text of `encodeProgress`.
 */
export function encodeScores(
  results: readonly Result[],
  identity?: Identity,
  progressText?: string,
): string {
  const progress: unknown = progressText && JSON.parse(progressText);
  const scores = { format: FORMAT.name, version: FORMAT.version, identity, results, progress };
  return `${JSON.stringify(scores, null, 1)}\n`;
}

/** Reads that text. Throws an Error that names the cause; leave the stored text as it is then. */
export function decodeScores(text: string): Result[] {
  if (text.length > MAX_CHARACTERS) {
    throw new TranslatedError('The scores are larger than 64 MiB.', 'Los récords pasan de 64 MiB.');
  }
  if (hasTooManyValues(text)) {
    throw new TranslatedError(
      `The scores are damaged, or have more than ${MAX_RESULTS} results.`,
      `Los récords están dañados o tienen más de ${MAX_RESULTS} resultados.`,
    );
  }
  const result = v.object({
    id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
    value: v.pipe(v.number(), v.finite()),
    date: v.pipe(v.string(), v.isoTimestamp()),
    replay: v.string(),
  });
  const schema = v.object({ results: v.pipe(v.array(result), v.maxLength(MAX_RESULTS)) });
  return decodeStored(FORMAT, text, () => schema).results;
}

/** The identity in a text that {@link decodeScores} has accepted, if it has one. */
export function decodeIdentity(text: string): Identity | undefined {
  const schema = v.object({ identity: v.optional(identitySchema()) });
  return decodeStored(FORMAT, text, () => schema).identity;
}

/** Parsing millions of tiny or nested values takes seconds and hundreds of megabytes. */
function hasTooManyValues(text: string): boolean {
  const punctuation = /[[{,]/g;
  let count = 0;
  while (punctuation.test(text)) if (++count > MAX_PUNCTUATION) return true;
  return false;
}
