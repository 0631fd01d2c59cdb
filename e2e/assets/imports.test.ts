// The game of docs/assets.md, as its reader would use it.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import assets from '@arcade/assets/vite';
import type { Page } from '@playwright/test';
import { build, createServer } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { ase, png } from '../../packages/assets/test/files.ts';
import { createUser } from '../cli/arcade.ts';
import { run } from '../commands.ts';
import { describeWith, repo } from '../machine.ts';
import { expectSoon, serve, useBrowser } from '../web/browser.ts';

const [, GAME] = /```text\n([^]*?)```/.exec(readFileSync(join(repo, 'docs/assets.md'), 'utf8'));

const square = (red) => png(new Array(16).fill(new Array(16).fill(red)));
const cave = (floor = '1,1,1') => `<map width="3" height="3" tilewidth="16" tileheight="16">
  <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
  <layer name="Ground"><data encoding="csv">0,0,0,0,0,0,${floor}</data></layer>
  <objectgroup><object type="Start" x="24" y="8"/></objectgroup></map>`;

function createAuthor() {
  const user = createUser();
  const green = ase.cel([0, 255, 0, 255]);
  user.write('hero.aseprite', ase.file({}, [ase.layer(), green, ase.tag('run', 0, 0, 0, 0)]));
  user.write('tiles.png', square(200));
  user.write('cave.tmx', cave());
  user.write('game.ts', GAME);
  return user;
}

it('says that the game has changed after an edit of its map, but not of its art', async () => {
  const user = createAuthor();
  const said = async (...args) => Object.values(await user.arcade(args)).join(' ');
  const check = () => said('check', 'game.ts', '--ticks', '60');
  const verify = () => said('verify', 'run.replay', '--game', 'game.ts');
  await user.arcade(['simulate', 'game.ts', '--ticks', '60', '--out', 'run.replay']);
  expect(await check()).toContain('Wrote game.assets.json');

  user.write('tiles.png', square(100));
  expect(await verify()).toMatch(/ 0$/);
  expect(await check()).not.toContain('revision');

  user.write('cave.tmx', cave('1,0,1'));
  expect(await verify()).toContain('the game has changed since it was played');
  expect(await check()).toMatch(/layer "Ground" of level "cave" in cave\.tmx[^]*revision to 2/);
  user.write('game.ts', GAME.replace("id: 'cave',", "id: 'cave', revision: 2,"));
  expect(await check()).not.toContain('revision');

  user.write('cave.tmx', cave().replace('tiles.png', 'gone.png'));
  expect(await user.arcade(['build', 'game.ts'])).toMatchObject({
    status: 2,
    err: expect.stringMatching(
      /^[^\n]*cave\.tmx: Its picture "gone\.png" is missing\. Put it there[^\n]*\n$/,
    ),
  });
});

describeWith(['chromium'], 'in a browser', () => {
  const { open } = useBrowser();

  async function expectColors(page: Page, ...colors: string[]) {
    const find = () =>
      page.evaluate(() => {
        const found = new Set();
        for (const canvas of document.querySelectorAll('canvas')) {
          const { data = [] } =
            canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
          for (let at = 0; at < data.length; at += 4)
            found.add(`${data[at]},${data[at + 1]},${data[at + 2]}`);
        }
        return [...found];
      });
    await expectSoon.poll(() => find().catch(() => [])).toEqual(expect.arrayContaining(colors));
  }

  it('is drawn from one built page', async () => {
    const user = createAuthor();
    await user.arcade(['build', 'game.ts']);
    const page = await open(pathToFileURL(join(user.cwd, 'cave.html')).href);
    await expectColors(page, '200,0,0', '0,255,0');
  });

  it('is typed, served, reloaded and built in a Vite project', async () => {
    const user = createAuthor();
    const root = user.cwd;
    symlinkSync(join(repo, 'e2e/node_modules'), join(root, 'node_modules'));
    user.write(
      'index.html',
      '<link rel="icon" href="data:,"><div id="game"></div><script type="module" src="/main.ts"></script>',
    );
    user.write('empty.json', JSON.stringify({ tilewidth: 1, tileheight: 1, layers: [] }));
    user.write(
      'main.ts',
      `import { mount } from '@arcade/canvas';
      import game from './game.ts';
      import empty from './empty.json?map';
      document.title = empty.levels[0].name;
      mount(document.getElementById('game')!, game);
      export const rateOf = (sound: typeof import('./jump.ogg')): number => sound.default.rate;`,
    );
    const compilerOptions = {
      ...{ strict: true, noEmit: true, skipLibCheck: true, allowImportingTsExtensions: true },
      ...{ module: 'preserve', target: 'es2022', types: ['@arcade/assets/client', 'vite/client'] },
    };
    user.write('tsconfig.json', JSON.stringify({ compilerOptions }));
    expect(await run(root, join(repo, 'node_modules/.bin/tsc'))).toBe('');

    const config = {
      root,
      configFile: false,
      logLevel: 'silent',
      cacheDir: join(root, '.cache'),
    } as const;
    const server = await createServer({
      ...config,
      plugins: [assets()],
      server: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => server.close());
    await server.listen();
    const page = await open(server.resolvedUrls.local[0]);
    await expectColors(page, '200,0,0', '0,255,0');
    expect(await page.title()).toBe('empty');
    user.write('tiles.png', square(100));
    await expectColors(page, '100,0,0');
    await page.close();

    await build({ ...config, base: './', plugins: [assets()] });
    const site = await serve(join(root, 'dist'));
    onTestFinished(() => void site.close());
    await expectColors(await open(site.address), '100,0,0', '0,255,0');
  });
});
