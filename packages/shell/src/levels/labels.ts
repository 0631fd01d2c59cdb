import type { Cartridge, Level } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { say } from '../i18n/language.ts';

/** The words of the level menu. */
export const levelLabels = {
  levels: { en: 'Levels', es: 'Niveles' },
  next: { en: 'Next level', es: 'Siguiente nivel' },
  locked: { en: 'Locked', es: 'Bloqueado' },
  howToOpen: { en: 'Win the level before it.', es: 'Gana el nivel anterior.' },
  won: { en: 'Won', es: 'Superado' },
  allWon: { en: 'You have won every level!', es: '¡Has superado todos los niveles!' },
} satisfies Record<string, Text>;

/** Such as "Level 2: Ice cave". A title such as "Level 2" stands alone, as does a degree of difficulty. */
export function describeLevel({ levels }: Cartridge, { name, title, open }: Level): Text {
  const isDifficulty = open && levels!.list.some(({ isDefault }) => isDefault);
  if (isDifficulty || /^level\s*\d/i.test(say(title, 'en'))) return title;
  const number = levels!.list.findIndex((level) => level.name === name) + 1;
  return { en: `Level ${number}: ${say(title, 'en')}`, es: `Nivel ${number}: ${say(title, 'es')}` };
}
