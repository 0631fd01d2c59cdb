import type { Cartridge, Level } from '@arcade/loop/cartridge';
import { UsageError } from '../../errors.ts';

/** The level that `--level` names. */
export function readLevel({ id, levels }: Cartridge, typed: string | undefined): Level | undefined {
  if (typed === undefined) return undefined;
  if (!levels) throw new UsageError(`${id} has no list of levels. Leave out --level.`);
  return levels.find(typed);
}

/** Whether these options set any of those that choose a level. */
export function choosesLevel({ levels }: Cartridge, options: object): boolean {
  return Object.keys(levels?.list[0]?.options ?? {}).some((key) => key in options);
}
