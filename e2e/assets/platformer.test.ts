import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { createUser } from '../cli/arcade.ts';
import { inTerminal, keys, until } from '../cli/terminal.ts';
import { emptyFolder, run } from '../commands.ts';
import { describeWith } from '../machine.ts';
import { button, expectSoon, hudValue, serve, start, stored, useBrowser } from '../web/browser.ts';
import { installMicrophone, peak, record } from './microphone.ts';
import { example } from './platformer.ts';

const outDir = emptyFolder();

describeWith(['chromium'], 'the platformer in a browser', () => {
  const { open } = useBrowser();

  /** Runs past the first two fireflies, with the music on. */
  async function play(address: string) {
    const page = await open(address, { before: installMicrophone });
    await start(page);
    await page.keyboard.down('ArrowRight');
    await expectSoon(hudValue(page, 'Fireflies')).toHaveText(/^2\//);
    await page.keyboard.up('ArrowRight');
    await record(page, 0.6);
    await expectSoon.poll(async () => peak(await record(page, 0.2))).toBeGreaterThan(0.1);
    return page;
  }

  it('is a template, and builds into one page that keeps a volume for its music', async () => {
    const user = createUser();
    const { out } = await user.arcade(['new', 'fox', '--from', 'platformer']);
    expect(out).toContain('arcade build fox/game.ts');
    expect((await user.arcade(['new', 'fox', '--from', 'platformer'])).err).toContain(
      'already exists',
    );
    expect(await user.arcade(['build', 'fox/game.ts'])).toMatchObject({ status: 0 });

    const page = await play(pathToFileURL(join(user.cwd, 'fox.html')).href);
    await button(page, 'Settings').click();
    await button(page, 'General').click();
    await page.getByLabel('Music volume').fill('20');
    expect(JSON.parse((await stored(page, 'arcade/fox:settings'))!)).toMatchObject({
      version: 1,
      musicVolume: 0.2,
    });
    await page.keyboard.press('Escape');
    await start(page, 'RESUME');
    await record(page, 0.1);
    // The tune peaks at 0.55, and the gain is the square of the volume.
    const level = peak(await record(page, 0.6));
    expect(level).toBeGreaterThan(0.004);
    expect(level).toBeLessThan(0.025);
  });

  it('builds with Vite', async () => {
    await run(example, join(example, 'node_modules/.bin/vite'), 'build', '--outDir', outDir);
    const site = await serve(outDir);
    await play(site.address);
    site.close();
  });
});

describeWith(['pty'], 'the platformer in a terminal', () => {
  it('shows its sign, and a held key runs to the fireflies', async () => {
    const tty = inTerminal(['play', join(example, 'src/game.ts')]);
    await tty.start();
    await tty.shows('Carry your flame');
    await until(() => (tty.type(keys.right), expect(tty.text()).toMatch(/\b2\/\d+/)));
    await tty.quit();
  });
});
