import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { say } from '../i18n/language.ts';
import type { Round } from '../play/round.ts';
import { formatResult } from '../records/scores.ts';
import type { Delivery } from './client.ts';

/** The words of the leaderboard's screens. */
export const boardLabels = {
  title: { en: 'Leaderboard', es: 'Clasificación' },
  allTime: { en: 'All time', es: 'De siempre' },
  today: { en: 'Today', es: 'Hoy' },
  playToday: { en: 'Play today’s game', es: 'Jugar la partida de hoy' },
  race: { en: 'Race', es: 'Competir' },
  top: { en: 'Top', es: 'Primeros' },
  ownPlace: { en: 'My place', es: 'Mi puesto' },
  previous: { en: 'Previous', es: 'Anterior' },
  next: { en: 'Next', es: 'Siguiente' },
  you: { en: 'you', es: 'tú' },
  empty: { en: 'No scores yet. Be the first.', es: 'Aún no hay resultados. Estrénala tú.' },
  loading: { en: 'Loading…', es: 'Cargando…' },
  retry: { en: 'Try again', es: 'Reintentar' },
  send: { en: 'Send score', es: 'Enviar resultado' },
  sendBest: { en: 'Send my best', es: 'Enviar mi récord' },
  sending: { en: 'Sending…', es: 'Enviando…' },
  name: { en: 'Your name', es: 'Tu nombre' },
  isPublic: {
    en: 'Everyone can see your name, and watch this game.',
    es: 'Todo el mundo podrá ver tu nombre y esta partida.',
  },
} satisfies Record<string, Text>;

/** Why a server would refuse a name. Ask first, or a game that is kept may be refused much later. */
export function nameProblem(name: string): Text | undefined {
  const line = name.replace(/\s+/g, ' ').trim();
  const isGood =
    /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u.test(line) &&
    !/[\p{Cc}\p{Cs}]/u.test(line) &&
    line.length <= 500 &&
    [...new Intl.Segmenter().segment(line)].length <= 40;
  if (isGood) return undefined;
  return {
    en: 'Type a name of 1 to 40 characters.',
    es: 'Escribe un nombre de 1 a 40 caracteres.',
  };
}

/** What to tell a player who has sent a game. Without the cartridge, it names no result. */
export function describeDelivery(delivery: Delivery, cartridge?: Cartridge): Text {
  if (delivery.outcome === 'kept') {
    return {
      en: 'The server does not answer. Your score is kept, and will be sent later.',
      es: 'El servidor no responde. Tu resultado queda guardado y se enviará más tarde.',
    };
  }
  if (delivery.outcome === 'refused') {
    const { message } = delivery;
    return { en: `Not ranked. ${say(message, 'en')}`, es: `Sin puesto. ${say(message, 'es')}` };
  }
  const { rank, daily, score, best } = delivery;
  const earlier = cartridge && score !== best && formatResult({ value: best }, cartridge);
  const sentences = (words: [string, string, string]): string =>
    [
      daily && `${words[0]} ${daily.rank}.`,
      `${words[1]} ${rank}${earlier ? `, ${words[2]} ${earlier}` : ''}.`,
    ]
      .filter(Boolean)
      .join(' ');
  return {
    en: sentences(['Today’s rank:', 'All-time rank:', 'with your best of']),
    es: sentences(['Puesto de hoy:', 'Puesto de siempre:', 'con tu récord de']),
  };
}

/** The result to beat in a race against an entry or a rival, and at the end who won. */
export function describeRace(
  round: Round,
  { name, score }: { name?: string; score: number },
): Text {
  const { cartridge } = round;
  const target = formatResult({ value: score }, cartridge);
  const [en, es] =
    name === undefined ? [target, target] : [`${target}, by ${name}`, `${target}, de ${name}`];
  if (round.screen !== 'over') return { en: `To beat: ${en}`, es: `A superar: ${es}` };
  const value = cartridge.ranking.value(round.game.status(round.state), round.tick) ?? score;
  const hasWon = cartridge.ranking.best === 'highest' ? value > score : value < score;
  return hasWon
    ? { en: `You beat ${en}`, es: `Has superado ${es}` }
    : { en: `Not beaten: ${en}`, es: `Sin superar: ${es}` };
}
