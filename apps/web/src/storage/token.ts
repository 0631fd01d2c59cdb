/** A number that tells a round from the others in storage. */
export function newToken(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}
