import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createScoreClient, decodePlayer, describeDelivery, describeError } from '../src/index.ts';
import { encodePlayer, nameProblem, openStoredValue } from '../src/index.ts';

const SERVER = 'https://scores.test/arcade/';
const RANKED = { rank: 2, score: 5, best: 9 };
const answer = (status, body, headers?) => async () => Response.json(body, { status, headers });
const offline = () => Promise.reject(new TypeError('fetch failed'));

const fetch = vi.fn();
let text: string;
const stored = () => decodePlayer(text);

/** Another start of the app on the same device. */
function start() {
  const [late, stop] = [[], new AbortController()];
  const storage = {
    read: stored,
    update: (_, change) => void (text = encodePlayer(change(stored()))),
  };
  const onLateDelivery = ({ outcome }, replay) => late.push(`${replay} ${outcome}`);
  return { ...createScoreClient({ storage, onLateDelivery, signal: stop.signal }), late, stop };
}

beforeEach(() => {
  text = encodePlayer({ unsent: [] });
  vi.useFakeTimers().stubGlobal('fetch', fetch.mockReset());
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

it('sends nothing and makes no secret until it is asked to, and then keeps one secret', async () => {
  const client = start();
  await client.sendUnsent();
  expect([fetch.mock.calls, stored()]).toEqual([[], { unsent: [] }]);

  fetch.mockImplementation(answer(201, RANKED));
  expect(await client.send(SERVER, 'Ada', 'one')).toEqual({ outcome: 'ranked', ...RANKED });
  await start().send(`${SERVER}api/scores?game=x`, 'Ada L.', 'two');
  const { identity, unsent } = stored();
  expect([identity.name, unsent]).toEqual(['Ada L.', []]);
  const [first, second] = fetch.mock.calls.map(([url, { headers }]) => [
    url,
    headers['Arcade-Secret'],
  ]);
  expect([first[0], second]).toEqual([`${SERVER}api/scores`, first]);
});

it('keeps one secret where storage is blocked', async () => {
  const format = { empty: { unsent: [] }, encode: encodePlayer, decode: decodePlayer };
  const blocked = () => {
    throw new Error('SecurityError');
  };
  const client = createScoreClient({ storage: openStoredValue(blocked, 'player', format) });
  fetch.mockImplementation(answer(201, RANKED));
  for (const replay of ['one', 'two']) await client.send(SERVER, 'Ada', replay);
  const [first, second] = fetch.mock.calls.map(([, { headers }]) => headers['Arcade-Secret']);
  expect(second).toBe(first);
});

it('shows each host a secret that is of no use on another', async () => {
  const secret = '0123456789abcdef0123456789abcdef';
  text = encodePlayer({ identity: { secret, name: 'Ada' }, unsent: [] });
  fetch.mockImplementation(answer(201, RANKED));
  for (const server of [SERVER, 'http://SCORES.test:8420', 'https://other.test/']) {
    await start().send(server, 'Ada', 'one');
  }
  const [one, same, other] = fetch.mock.calls.map(([, { headers }]) => headers['Arcade-Secret']);
  // Servers store their players by this: the SHA-256 of the secret, a blank and the host's name.
  expect([one, same]).toEqual(
    Array(2).fill('1534b45160def2e3fb126441876d6b74c9bfb66e6ad30b6a090ebf053347175b'),
  );
  expect([one, secret]).not.toContain(other);
});

it.each([
  ['no network', offline],
  ['a full queue', answer(503, { reason: 'busy', message: '' })],
  ['the rate limit', answer(429, { reason: 'too many requests', message: '' })],
  ["a hotel's login page", async () => new Response('<html>')],
  ["a proxy's own 404", async () => new Response('Not found', { status: 404 })],
])('keeps a game after %s, and sends it later by itself', async (_, failure) => {
  const client = start();
  fetch.mockImplementationOnce(failure).mockImplementation(answer(201, RANKED));
  expect(await client.send(SERVER, 'Ada', 'one')).toEqual({ outcome: 'kept' });
  await vi.runAllTimersAsync();
  expect([client.late, stored().unsent]).toEqual([['one ranked'], []]);
});

it('waits as long as the server asks, and no more once it is stopped', async () => {
  const client = start();
  fetch.mockImplementation(answer(503, {}, { 'Retry-After': '100' }));
  await client.send(SERVER, 'Ada', 'one');
  await vi.advanceTimersByTimeAsync(99_000);
  client.stop.abort();
  expect([fetch.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

it('sends a game at the next start if the app ended while it waited, and takes a repeat as ranked', async () => {
  fetch.mockReturnValueOnce(new Promise(() => {}));
  void start().send(SERVER, 'Ada', 'one');
  fetch.mockImplementation(answer(409, { reason: 'known game', message: '', ...RANKED }));
  const next = start();
  await Promise.all([next.sendUnsent(), next.sendUnsent()]);
  expect([next.late, stored().unsent]).toEqual([['one ranked'], []]);
});

it('drops a game that is refused for good, and says why', async () => {
  fetch.mockImplementation(answer(403, { reason: 'barred', message: 'You are barred.' }));
  const delivery = await start().send(SERVER, 'Ada', 'one');
  expect([describeDelivery(delivery).en, stored().unsent]).toEqual([
    'Not ranked. You are barred.',
    [],
  ]);
});

it.each([
  [offline, 'does not answer'],
  [answer(200, { scores: [{ name: 7 }] }), 'no score server at that address'],
  [answer(404, { reason: 'unknown game', message: 'It has no tetris.' }), 'It has no tetris.'],
])('says why a board cannot be read: %#', async (failure, words) => {
  fetch.mockImplementation(failure);
  const text = await start().readBoard(SERVER, { id: 'tetris', revision: 1 }).catch(describeError);
  expect(text.en).toContain(words);
});

it('takes a name of any script, but none that is invisible or too long', () => {
  const names = ['👩‍👩‍👧‍👦'.repeat(40), 'می\u200cخواهم', '', ' \u200b', 'x'.repeat(41), 'a\x1b'];
  expect(names.map((name) => !nameProblem(name))).toEqual([true, true, false, false, false, false]);
});
