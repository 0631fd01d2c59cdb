// Each result, each save and the progress in each level is a file of its own, such as scores/<game>/<time>.json, in the shell's
// format. So two programs that write at once need no lock, and a damaged file costs one item and is
// left alone.

import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Cartridge } from '@arcade/loop/cartridge';
import { messageOf } from '@arcade/shell';
import { findCartridge } from '../find-cartridge.ts';
import { dataFolder, uniqueName, writeAtomically } from './files.ts';
import { decodeText } from './text.ts';

export type Stored<Item> = Item & { file: string };

/** The files of one kind and one game, as they were when they were read. */
export interface GameFiles<Item> {
  /** The latest first. */
  items: Stored<Item>[];
  /** A line for each file that could not be read. */
  problems: string[];
  /** Writes a new file, and returns its path. */
  add(text: string): string;
  /** A file that holds more than this item stays. It may be an export of the web app. */
  remove(item: { file: string }): void;
}

export function readGameFiles<Item extends object>(
  kind: 'scores' | 'saves' | 'progress',
  cartridge: Cartridge,
  decode: (text: string) => Item[],
): GameFiles<Item> {
  // A user's own cartridge may bear a built-in one's id, and must not share its files.
  const isBuiltIn = findCartridge(cartridge.id) === cartridge;
  const folder = join(dataFolder(), isBuiltIn ? kind : `own-${kind}`, cartridge.id);
  const problems: string[] = [];
  function attempt<Found>(path: string, open: (path: string) => Found[]): Found[] {
    try {
      return open(path);
    } catch (error) {
      if (existsSync(path)) problems.push(`${path} is left as it is. ${messageOf(error)}`);
      return [];
    }
  }
  const read = (file: string): Stored<Item>[] =>
    decode(decodeText(readFileSync(file))).map((item) => ({ ...item, file }));
  const items = attempt(folder, (path) => readdirSync(path))
    .filter((name) => name.endsWith('.json'))
    .sort()
    .reverse()
    .flatMap((name) => attempt(join(folder, name), read));
  return {
    items,
    problems,
    add(text) {
      const file = join(folder, `${uniqueName()}.json`);
      writeAtomically(file, text);
      return file;
    },
    remove({ file }) {
      if (items.filter((item) => item.file === file).length === 1) rmSync(file, { force: true });
    },
  };
}
