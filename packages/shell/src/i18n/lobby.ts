import type { Game } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { changedOptions, type Lobby, type Match, type Seat } from '@arcade/online';
import { labelOf } from './errors.ts';
import { labels } from './labels.ts';
import { say, type Language } from './language.ts';

const MAX_VALUE_LENGTH = 24;
const LEVEL = { en: 'Level', es: 'Nivel' };
const RESIGNED = { en: 'Resigned', es: 'Abandonó' };

/** Whether the person in a seat is ready or away. It is empty for any other seat. */
export function seatStatus({ holder, isReady, isAway }: Seat): Text {
  if (holder !== 'person') return '';
  if (isAway) return labels.away;
  return isReady ? { en: 'Ready', es: 'Listo' } : { en: 'Not ready', es: 'Aún no' };
}

/** Who is away from a game that goes on, and who has resigned from it. It is empty if nobody is. */
export function missingPlayers({ absent, resigned, names = [] }: Match): Text {
  const groups = [[labels.away, absent] as const, [RESIGNED, resigned] as const];
  const inLanguage = (language: Language): string =>
    groups
      .filter(([, seats]) => seats.length > 0)
      .map(([label, seats]) => {
        const list = seats.map((seat) => say(names[seat] ?? '', language)).join(', ');
        return `${say(label, language)}: ${list}`;
      })
      .join(' · ');
  return { en: inLanguage('en'), es: inLanguage('es') };
}

/** One line of the result of a game. */
export interface Placing {
  seat: number;
  /** Such as `#2`, or a dash for a player who was still playing. */
  place: string;
  name: Text;
  /** Says so if the player resigned. */
  note: Text;
}

/** The players of a match's last game, from the first place to the last. A game for two needs no list. */
export function placings({ places = [], names = [], resigned }: Match): Placing[] {
  const seats = places.length > 2 ? [...places.keys()] : [];
  return seats
    .sort((one, other) => (places[one] ?? 1.5) - (places[other] ?? 1.5))
    .map((seat) => ({
      seat,
      place: places[seat] === undefined ? '–' : `#${places[seat]}`,
      name: names[seat] ?? '',
      note: resigned.includes(seat) ? RESIGNED : '',
    }));
}

/** How many people watch, in words. */
export function spectatorCount({ spectators }: Lobby): Text {
  return { en: `${spectators} watching`, es: `${spectators} mirando` };
}

/** The level and the changed options of a game, short enough for a lobby. The number of seats shows by itself. */
export function describeRules(
  cartridge: Cartridge,
  game: Game<unknown, unknown>,
): { label: Text; value: Text }[] {
  const options = changedOptions(game);
  const level = cartridge.levels?.of(options);
  const changes = Object.entries(options)
    .filter(([key]) => key !== 'players' && !Object.hasOwn(level?.options ?? {}, key))
    .map(([key, value]) => {
      const whole = typeof value === 'boolean' ? (value ? '✓' : '✗') : JSON.stringify(value);
      const text = whole.replace(/^"|"$/g, '').replace(/\p{C}/gu, '');
      const short = text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
      return { label: labelOf(key, cartridge.options), value: short };
    });
  return level ? [{ label: LEVEL, value: level.title }, ...changes] : changes;
}
