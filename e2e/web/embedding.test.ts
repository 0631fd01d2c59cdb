import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { emptyFolder } from '../commands.ts';
import { describeWith, repo } from '../machine.ts';
import {
  button,
  cli,
  expectSoon,
  frames,
  hudValue,
  phone,
  serve,
  start,
  topOut,
  useBrowser,
} from './browser.ts';
import { fakeGamepads, pressButton } from './gamepads.ts';
import { getReady } from './online.ts';

const folder = emptyFolder();
const golden = readFileSync(join(repo, 'goldens/data/replays/snake.r1.replay'), 'utf8').trim();

async function bundle(source: object) {
  const { outputFiles } = await build({
    ...source,
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'error',
  });
  return outputFiles[0].text;
}
const bundleCode = (contents: string) =>
  bundle({ stdin: { contents, resolveDir: join(repo, 'e2e') } });

function pageWith(name: string, body: string, script: string) {
  writeFileSync(join(folder, `${name}.js`), script);
  writeFileSync(
    join(folder, `${name}.html`),
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${body}<script src="${name}.js"></script>`,
  );
  return pathToFileURL(join(folder, `${name}.html`)).href;
}

async function addressOf(...words: string[]) {
  const server = spawn(process.execPath, words);
  onTestFinished(() => void server.kill());
  return /http\S+/.exec((await once(server.stdout, 'data'))[0])[0];
}

it('has a React example whose host code is at most 40 lines', () => {
  const lines = ['app', 'main'].flatMap((name) =>
    readFileSync(join(repo, `examples/react-pixi/src/${name}.tsx`), 'utf8')
      .trimEnd()
      .split('\n'),
  );
  expect(lines.length).toBeLessThanOrEqual(40);
});

describeWith(['chromium'], 'a page of one’s own', () => {
  const { open, errors } = useBrowser();
  const withCanvas = async (name: string, code: string) =>
    pageWith(
      name,
      '<div id="game" style="height:500px"></div>',
      await bundleCode(`
      import { attachDevices, mount, mountReplay, playOnline } from '@arcade/canvas';
      import { createRound } from '@arcade/shell';
      import { anyGame, verifyReplay } from '@arcade/loop/replay';
      import snake from '@arcade/games/cartridges/snake';
      import duel from '@arcade/games/cartridges/pong-duel';
      const element = document.querySelector('#game');
      window.verify = (replay) => verifyReplay(replay, [snake], anyGame);
      ${code}`),
    );

  it('drives a game with no screens through its handle, and hears of screens and events', async () => {
    const page = await open(
      await withCanvas(
        'handle',
        `
      window.heard = [];
      window.game = mount(element, snake, {
        screens: false,
        onScreen: (screen) => heard.push(game.screen && screen),
        onEvent: ({ type }) => type === 'crash' && heard.push(type),
      });`,
      ),
    );
    await page.evaluate(() => (game.play(), game.pause(), game.play()));
    await page.keyboard.press('ArrowUp');
    await page.waitForFunction(() => game.screen === 'over');
    await frames(page);
    expect(
      await page.evaluate(() => [heard, game.state.heading, verify(game.replay()).valid]),
    ).toEqual([['start', 'playing', 'paused', 'playing', 'crash', 'over'], 0, true]);
    await expectSoon(page.getByRole('dialog')).toHaveCount(0);
    expect(await page.evaluate(() => (game.restart(), [game.screen, game.replay().ticks]))).toEqual(
      ['playing', 0],
    );
  });

  it('shows what a renderer throws, and keeps the replay', async () => {
    const page = await open(
      await withCanvas(
        'throws',
        `
      const renderer = () => ({ draw(_, { view }) { if (view.tick >= 20) throw new Error('<no GPU>'); } });
      window.game = mount(element, snake, { renderer });`,
      ),
    );
    await start(page);
    await expectSoon(page.getByRole('dialog')).toContainText('<no GPU>');
    const verdict = await page.evaluate(() => verify(game.replay()));
    expect([verdict.valid, verdict.ticks >= 20]).toEqual([true, true]);
    expect(errors.splice(0)).toEqual([expect.stringContaining('no GPU')]);
  });

  it('keeps the devices attached when the number of people changes', async () => {
    const page = await open(
      await withCanvas('devices', 'attachDevices(element, (window.round = createRound(duel)));'),
    );
    await page.locator('#game').focus();
    for (const key of ['b', 'Enter', 'ArrowUp']) await page.keyboard.press(key);
    const nextInputs = () => page.evaluate(() => round.latches.map((latch) => latch.take() > 0));
    expect([await nextInputs(), await nextInputs()]).toEqual([[true], [false]]);
    await page.mouse.move(400, 100);
    expect(await nextInputs()).toEqual([true]);
  });

  it('takes its colours from CSS variables', async () => {
    const page = await open(
      await withCanvas(
        'theme',
        `element.style.setProperty('--arcade-accent', '#ff0000'); mount(element, snake);`,
      ),
    );
    await expectSoon(button(page, 'START GAME')).toHaveCSS('background-color', 'rgb(255, 0, 0)');
  });

  it('leaves no listener, timer, frame or audio behind after 200 mounts', async () => {
    function before() {
      window.live = new Set();
      for (const [begin, end] of [
        ['setInterval', 'clearInterval'],
        ['requestAnimationFrame', 'cancelAnimationFrame'],
      ]) {
        const [first, second] = [window[begin], window[end]];
        window[begin] = (run, delay) => {
          const id = first((time) => (delay || live.delete(begin + id), run(time)), delay);
          live.add(begin + id);
          return id;
        };
        window[end] = (id) => (live.delete(begin + id), second(id));
      }
      window.AudioContext = class extends AudioContext {
        added = live.add(this);
        close = () => (live.delete(this), super.close());
      };
    }
    const page = await open(
      await withCanvas(
        'leaks',
        `
      window.cycle = (count) => {
        for (let at = 0; at < count; at++) {
          const renderer = at % 3 ? undefined : () => (live.add('renderer'), { draw() {}, destroy: () => live.delete('renderer') });
          const game = at % 10 ? mount(element, snake, { renderer }) : mountReplay(element, '${golden}', [snake]);
          game.play?.();
          game.unmount();
        }
      };`,
      ),
      { before },
    );
    const session = await page.context().newCDPSession(page);
    async function listenersAfter(count: number) {
      await page.mouse.click(1, 1);
      await page.evaluate((times) => cycle(times), count);
      await expect.poll(() => page.evaluate(() => live.size), { timeout: 10_000 }).toBe(0);
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      return (await session.send('Memory.getDOMCounters')).jsEventListeners;
    }
    const few = await listenersAfter(10);
    expect(await listenersAfter(200)).toBeLessThanOrEqual(few);
  });

  it('plays online against the web app', async () => {
    const site = await serve(folder);
    onTestFinished(site.close);
    const server = await addressOf(cli, 'serve', '--port', '0', '--origin', site.address);
    await withCanvas(
      'online',
      `window.game = mount(element, duel, { online: playOnline({ server: '${server}' }) });`,
    );
    const host = await open(`${site.address}online.html`);
    const guest = await open(await host.getByLabel('Invitation link').inputValue());
    await button(guest, 'READY').click();
    await host.evaluate(() => game.play());
    await host.waitForFunction(() => game.screen === 'playing' && game.replay().ticks > 30);
  });

  it('reports the end of an online game once, and not again after a reload', async () => {
    const site = await serve(folder);
    onTestFinished(site.close);
    const server = await addressOf(cli, 'serve', '--port', '0', '--origin', site.address);
    await withCanvas(
      'once',
      `window.heard = [];
      window.game = mount(element, duel, {
        options: { goalsToWin: 1 },
        online: playOnline({ server: '${server}', room: location.hash, onRoom: (room) => (location.hash = room) }),
        onGameOver: () => heard.push('onGameOver'),
        onScreen: (screen) => screen === 'over' && heard.push(screen),
      });`,
    );
    const page = await open(`${site.address}once.html`);
    const rival = await open(await page.getByLabel('Invitation link').inputValue());
    await getReady(page, rival);
    await page.waitForFunction(() => game.screen === 'playing');
    await page.keyboard.down('ArrowUp');
    await rival.keyboard.down('ArrowUp');
    await page.waitForFunction(() => heard.includes('over'));
    expect(await page.evaluate(() => heard)).toEqual(['onGameOver', 'over']);
    await Promise.all([page.reload(), rival.reload()]);
    await page.waitForFunction(() => heard.includes('over'));
    expect(await page.evaluate(() => heard)).toEqual(['over']);
    await expectSoon(button(rival, 'Save file')).toBeVisible();
  });

  it('makes room for a lobby only in an element with no height, and checks the room and the server', async () => {
    const page = await open(
      await withCanvas('no-room', 'Object.assign(window, { mount, duel, playOnline });'),
    );
    const heights = await page.evaluate(() =>
      ['', '300px'].map((height) => {
        const box = document.body.appendChild(document.createElement('div'));
        Object.assign(box.style, { width: '360px', height });
        mount(box, duel, { online: playOnline({ room: '#pricing' }) });
        return box.querySelector('.arcade-game').offsetHeight;
      }),
    );
    expect(heights).toEqual([680, 300]);
    await expectSoon(page.getByText('the link is incomplete')).toHaveCount(2);
    await expect(page.evaluate(() => playOnline({ server: 'localhost:8420' }))).rejects.toThrow(
      'not "localhost:8420"',
    );
  });

  it('has a game and a replay from one script tag, and says what is wrong with an attribute', async () => {
    const script = readFileSync(join(repo, 'packages/elements/dist/arcade-elements.js'), 'utf8');
    const body = `<arcade-game game="Snake" style="height:400px"></arcade-game>
      <arcade-replay paused style="height:400px">${golden}</arcade-replay><arcade-game game="tetriss"></arcade-game>`;
    const page = await open(pageWith('elements', body, script));
    await expectSoon(page.getByText('✓ Verified')).toBeVisible();
    await expectSoon(page.getByRole('alert')).toContainText('Did you mean "tetris"?');
    const game = page.locator('arcade-game').first();
    await game.evaluate((element) => element.setAttribute('language', 'es'));
    await button(page, 'INICIAR JUEGO').click();
    const detail = await game.evaluate(
      (element) =>
        new Promise((done) => element.addEventListener('gameover', (event) => done(event.detail))),
    );
    expect(detail).toMatchObject({
      status: { over: true },
      replay: expect.stringMatching(/^rply1-/),
    });
  });

  it('goes on when its elements are moved, or leave the page for a while', async () => {
    const script = readFileSync(join(repo, 'packages/elements/dist/arcade-elements.js'), 'utf8');
    const body = `<div><arcade-game game="tetris" style="height:400px"></arcade-game>
      <arcade-replay paused style="height:200px">${golden}</arcade-replay></div>`;
    const page = await open(pageWith('moved', body, script));
    await start(page);
    await page.evaluate(() => {
      window.box = document.querySelector('div');
      [window.game, window.replay] = window.box.children;
      window.ends = 0;
      window.game.addEventListener('gameover', () => window.ends++);
      window.round = window.game.mounted.round;
      window.replay.mounted.viewer.seek(20);
      document.body.append(window.box);
    });
    const now = () =>
      page.evaluate(() => [
        window.game.mounted.round === window.round,
        window.round.screen,
        window.replay.mounted.viewer.tick,
        window.ends,
      ]);
    await page.keyboard.press('Space');
    await expectSoon(hudValue(page.locator('arcade-game'), 'Score')).not.toHaveText('0');
    expect(await now()).toEqual([true, 'playing', 20, 0]);

    async function leaveAndReturn() {
      await page.evaluate(() => window.box.remove());
      expect(await page.evaluate(() => window.game.mounted)).toBeUndefined();
      await page.evaluate(() => document.body.append(window.box));
      await frames(page);
    }
    await leaveAndReturn();
    expect(await now()).toEqual([true, 'paused', 20, 0]);
    await start(page, 'RESUME');
    await topOut(page);
    await leaveAndReturn();
    expect(await now()).toEqual([true, 'over', 20, 1]);
  });

  it('runs the React example under StrictMode, with keys, touch, a gamepad, a pause and a true replay', async () => {
    const script = await bundle({
      entryPoints: [join(repo, 'examples/react-pixi/src/main.tsx')],
      define: { 'process.env.NODE_ENV': '"development"' },
    });
    const page = await open(pageWith('react', '<div id="root"></div>', script), {
      ...phone,
      before: fakeGamepads,
    });
    await expectSoon(page.locator('canvas')).toHaveCount(1);
    await button(page, 'START GAME').tap();
    await page.keyboard.press('p');
    await expectSoon(page.getByRole('dialog', { name: 'PAUSED' })).toBeVisible();
    await pressButton(page, 0, 9);
    await expectSoon(page.getByRole('dialog')).toHaveCount(0);
    await page.touchscreen.tap(180, 220);
    await expectSoon(page.getByText(/^Verified: \d+/)).toBeVisible({ timeout: 200_000 });
  });
});
