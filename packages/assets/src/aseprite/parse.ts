// Follows docs/ase-file-specs.md in Aseprite's repository. Pixels stay compressed until they are drawn.

import type { Slice, Tag } from '@arcade/loop/assets';
import type { SourceFile } from '../files/context.ts';
import { cutShort, wrongKind } from '../files/json.ts';
import { checkSides, LIMITS } from '../files/limits.ts';
import { createByteReader, damaged, unknownFeature, type ByteReader } from './byte-reader.ts';
import { readCel, readLayer, readOldPalette, readPalette } from './chunks.ts';
import { readSlices, readTags, readTileset } from './chunks.ts';
import type { AseLayer, AseTileset, Cel, Palette } from './chunks.ts';

const ASEPRITE = { name: 'an Aseprite file', editor: 'Aseprite' };

const [FILE_MAGIC, FRAME_MAGIC] = [0xa5e0, 0xf1fa];
const HEADER_BYTES = 128;
const Flag = { layerOpacity: 1, groupOpacity: 2 };
const Chunk = {
  oldPalette: 0x0004,
  oldPaletteOf64: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  slice: 0x2022,
  tileset: 0x2023,
};

export interface AseFile {
  width: number;
  height: number;
  /** 1 for indexed colour, 2 for grey and 4 for RGBA. */
  pixelBytes: number;
  /** The index that is clear in all layers but the background. */
  clearIndex: number;
  /** Whether a group is merged by itself first, and has an opacity and a blend mode. */
  mergesGroups: boolean;
  layers: AseLayer[];
  frames: AseFrame[];
  tilesets: Map<number, AseTileset>;
  tags: Tag[];
  slices: Slice[];
}

export interface AseFrame {
  duration: number;
  palette: Palette;
  /** By the index of their layer. */
  cels: Map<number, Cel>;
}

export function isAseprite({ bytes }: SourceFile): boolean {
  return bytes.length >= 6 && bytes.readUInt16LE(4) === FILE_MAGIC;
}

export function parseAseprite(source: SourceFile): AseFile {
  if (!isAseprite(source)) throw wrongKind(source, ASEPRITE);
  if (source.bytes.length < HEADER_BYTES) throw cutShort(ASEPRITE);
  const reader = createByteReader(source.bytes);
  const header = createByteReader(reader.bytes(HEADER_BYTES));
  header.skip(6);
  const [frameCount, width, height] = [header.word(), header.word(), header.word()];
  const [depth, flags, speed] = [header.word(), header.dword(), header.word()];
  header.skip(8);
  checkSides('It', width, height);
  if (![8, 16, 32].includes(depth)) throw unknownFeature(`colours of ${depth} bits`);
  if (frameCount === 0) throw damaged('it has no frames');

  const file: AseFile = {
    width,
    height,
    pixelBytes: depth / 8,
    clearIndex: header.byte(),
    mergesGroups: (flags & Flag.groupOpacity) !== 0,
    layers: [],
    frames: [],
    tilesets: new Map(),
    tags: [],
    slices: [],
  };
  while (file.frames.length < frameCount) {
    const size = reader.remaining >= 4 ? reader.dword() - 4 : Infinity;
    if (size > reader.remaining) throw cutShort(ASEPRITE);
    file.frames.push(readFrame(createByteReader(reader.bytes(size)), file, speed));
  }
  file.layers.forEach((layer, index) => {
    const outer = file.layers[index - 1];
    const deepest = outer ? outer.depth + Number(outer.isGroup) : 0;
    if (layer.depth > Math.min(deepest, LIMITS.depth)) throw damaged('a layer is in no group');
    if (!(flags & Flag.layerOpacity)) layer.opacity = 255;
  });
  return file;
}

function readFrame(reader: ByteReader, file: AseFile, speed: number): AseFrame {
  if (reader.word() !== FRAME_MAGIC) throw damaged(`frame ${file.frames.length + 1} has no header`);
  const [oldCount, duration] = [reader.word(), reader.word()];
  reader.skip(2);
  const chunkCount = reader.dword() || oldCount;
  const cels = new Map<number, Cel>();
  let palette: Palette | undefined;
  let oldPalette: Palette | undefined;
  const before = file.frames.at(-1)?.palette ?? new Uint8Array(1024);

  for (let index = 0; index < chunkCount; index++) {
    const [size, type] = [reader.dword(), reader.word()];
    const chunk = createByteReader(reader.bytes(size - 6));
    if (type === Chunk.layer) file.layers.push(readLayer(chunk));
    else if (type === Chunk.cel) cels.set(chunk.word(), readCel(chunk));
    else if (type === Chunk.palette) palette = readPalette(chunk, palette ?? before);
    else if (type === Chunk.oldPalette) oldPalette = readOldPalette(chunk, before, 255);
    else if (type === Chunk.oldPaletteOf64) oldPalette = readOldPalette(chunk, before, 63);
    else if (type === Chunk.tags) file.tags = readTags(chunk);
    else if (type === Chunk.slice) file.slices.push(...readSlices(chunk));
    else if (type === Chunk.tileset) file.tilesets.set(chunk.dword(), readTileset(chunk));
  }
  return { duration: duration || speed || 100, palette: palette ?? oldPalette ?? before, cels };
}
