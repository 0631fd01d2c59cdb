import { resolve } from 'node:path';
import type { Cartridge } from '@arcade/loop/cartridge';
import { createJiti } from 'jiti';
import { libraries } from './libraries.ts';

export async function loadCartridge(path: string): Promise<Cartridge> {
  const loaded = Object.entries(libraries).map(
    async ([name, load]) => [name, await load()] as const,
  );
  const virtualModules = Object.fromEntries(await Promise.all(loaded));
  const jiti = createJiti(import.meta.url, { virtualModules, interopDefault: false });
  return (await jiti.import<{ default: Cartridge }>(resolve(path))).default;
}
