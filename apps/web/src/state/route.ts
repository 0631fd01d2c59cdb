import { challengeLink, splitChallengeLink, type Challenge } from '@arcade/shell';

/** Where in the app an address leads. */
export type Route =
  | { page: 'home' | 'records' | 'race' }
  | { page: 'play'; id: string; query: string }
  | { page: 'replay'; text: string }
  | { page: 'leaderboard'; id: string; isToday: boolean; level: string | undefined }
  | { page: 'online'; id: string; room?: string; query?: string };

/** No cartridge's id begins with a hyphen or holds a slash, so none collides with these. */
export const paths = {
  home: '#/',
  records: '#/-/records',
  /** A replay too long for an address, which the tab's history holds. */
  opened: '#/replay/',
  play: (id: string): string => `#/${id}`,
  replay: (text: string): string => `#/replay/${text}`,
  /** Opens a room, with the rules of a challenge if there is one. */
  host: (id: string, challenge?: Challenge): string =>
    challenge ? challengeLink('', `join/${id}`, { ...challenge, seed: undefined }) : `#/join/${id}`,
};

/** Reads the hash of an address. A full stop or a bracket that was pasted with it does not count. */
export function readRoute(hash: string): Route {
  const path = hash.replace(/^#?\/?/, '');
  if (/^replay\//i.test(path)) {
    // No letter of a replay needs escaping, so an escape is a line wrap or a quote from a paste.
    return { page: 'replay', text: path.slice('replay/'.length).replace(/%[\da-f]{2}/gi, ' ') };
  }
  const [, id, rest] = /^join\/([\w-]+)(\/[a-z\d]*)?/.exec(path.toLowerCase()) ?? [];
  // A link that was cut after the slash is a damaged invitation, and must not open a new room.
  const room = rest === '/' ? rest : rest?.slice(1);
  if (id)
    return { page: 'online', id, room, query: room ? undefined : /\?(v=.*)/s.exec(path)?.[1] };
  if (path.startsWith('-/records')) return { page: 'records' };
  if (path.startsWith('-/race/')) return { page: 'race' };
  const board = /^-\/scores\/([\w-]+)(\/today)?(?:\?(.*))?/.exec(path);
  if (board) {
    const level = new URLSearchParams(board[3]).get('level') ?? undefined;
    return { page: 'leaderboard', id: board[1]!, isToday: board[2] !== undefined, level };
  }
  const challenge = splitChallengeLink(`#/${path}`);
  return challenge.id ? { page: 'play', ...challenge } : { page: 'home' };
}
