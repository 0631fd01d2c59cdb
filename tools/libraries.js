import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repo = fileURLToPath(new URL('..', import.meta.url));

/** The published libraries, each with its entry points. Those of single cartridges are left out. */
export const libraries = readdirSync(join(repo, 'packages'))
  .map((name) => {
    const folder = join(repo, 'packages', name);
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const entries = Object.entries(manifest.exports)
      .filter(([path, target]) => target['@arcade/source'] && !path.includes('*'))
      .map(([path, target]) => ({
        specifier: manifest.name + path.slice(1),
        name: path === '.' ? 'index' : path.slice(2),
        source: join(folder, target['@arcade/source']),
        types: join(folder, target.types),
      }));
    return { name, folder, entries };
  })
  .filter(({ entries }) => entries.length > 0);
