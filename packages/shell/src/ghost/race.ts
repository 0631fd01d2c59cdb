import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeReplay, findGame } from '@arcade/loop/replay';
import type { Text } from '@arcade/loop/options';
import { describeRace } from '../leaderboard/labels.ts';
import type { Round } from '../play/round.ts';
import { replayOfSave } from '../records/saves.ts';
import { TranslatedError } from '../i18n/errors.ts';
import type { Rival } from '../play/ghost.ts';
import type { Challenge } from '../records/challenge.ts';
import { routeLink } from '../records/links.ts';

const MAX_NAME_LENGTH = 500;
/** Control characters, and the marks that turn the direction of writing. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** A link that ends like `#/-/race/rply…?by=Ada`. It opens the run's game, with the run as a ghost. */
export function raceLink(page: string, { replay, name }: Rival): string {
  const query = name === undefined ? '' : `?${new URLSearchParams({ by: name })}`;
  return routeLink(page, `-/race/${replay}${query}`);
}

/** The rival in a pasted link or its hash, if it is a link to a race. */
export function readRaceLink(link: string): Rival | undefined {
  const [, text, query] = /#\/?-\/race\/([^?]*)(?:\?(.*))?/is.exec(link) ?? [];
  if (text === undefined) return undefined;
  const name = new URLSearchParams(query).get('by')?.slice(0, MAX_NAME_LENGTH);
  // No letter of a replay needs escaping, so an escape is a line wrap or a quote from a paste.
  const replay = text.replace(/%[\da-f]{2}/gi, ' ');
  return { replay, name: name?.replace(UNPRINTABLE, ' ').trim() || undefined };
}

/**
 * The game, the seed and the rules of a rival's run. Pass the challenge to `createRound`.
 *
 * @throws Error that `describeError` puts into words, if the run cannot be raced.
 */
export function raceAgainst(
  rival: Rival,
  cartridges: readonly Cartridge[],
): { cartridge: Cartridge; challenge: Challenge } {
  const replay = decodeReplay(rival.replay);
  findGame(replay, cartridges);
  const { id, seed, revision, options, outcomes } = replay;
  const cartridge = cartridges.find((each) => each.id === id)!;
  if (cartridge.ranking.unit !== 'ticks') {
    throw new TranslatedError(
      `${id} is not ranked by time, so it has no races. Watch the replay instead.`,
      `${id} no va contra el reloj, así que no tiene carreras. Mira la repetición.`,
    );
  }
  if (outcomes.includes(null)) {
    throw new TranslatedError(
      'This run is not finished, so it cannot be raced. Watch the replay instead.',
      'Esta partida no está terminada, así que no se puede competir con ella. Mira la repetición.',
    );
  }
  return { cartridge, challenge: { seed, revision, options, rival } };
}

/** What the screens of a round say of its race: the time to beat, who won, or why it has no ghost. */
export function raceNotes(round: Round): Text[] {
  const { rival, ghost } = round;
  const problem = ghost?.problem();
  if (problem) return [problem];
  const score = ghost?.result ?? (rival && replayOfSave(rival)?.ticks);
  return rival && score ? [describeRace(round, { name: rival.name, score })] : [];
}
