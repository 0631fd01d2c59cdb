import { expect, it } from 'vitest';
import { counterGame, createUser } from '../cli/arcade.ts';

/** The features that the page of a game was built without. */
async function leftOut(game: string, source?: string) {
  const user = createUser();
  if (source) user.write(game, source);
  await user.arcade(['build', game, '--out', 'page.html']);
  const page = user.read('page.html');
  const names = Array.from(page.matchAll(/built without (\w+)\./g), ([, name]) => name).sort();
  expect(page.includes('RTCPeerConnection')).toBe(!names.includes('online'));
  expect(page.includes('putImageData(new ImageData')).toBe(!names.includes('sprites'));
  expect(page.includes('webgl2')).toBe(!names.includes('webgl'));
  return [...new Set(names)];
}

it('builds Breakout with none of what it does not use', async () => {
  expect(await leftOut('breakout')).toEqual(
    expect.arrayContaining([
      'cursor',
      'fonts',
      'ghosts',
      'levels',
      'online',
      'samples',
      'sprites',
      'webgl',
    ]),
  );
});

it('keeps online play where an option seats a second player, and sprites that are made by hand', async () => {
  const source = counterGame({
    top: `import { flag } from '@arcade/loop/options';
      const dot = { width: 1, height: 1, rgba: new Uint8ClampedArray(4) };`,
    more: 'options: { together: flag(false) },',
  })
    .replace('game: () => ({', 'game: ({ together }) => ({ players: together ? 2 : 1,')
    .replace(/draw: .*/, 'draw: (painter) => painter.sprite(dot, 0, 0),');
  const names = await leftOut('game.ts', source);
  expect(names).toContain('levels');
  expect(names.filter((name) => ['online', 'sprites', 'webgl'].includes(name))).toEqual([]);
});

it.each(['tetris', 'tetris-versus'])(
  'builds %s, a game for one, without online play',
  async (game) => {
    expect(await leftOut(game)).toContain('online');
  },
);

it.each([
  ['three options', 'rules(a && b && c ? 2 : 1)'],
  ['two options that take a bot away', 'a && c ? rules(2) : seatBot(rules(2), idle)'],
  ['three options that take a bot away', 'a && b && c ? rules(2) : seatBot(rules(2), idle)'],
])('keeps online play where only %s together seat a second player', async (_, game) => {
  const source = counterGame({
    top: `import { seatBot } from '@arcade/loop';
      import { flag } from '@arcade/loop/options';
      const idle = { init: () => null, input: () => 0 };`,
    more: 'options: { a: flag(false), b: flag(false), c: flag(false) },',
  }).replace(/game: \(\) => \(\{(.*?)\n {2}\}\),/s, (_, members) => {
    return `game({ a, b, c }) {
      const rules = (players) => ({ players, ${members} });
      return ${game};
    },`;
  });
  expect(await leftOut('game.ts', source)).not.toContain('online');
});
