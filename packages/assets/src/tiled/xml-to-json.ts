// Turns Tiled's XML into the shape of its JSON, so that one reader serves both.
// https://doc.mapeditor.org/en/stable/reference/tmx-map-format/

import { XmlElement, XmlText } from '@rgrove/parse-xml';

type Fields = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

export const fromXml = {
  map: mapOf,
  tileset: tilesetOf,
  template: templateOf,
  objecttypes: objectTypesOf,
};

function mapOf(map: XmlElement): Fields {
  return { ...fieldsOf(map), tilesets: all(map, 'tileset').map(tilesetOf), layers: layersOf(map) };
}

function templateOf(template: XmlElement): Fields {
  return {
    tileset: all(template, 'tileset').map(tilesetOf)[0],
    object: all(template, 'object').map(objectOf)[0],
  };
}

function objectTypesOf(list: XmlElement): Fields {
  const propertyTypes = all(list, 'objecttype').map((type) => ({
    name: type.attributes.name,
    useAs: ['object', 'tile'],
    members: all(type, 'property').map(({ attributes }) => ({
      ...attributes,
      value: attributes.default ?? '',
    })),
  }));
  return { propertyTypes };
}

function tilesetOf(tileset: XmlElement): Fields {
  return {
    ...fieldsOf(tileset),
    ...imageOf(tileset),
    tileoffset: first(tileset, 'tileoffset')?.attributes,
    tiles: all(tileset, 'tile').map((tile) => ({
      ...fieldsOf(tile),
      ...imageOf(tile),
      animation: all(first(tile, 'animation'), 'frame').map((frame) => frame.attributes),
      objectgroup: { objects: all(first(tile, 'objectgroup'), 'object').map(objectOf) },
    })),
  };
}

function layersOf(parent: XmlElement): Fields[] {
  return elementsOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...fieldsOf(layer),
      ...imageOf(layer),
      ...dataOf(layer),
      type: LAYER_TYPES.get(layer.name),
      objects: all(layer, 'object').map(objectOf),
      layers: layersOf(layer),
    }));
}

function dataOf(layer: XmlElement): Fields {
  const data = first(layer, 'data');
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const cellsOf = (holder: XmlElement): unknown => (encoding ? holder.text : gidsOf(holder));
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(data) }) };
}

/** The oldest format has an element for each cell. A million take seconds to parse, and text does not. */
export function withCellsAsText(xml: string): string {
  return xml.replace(/<tile(?: gid="(\d+)")? ?\/>/g, '0$1,');
}

function gidsOf({ children }: XmlElement): unknown[] {
  return children.flatMap((child) => {
    if (child instanceof XmlElement) return child.attributes.gid ?? 0;
    return (child instanceof XmlText && child.text.match(/\d+/g)) || [];
  });
}

function objectOf(object: XmlElement): Fields {
  const fields = fieldsOf(object);
  for (const { name, attributes, text } of elementsOf(object)) {
    if (name === 'ellipse' || name === 'capsule' || name === 'point') fields[name] = true;
    else if (name === 'text') fields.text = { text };
    else if (name === 'polygon' || name === 'polyline') {
      fields[name] = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
        const [x, y] = pair.split(',');
        return { x, y };
      });
    }
  }
  return fields;
}

function imageOf(holder: XmlElement): Fields {
  const image = first(holder, 'image');
  if (!image) return {};
  const { source, trans } = image.attributes;
  return { image: source, transparentcolor: trans, imagedata: first(image, 'data')?.text };
}

function fieldsOf(element: XmlElement): Fields {
  return { ...element.attributes, properties: propertiesOf(element) };
}

function propertiesOf(holder: XmlElement): Fields[] {
  return all(first(holder, 'properties'), 'property').map(propertyOf);
}

/** JSON leaves out the types of a class's members. XML has them, and `members` keeps them. */
function propertyOf(property: XmlElement): Fields {
  const { name, type, propertytype, value = property.text } = property.attributes;
  if (type === 'class')
    return { name, type: 'members', propertytype, value: propertiesOf(property) };
  return { name, type, value: type === 'list' ? all(property, 'item').map(propertyOf) : value };
}

function elementsOf(parent: XmlElement | undefined): XmlElement[] {
  return parent?.children.filter((child) => child instanceof XmlElement) ?? [];
}

function all(parent: XmlElement | undefined, name: string): XmlElement[] {
  return elementsOf(parent).filter((child) => child.name === name);
}

function first(parent: XmlElement, name: string): XmlElement | undefined {
  return all(parent, name)[0];
}
