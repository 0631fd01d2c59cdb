import { createHash } from 'node:crypto';
import { basename, relative } from 'node:path';
import type { AssetSource } from '@arcade/loop/assets';
import { readSample } from '../audio/read-sample.ts';
import { inFile } from '../files/asset-error.ts';
import { textOf, type Context, type SourceFile } from '../files/context.ts';
import { readFont } from '../font/read-font.ts';
import { digestOf, digestsOfMap, digestsOfSheet, type Digests } from './digests.ts';
import type { ImportKind } from './import-kind.ts';
import { packMap, packSprites } from './pack.ts';
import { parseMap, parseSheet } from './read-asset.ts';

/** Pictures are modules that are named by their content, so a bundle has each of them once. */
export const PICTURES = 'arcade-pictures:';

/** The code that stands for an imported file. */
export interface AssetModule {
  code: string;
  /** A sound or a font has none. */
  digests?: Digests;
  /** The code of the modules that it imports, by their names. */
  pictures?: Map<string, string>;
}

export function writeModule(path: string, kind: ImportKind, context: Context): AssetModule {
  const file = context.open(path);
  return inFile(file.path, () => WRITERS[kind](file, context));
}

/** The id is a digest too, so that a page does not show where its files were. */
export function sourceOf({ path }: SourceFile, digests: Digests): AssetSource {
  const id = digestOf(relative('.', path)).toString(36);
  return { id, digest: digestOf(Object.values(digests).join()) };
}

type Writer = (file: SourceFile, context: Context) => AssetModule;

const WRITERS: Record<ImportKind, Writer> = {
  map(file, context) {
    const map = parseMap(file, context);
    const digests = digestsOfMap(map);
    const { packed, pictures } = packMap(map);
    const names = pictures.map(
      (each) => PICTURES + createHash('sha256').update(each).digest('hex'),
    );
    const imports = names.map((name, at) => `import pictures${at} from '${name}';\n`).join('');
    const list = `[${names.map((_, at) => `pictures${at}`).join(', ')}]`;
    return {
      code: imports + exportCall('unpackMap', json(sourceOf(file, digests)), json(packed), list),
      digests,
      pictures: new Map(
        names.map((name, at) => [name, exportCall('unpackSprites', json(pictures[at]))]),
      ),
    };
  },
  sheet(file, context) {
    const sheet = parseSheet(file, context);
    const { frames, ...rest } = sheet;
    const digests = digestsOfSheet(sheet);
    const parts = [sourceOf(file, digests), packSprites(frames), rest].map(json);
    return { code: exportCall('unpackSheet', ...parts), digests };
  },
  raw(file) {
    // Git may change the line ends, and the game must be the same on every machine.
    const text = textOf(file).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) throw new TypeError('It is not text. Import it without ?raw.');
    const digests = { 'the text': digestOf(text) };
    return { code: exportCall('unpackText', json(sourceOf(file, digests)), json(text)), digests };
  },
  sound: ({ bytes, path }) => ({
    code: `export default ${json(readSample(bytes, basename(path)))};\n`,
  }),
  font: (file) => ({ code: `export default ${json(readFont(file))};\n` }),
};

function exportCall(name: string, ...parts: string[]): string {
  return `import { ${name} } from '@arcade/loop/assets';\nexport default ${name}(${parts.join(', ')});\n`;
}

function json(value: unknown): string {
  return JSON.stringify(value);
}
