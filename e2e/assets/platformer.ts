import assets from '@arcade/assets/esbuild';
import { build } from 'esbuild';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { emptyFolder } from '../commands.ts';
import { repo } from '../machine.ts';

export const example = join(repo, 'examples/platformer');

/** The example's cartridge. Its imports of maps and sounds need a bundler. */
export async function loadPlatformer() {
  const outfile = join(emptyFolder(), 'game.mjs');
  await build({
    entryPoints: [join(example, 'src/game.ts')],
    ...{ outfile, bundle: true, format: 'esm', plugins: [assets()] },
  });
  return (await import(pathToFileURL(outfile).href)).default;
}
