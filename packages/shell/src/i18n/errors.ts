import type { Schema, Text } from '@arcade/loop/options';
import type { Reason } from '@arcade/loop/replay';
import { say, type Language } from './language.ts';
import { messageOf } from './message-of.ts';

/** An error whose message is for players, and has a translation. */
export class TranslatedError extends Error {
  readonly text: Text;

  constructor(en: string, es: string, options?: ErrorOptions) {
    super(en, options);
    this.text = { en, es };
  }
}

const BAD_REPLAYS: Partial<Record<Reason, string>> = {
  'cut short': 'La repetición está incompleta. Cópiala entera o envíala como archivo.',
  'too large': 'La repetición es demasiado grande. Graba una partida más corta.',
  'newer format': 'La repetición es de un Arcade más nuevo. Actualiza este.',
  'unknown game': 'La repetición es de un juego que no está aquí.',
  'unknown revision': 'La repetición es de una versión más nueva del juego. Actualízalo.',
  'game changed': 'El juego ha cambiado desde que se grabó la repetición. Juega de nuevo.',
  'bad options': 'La repetición tiene reglas que el juego no admite.',
  'claim does not match': 'El resultado de la repetición no es el que dan sus jugadas.',
};
const DAMAGED_REPLAY = 'No es una repetición, o está dañada. Cópiala de nuevo.';

/**
 * What to tell a player about an error from a replay, a link, a file of scores or a game's options.
 * It also takes a verdict that refuses a replay. Other errors keep their own message.
 *
 * @param schema - The options that the error may be about. Their labels then replace their keys.
 */
export function describeError(thrown: unknown, schema: Schema = {}): Text {
  const { name, message, reason, text, key, valid } = Object(thrown) as Record<string, unknown>;
  if (text) return text as Text;
  if (name === 'OptionError') return describeBadOption(String(message), key, schema);
  if (name !== 'ReplayError' && valid !== false) return messageOf(thrown);
  return { en: String(message), es: BAD_REPLAYS[reason as Reason] ?? DAMAGED_REPLAY };
}

function describeBadOption(message: string, key: unknown, schema: Schema): Text {
  const isKey = (word: unknown): word is string => Object.hasOwn(schema, String(word));
  const label = (name: string, language: Language): string => say(labelOf(name, schema), language);
  const en = message
    .replace(/^The (?:option|setting|look) ("\w+") for [\w-]+/, '$1')
    .replace(/"(\w+)"/g, (quoted, word) => (isKey(word) ? `“${label(word, 'en')}”` : quoted));
  // The rules give their reasons in English alone, but the fields and the numbers can be named.
  const named = [key, ...Array.from(message.matchAll(/"(\w+)"/g), ([, word]) => word)].filter(
    isKey,
  );
  const fields = [...new Set(named)].map((name) => `«${label(name, 'es')}»`);
  const [, line] = /\b(?:line|row) (\d+)/i.exec(message) ?? [];
  const [, least] = /Raise "\w+" to (\d+)/.exec(message) ?? [];
  if (fields.length === 0) return { en, es: 'El juego no admite estas reglas.' };
  if (least) return { en, es: `Así no cabe. Sube ${fields[0]} a ${least}.` };
  if (message.includes('UTF-8'))
    return { en, es: `Guarda ${fields[0]} como UTF-8 (línea ${line}).` };
  return { en, es: `Hay un error en ${fields.join(' o ')}${line ? `, en la línea ${line}` : ''}.` };
}

/** The label of an option in a form. If it has none, a key such as `lockDelay` gives "Lock delay". */
export function labelOf(key: string, schema: Schema): Text {
  const spaced = key.slice(1).replace(/[A-Z]/g, ' $&').toLowerCase();
  return schema[key]?.label ?? key.charAt(0).toUpperCase() + spaced;
}
