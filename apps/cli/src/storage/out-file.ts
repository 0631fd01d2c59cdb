// The file that `--out` names. A command replaces only what it would write itself, unless forced.

import { readFileSync, statSync } from 'node:fs';
import { fileError, UsageError } from '../errors.ts';
import { writeAtomically, writePiecesAtomically } from './files.ts';

/** No command writes more than this, so a larger file is not read to tell its kind. */
const MAX_BYTES = 128 * 1024 * 1024;

export interface OutFlags {
  out?: string;
  force?: boolean;
}

/** What a command writes. */
export interface FileKind {
  /** Such as "a replay". */
  name: string;
  matches(content: Buffer): boolean;
}

export interface OutFile {
  readonly path: string;
  write(content: string | Uint8Array): void;
  /** For a content that is too large to hold. Returns the number of bytes. */
  writeAll(pieces: AsyncIterable<Uint8Array>): Promise<number>;
}

/**
 * Checks the path at once, before any work is done, and again at each write.
 *
 * @throws UsageError if a file of another kind is there.
 */
export function openOutFile(path: string, kind: FileKind, force = false): OutFile {
  if (path === '') throw new UsageError('--out is empty. Name a file.');
  function check(): void {
    if (force || isReplaceable(path, kind)) return;
    throw new UsageError(
      `${path} is not ${kind.name}, and is left as it is. Name another file with --out, or add --force to replace it.`,
    );
  }
  check();
  return {
    path,
    write(content) {
      check();
      writeAtomically(path, content);
    },
    writeAll: (pieces) => writePiecesAtomically(path, pieces, check),
  };
}

/** An empty file, a device and a pipe hold nothing to lose. */
function isReplaceable(path: string, kind: FileKind): boolean {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (!old?.isFile() || old.size === 0) return true;
    return old.size <= MAX_BYTES && kind.matches(readFileSync(path));
  } catch (error) {
    throw fileError('write', path, error);
  }
}
