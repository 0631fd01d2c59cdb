import { messageOf } from '@arcade/shell';
import { warn } from './output.ts';
import { sourceLocationOf } from './source-location.ts';

export const exitStatus = { refused: 1, usage: 2 } as const;

/** A wrong call or an unreadable file. Its one line names the thing, the cause and the way out. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
  /** Further lines to print. */
  readonly advice: readonly string[];

  constructor(message: string, options: ErrorOptions & { advice?: readonly string[] } = {}) {
    super(message, options);
    this.advice = options.advice ?? [];
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'a part of the path is not a folder. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission is denied. Check its permissions',
  EPERM: 'permission is denied. Check its permissions',
  EROFS: 'its disk is read-only. Choose another folder',
  ENOSPC: 'the disk is full. Free some space',
  EDQUOT: 'your share of the disk is full. Free some space',
  EFBIG: 'it would pass the limit of a file’s size. Raise the limit',
  ENAMETOOLONG: 'the name is too long. Check the path',
};

/** Turns an error of the file system into a message for the user. */
export function fileError(verb: 'read' | 'write', path: string, cause: unknown): UsageError {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  const shown = path.length > 200 ? `${path.slice(0, 199)}…` : path;
  return new UsageError(`Cannot ${verb} ${shown}: ${CAUSES[code] ?? message}.`, { cause });
}

/** Whether an error is the user's to put right, and has a message that says how. */
export function isUserFacing(thrown: unknown): boolean {
  return (
    thrown instanceof Error && ['UsageError', 'OptionError', 'ReplayError'].includes(thrown.name)
  );
}

/** Says in one line why a command stopped, and sets the exit status. */
export function reportFailure(thrown: unknown): void {
  const name = thrown instanceof Error ? thrown.name : '';
  process.exitCode = name === 'ReplayError' ? exitStatus.refused : exitStatus.usage;
  if (process.env.ARCADE_TRACE) return console.error(thrown);
  if (thrown instanceof UsageError) return [thrown.message, ...thrown.advice].forEach(warn);
  if (isUserFacing(thrown)) return warn(messageOf(thrown));
  const place = sourceLocationOf(thrown);
  const cause = messageOf(thrown).replace(/\.$/, '');
  warn(`Stopped by an error${place ? ` at ${place}` : ''}: ${cause}. ARCADE_TRACE=1 shows more.`);
}
