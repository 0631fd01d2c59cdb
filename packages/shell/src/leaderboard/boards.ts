import type { Cartridge } from '@arcade/loop/cartridge';
import * as v from 'valibot';
import { callServer, readAnswer } from './request.ts';

/** One place on a leaderboard. */
export interface BoardEntry {
  id: number;
  rank: number;
  name: string;
  /** What the cartridge's ranking gave. */
  score: number;
  /** Play this seed to race the entry. */
  seed: number;
  /** When it was sent, in ISO 8601. */
  date: string;
  /** Whether it is this player's. */
  own?: boolean;
}

/** A page of a leaderboard. */
export interface BoardPage {
  scores: BoardEntry[];
  /** Whether the board goes on after this page. */
  more: boolean;
  /** The seed of today's game, on today's board. */
  seed?: number;
}

/** Which page of which of a game's boards to read. The default is the top of all time. */
export interface BoardQuery {
  /** The name of a level. The default is the level that the game begins with. */
  level?: string;
  today?: boolean;
  limit?: number;
  /** The id of the entry that the page follows. */
  after?: number;
  /** The id of the entry that follows the page. */
  before?: number;
  /** Asks for the places around the player's own. If they have none, it gives the top. */
  around?: boolean;
}

/** Whether a game has leaderboards: it is for one player, or for a team. */
export function hasBoard({ players, ranking }: Cartridge): boolean {
  return players === 1 || ranking.team === true;
}

export async function readBoard(
  server: string,
  { id, revision }: Cartridge,
  { today, around, ...paging }: BoardQuery,
  config: { secret?: string; signal?: AbortSignal },
): Promise<BoardPage> {
  const query = new URLSearchParams({ game: id, revision: String(revision) });
  if (today) query.set('day', 'today');
  if (around && config.secret) query.set('around', 'me');
  for (const [key, value] of Object.entries(paging)) if (value) query.set(key, String(value));
  const number = v.pipe(v.number(), v.finite());
  const entry = v.object({
    id: number,
    rank: number,
    name: v.string(),
    score: number,
    seed: number,
    date: v.pipe(v.string(), v.isoTimestamp()),
    own: v.optional(v.boolean()),
  });
  const page = v.object({ scores: v.array(entry), more: v.boolean(), seed: v.optional(number) });
  return readAnswer(await callServer(server, `?${query}`, config), page);
}

export async function readEntryReplay(
  server: string,
  { id }: BoardEntry,
  signal: AbortSignal | undefined,
): Promise<string> {
  const answer = await callServer(server, `/${id}`, { signal });
  return readAnswer(answer, v.object({ replay: v.string() })).replay;
}
