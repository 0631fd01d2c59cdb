const LONGEST = 400;

/** What a game threw, as one short line with no control character: it may quote a stranger. */
export function oneLine(thrown: unknown): string {
  const words = thrown instanceof Error ? thrown.message : String(thrown);
  return words.slice(0, LONGEST).replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ');
}
