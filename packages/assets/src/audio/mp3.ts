import { cutShort, type SoundFacts } from './sound-facts.ts';

// An MP3 is a row of blocks, which its standard calls frames. Each has a header of 4 bytes:
//   11111111 111VVLLP BBBBRRp. MM......
//   V version, L layer, P no checksum, B bit rate, R sample rate, p one more byte, M channel mode
const KBITS_MPEG_1 = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const KBITS_MPEG_2 = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const RATES_MPEG_1 = [44_100, 48_000, 32_000];
/** By the version's bits: MPEG 2.5, none, 2 and 1. */
const RATE_DIVISORS = [4, undefined, 2, 1];
/** The filters of a decoder delay the sound by this many frames. */
const DECODER_DELAY = 529;
/** How far after its tags the first block of a file may lie. */
const MAX_GAP_BYTES = 65_536;

interface Block {
  bytes: number;
  rate: number;
  frames: number;
  /** Where in the block an Xing header would begin. */
  infoAt: number;
}

function blockAt(file: Buffer, at: number): Block | undefined {
  if (at + 4 > file.length || (file.readUInt16BE(at) & 0xffe6) !== 0xffe2) return undefined;
  const divisor = RATE_DIVISORS[(file[at + 1]! >> 3) & 3];
  const isMpeg1 = divisor === 1;
  const kbits = (isMpeg1 ? KBITS_MPEG_1 : KBITS_MPEG_2)[file[at + 2]! >> 4];
  const fullRate = RATES_MPEG_1[(file[at + 2]! >> 2) & 3];
  if (!divisor || !kbits || !fullRate) return undefined;
  const [rate, frames] = [fullRate / divisor, isMpeg1 ? 1152 : 576];
  const bytes = Math.floor((frames * kbits * 125) / rate) + ((file[at + 2]! >> 1) & 1);
  const isMono = file[at + 3]! >> 6 === 3;
  const sideBytes = isMpeg1 ? (isMono ? 17 : 32) : isMono ? 9 : 17;
  return { bytes, rate, frames, infoAt: 4 + sideBytes };
}

/** The first place from `from` to `to` with two blocks in a row, since one alone may be chance. */
function findBlocks(file: Buffer, from: number, to: number): number | undefined {
  for (let at = file.indexOf(0xff, from); at >= 0 && at < to; at = file.indexOf(0xff, at + 1)) {
    const block = blockAt(file, at);
    if (block && blockAt(file, at + block.bytes)?.rate === block.rate) return at;
  }
  return undefined;
}

/** Where the sound begins, after any ID3 tags. It is `undefined` if the file is no MP3. */
export function findFirstBlock(file: Buffer): number | undefined {
  let at = 0;
  while (file.toString('latin1', at, at + 3) === 'ID3') {
    at += 10 + file.subarray(at + 6, at + 10).reduce((size, byte) => size * 128 + byte, 0);
  }
  return findBlocks(file, at, at + MAX_GAP_BYTES);
}

export function readMp3(file: Buffer, start: number): SoundFacts {
  const { rate, frames, bytes, infoAt } = blockAt(file, start)!;
  const blocks = countBlocks(file, start);
  const info = file.subarray(start + infoAt, start + bytes);
  const hasInfo = info.length >= 12 && /^(Xing|Info)/.test(info.toString('latin1', 0, 4));
  if (!hasInfo) return { rate, frames: blocks * frames, padding: 'unknown' };

  // The block with the Xing header has no sound. Its flags tell which of four fields follow.
  const flags = info.readUInt32BE(4);
  const stated = flags & 1 ? info.readUInt32BE(8) : blocks - 1;
  if (blocks < stated) throw cutShort();
  const total = (blocks - 1) * frames;
  const lameAt = [4, 4, 100, 4].reduce((at, size, bit) => at + ((flags >> bit) & 1) * size, 8);
  const lame = info.subarray(lameAt);
  const both = lame.length >= 24 && lame[0] !== 0 ? lame.readUIntBE(21, 3) : 0;
  if (both === 0) return { rate, frames: total, padding: 'unknown' };
  const [before, after] = [both >> 12, both & 0xfff];
  const padding = { start: before + DECODER_DELAY, end: Math.max(0, after - DECODER_DELAY) };
  return { rate, frames: total - padding.start - padding.end, padding };
}

/** Counts the whole blocks, and steps over tags between them as a decoder does. */
function countBlocks(file: Buffer, start: number): number {
  let count = 0;
  for (let at: number | undefined = start; at !== undefined;) {
    const block = blockAt(file, at);
    if (block && at + block.bytes <= file.length) count++;
    at = block ? at + block.bytes : findBlocks(file, at, file.length);
  }
  return count;
}
