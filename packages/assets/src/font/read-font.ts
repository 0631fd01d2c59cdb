// A browser reads the font itself. This makes sure that the file is one, and is whole.
// https://learn.microsoft.com/typography/opentype/spec/otff and https://www.w3.org/TR/WOFF2/

import { basename } from 'node:path';
import type { Font } from '@arcade/loop/cartridge';
import type { SourceFile } from '../files/context.ts';
import { cutShort, wrongKind } from '../files/json.ts';

const FONT = { name: 'a TrueType, OpenType or WOFF font', editor: 'one of these formats' };
const OPEN_TYPE_SIGNATURES = ['\0\x01\0\0', 'OTTO', 'true'];
const [HEADER_BYTES, TABLE_RECORD_BYTES] = [12, 16];

export function readFont(file: SourceFile): Font {
  const { bytes } = file;
  const signature = bytes.toString('latin1', 0, 4);
  const isWoff = signature === 'wOF2' || signature === 'wOFF';
  if (!isWoff && !OPEN_TYPE_SIGNATURES.includes(signature)) throw wrongKind(file, FONT);
  if (bytes.length < HEADER_BYTES) throw cutShort(FONT);
  const length = isWoff ? bytes.readUInt32BE(8) : endOfTables(file);
  if (length > bytes.length) throw cutShort(FONT);
  return { kind: 'font', name: basename(file.path), base64: bytes.toString('base64') };
}

function endOfTables(file: SourceFile): number {
  const { bytes } = file;
  const endOfRecords = HEADER_BYTES + bytes.readUInt16BE(4) * TABLE_RECORD_BYTES;
  if (endOfRecords > bytes.length) return endOfRecords;
  let end = endOfRecords;
  let hasCharacters = false;
  for (let at = HEADER_BYTES; at < endOfRecords; at += TABLE_RECORD_BYTES) {
    hasCharacters ||= bytes.toString('latin1', at, at + 4) === 'cmap';
    end = Math.max(end, bytes.readUInt32BE(at + 8) + bytes.readUInt32BE(at + 12));
  }
  if (!hasCharacters) throw wrongKind(file, FONT);
  return end;
}
