import type { Cartridge } from '@arcade/loop/cartridge';
import { fitSetup, messageOf, type Setup } from '@arcade/shell';
import { tetrisOptions } from '@arcade/tetris-core';
import { optionsFromFumen } from '@arcade/tetris-core/fumen';
import { UsageError } from '../../errors.ts';
import { readTextOrFile } from '../../storage/text.ts';

/** The options that set up one page of a fumen text, link or file, as far as the game has them. */
export async function readFumen(
  cartridge: Cartridge,
  given: string,
  page?: string,
): Promise<Setup> {
  if (!('board' in cartridge.options))
    throw new UsageError(`${cartridge.id} takes no starting board. Leave out --fumen.`);
  const values = await readFumenPage(given, page);
  // Only what the fumen sets, so that the rest of --options still applies.
  const set = Object.entries(tetrisOptions).filter(([key]) => key in values);
  return fitSetup(values, Object.fromEntries(set), cartridge.options);
}

/** The board and the quiz of one page of a fumen text, link or file. */
export async function readFumenPage(
  given: string,
  page = '1',
): Promise<ReturnType<typeof optionsFromFumen>> {
  const text = await readTextOrFile(given);
  try {
    return optionsFromFumen(text, page.trim().toLowerCase() === 'end' ? 'end' : Number(page));
  } catch (cause) {
    throw new UsageError(messageOf(cause).replace('no such page', `no page "${page}"`), { cause });
  }
}
