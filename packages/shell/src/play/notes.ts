import type { Text } from '@arcade/loop/options';
import { replayLimits } from '@arcade/loop/recorder';
import { labels } from '../i18n/labels.ts';
import { say } from '../i18n/language.ts';
import type { Round } from './round.ts';

const OVER_AT_ONCE = {
  en: 'These rules end the game before its first move. Check the starting position.',
  es: 'Con estas reglas la partida acaba antes de empezar. Revisa la posición inicial.',
};
const PAST_THE_LIMIT = {
  en: 'A replay or a save holds only the first twelve hours of this game.',
  es: 'Una repetición o una partida guardada solo tiene las primeras doce horas.',
};

/** What the screens of a round must say besides its score, such as the place of a person who is out. */
export function roundNotes({ places, latches, game, screen, tick }: Round): Text[] {
  const notes = places.flatMap((place, seat): Text[] => {
    if (place === undefined || game.players <= 2) return [];
    const text = labels.place(place, game.players);
    if (latches.length === 1) return [text];
    const [en, es] = (['en', 'es'] as const).map(
      (language) => `${say(labels.player(seat), language)}: ${say(text, language)}`,
    );
    return [{ en: en!, es: es! }];
  });
  if (screen === 'over' && tick === 0) notes.push(OVER_AT_ONCE);
  if (tick > replayLimits.ticks) notes.push(PAST_THE_LIMIT);
  return notes;
}
