import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { TranslatedError } from '../i18n/errors.ts';

/** A long game on a slow link may take this long, with its wait in the server's queue. */
const TIMEOUT_MILLISECONDS = 60_000;

/** What came back from a score server. With no answer, the status is 0. */
export interface Answer {
  status: number;
  /** The parsed JSON, if it was JSON. */
  body?: unknown;
  /** How long the server asks to be left alone, or 0. */
  retrySeconds: number;
}

interface RequestConfig {
  secret?: string;
  /** With one, the request is a POST. */
  body?: object;
  signal?: AbortSignal;
}

/** Calls a route under the `api/scores` of a server's address. It never throws. */
export async function callServer(
  server: string,
  route: string,
  { secret, body, signal }: RequestConfig,
): Promise<Answer> {
  const base = server.replace(/(?:\/api\/scores)?\/*(?:[?#].*)?$/s, '');
  const timeout = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
  try {
    const response = await fetch(`${base}/api/scores${route}`, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        ...(secret && { 'Arcade-Secret': secretFor(base, secret) }),
        ...(body && { 'Content-Type': 'application/json' }),
      },
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    return {
      status: response.status,
      body: await response.json().catch(() => undefined),
      retrySeconds: Number(response.headers.get('Retry-After')) || 0,
    };
  } catch {
    return { status: 0, retrySeconds: 0 };
  }
}

/**
 * Each host gets a secret of its own, so that its owner cannot pass for the player on another. Servers
 * know their players by it, so it must never change.
 */
function secretFor(server: string, secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(`${secret} ${new URL(server).hostname}`)));
}

const SPANISH_REASONS: Readonly<Record<string, string>> = {
  barred: 'El dueño del servidor te ha excluido de sus clasificaciones.',
  'game changed': 'El juego ha cambiado desde que se jugó esta partida.',
  'known game': 'Esta partida ya se había enviado.',
  'unknown game': 'El servidor no tiene este juego.',
  'unknown level': 'El servidor no tiene este nivel.',
  'unknown entry': 'Esa partida ya no está en la clasificación.',
  'not as demanded': 'El servidor no admite las reglas de esta partida.',
};

/** The refusal in an answer, if the score server itself gave one that asking again would not change. */
export function refusalIn({
  status,
  body,
}: Answer): (TranslatedError & { reason: string }) | undefined {
  const isFinal = status >= 400 && status < 500 && status !== 429;
  // A proxy may refuse a large body in its own words.
  const given = status === 413 ? { reason: 'too large', message: 'The game is too large.' } : body;
  if (!isFinal || !v.is(v.object({ reason: v.string(), message: v.string() }), given)) return;
  const { reason, message } = given;
  if (reason === 'cut short' && status === 400) return;
  const es = Object.hasOwn(SPANISH_REASONS, reason)
    ? SPANISH_REASONS[reason]!
    : `El servidor lo rechaza (${reason}).`;
  return Object.assign(new TranslatedError(message, es), { reason });
}

/** The body of a successful answer. Throws an Error that tells a player why there is none. */
export function readAnswer<Body>(answer: Answer, schema: v.GenericSchema<unknown, Body>): Body {
  const parsed = v.safeParse(schema, answer.body);
  if (answer.status === 200 && parsed.success) return parsed.output;
  const { status } = answer;
  const isDown = status === 0 || status === 429 || status >= 500;
  throw (
    refusalIn(answer) ??
    (isDown
      ? new TranslatedError(
          'The score server does not answer now. Check the connection, and try again.',
          'El servidor de clasificaciones no responde. Revisa la conexión y vuelve a intentarlo.',
        )
      : new TranslatedError(
          'There is no score server at that address.',
          'En esa dirección no hay un servidor de clasificaciones.',
        ))
  );
}
