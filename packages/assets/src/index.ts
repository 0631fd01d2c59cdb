/**
 * Reads maps and sprite sheets in Node. A game imports them instead, through the `arcade` command or
 * a plugin, and gets the same data.
 *
 * @example
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { readMap } from '@arcade/assets';
 *
 * const layer = '<objectgroup name="Things"><object type="Coin" x="8" y="24"/></objectgroup>';
 * writeFileSync('cave.tmx', `<map width="4" height="3" tilewidth="16" tileheight="16">${layer}</map>`);
 *
 * const { levels } = await readMap('cave.tmx');
 * console.log(levels[0].name, levels[0].width, levels[0].layers[0]?.name); // cave 64 Things
 * ```
 *
 * @packageDocumentation
 */
export { AssetError } from './files/asset-error.ts';
export type { ReadOptions } from './files/context.ts';
export { versionOfFile } from './files/file-version.ts';
export { readMap, readSheet } from './plugin/read.ts';
