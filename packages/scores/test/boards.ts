// What a server does on either database. The quick tests run it on SQLite, and e2e/ on PostgreSQL.
import { decodeReplay, encodeReplay } from '@arcade/loop/replay';
import { beforeAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { moderate } from '../src/index.ts';
import { as } from './client.ts';
import { games, play, scoring, tallies } from './games.ts';

export function testBoards(start) {
  const unused = [...tallies];
  let server, twin, game;
  beforeAll(async () => {
    server = await start();
    twin = await start({ database: server.database });
  });
  beforeEach(() => void (game = unused.pop()));
  const send = (name, points, config?) =>
    server.post(name, scoring(game, points, config), as(name));

  it('ranks the highest score first, and the earlier of two equal ones', async () => {
    expect(await server.post('Ada', scoring(game, 20))).toMatchObject({
      status: 201,
      rank: 1,
      score: 20,
    });
    const answers = [await send('Bo', 30), await send('Cy', 20), await send('Di', 0)];
    expect(answers.map(({ rank }) => rank)).toEqual([1, 3, 4]);
    expect(await twin.lines(game)).toEqual(['1 Bo 30', '2 Ada 20', '3 Cy 20', '4 Di 0']);
  });

  it('ranks the lowest time first, and a team by its sum', async () => {
    for (const ticks of [9, 4]) {
      const replay = play(games.race, (tick) => Number(tick === ticks - 1));
      await server.post(`In ${ticks}`, encodeReplay(replay));
    }
    expect(await server.lines(games.race)).toEqual(['1 In 4 4', '2 In 9 9']);
    expect(await server.post('Both', scoring(games.team, 7))).toMatchObject({ score: 14 });
  });

  it("keeps each player's best, and tells apart players of one name", async () => {
    await send('Ada', 20);
    expect(await send('Ada', 10)).toMatchObject({ status: 201, rank: 1, score: 10, best: 20 });
    await send('Ada', 30);
    for (const points of [5, 6]) await server.post('Ada', scoring(game, points));
    await server.post('Ada', scoring(game, 40), as('another'));
    expect(await server.lines(game)).toEqual(['1 Ada 40', '2 Ada 30', '3 Ada 6']);
  });

  it('keeps names of any script as they were typed', async () => {
    const names = [
      '👩‍👩‍👧‍👦'.repeat(40),
      'می\u200cخواهم',
      '李雷',
      'e\u0301',
      "'); drop table x;--",
      '<b>',
    ];
    await Promise.all(names.map((name, at) => server.post(name, scoring(game, 50 - at))));
    const { scores } = await server.call(`?game=${game.id}`);
    expect(scores.map(({ name }) => name)).toEqual(names);
  });

  it('lists pages in both directions and around a player, with no replay or secret', async () => {
    const ids = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((at) => send(`P${at}`, 10 - at)));
    const ranks = async (query, init?) => {
      const { scores, more } = await server.call(`?game=${game.id}&limit=3${query}`, init);
      return scores.map(({ rank, own }) => (own ? `(${rank})` : rank)).join('') + (more ? '…' : '');
    };
    expect(await ranks('')).toBe('123…');
    expect(await ranks(`&after=${ids[2].id}`)).toBe('456…');
    expect(await ranks(`&after=${ids[3].id}`)).toBe('567');
    expect(await ranks(`&after=${ids[6].id}`)).toBe('');
    expect(await ranks(`&before=${ids[6].id}`)).toBe('456…');
    expect(await ranks(`&before=${ids[1].id}`)).toBe('123…');
    expect(await ranks('&around=me', as('P5'))).toBe('4(5)6…');
    expect(await ranks('&around=me', as('P1'))).toBe('(1)23…');
    expect(await ranks('&around=me', as('P7'))).toBe('56(7)');
    expect(await ranks('&around=me', as('nobody'))).toBe('123…');
    const [first] = (await server.call(`?game=${game.id}`)).scores;
    expect(Object.keys(first)).toEqual(['rank', 'name', 'score', 'id', 'seed', 'date']);
    expect(decodeReplay((await server.call(`/${first.id}`)).replay).seed).toBe(first.seed);
  });

  it("has a board for each day's seed, which takes a game that ran past midnight", async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2030-05-31T23:59:00Z') });
    onTestFinished(() => void vi.useRealTimers());
    const today = (on) => on.call(`?game=${game.id}&day=today`);
    const { day, seed } = await today(server);
    expect([day, (await today(twin)).seed]).toEqual(['2030-05-31', seed]);
    expect((await server.call(`?game=${game.id}&day=2030-06-01`)).status).toBe(400);
    expect(await send('Ada', 90)).not.toHaveProperty('daily');
    await send('Ada', 10, { seed });

    vi.setSystemTime(Date.parse('2030-06-01T00:01:00Z'));
    expect(await send('Bo', 20, { seed })).toMatchObject({ rank: 2, daily: { day, rank: 1 } });
    expect(await today(server)).toMatchObject({ day: '2030-06-01', scores: [] });
    expect((await today(server)).seed).not.toBe(seed);

    vi.setSystemTime(Date.parse('2030-06-02T00:01:00Z'));
    expect(await send('Cy', 30, { seed })).not.toHaveProperty('daily');
    expect(await server.lines(game, `&day=${day}`)).toEqual(['1 Bo 20', '2 Ada 10']);
    expect(await server.lines(game)).toEqual(['1 Ada 90', '2 Cy 30', '3 Bo 20']);
  });

  it('has separate boards for each revision', async () => {
    await server.post('Ada', scoring(games.revised, 5));
    const queries = ['', '&revision=2&level=', '&revision=1'];
    const boards = await Promise.all(queries.map((query) => server.lines(games.revised, query)));
    expect(boards).toEqual([['1 Ada 5'], ['1 Ada 5'], []]);
  });

  it('has separate boards for each level, also for the same seed and keys', async () => {
    for (const [name, level] of [
      ['Ada', 'meadow'],
      ['Bo', 'Höhle 2'],
    ]) {
      const answer = await server.post(name, scoring(games.world, 5, { options: { level } }));
      expect(answer).toMatchObject({ status: 201, rank: 1 });
    }
    const queries = ['', '&level=meadow', '&level=h%C3%B6hle+2'];
    const boards = await Promise.all(queries.map((query) => server.lines(games.world, query)));
    expect(boards).toEqual([['1 Ada 5'], ['1 Ada 5'], ['1 Bo 5']]);
    expect(await server.call('?game=world&level=medow')).toMatchObject({
      status: 404,
      message: 'world has no level "medow". Did you mean "meadow"?',
    });
  });

  it('ranks a preset by itself, and no other options', async () => {
    const post = (name, bonus) =>
      server.post(name, scoring(games.presets, 1, { options: { bonus } }));
    const answers = [await post('Ada', 0), await post('Bo', 5), await post('Cy', 9)];
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 422]);
    const queries = ['', '&level=usual', '&level=easy'];
    const boards = await Promise.all(queries.map((query) => server.lines(games.presets, query)));
    expect(boards).toEqual([['1 Ada 1'], ['1 Ada 1'], ['1 Bo 6']]);
  });

  it('stores a game once that is sent twenty times at once, to two servers', async () => {
    const replay = scoring(game, 9);
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, at) => (at % 2 ? server : twin).post(`P${at}`, replay)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
    expect(await server.lines(game)).toHaveLength(1);
  });

  it('gives one place to twenty variants with idle presses that come at once', async () => {
    const variant = (at) => play(game, (tick) => Number(tick < 9) | (tick === 20 + at ? 16 : 0));
    await Promise.all(
      Array.from({ length: 20 }, (_, at) =>
        (at % 2 ? server : twin).post(`P${at}`, encodeReplay(variant(at))),
      ),
    );
    expect(await server.lines(game)).toHaveLength(1);
  });

  it('ranks two players with one seed and one score', async () => {
    await server.post('Ada', encodeReplay(play(game, (tick) => Number(tick < 30))));
    await server.post('Bo', encodeReplay(play(game, (tick) => Number(tick >= 70))));
    expect(await server.lines(game)).toEqual(['1 Ada 30', '2 Bo 30']);
  });

  it('knows a game after its player has beaten it, and repeats their rank only to them', async () => {
    const replay = scoring(game, 9);
    const { id } = await server.post('Ada', replay, as('Ada'));
    await send('Ada', 10);
    const known = { status: 409, reason: 'known game' };
    const stolen = await server.post('Ada', `Look: https://host/#/replay/${replay}`, as('thief'));
    expect(stolen).toMatchObject(known);
    expect(stolen).not.toHaveProperty('rank');
    const again = await server.post('Ada', replay, as('Ada'));
    expect(again).toMatchObject({ ...known, id, rank: 1, score: 9, best: 10 });
  });

  it('lets the owner remove an entry, bar a player, and undo both', async () => {
    const { seed } = await server.call(`?game=${game.id}&day=today`);
    const boards = async () => [await server.lines(game), await server.lines(game, '&day=today')];
    const replay = scoring(game, 50, { seed });
    const { id } = await server.post('Eve', replay, as('Eve'));
    await Promise.all([send('Eve', 10), send('Bo', 20, { seed })]);
    const before = await boards();

    expect(await moderate(server.database, 'remove', id)).toBe('Eve');
    await moderate(server.database, 'remove', id);
    expect(await boards()).toEqual([['1 Bo 20', '2 Eve 10'], ['1 Bo 20']]);
    expect((await server.call(`/${id}`)).status).toBe(404);
    expect((await server.post('Eve', replay, as('Eve'))).status).toBe(409);

    await moderate(server.database, 'bar', id);
    expect(await send('Eve', 60)).toMatchObject({ status: 403, reason: 'barred' });
    expect(await boards()).toEqual([['1 Bo 20'], ['1 Bo 20']]);

    await moderate(server.database, 'restore', id);
    expect(await boards()).toEqual(before);
    await expect(moderate(server.database, 'bar', 999_999)).rejects.toThrow('no entry 999999');
  });
}
