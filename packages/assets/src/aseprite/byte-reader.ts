/** Reads the little-endian types that Aseprite's specification names. */
export interface ByteReader {
  readonly remaining: number;
  byte(): number;
  word(): number;
  short(): number;
  dword(): number;
  long(): number;
  string(): string;
  bytes(length: number): Buffer;
  skip(length: number): void;
}

export function createByteReader(data: Buffer): ByteReader {
  let offset = 0;
  function advance(length: number): number {
    if (length < 0 || offset + length > data.length) throw damaged('a part of it is cut short');
    offset += length;
    return offset - length;
  }
  const reader: ByteReader = {
    get remaining() {
      return data.length - offset;
    },
    byte: () => data.readUInt8(advance(1)),
    word: () => data.readUInt16LE(advance(2)),
    short: () => data.readInt16LE(advance(2)),
    dword: () => data.readUInt32LE(advance(4)),
    long: () => data.readInt32LE(advance(4)),
    string: () => reader.bytes(reader.word()).toString(),
    bytes: (length) => data.subarray(advance(length), offset),
    skip: advance,
  };
  return reader;
}

export function damaged(cause: string): Error {
  return new RangeError(`It is damaged: ${cause}. Save it again in Aseprite, or restore it.`);
}

export function unknownFeature(what: string): Error {
  return new RangeError(
    `It has ${what}, which may be from a newer Aseprite. Update Arcade, or export a sprite sheet with JSON.`,
  );
}
