/** The set bits of a word that is not negative, summed in pairs, then nibbles, then bytes. */
export function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The index of the lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** 1 for a negative number, else 0: a condition that costs no branch. */
export function signBit(word: number): number {
  return (word | 0) >>> 31;
}

/** Spreads bits left and right as far as `room`, which holds them, lets them go. */
export function flood(bits: number, room: number): number {
  let spread = bits;
  for (;;) {
    const more = ((spread << 1) | (spread >> 1)) & (room ^ spread);
    if (more === 0) return spread;
    spread |= more;
  }
}
