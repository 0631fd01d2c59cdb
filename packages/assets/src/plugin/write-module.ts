import { createHash } from 'node:crypto';
import { basename } from 'node:path';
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

type Writer = (file: SourceFile, context: Context) => AssetModule;

const WRITERS: Record<ImportKind, Writer> = {
  map(file, context) {
    const map = parseMap(file, context);
    const { packed, pictures } = packMap(map);
    const names = pictures.map(
      (each) => PICTURES + createHash('sha256').update(each).digest('hex'),
    );
    const imports = names.map((name, at) => `import pictures${at} from '${name}';\n`).join('');
    const list = `[${names.map((_, at) => `pictures${at}`).join(', ')}]`;
    return {
      code: imports + exportCall('unpackMap', json(packed), list),
      digests: digestsOfMap(map),
      pictures: new Map(
        names.map((name, at) => [name, exportCall('unpackSprites', json(pictures[at]))]),
      ),
    };
  },
  sheet(file, context) {
    const sheet = parseSheet(file, context);
    const { frames, ...rest } = sheet;
    const code = exportCall('unpackSheet', json(packSprites(frames)), json(rest));
    return { code, digests: digestsOfSheet(sheet) };
  },
  raw(file) {
    // Git may change the line ends, and the game must be the same on every machine.
    const text = textOf(file).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) throw new TypeError('It is not text. Import it without ?raw.');
    return { code: `export default ${json(text)};\n`, digests: { 'the text': digestOf(text) } };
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
