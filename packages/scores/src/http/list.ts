import { suggestName } from '@arcade/loop/options';
import { boardKey, dayOf, seedOfDay, type Board } from '../store/boards.ts';
import { findEntry, isBarred } from '../store/entries.ts';
import { readPage, type PageRequest } from '../store/pages.ts';
import type { RankedGame } from '../verify/jobs.ts';
import { playerBySecret, SECRET_HEADER } from './players.ts';
import { badRequest, Refusal } from './refusal.ts';
import type { Services } from './services.ts';

const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 100;

/** `GET /api/scores`: one page of a board. */
export async function list(
  { store, pool }: Services,
  request: Request,
  query: URLSearchParams,
): Promise<object> {
  const board = readBoard(query, pool.games);
  const day = readDay(query.get('day'));
  const player = playerBySecret(request);
  const limit = readNumber(query, 'limit', MAX_PAGE_SIZE) ?? DEFAULT_PAGE_SIZE;
  const anchor = readAnchor(query, player);
  const page = await store.read((run) =>
    readPage(run, { board: boardKey(board), day, limit, anchor }),
  );
  if (!page) throw noSuchEntry();
  return {
    scores: page.rows.map((row) => ({
      rank: row.rank,
      name: row.name,
      score: row.score,
      id: row.id,
      seed: row.seed,
      date: new Date(row.sent_at).toISOString(),
      own: row.player === player || undefined,
    })),
    more: page.more,
    ...(day && { day, seed: seedOfDay(await store.seedKey(), board, day) }),
  };
}

/** `GET /api/scores/<id>`: an entry with its replay. */
export async function showEntry({ store }: Services, id: number): Promise<object> {
  const entry = await store.read(async (run) => {
    const [found] = await run(findEntry, { id });
    return found && !found.removed && !(await isBarred(run, found.player)) ? found : undefined;
  });
  if (!entry) throw noSuchEntry();
  return { name: entry.name, score: entry.score, replay: entry.replay };
}

function noSuchEntry(): Refusal {
  return new Refusal(404, 'unknown entry', 'There is no such entry. It may have been removed.');
}

function readBoard(query: URLSearchParams, games: readonly RankedGame[]): Board {
  const game = query.get('game');
  if (!game) throw badRequest(`Name a game, such as ?game=${games[0]?.id}.`);
  const ranked = games.find(({ id }) => id === game);
  if (!ranked) {
    const shown = game.slice(0, 64);
    const ids = games.map(({ id }) => id);
    const message = `This server has no game "${shown}". ${suggestName(shown, ids)}`;
    throw new Refusal(404, 'unknown game', message);
  }
  const revision = readNumber(query, 'revision', ranked.revision) ?? ranked.revision;
  return { game, level: readLevel(query.get('level'), ranked), revision };
}

function readLevel(given: string | null, { id, levels, defaultBoard }: RankedGame): string {
  if (!given) return defaultBoard;
  const found = levels.find(([name]) => name.toLowerCase() === given.toLowerCase());
  if (found) return found[1];
  const shown = given.slice(0, 64);
  const hint = suggestName(
    shown,
    levels.map(([name]) => name),
  );
  throw new Refusal(404, 'unknown level', `${id} has no level ${JSON.stringify(shown)}. ${hint}`);
}

function readDay(given: string | null): string {
  if (given === null) return '';
  const today = dayOf(Date.now());
  if (given === 'today') return today;
  const time = Date.parse(given);
  if (time >= 0 && dayOf(time) === given && time <= Date.parse(today)) return given;
  throw badRequest(`"day" must be "today", or a date up to ${today}.`);
}

function readAnchor(query: URLSearchParams, player: string | undefined): PageRequest['anchor'] {
  const [side, other] = (['after', 'before', 'around'] as const).filter((key) => query.has(key));
  if (other) throw badRequest(`Give "${side}" or "${other}", not both.`);
  if (side !== 'around') return side && { side, id: readNumber(query, side, 2 ** 53 - 1)! };
  if (query.get(side) === 'me' && player) return { side, player };
  throw badRequest(`"around" must be "me", and needs the header ${SECRET_HEADER}.`);
}

function readNumber(query: URLSearchParams, name: string, max: number): number | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= max) return Number(text);
  throw badRequest(`"${name}" must be a whole number from 1 to ${max}.`);
}
