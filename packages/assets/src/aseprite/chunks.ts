import type { Slice, Tag } from '@arcade/loop/assets';
import { unknownFeature, type ByteReader } from './byte-reader.ts';

export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

const LayerFlag = { visible: 1, background: 8, reference: 64 };
const LayerType = { image: 0, group: 1, tilemap: 2 };
const CelType = { raw: 0, linked: 1, compressed: 2, tilemap: 3 };
const SliceFlag = { ninePatch: 1, pivot: 2 };
const TilesetFlag = { linked: 1, embedded: 2 };

/** Red, green, blue and opacity for each of 256 indexes. */
export type Palette = Uint8Array;

export interface AseLayer {
  name: string;
  /** A reference layer is not, because an export leaves it out too. */
  isShown: boolean;
  isBackground: boolean;
  isGroup: boolean;
  /** How many groups are around it. */
  depth: number;
  blendMode: number;
  opacity: number;
  tileset: number | undefined;
}

/** What one layer shows in one frame. */
export interface Cel {
  x: number;
  y: number;
  opacity: number;
  /** How many layers later or earlier it is drawn. */
  zIndex: number;
  content: CelImage | CelTiles | { kind: 'link'; frame: number };
}

export interface CelImage {
  kind: 'image';
  width: number;
  height: number;
  isCompressed: boolean;
  data: Buffer;
}

export interface CelTiles {
  kind: 'tiles';
  cols: number;
  rows: number;
  tileBytes: number;
  masks: { id: number; flipX: number; flipY: number; diagonal: number };
  data: Buffer;
}

export interface AseTileset {
  count: number;
  width: number;
  height: number;
  /** All tiles in one column. It is missing if they are in another file. */
  data: Buffer | undefined;
}

export function readLayer(chunk: ByteReader): AseLayer {
  const [flags, type, depth] = [chunk.word(), chunk.word(), chunk.word()];
  if (type > LayerType.tilemap) throw unknownFeature(`a layer of type ${type}`);
  chunk.skip(4);
  const [blendMode, opacity] = [chunk.word(), chunk.byte()];
  chunk.skip(3);
  const isBackground = (flags & LayerFlag.background) !== 0;
  return {
    name: chunk.string(),
    isShown: (flags & (LayerFlag.visible | LayerFlag.reference)) === LayerFlag.visible,
    isBackground,
    isGroup: type === LayerType.group,
    depth,
    blendMode: isBackground ? 0 : blendMode,
    opacity: isBackground ? 255 : opacity,
    tileset: type === LayerType.tilemap ? chunk.dword() : undefined,
  };
}

export function readCel(chunk: ByteReader): Cel {
  const [x, y, opacity] = [chunk.short(), chunk.short(), chunk.byte()];
  const [type, zIndex] = [chunk.word(), chunk.short()];
  chunk.skip(5);
  return { x, y, opacity, zIndex, content: readCelContent(chunk, type) };
}

function readCelContent(chunk: ByteReader, type: number): Cel['content'] {
  if (type > CelType.tilemap) throw unknownFeature(`a cel of type ${type}`);
  if (type === CelType.linked) return { kind: 'link', frame: chunk.word() };
  const [width, height] = [chunk.word(), chunk.word()];
  if (type !== CelType.tilemap) {
    const isCompressed = type === CelType.compressed;
    return { kind: 'image', width, height, isCompressed, data: chunk.bytes(chunk.remaining) };
  }
  const bits = chunk.word();
  if (![8, 16, 32].includes(bits)) throw unknownFeature(`tiles of ${bits} bits`);
  const [id, flipX, flipY, diagonal] = [chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()];
  chunk.skip(10);
  const [masks, data] = [{ id, flipX, flipY, diagonal }, chunk.bytes(chunk.remaining)];
  return { kind: 'tiles', cols: width, rows: height, tileBytes: bits / 8, masks, data };
}

export function readPalette(chunk: ByteReader, before: Palette): Palette {
  const palette = before.slice();
  chunk.skip(4);
  const [first, last] = [chunk.dword(), chunk.dword()];
  chunk.skip(8);
  for (let index = first; index <= Math.min(last, 255); index++) {
    const hasName = chunk.word() & 1;
    palette.set(chunk.bytes(4), index * 4);
    if (hasName) chunk.string();
  }
  return palette;
}

/** @param brightest - The value of a channel that is fully on. */
export function readOldPalette(chunk: ByteReader, before: Palette, brightest: number): Palette {
  const palette = before.slice();
  let index = 0;
  for (let packets = chunk.word(); packets > 0; packets--) {
    index += chunk.byte();
    for (let colors = chunk.byte() || 256; colors > 0; colors--, index++) {
      const color = [...chunk.bytes(3)].map((value) => Math.round((value * 255) / brightest));
      if (index < 256) palette.set([...color, 255], index * 4);
    }
  }
  return palette;
}

export function readTags(chunk: ByteReader): Tag[] {
  const length = chunk.word();
  chunk.skip(8);
  return Array.from({ length }, () => {
    const [from, to, direction, repeat] = [chunk.word(), chunk.word(), chunk.byte(), chunk.word()];
    chunk.skip(10);
    return {
      name: chunk.string(),
      from,
      to,
      direction: DIRECTIONS[direction] ?? 'forward',
      repeat,
    };
  });
}

export function readSlices(chunk: ByteReader): Slice[] {
  const [count, flags] = [chunk.dword(), chunk.dword()];
  chunk.skip(4);
  const name = chunk.string();
  const slices: Slice[] = [];
  while (slices.length < count) {
    const [frame, x, y] = [chunk.dword(), chunk.long(), chunk.long()];
    const slice = { name, frame, x, y, width: chunk.dword(), height: chunk.dword() };
    if (flags & SliceFlag.ninePatch) chunk.skip(16);
    const hasPivot = flags & SliceFlag.pivot;
    slices.push(hasPivot ? { ...slice, pivot: { x: chunk.long(), y: chunk.long() } } : slice);
  }
  return slices;
}

export function readTileset(chunk: ByteReader): AseTileset {
  const [flags, count, width, height] = [chunk.dword(), chunk.dword(), chunk.word(), chunk.word()];
  chunk.skip(16);
  chunk.string();
  if (flags & TilesetFlag.linked) chunk.skip(8);
  const data = flags & TilesetFlag.embedded ? chunk.bytes(chunk.dword()) : undefined;
  return { count, width, height, data };
}
