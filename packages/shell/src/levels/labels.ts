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

/** Such as "Level 2 of 5: Ice cave". */
export function describeLevel({ levels }: Cartridge, { name, title }: Level): Text {
  const { list } = levels!;
  const number = list.findIndex((level) => level.name === name) + 1;
  return {
    en: `Level ${number} of ${list.length}: ${say(title, 'en')}`,
    es: `Nivel ${number} de ${list.length}: ${say(title, 'es')}`,
  };
}
