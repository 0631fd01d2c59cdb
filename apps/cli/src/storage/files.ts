import { closeSync, fsyncSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { fileError } from '../errors.ts';

/** Where results and replays are kept: the system's usual place, unless ARCADE_HOME names one. */
export function dataFolder(): string {
  return process.env.ARCADE_HOME || envPaths('arcade', { suffix: '' }).data;
}

/** Writes all of a file or none of it, and makes its folder. With no `mode`, a file keeps its own. */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = openDraft(path, mode);
  try {
    draft.add(content);
    draft.commit();
  } finally {
    draft.close();
  }
}

/**
 * The same for a content that comes in pieces. Returns the number of bytes.
 *
 * @param check - Is called before the file is replaced, and may throw to prevent that.
 */
export async function writePiecesAtomically(
  path: string,
  pieces: AsyncIterable<Uint8Array>,
  check: () => void,
): Promise<number> {
  const draft = openDraft(path);
  let bytes = 0;
  try {
    for await (const piece of pieces) {
      draft.add(piece);
      bytes += piece.length;
    }
    check();
    draft.commit();
    return bytes;
  } finally {
    draft.close();
  }
}

/** A temporary file that takes the place of another when it is complete. */
interface Draft {
  add(content: string | Uint8Array): void;
  commit(): void;
  /** Removes it, unless it was committed. */
  close(): void;
}

/** write-file-atomic does not notice when the disk takes only a part of a write. This does. */
function openDraft(path: string, mode?: number): Draft {
  function attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw fileError('write', path, error);
    }
  }
  return attempt(() => {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    const isDirect = old?.isFile() === false;
    if (!isDirect) mkdirSync(dirname(path), { recursive: true });
    const target = old && !isDirect ? realpathSync(path) : path;
    const temporary = isDirect ? undefined : join(dirname(target), `.${uniqueName()}.tmp`);
    const file = temporary ? openSync(temporary, 'wx', mode ?? old?.mode) : openSync(path, 'w');
    let isOpen = true;
    function closeFile(): void {
      if (isOpen) closeSync(file);
      isOpen = false;
    }
    return {
      add: (content) => attempt(() => writeFileSync(file, content)),
      commit: () =>
        attempt(() => {
          if (!temporary) return;
          fsyncSync(file);
          // Windows does not rename an open file.
          closeFile();
          renameSync(temporary, target);
        }),
      close() {
        closeFile();
        if (temporary) rmSync(temporary, { force: true });
      },
    };
  });
}

/** A file name that sorts by time, and that no other process takes. */
export function uniqueName(): string {
  const time = new Date().toISOString().replace(/[-:Z]/g, '').replace('T', '-');
  return `${time}-${crypto.randomUUID().slice(0, 4)}`;
}
