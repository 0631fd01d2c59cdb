import { messageOf, parseSeed } from '@arcade/shell';
import { UsageError } from '../../errors.ts';

export function readSeed(typed: string | undefined): number | undefined {
  try {
    return typed === undefined ? undefined : parseSeed(typed);
  } catch (cause) {
    throw new UsageError(messageOf(cause), { cause });
  }
}

/** The seconds of a time that was typed for a flag, such as `90`, `1:30.5` or `1:02:03`. */
export function readTime(flag: string, typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  const time = /^(\d+(?::[0-5]?\d){0,2}(?:\.\d+)?) ?s?$/i.exec(typed.trim())?.[1];
  if (time) return time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
  throw new UsageError(
    `${flag} must be a time, such as 12.5 for seconds or 1:30, not ${JSON.stringify(typed.slice(0, 24))}.`,
  );
}

/** The whole number that was typed for a flag, if any was. */
export function readCount(
  flag: string,
  typed: string | undefined,
  min: number,
  max: number,
): number | undefined {
  if (typed === undefined) return undefined;
  const count = /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
  if (count >= min && count <= max) return count;
  throw new UsageError(
    `${flag} must be a whole number from ${min} to ${max}, not ${JSON.stringify(typed.slice(0, 24))}.`,
  );
}
