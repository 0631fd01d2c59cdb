import { AssetError } from '../files/asset-error.ts';
import { extensionOf, unknownExtension } from './read-asset.ts';

export type ImportKind = 'map' | 'sheet' | 'sound' | 'font' | 'raw';

const EXTENSIONS: readonly [ImportKind, RegExp][] = [
  ['map', /^\.(tmx|tmj|ldtk)$/],
  ['sheet', /^\.(aseprite|ase)$/],
  ['sound', /^\.(ogg|mp3|wav)$/],
  ['font', /^\.(ttf|otf|woff2)$/],
];

const ADVICE: readonly [RegExp, string][] = [
  [
    /^\.(tsj|tx|tj|ldtkl|world|tiled-project)$/,
    'Import the maps, which bring the files that they use.',
  ],
  [/^\.(flac|m4a|aac|opus|aiff?|midi?|mod|xm|wma)$/, 'Export it as .ogg, .mp3 or .wav.'],
  [
    /^\.(jpe?g|gif|bmp|webp|svg|psd|kra|xcf)$/,
    "Export it as a PNG, and give './picture.png?inline' to spritesFromPng.",
  ],
  [/^\.(woff|ttc|fnt|fon)$/, 'Convert it to .ttf, .otf or .woff2.'],
];
const GENERAL_ADVICE =
  'Import .tmx, .tmj, .ldtk, .aseprite, .ogg, .mp3, .wav, .ttf, .otf or .woff2. For its text, add ?raw to the name.';

/** What an import gives, or `undefined` if it is the bundler's own, such as code or `?url`. */
export function kindOfImport(path: string, query: string): ImportKind | undefined {
  if (query !== '') return (['map', 'sheet', 'raw'] as const).find((kind) => query === `?${kind}`);
  return EXTENSIONS.find(([, pattern]) => pattern.test(extensionOf(path)))?.[0];
}

export function unknownImport(path: string, query: string): AssetError {
  if (kindOfImport(path, ''))
    return new AssetError(path, `It needs no ${query}. Import it by its name alone.`);
  const advice = ADVICE.find(([pattern]) => pattern.test(extensionOf(path)))?.[1];
  return unknownExtension(path, 'a file that a game can import', advice ?? GENERAL_ADVICE);
}
