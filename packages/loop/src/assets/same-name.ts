/** An accent is part of its letter, or a character after it, as the program that saved it chose. */
export function isSameName(one: string, other: string): boolean {
  return one === other || one.normalize() === String(other).normalize();
}
