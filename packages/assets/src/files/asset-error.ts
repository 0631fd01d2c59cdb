import { isAbsolute, relative } from 'node:path';

const MAX_QUOTE_LENGTH = 60;

/** The error for a file that cannot be used. Its message is one line: the file, the cause and the way out. */
export class AssetError extends Error {
  override readonly name = 'AssetError';
  /** The absolute path of the file that is at fault. It may be one that the imported file names. */
  readonly path: string;

  constructor(path: string, problem: string, options?: ErrorOptions) {
    super(aboutFile(path, problem), options);
    this.path = path;
  }
}

/** Runs a reader of one file. Whatever it throws becomes an error about that file. */
export function inFile<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof AssetError) throw cause;
    const { message } = cause as Error;
    const isTooDeep = message === 'Maximum call stack size exceeded';
    throw new AssetError(path, isTooDeep ? NESTED_TOO_DEEPLY : message, { cause });
  }
}

export const NESTED_TOO_DEEPLY =
  'It is nested too deeply. Use fewer groups or lists in each other.';

/** One line that is safe to print, although a file chose some of its words. */
export function aboutFile(path: string, text: string): string {
  return `${shortPath(path)}: ${text}`.replace(/[\p{Cc}\p{Cf}]+/gu, ' ');
}

export function shortPath(path: string): string {
  const short = relative('.', path);
  return short === '' || short.startsWith('..') || isAbsolute(short) ? path : short;
}

export function quote(text: string): string {
  return `"${text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text}"`;
}
