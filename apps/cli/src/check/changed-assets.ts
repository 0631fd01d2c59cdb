// Replays tell by themselves that a map has changed. But leaderboards and records are kept by
// revision, so the author must raise it. A file beside the game remembers what this revision had.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { Cartridge } from '@arcade/loop/cartridge';
import { messageOf } from '@arcade/shell';
import * as v from 'valibot';
import type { CompiledCartridge } from '../bundler/load-cartridge.ts';
import { decodeText } from '../storage/text.ts';
import { writeAtomically } from '../storage/files.ts';

const FORMAT = 'arcade-assets';
const MAX_NAMED_PARTS = 3;

const lockSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  revision: v.number(),
  /** For each imported file, the digests of its parts. */
  files: v.record(v.string(), v.record(v.string(), v.number())),
});

type Lock = v.InferOutput<typeof lockSchema>;

/** Compares a game's assets with those that its revision had, and returns what to tell the author. */
export function noteChangedAssets(
  { path, assets }: Pick<CompiledCartridge, 'path' | 'assets'>,
  { revision }: Pick<Cartridge, 'revision'>,
): string[] {
  if (assets.size === 0) return [];
  const lockPath = path.replace(/\.\w+$/, '.assets.json');
  const nameOf = (file: string): string =>
    relative(dirname(resolve(path)), file).replaceAll(sep, '/');
  const files = Object.fromEntries(
    [...assets].map(([file, parts]) => [nameOf(file), parts] as const).sort(byName),
  );
  const old = existsSync(lockPath) ? readLock(lockPath) : undefined;
  if (old === 'newer') {
    return [`${lockPath} is from a newer Arcade, so no map was compared. Update this one.`];
  }
  if (old === 'damaged') {
    return [`${lockPath} is damaged, so no map was compared. Restore or delete it.`];
  }
  // A lower revision is an old checkout, or a typing mistake.
  if (old && old.revision > revision) return [];

  const changes = old?.revision === revision ? listChanges(old.files, files) : [];
  if (changes.length > 0) {
    return [
      ...changes.map(
        (change) => `Changed since revision ${revision} was first checked or built: ${change}.`,
      ),
      `If the rules read this and people have played revision ${revision}, raise the cartridge's revision to ${revision + 1}, so that new results get their own leaderboard. If not, delete ${lockPath}.`,
    ];
  }
  const lock: Lock = { format: FORMAT, version: 1, revision, files };
  if (JSON.stringify(lock) === JSON.stringify(old)) return [];
  try {
    writeAtomically(lockPath, `${JSON.stringify(lock, null, 2)}\n`);
  } catch (error) {
    return [messageOf(error)];
  }
  return old
    ? []
    : [
        `Wrote ${lockPath}. Keep it with the game: it shows when an edit of a map needs a new revision.`,
      ];
}

function readLock(path: string): Lock | 'newer' | 'damaged' {
  try {
    const lock = JSON.parse(decodeText(readFileSync(path))) as Lock;
    return lock.format === FORMAT && lock.version > 1 ? 'newer' : v.parse(lockSchema, lock);
  } catch {
    return 'damaged';
  }
}

/** A new file or level changes no game that was played before. */
function listChanges(old: Lock['files'], files: Lock['files']): string[] {
  return Object.entries(old).flatMap(([file, digests]) => {
    const current = files[file];
    if (!current) return `${file} is no longer imported`;
    const parts = Object.keys(digests).filter((part) => digests[part] !== current[part]);
    const others = parts.length - MAX_NAMED_PARTS;
    const named =
      parts.slice(0, MAX_NAMED_PARTS).join(', ') + (others > 0 ? ` and ${others} more` : '');
    return parts.length > 0 ? `${named} in ${file}` : [];
  });
}

function byName([one]: readonly [string, unknown], [other]: readonly [string, unknown]): number {
  return one < other ? -1 : 1;
}
