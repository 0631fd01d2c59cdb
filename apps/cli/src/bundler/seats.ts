import type { Cartridge } from '@arcade/loop/cartridge';
import type { OptionField } from '@arcade/loop/options';

/** In minified code: a member `players` that is given another value than 1. */
const SETS_PLAYERS = /\bplayers['"]?(:(?!1[,}])|=(?!=)|\(\))/;
/** More would make a build slow. The 81 options of `tetris-versus` take 4,000 tries and a second. */
const MAX_TRIES = 6000;

/** Whether some options may give the game several players. In doubt, the answer is yes. */
export function maySeatSeveral(cartridge: Cartridge, minifiedCode: string): boolean {
  if (cartridge.players > 1) return true;
  if (!SETS_PLAYERS.test(minifiedCode)) return false;
  if (!/\bseatBot\b/.test(minifiedCode)) return true;

  // Rules for two with a bot in one seat are a game for one, unless options take the bot away.
  const tries = optionsToTry(cartridge);
  return (
    tries.length > MAX_TRIES ||
    tries.some((options) => {
      try {
        return cartridge.create(options).players > 1;
      } catch {
        // Such a value may well be right together with a third.
        return Object.hasOwn(options, 'players');
      }
    })
  );
}

/** The options of each level, and options at their extremes: alone, in pairs, and in larger sets while tries last. */
function optionsToTry({ options, levels }: Cartridge): object[] {
  const changes = Object.entries(options).map(([key, option]) =>
    extremesOf(option.field)
      .filter((value) => value !== option.default)
      .map((value) => ({ [key]: value })),
  );
  let tries: object[] = levels?.list.map((level) => level.options) ?? [];
  let sets = [{ values: {}, next: 0 }];
  for (let size = 1; sets.length > 0; size++) {
    const mostSets = (sets.length * changes.flat().length) / size;
    if (size > 2 && tries.length + mostSets > MAX_TRIES) break;
    sets = sets.flatMap(({ values, next }) =>
      changes
        .slice(next)
        .flatMap((ones, at) =>
          ones.map((one) => ({ values: { ...values, ...one }, next: next + at + 1 })),
        ),
    );
    tries = tries.concat(sets.map(({ values }) => values));
  }
  return tries;
}

function extremesOf(field: OptionField): readonly unknown[] {
  if (field.kind === 'flag') return [false, true];
  if (field.kind === 'choice') return field.choices;
  return 'min' in field ? [field.min, field.max] : [];
}
