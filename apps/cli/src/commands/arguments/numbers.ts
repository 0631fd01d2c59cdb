import { messageOf, parseSeed } from '@arcade/shell';
import { UsageError } from '../../errors.ts';

export function readSeed(typed: string | undefined): number | undefined {
  try {
    return typed === undefined ? undefined : parseSeed(typed);
  } catch (cause) {
    throw new UsageError(messageOf(cause), { cause });
  }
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
