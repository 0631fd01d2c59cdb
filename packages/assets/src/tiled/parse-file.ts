import { parseXml, XmlError, type XmlElement } from '@rgrove/parse-xml';
import { textOf, type Context, type SourceFile } from '../files/context.ts';
import { badSyntax, checkVersion, cutShort, parseJson, wrongKind } from '../files/json.ts';
import { fromXml, withCellsAsText } from './xml-to-json.ts';

export const TILED = { name: 'a Tiled map', editor: 'Tiled' };

const NEWEST_VERSION = [1, 12] as const;
/** Old JSON files do not say what they are, so each kind is known by a field that it must have. */
const NEEDED_FIELD = {
  map: 'layers',
  tileset: 'tilewidth',
  template: 'object',
  objecttypes: 'propertyTypes',
};

/** Returns a map, a tileset or a template in the shape of Tiled's JSON, from XML or from JSON. */
export function parseTiledFile(
  file: SourceFile,
  type: keyof typeof fromXml,
  context: Context,
): Record<string, unknown> {
  const kind = {
    ...TILED,
    name: `a Tiled ${type === 'objecttypes' ? 'list of types in XML' : type}`,
  };
  const text = textOf(file).trim();
  let fields: Record<string, unknown>;
  if (text.startsWith('<')) {
    const root = rootOf(text);
    if (root?.name !== type) throw wrongKind(file, kind);
    fields = fromXml[type](root);
  } else {
    fields = parseJson(file, kind);
    if ((fields.type ?? type) !== type || !(NEEDED_FIELD[type] in fields))
      throw wrongKind(file, kind);
  }
  checkVersion(context, file.path, fields.version, NEWEST_VERSION, kind);
  return fields;
}

/** The parser reads no document type, so an entity can neither expand nor open another file. */
function rootOf(text: string): XmlElement | null {
  try {
    return parseXml(withCellsAsText(text)).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const isWhole = /<\/(map|tileset|template|objecttypes)>/.test(text.slice(-4096));
    throw isWhole ? badSyntax(text, 'XML', error.line, TILED) : cutShort(TILED);
  }
}
