import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { counterGame, createUser } from '../cli/arcade.ts';
import { inTerminal, restored } from '../cli/terminal.ts';
import { describeWith } from '../machine.ts';
import { button, expectSoon, start, useBrowser } from '../web/browser.ts';

const top = `function fail({ n }) {\n  if (n === 20) throw new Error('<no hero>');\n}`;
const GAMES = {
  step: counterGame({
    top,
    step: 'fail(state);',
    more: 'bot: () => ({ init: () => ({}), input: () => 0 }),',
  }),
  draw: counterGame({ top }).replace(/draw: .*/, 'draw: (_, state) => fail(state),'),
  // These two fail only in the last tick, when the screen for the end opens.
  hud: counterGame({ top, more: 'hud: (state) => (fail(state), []),' }).replaceAll('90', '20'),
  status: counterGame({ top, more: 'hud: () => [],' })
    .replaceAll('90', '20')
    .replace('scores: [n]', 'scores: [fail({ n }) ?? n]'),
  bot: counterGame({
    top,
    more: 'bot: () => ({ init: () => ({}), input: (state) => (fail(state), 0) }),',
  }),
};

describeWith(['pty'], 'a crash in the terminal', () => {
  it.each([
    ['step', 20],
    ['bot', 21],
  ])('in %s is saved, and comes back in replay and verify', async (part, tick) => {
    const user = createUser();
    user.write('game.ts', GAMES[part]);
    const place = `${join(user.cwd, 'game.ts')}:3: <no hero>.`;
    const played = inTerminal(['watch', 'game.ts'], { user, cols: 250 });
    expect(await played.exited).toBe(2);
    expect(played.text()).toContain(`The game threw in tick ${tick}, at ${place}`);
    expect(played.modes()).toEqual(restored);
    const words = /Its replay is saved: arcade replay (.*\S)/.exec(played.text())![1].split(' ');

    const again = inTerminal(['replay', ...words], { user, cols: 250 });
    expect(await again.exited).toBe(2);
    expect(again.text()).toContain(`threw in tick ${tick}, in ${part}, at ${place}`);
    const [verdict] = await user.json('verify', ...words);
    expect(verdict).toMatchObject({
      reason: 'game failed',
      crash: { tick, source: part, state: { n: tick - 1 } },
    });
  });
});

describeWith(['chromium'], 'a crash in a built page', () => {
  const { open, errors } = useBrowser();

  it.each(['draw', 'hud', 'status'])('in %s gives a replay that brings it back', async (part) => {
    const user = createUser();
    // A slow machine may not draw every tick.
    user.write('game.ts', GAMES[part].replace('n === 20', 'n >= 20'));
    await user.arcade(['build', 'game.ts']);
    const page = await open(pathToFileURL(join(user.cwd, 'counter.html')).href, {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await start(page);
    await button(page, 'Copy the replay').click();
    await expectSoon(page.getByRole('dialog')).toContainText(/<no hero>In tick 2\d\..*Copied\./);
    expect([...new Set(errors.splice(0))]).toEqual([expect.stringContaining('no hero')]);
    user.write('crash.replay', await page.evaluate(() => navigator.clipboard.readText()));

    const verify = () => user.arcade(['verify', 'crash.replay', '--game', 'game.ts']);
    const { status, out } = await verify();
    expect([status, out]).toEqual([
      1,
      expect.stringMatching(`in ${part.replace('status', 'step')}, at .*game.ts:3: <no hero>`),
    ]);
    user.write('game.ts', GAMES[part].replace('n === 20', 'false'));
    expect((await verify()).err).toContain('is fixed');
  });
});
