import { gunzipSync, inflateSync } from 'node:zlib';
import { Decompress } from 'fzstd';

/** Zstandard allocates the window that a file asks for. Its own program allows 8 MiB up to level 19. */
const USUAL_WINDOW = 8 << 20;

const DECOMPRESSORS = {
  zlib: (data: Uint8Array, size: number) => inflateSync(data, { maxOutputLength: size }),
  gzip: (data: Uint8Array, size: number) => gunzipSync(data, { maxOutputLength: size }),
  zstd: decompressZstd,
};

export type Compression = keyof typeof DECOMPRESSORS;

/**
 * Decompresses data whose size is known, and stops as soon as it is longer.
 *
 * @param what - Starts the message, such as `The layer "Ground"`.
 */
export function inflate(data: Uint8Array, method: Compression, size: number, what: string): Buffer {
  let problem = 'holds less data than its size needs';
  try {
    const bytes = DECOMPRESSORS[method](data, Math.max(1, size));
    if (bytes.length === size) return bytes;
  } catch (error) {
    const isTooLong = error instanceof RangeError;
    problem = isTooLong ? 'inflates to more than its size allows' : 'cannot be decompressed';
  }
  throw new RangeError(`${what} is damaged: it ${problem}. Save the file again, or restore it.`);
}

function decompressZstd(data: Uint8Array, size: number): Buffer {
  if (zstdWindow(Buffer.from(data.subarray(0, 18))) > Math.max(2 * size, USUAL_WINDOW)) {
    throw new RangeError();
  }
  const bytes = Buffer.alloc(size);
  let length = 0;
  new Decompress((block) => {
    // Past the end, this throws a RangeError.
    bytes.set(block, length);
    length += block.length;
  }).push(data, true);
  return bytes.subarray(0, length);
}

/** RFC 8878, section 3.1.1.1. */
function zstdWindow(header: Buffer): number {
  const [descriptor = 0, window = 0] = header.subarray(4);
  const isOneSegment = (descriptor & 0x20) !== 0;
  if (!isOneSegment) return 1024 * Math.pow(2, window >> 3);
  const sizeBytes = 1 << (descriptor >> 6);
  const dictionaryBytes = (1 << (descriptor & 3)) >> 1;
  return header.readUIntLE(5 + dictionaryBytes, Math.min(6, sizeBytes));
}
