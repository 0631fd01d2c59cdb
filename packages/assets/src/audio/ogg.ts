import { cutShort, type SoundFacts } from './sound-facts.ts';

const HEADER_BYTES = 27;
const FIRST_OF_STREAM = 2;
const OPUS_RATE = 48_000;
const MAX_BLOCK_FRAMES = 8192;

interface Page {
  startsStream: boolean;
  /** How many frames are complete at its end, or −1 if no packet ends in it. */
  position: number;
  body: Buffer;
  /** With its header. */
  bytes: Buffer;
}

/** It may change the file, to make browsers decode all of it. */
export function readOgg(file: Buffer): SoundFacts {
  const [first, ...pages] = readPages(file);
  if (!first || first.body.length < 16) throw cutShort();
  if (pages.some(({ startsStream }) => startsStream)) {
    throw new Error('It holds several streams, such as songs or a video. Export one sound alone.');
  }
  const codec = first.body.toString('latin1', 0, 8);
  const isOpus = codec === 'OpusHead';
  if (!isOpus && !codec.startsWith('\x01vorbis')) {
    throw new Error('Its sound is neither Vorbis nor Opus. Export it as Ogg Vorbis.');
  }
  const rate = isOpus ? OPUS_RATE : first.body.readUInt32LE(12);
  const preSkip = isOpus ? first.body.readUInt16LE(10) : 0;
  const frames = (pages.findLast(({ position }) => position >= 0)?.position ?? 0) - preSkip;
  // The comments are the second packet, after a name of 8 or 7 bytes.
  const packets = Buffer.concat(pages.map(({ body }) => body));
  const loop = loopIn(readComments(packets.subarray(isOpus ? 8 : 7)), rate, frames);
  const soundPages = pages.filter(({ position }) => position > 0);
  if (!isOpus && soundPages.length === 1) keepWholeEnd(soundPages[0]!);
  return { rate, frames, ...(loop && { loop }) };
}

/**
 * Chromium cuts too much off the end of a Vorbis sound that fits one page, so a short loop would
 * click. With a later position it cuts nothing, and the player ends the sound by its `frames`.
 */
function keepWholeEnd({ bytes, position }: Page): void {
  bytes.writeBigInt64LE(BigInt(position + MAX_BLOCK_FRAMES), 6);
  let checksum = 0;
  for (const byte of bytes.fill(0, 22, 26)) {
    checksum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) checksum = (checksum << 1) ^ (checksum < 0 ? 0x04c11db7 : 0);
  }
  bytes.writeInt32LE(checksum, 22);
}

/** Some programs append a tag of their own after the last page, which is left alone. */
function readPages(file: Buffer): Page[] {
  const pages: Page[] = [];
  for (let at = 0; file.toString('latin1', at, at + 4) === 'OggS';) {
    const bodyAt = at + HEADER_BYTES + (file[at + HEADER_BYTES - 1] ?? 0);
    const end = file.subarray(at + HEADER_BYTES, bodyAt).reduce((sum, size) => sum + size, bodyAt);
    if (end > file.length) throw cutShort();
    pages.push({
      startsStream: (file[at + 5]! & FIRST_OF_STREAM) !== 0,
      position: Number(file.readBigInt64LE(at + 6)),
      body: file.subarray(bodyAt, end),
      bytes: file.subarray(at, end),
    });
    at = end;
  }
  return pages;
}

/** The comments about loops, by their names in capitals and without `_` or `-`. */
function readComments(packet: Buffer): Map<string, string> {
  let at = 0;
  function readLength(): number {
    if (at + 4 > packet.length) throw cutShort();
    return packet.readUInt32LE((at += 4) - 4);
  }
  function readText(): string {
    const length = readLength();
    return packet.toString('utf8', at, (at += length));
  }
  readText(); // The name of the encoder
  const comments = new Map<string, string>();
  for (let left = readLength(); left > 0; left--) {
    const [, name, value] = /^loop[_-]?(start|end|length)=(.*)/i.exec(readText()) ?? [];
    if (name && value?.trim()) comments.set(`LOOP${name.toUpperCase()}`, value.trim());
  }
  return comments;
}

/** RPG Maker and SDL_mixer mark loops in this way. A value is in frames, or a time such as 1:02.5. */
function loopIn(comments: Map<string, string>, rate: number, frames: number): SoundFacts['loop'] {
  if (comments.size === 0) return undefined;
  const [start = 0, length, end] = ['LOOPSTART', 'LOOPLENGTH', 'LOOPEND'].map((name) => {
    const value = comments.get(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value)) return Number(value);
    if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(value)) {
      throw new Error(
        `Its tag ${name} is not a number of frames, or a time. Correct or remove it.`,
      );
    }
    return Math.round(rate * value.split(':').reduce((sum, part) => 60 * sum + Number(part), 0));
  });
  return { start, end: length ? start + length : end || frames };
}
