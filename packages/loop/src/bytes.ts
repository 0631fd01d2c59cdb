/** Bytes that are being read. Past their end, or after a malformed number, `failed` is set. */
export interface Reader {
  readonly bytes: Uint8Array;
  at: number;
  failed: boolean;
}

export function createReader(bytes: Uint8Array): Reader {
  return { bytes, at: 0, failed: false };
}

/** Appends 32 unsigned bits as LEB128: seven bits a byte, lowest first, the top bit for "more". */
export function writeVarint(bytes: number[], value: number): void {
  let rest = value >>> 0;
  for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
  bytes.push(rest);
}

/** Reads what {@link writeVarint} wrote; 0 on failure. */
export function readVarint(reader: Reader): number {
  // Nearly all are one byte, and this much is small enough for an engine to inline.
  const first = reader.at < reader.bytes.length ? reader.bytes[reader.at]! : 128;
  if (first > 127) return readLongVarint(reader);
  reader.at++;
  return first;
}

function readLongVarint(reader: Reader): number {
  const { bytes } = reader;
  let value = 0;
  for (let shift = 0; shift < 32 && reader.at < bytes.length; shift += 7) {
    const byte = bytes[reader.at++]!;
    value |= (byte & 127) << shift;
    if (byte < 128) return value >>> 0;
  }
  reader.failed = true;
  return 0;
}

/** The next `length` bytes, not copied. */
export function readBytes(reader: Reader, length: number): Uint8Array {
  if (length > reader.bytes.length - reader.at) reader.failed = true;
  return reader.bytes.subarray(reader.at, (reader.at += length));
}

/** Whether all was read, and nothing more. */
export function isSpent(reader: Reader): boolean {
  return !reader.failed && reader.at === reader.bytes.length;
}
