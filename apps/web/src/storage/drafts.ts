import * as v from 'valibot';
import type { TextFormat } from '@arcade/shell';

const HEAD = { format: 'arcade-drafts', version: 1 } as const;

/** What a player typed into a long field, with its mistakes and its comments. */
export interface StoredDraft {
  text: string;
  /** The value that was in use meanwhile. Once that has changed elsewhere, the draft is out of date. */
  inUse: string;
}

/** For each form, the drafts of its fields. */
export type StoredDrafts = Record<string, Record<string, StoredDraft>>;

const schema = v.object({
  format: v.literal(HEAD.format),
  version: v.literal(HEAD.version),
  forms: v.record(
    v.string(),
    v.record(v.string(), v.object({ text: v.string(), inUse: v.string() })),
  ),
});

export const draftsFormat: TextFormat<StoredDrafts> = {
  empty: {},
  encode: (forms) => JSON.stringify({ ...HEAD, forms }),
  decode: (text) => v.parse(schema, JSON.parse(text)).forms,
};
