import { crc32 } from '../../contract/crc32.ts';
import { createByteReader, isFullyRead, type ByteReader } from '../../replay/bytes/varint.ts';

export const MAX_PACKET_BYTES = 16_384;
const CHECKSUM_BYTES = 4;

/** Makes a packet of a body, the bytes after it, and a CRC-32 of both. */
export function withChecksum(body: readonly number[], rest?: Uint8Array): Uint8Array {
  const end = body.length + (rest?.length ?? 0);
  const bytes = new Uint8Array(end + CHECKSUM_BYTES);
  bytes.set(body);
  if (rest) bytes.set(rest, body.length);
  const checksum = crc32(bytes, end);
  for (let at = 0; at < CHECKSUM_BYTES; at++) bytes[end + at] = checksum >>> (8 * at);
  return bytes;
}

/** Decodes a packet with `readBody`. Returns `undefined` if it is damaged, or is not read to its end. */
export function readChecked<Packet>(
  bytes: Uint8Array,
  readBody: (reader: ByteReader) => Packet | undefined,
): Packet | undefined {
  checkIsPacket(bytes);
  const end = bytes.length - CHECKSUM_BYTES;
  if (end < 1 || bytes.length > MAX_PACKET_BYTES) return undefined;
  const checksum = crc32(bytes, end);
  for (let at = 0; at < CHECKSUM_BYTES; at++) {
    if (bytes[end + at] !== ((checksum >>> (8 * at)) & 255)) return undefined;
  }
  const reader = createByteReader(bytes.subarray(0, end));
  const packet = readBody(reader);
  return isFullyRead(reader) ? packet : undefined;
}

function checkIsPacket(bytes: Uint8Array): void {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError('A packet must be a Uint8Array.');
}
