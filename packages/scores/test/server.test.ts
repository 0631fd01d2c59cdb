import { decodeReplay, encodeReplay } from '@arcade/loop/replay';
import { beforeAll, describe, expect, it } from 'vitest';
import { createAddressReader } from '../src/http/address.ts';
import { testBoards } from './boards.ts';
import { useServers } from './client.ts';
import { games, play, renamedWorld, scoring, tallies } from './games.ts';

const { start } = useServers();
const [game] = tallies;

describe('on SQLite', () => testBoards(start));

it('takes a game that is like one of a level that is gone', async () => {
  const before = await start();
  await before.post('Ada', scoring(games.world, 5, { seed: 1 }));
  const after = await start({ database: before.database, workerData: 'renamed' });
  expect((await after.post('Bo', scoring(renamedWorld, 5, { seed: 1 }))).status).toBe(201);
});

it('stores and serves nothing that was sent around a replay', async () => {
  const server = await start();
  for (const [before, after] of [
    ['visit-my-site-', ''],
    ['', '-deadbeef'],
    ['See ', '.'],
  ]) {
    const replay = scoring(game, 5);
    const { id } = await server.post('Ada', before + replay + after);
    expect((await server.call(`/${id}`)).replay).toBe(replay);
  }
});

describe('a bad request', () => {
  let server;
  beforeAll(async () => void (server = await start({ limits: { bodyBytes: 9000, ticks: 200 } })));
  const good = scoring(game, 5);
  const body = (replay, name = 'Ada') => JSON.stringify({ name, replay });
  const edited = (changes) => body(encodeReplay({ ...decodeReplay(good), ...changes }));
  const endless = () => new ReadableStream({ pull: (to) => to.enqueue(new Uint8Array(999)) });
  const broken = () => new ReadableStream({ pull: (to) => to.error(new Error('reset')) });

  it.each([
    ['a large body', body('x'.repeat(9000)), 413, 'too large'],
    ['a body without end', endless(), 413, 'too large'],
    ['a connection that breaks', broken(), 400, 'cut short'],
    ['cut JSON', body(good).slice(0, -9), 400, 'bad request'],
    ['nested JSON', '['.repeat(4000) + ']'.repeat(4000), 400, 'bad request'],
    ['no body', undefined, 400, 'bad request'],
    ['null', 'null', 400, 'bad request'],
    ['a replay as an object', body(decodeReplay(good)), 400, 'bad request'],
    ['a cut replay', body(good.slice(0, -9)), 422, 'cut short'],
    ['another game', edited({ id: 'chess' }), 422, 'unknown game'],
    ['a forged score', edited({ scores: [99] }), 422, 'claim does not match'],
    ['an unfinished game', body(scoring(game, 5, { ticks: 50 })), 422, 'unfinished'],
    ['other options', body(scoring(game, 5, { options: { bonus: 9 } })), 422, 'not as demanded'],
    ['old rules', body(scoring(games.revised, 5, { revision: 1 })), 422, 'not as demanded'],
    ['too many ticks', edited({ ticks: 201, inputs: [[0, 201]] }), 422, 'not as demanded'],
    ['a lost race', body(encodeReplay(play(games.race, () => 2))), 422, 'unranked'],
    ['a duel', body(scoring(games.duel, 5)), 422, 'unranked'],
    ...[
      '',
      ' \u200b\u3164',
      7,
      'x'.repeat(41),
      'a\x1b[2J',
      'a\0',
      '\ud83d',
      `a${'\u0301'.repeat(500)}`,
    ].map((name, at) => [`bad name ${at}`, body(good, name), 400, 'bad name']),
  ])('gets its reason and changes nothing: %s', async (_, body, status, reason) => {
    const answer = await server.call('', { method: 'POST', body, duplex: 'half' });
    expect(answer).toMatchObject({ status, reason, message: expect.stringMatching(/\w.*\.$/) });
    expect(server.log.at(-1)).toMatchObject({ event: 'refused', status, reason });
    expect((await server.call('/1')).status).toBe(404);
  });

  it.each([
    ['', 400, 'Name a game'],
    ['?game=rac', 404, 'Did you mean "race"?'],
    ['?game=race&limit=101', 400, 'from 1 to 100'],
    ['?game=race&revision=2', 400, 'from 1 to 1'],
    ['?game=race&day=2020-02-30', 400, '"day" must be'],
    ['?game=race&level=%00', 404, 'race has no level "\\u0000"'],
    ['?game=race&after=1&before=2', 400, 'not both'],
    ['?game=race&after=9007199254740991', 404, 'no such entry'],
    ['?game=race&around=me', 400, 'needs the header'],
    ['/nothing', 404, 'no such route'],
  ])('for a list is refused: %s', async (query, status, message) => {
    expect(await server.call(query)).toMatchObject({
      status,
      message: expect.stringContaining(message),
    });
  });

  it('is forgiven a BOM, and a name with blanks and pasted marks', async () => {
    const text = `\ufeff${body(`${good}\r\n`, ' \u202aAda \n L.\u202c ')}\r\n`;
    const { id } = await server.call('', { method: 'POST', body: text });
    expect(await server.call(`/${id}`)).toMatchObject({ name: 'Ada L.', replay: good });
  });
});

describe('the rate limit', () => {
  it('holds for each client behind a named proxy, and not for lists', async () => {
    const server = await start({ proxies: ['10.0.0.0/8'], limits: { sendsPerMinute: 2 } });
    const post = (client) =>
      server.post('', '', { from: '10.1.1.1', headers: { 'X-Forwarded-For': client } });
    const answers = [];
    for (const last of [1, 1, 1, 2]) answers.push(await post(`192.0.2.${last}`));
    expect(answers.map(({ status }) => status)).toEqual([400, 400, 429, 400]);
    expect(Number(answers[2].headers.get('Retry-After'))).toBeGreaterThan(0);
    expect(await server.lines(game)).toEqual([]);
  });

  it.each([
    ['192.0.2.1', '198.51.100.1', '192.0.2.1'],
    ['::ffff:127.0.0.1', 'made up, 198.51.100.1, 192.0.2.1, 10.2.3.4', '192.0.2.1'],
    ['127.0.0.1', '192.0.2.1:4711', '192.0.2.1'],
    ['127.0.0.1', '[2001:db8:0:7::9]:4711', '2001:db8:0:7::/64'],
    ['2001:db8:0:7:1:2:3:4', '192.0.2.1', '2001:db8:0:7::/64'],
    ['127.0.0.1', 'nonsense', 'unknown'],
    [undefined, '192.0.2.1', 'unknown'],
  ])('counts the peer %s, forwarding for "%s", as %s', (peer, forwarded, client) => {
    const request = new Request('http://host/', { headers: { 'X-Forwarded-For': forwarded } });
    expect(createAddressReader(['127.0.0.1', '10.0.0.0/8'])(request, peer)).toBe(client);
  });
});

it.each([
  [{ limits: { worker: 2 } }, 'Did you mean "workers"?'],
  [{ limits: { queue: 0 } }, 'The limit queue must be from 1'],
  [{ proxies: ['nginx'] }, 'not "nginx"'],
  [{ proxy: [] }, '"proxy"'],
  [{ database: 'mysql://user:secret@127.0.0.1/db' }, 'a postgres:// address'],
  [{ worker: './worker.js' }, 'must be a URL'],
])('refuses the configuration %j', async (config, message) => {
  await expect(start(config)).rejects.toThrow(message);
});
