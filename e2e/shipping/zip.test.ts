import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { counterGame, createUser } from '../cli/arcade.ts';
import { describeWith, programs } from '../machine.ts';
import { expectSoon, serve, useBrowser } from '../web/browser.ts';

describeWith(['chromium', 'unzip'], 'a zip from arcade build', () => {
  const { open, errors } = useBrowser();

  it('unpacks to a page that plays in a frame of another site, and copies a crash there', async () => {
    const user = createUser();
    const step = `if (state.m += inputs[0]) throw new Error('<pressed>');`;
    user.write('game.ts', counterGame({ step }).replaceAll('>= 90', '>= 9e9'));
    for (let run = 0; run < 2; run++) {
      const { out } = await user.arcade(['build', 'game.ts', '--out', 'Game.ZIP']);
      expect(out).toMatch(/^Wrote Game.ZIP .* itch.io/);
    }
    const unzip = (...words: string[]) => execFileSync(programs.unzip!, words, { cwd: user.cwd });
    expect(`${unzip('-Z1', 'Game.ZIP')}`).toBe('index.html\n');
    unzip('Game.ZIP', '-d', 'html');

    const [games, site] = await Promise.all([serve(join(user.cwd, 'html')), serve(user.cwd)]);
    onTestFinished(() => [games, site].forEach(({ close }) => close()));
    const source = games.address.replace('127.0.0.1', 'localhost');
    user.write(
      'index.html',
      `<link rel="icon" href="data:,"><iframe src="${source}index.html" width="640" height="480" scrolling="no" allow="autoplay; fullscreen *; gamepad"></iframe>`,
    );
    const page = await open(site.address, { permissions: ['clipboard-read'] });
    const frame = page.frameLocator('iframe');
    await frame.getByRole('button', { name: 'START GAME' }).click();
    await expectSoon(frame.locator('dd')).not.toHaveText('0');
    await page.keyboard.press('Space');
    await expectSoon(frame.getByLabel('Crash report')).toBeFocused();
    await page.keyboard.press('Space');
    await frame.getByRole('button', { name: 'Copy the replay' }).click();
    await expectSoon(frame.getByRole('dialog')).toContainText('Copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('"<pressed>"');
    // The browser logs that the frame may not use the newer way to copy.
    expect(errors.splice(0).filter((error) => !/clipboard/i.test(error))).toEqual([
      expect.stringContaining('pressed'),
    ]);
  });
});

it('leaves a zip with other files in it as it is', async () => {
  const user = createUser();
  // The smallest zip: only the end of its directory.
  user.write('game.zip', Buffer.from([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]));
  const { status, err } = await user.arcade(['build', 'snake', '--out', 'game.zip']);
  expect([status, err]).toEqual([2, expect.stringContaining('is not a zip from "arcade build"')]);
});
