import { sql, type Insertable, type Selectable } from 'kysely';
import { dayKey } from './boards.ts';
import { addPlace, rankOf, removePlace, type Place } from './places.ts';
import { defineQuery, type Run } from './query.ts';
import type { Tables } from './schema.ts';

/** A new game is compared with at most this many others. Copies come later than their original. */
const MAX_SIMILAR = 16;

export type Entry = Selectable<Tables['arcade_entries']>;
export type NewEntry = Omit<Insertable<Tables['arcade_entries']>, 'id' | 'removed'>;

/** One player on one board. The day is empty for the board of all time. */
export interface PlayerOnBoard {
  board: string;
  day: string;
  player: string;
}

/** A player's best game on a board. */
export interface Standing {
  rank: number;
  best: number;
}

/** How a player stands on the board of all time, and on that of the game's day. */
export interface Standings extends Standing {
  daily?: Standing & { day: string };
}

export type Similar = Pick<Entry, 'id' | 'player' | 'removed' | 'result_hash'>;

export type Added =
  | { outcome: 'added'; id: number; standings: Standings }
  | { outcome: 'barred' }
  /** Nothing was stored. The game must first be compared with these. */
  | { outcome: 'similar'; entries: Similar[] };

export const findEntry = defineQuery((db, { id }: { id: number }) =>
  db.selectFrom('arcade_entries').selectAll().where('id', '=', id),
);

const findBarred = defineQuery((db, { player }: { player: string }) =>
  db.selectFrom('arcade_barred').select('player').where('player', '=', player),
);

const findSimilar = defineQuery((db, { board, result_hash, input_hash }: NewEntry) =>
  db
    .selectFrom('arcade_entries')
    .select(['id', 'player', 'removed', 'result_hash'])
    .where((row) => row('result_hash', '=', result_hash).or('input_hash', '=', input_hash))
    // To hold one key may win two levels.
    .where('board', '=', board)
    .orderBy((row) => row('input_hash', '=', input_hash), 'desc')
    .orderBy((row) => row('result_hash', '=', result_hash), 'desc')
    .orderBy('id')
    .limit(sql.lit(MAX_SIMILAR)),
);

const insertEntry = defineQuery((db, entry: NewEntry) => {
  const { board, day, player, name, score, sort_key, seed, sent_at, replay } = entry;
  const { result_hash, input_hash } = entry;
  return db
    .insertInto('arcade_entries')
    .values({
      ...{ board, day, player, name, score, sort_key, seed, sent_at, replay },
      ...{ result_hash, input_hash },
    })
    .returning('id');
});

const findBest = defineQuery((db, { board, day, player }: PlayerOnBoard) =>
  db
    .selectFrom('arcade_entries')
    .select(['id as entry', 'sort_key', 'score'])
    .where('player', '=', player)
    .where('board', '=', board)
    .where(sql<boolean>`${day} in ('', day)`)
    .where('removed', '=', sql.lit(0))
    .orderBy('sort_key')
    .orderBy('id')
    .limit(sql.lit(1)),
);

export async function isBarred(run: Run, player: string): Promise<boolean> {
  return (await run(findBarred, { player })).length > 0;
}

/** The place that a player has on a board, unless they are barred. */
export async function bestPlace(
  run: Run,
  on: PlayerOnBoard,
): Promise<(Place & { score: number }) | undefined> {
  const [best] = await run(findBest, on);
  return best && { ...best, board: dayKey(on.board, on.day) };
}

/** Stores a game, unless it looks like one that is not among those that it was `compared` with. */
export async function addEntry(
  run: Run,
  entry: NewEntry,
  compared: ReadonlySet<number>,
): Promise<Added> {
  if (await isBarred(run, entry.player)) return { outcome: 'barred' };
  const entries = (await run(findSimilar, entry)).filter(({ id }) => !compared.has(id));
  if (entries.length > 0) return { outcome: 'similar', entries };

  const { board, player, day, sort_key, score } = entry;
  const days = day === '' ? [''] : ['', day];
  const oldPlaces = [];
  for (const each of days) oldPlaces.push(await bestPlace(run, { board, player, day: each }));
  const { id } = (await run(insertEntry, entry))[0]!;
  const standings: Standing[] = [];
  for (const [at, each] of days.entries()) {
    let best = oldPlaces[at];
    if (!best || sort_key < best.sort_key) {
      if (best) await removePlace(run, best);
      best = { board: dayKey(board, each), sort_key, entry: id, score };
      await addPlace(run, best);
    }
    standings.push({ rank: await rankOf(run, best), best: best.score });
  }
  const [allTime, daily] = standings;
  return { outcome: 'added', id, standings: { ...allTime!, daily: daily && { day, ...daily } } };
}

/** How the player of a stored entry stands now. The entry must not be removed. */
export async function standingsOf(run: Run, { board, player, day }: Entry): Promise<Standings> {
  async function standing(on: string): Promise<Standing> {
    const best = (await bestPlace(run, { board, player, day: on }))!;
    return { rank: await rankOf(run, best), best: best.score };
  }
  const allTime = await standing('');
  return day === '' ? allTime : { ...allTime, daily: { day, ...(await standing(day)) } };
}
