const METHODS = ['init', 'step', 'isOver', 'status'];

/** Plain JavaScript, and a cartridge file that `arcade` runs, have passed no compiler. */
export function checkRules(game: unknown, subject: string): void {
  const given = Object(game) as Record<string, unknown>;
  const missing = METHODS.find((name) => typeof given[name] !== 'function');
  if (missing === undefined) return;
  throw new TypeError(
    typeof given.create === 'function'
      ? `${subject} is a cartridge. Its create() gives the game.`
      : `${subject} has no function "${missing}". A game has ${METHODS.join(', ')}.`,
  );
}
