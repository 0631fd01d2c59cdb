const TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, byte) => {
  let word = byte;
  for (let bit = 0; bit < 8; bit++) word = (word >>> 1) ^ (word & 1 ? 0xedb88320 : 0);
  return word;
});

/** The unsigned CRC-32 of zip, PNG and Ethernet. It detects accidental damage, not forgery. */
export function crc32(bytes: Uint8Array, end = bytes.length): number {
  let word = -1;
  for (let at = 0; at < end; at++) word = TABLE[(word ^ bytes[at]!) & 255]! ^ (word >>> 8);
  return ~word >>> 0;
}
