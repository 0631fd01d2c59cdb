/** A stranger's value, short and with no control character, for a message. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  if (typeof value !== 'string') return String(value);
  const short = value.length > 40 ? `${value.slice(0, 39)}…` : value;
  return JSON.stringify(short).replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
}
