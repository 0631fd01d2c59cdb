import type { Text } from '@arcade/loop/options';
import type { Failure } from '@arcade/loop/rollback';

/** What a match tells its player. */
export const notices = {
  connecting: { en: 'Connecting…', es: 'Conectando…' },
  waiting: {
    en: 'Send the link to a friend. The match starts when they open it.',
    es: 'Envía el enlace a alguien. La partida empieza cuando lo abra.',
  },
  away: {
    en: 'The other player has switched away. The match waits.',
    es: 'El otro jugador está en otra ventana. La partida espera.',
  },
  silent: { en: 'Waiting for the other player…', es: 'Esperando al otro jugador…' },
  left: {
    en: 'The other player left. The same link lets them back in.',
    es: 'El otro jugador se fue. Puede volver con el mismo enlace.',
  },
  rematchAsked: { en: 'Waiting for the other player to accept…', es: 'Esperando a que acepte…' },
  rematchOffered: {
    en: 'The other player wants a rematch.',
    es: 'El otro jugador quiere la revancha.',
  },
  noRelay: {
    en: 'Online play needs a relay, and none answers here. Run "arcade serve" (or "npm start"), and open the address that it prints.',
    es: 'Para jugar en línea hace falta un servidor, y aquí no responde ninguno. Ejecuta "arcade serve" (o "npm start") y abre la dirección que muestra.',
  },
  lost: {
    en: 'The connection was lost. Start a new match.',
    es: 'Se perdió la conexión. Empieza otra partida.',
  },
  mismatch: {
    en: 'The other player has another game or version. Both need the same one.',
    es: 'El otro jugador tiene otro juego u otra versión. Ambos necesitan lo mismo.',
  },
} satisfies Record<string, Text>;

const REFUSALS = new Map<string, Text>([
  [
    'no such room',
    {
      en: 'This room has closed, or the link is cut short. Ask for a new link.',
      es: 'La sala se cerró o el enlace está incompleto. Pide otro enlace.',
    },
  ],
  [
    'room is full',
    { en: 'This room has two players already.', es: 'Esta sala ya tiene dos jugadores.' },
  ],
  [
    'too many rooms',
    { en: 'The relay is full. Try again later.', es: 'El servidor está lleno. Prueba más tarde.' },
  ],
  [
    'idle',
    {
      en: 'The room closed, since nobody played. Start a new match.',
      es: 'La sala se cerró por inactividad. Empieza otra partida.',
    },
  ],
  [
    'other version',
    {
      en: 'The relay runs another version of Arcade. Use the same one.',
      es: 'El servidor usa otra versión de Arcade. Usa la misma.',
    },
  ],
]);

export function refusalNotice(reason: string): Text {
  return REFUSALS.get(reason) ?? notices.lost;
}

export function failureNotice({ reason, message, tick }: Failure): Text {
  if (reason === 'timed out') return notices.lost;
  const es =
    reason === 'desync'
      ? `Las dos partidas difieren desde el tic ${tick}. Ambos necesitan la misma versión.`
      : notices.mismatch.es;
  return { en: message, es };
}
