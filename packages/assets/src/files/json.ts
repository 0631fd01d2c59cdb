import type { Json } from '@arcade/loop';
import * as v from 'valibot';
import { NESTED_TOO_DEEPLY, quote } from './asset-error.ts';
import { textOf, type Context, type SourceFile } from './context.ts';
import { LIMITS } from './limits.ts';

/** What a file should be, in the words of a message. */
export interface FileKind {
  /** Such as "a Tiled map". */
  name: string;
  /** The program that writes it. */
  editor: string;
}

export const finite = v.pipe(v.number(), v.finite());
export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const positive = v.pipe(whole, v.minValue(1));

/** No message quotes the file, which may be anything that another file names. */
export function parseJson(file: SourceFile, kind: FileKind): Record<string, unknown> {
  const text = textOf(file).trim();
  if (!text.startsWith('{')) throw wrongKind(file, kind);
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (error) {
    const { message } = error as Error;
    const position = Number(/at position (\d+)/.exec(message)?.[1] ?? NaN);
    if (position >= text.length || message.includes('end of JSON')) throw cutShort(kind);
    const line = Number.isNaN(position) ? undefined : text.slice(0, position).split('\n').length;
    throw badSyntax(text, 'JSON', line, kind);
  }
}

/** Returns the parts of a file that a schema names, or throws with the path of the first bad one. */
export function check<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
  { editor }: FileKind,
): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = (issue.path ?? []).slice(-6).map(({ key }) => String(key));
  const problem = issue.input === undefined ? 'is missing' : 'has a value that is not valid';
  throw new RangeError(`Its ${quote(keys.join('.'))} ${problem}. Save it again in ${editor}.`);
}

export function wrongKind({ bytes }: SourceFile, { name, editor }: FileKind): Error {
  if (bytes.length === 0) return new RangeError(`It is empty. Save it again in ${editor}.`);
  return new TypeError(
    bytes.toString('latin1', 0, 23) === 'version https://git-lfs'
      ? 'It is only a pointer of Git LFS. Run "git lfs pull".'
      : `It is not ${name}. Check the path, or save it again in ${editor}.`,
  );
}

export function cutShort({ editor }: FileKind): Error {
  return new RangeError(`It is cut short. Save it again in ${editor}, or restore it.`);
}

export function badSyntax(
  text: string,
  syntax: string,
  line: number | undefined,
  kind: FileKind,
): Error {
  return new SyntaxError(
    /^<{7} /m.test(text)
      ? 'It holds the marks of a merge conflict. Resolve the conflict.'
      : `It is not valid ${syntax}${line ? ` in line ${line}` : ''}. Correct it, or save it again in ${kind.editor}.`,
  );
}

/** An editor only adds to its format within a major version, so a newer minor one is still read. */
export function checkVersion(
  context: Context,
  path: string,
  given: unknown,
  known: readonly [major: number, minor: number],
  { editor }: FileKind,
): void {
  const version = typeof given === 'string' || typeof given === 'number' ? String(given) : '';
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const problem = `It has the newer version ${quote(version)} of ${editor}'s format, and Arcade reads up to ${known.join('.')}.`;
  if (major > known[0]) {
    throw new RangeError(`${problem} Update Arcade, or save it with an older ${editor}.`);
  }
  if (major === known[0] && minor > known[1]) {
    context.warn(path, `${problem} What is new in it is left out. Update Arcade.`);
  }
}

/** A value that a file's author made up, which may have any shape. */
export function checkJson(value: unknown, depth = 0): Json {
  if (depth > LIMITS.depth) throw new RangeError(NESTED_TOO_DEEPLY);
  if (typeof value === 'object' && value !== null) {
    for (const part of Object.values(value)) checkJson(part, depth + 1);
  }
  return (value ?? null) as Json;
}
