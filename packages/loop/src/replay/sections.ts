// A payload is a row of sections, each a varint length and that many bytes of raw DEFLATE. Every
// section thus has a Huffman code of its own. A section with no content has length 0.

import { deflateSync, Inflate, inflateSync } from 'fflate';
import { createReader, isSpent, readBytes, readVarint, writeVarint } from '../bytes.ts';
import { malformed } from './refusal.ts';

/** The most that DEFLATE grows, so a slice overshoots a limit by 4 MB at worst. */
const GROWTH = 1032;
const SLICE = 4096;

export function joinSections(contents: readonly Uint8Array[]): Uint8Array {
  return concat(
    contents.flatMap((content) => {
      const packed = content.length > 0 ? deflateSync(content) : content;
      const length: number[] = [];
      writeVarint(length, packed.length);
      return [Uint8Array.from(length), packed];
    }),
  );
}

/** The sections, still packed. */
export function splitSections(payload: Uint8Array, most: number): Uint8Array[] {
  const reader = createReader(payload);
  const sections: Uint8Array[] = [];
  while (reader.at < payload.length && sections.length < most) {
    sections.push(readBytes(reader, readVarint(reader)));
  }
  if (!isSpent(reader)) throw malformed('its sections do not fill it');
  return sections;
}

/** The content of a section, or `undefined` as soon as it proves longer than `most` bytes. */
export function unpack(section: Uint8Array, most: number): Uint8Array | undefined {
  if (section.length === 0) return section;
  // No compressor needs this much. Without the check, empty blocks could keep `Inflate` busy.
  if (section.length > most + (most >> 3) + 64) return undefined;
  try {
    const content =
      section.length <= SLICE ? inflateAtOnce(section, most) : inflateInSlices(section, most);
    return content.length > most ? undefined : content;
  } catch {
    throw malformed('a section does not inflate');
  }
}

/** Left to itself, fflate sets 128 KiB aside, which costs a short replay a tenth of its time. */
function inflateAtOnce(section: Uint8Array, most: number): Uint8Array {
  return inflateSync(section, { out: new Uint8Array(Math.min(most, section.length * GROWTH) + 1) });
}

/** With `out`, fflate drops what does not fit, but works on to the end of a bomb. */
function inflateInSlices(section: Uint8Array, most: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let at = 0; at < section.length && length <= most; at += SLICE) {
    inflate.push(section.subarray(at, at + SLICE), at + SLICE >= section.length);
  }
  return concat(chunks);
}

function concat(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
