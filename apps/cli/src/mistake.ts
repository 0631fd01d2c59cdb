import { warn } from './printable.ts';

export const exitStatus = { refused: 1, mistake: 2 } as const;

/** A wrong call or an unreadable file. The message is one line: thing, cause and way out. */
export class Mistake extends Error {
  override readonly name = 'Mistake';
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'a part of the path is no folder. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission is denied. Check who may use it',
  EPERM: 'permission is denied. Check who may use it',
  EROFS: 'its disk is read-only. Choose another folder',
  ENOSPC: 'the disk is full. Make room',
  ENAMETOOLONG: 'the name is too long. Check the path',
};

/** What the file system threw, in a user's words. */
export function fileMistake(verb: 'read' | 'write', path: string, cause: unknown): Mistake {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  const shown = path.length > 200 ? `${path.slice(0, 199)}…` : path;
  return new Mistake(`Cannot ${verb} ${shown}: ${CAUSES[code] ?? message}.`, { cause });
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The first place in an error's stack that is neither the runtime's code nor this program's. */
export function placeOf(thrown: unknown): string | undefined {
  const ours = [import.meta.dirname, new URL('.', import.meta.url).href, 'node_modules', 'node:'];
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  return [...stack.matchAll(/^ +at (?:.*? \()?(.+:\d+):\d+\)?$/gm)]
    .map(([, place]) => place as string)
    .find((place) => /[/\\]/.test(place) && !ours.some((part) => place.includes(part)));
}

/** Says in one line why a command stopped, and sets the exit status. */
export function reportFailure(thrown: unknown): void {
  const name = thrown instanceof Error ? thrown.name : '';
  process.exitCode = name === 'ReplayError' ? exitStatus.refused : exitStatus.mistake;
  if (process.env.ARCADE_TRACE) return console.error(thrown);
  if (['Mistake', 'OptionError', 'ReplayError'].includes(name)) return warn(messageOf(thrown));
  const place = placeOf(thrown);
  const cause = messageOf(thrown).replace(/\.$/, '');
  warn(`Stopped by an error${place ? ` at ${place}` : ''}: ${cause}. ARCADE_TRACE=1 shows more.`);
}
