import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { describeWith, programs, repo } from '../machine.ts';
import { button, hudValue, expectSoon, start, useBrowser } from '../web/browser.ts';
import { counterGame, createUser } from './arcade.ts';
import { startDev } from '../dev/dev.ts';
import { inTerminal } from './terminal.ts';

describe('new', () => {
  it.each(['tetris', 'breakout', 'pong', 'asteroids', 'blank'])(
    'writes a %s that passes check',
    async (from) => {
      const user = createUser();
      expect((await user.arcade(['new', 'mine', '--from', from])).out).toContain(
        'arcade play mine.ts',
      );
      const checked = await user.json('check', 'mine.ts', '--seed', '1', '--ticks', '200');
      expect(checked).toMatchObject([{ id: 'mine', ok: true, faults: [] }]);
    },
  );

  it('never overwrites', async () => {
    const user = createUser();
    user.write('mine.ts', 'precious');
    expect(await user.arcade(['new', 'mine'])).toMatchObject({
      status: 2,
      err: expect.stringContaining('already exists'),
    });
    expect(user.read('mine.ts')).toBe('precious');
  });

  it('writes into the catalogue in a clone of the repository', async () => {
    const user = createUser();
    for (const folder of ['scripts', 'src/cartridges'])
      mkdirSync(join(user.cwd, 'packages/games', folder), { recursive: true });
    const marker = 'packages/games/scripts/catalogue.mjs';
    user.write(marker, readFileSync(join(repo, marker)));
    await user.arcade(['new', 'pong-mine', '--from', 'pong']);
    expect(user.read('packages/games/src/cartridges/pong-mine.ts')).toContain("id: 'pong-mine'");
    expect(existsSync(join(user.cwd, 'pong-mine.ts'))).toBe(false);
  });
});

describe('check', () => {
  it.each([
    ['Math.random', 'tick 7', { step: 'if (state.n === 7) state.m = Math.random();' }],
    ['hidden state', 'state.m', { top: 'let calls = 0;', step: 'state.m = calls++;' }],
    ['not plain JSON', 'state.seen', { state: 'seen: new Map()' }],
    ['shared object', 'state.b', { state: 'a: [], b: []', step: 'state.b = state.a;' }],
    ['emit changes the game', 'state.m', { step: 'emit?.({ m: state.m++ });' }],
  ])('names a planted fault: %s', async (kind, place, fault) => {
    const user = createUser();
    user.write('game.ts', counterGame(fault));
    const { out, status } = await user.arcade(['check', 'game.ts']);
    expect(out.split('\n').find((line) => line.startsWith(`  ${kind} (`))).toContain(place);
    expect(status).toBe(1);
  });
});

describe('check, on what a file does as it loads', () => {
  const table = (call) => `const table = Array.from({ length: 99 }, (_, i) => ${call});`;
  const step = 'state.m += table[state.n];';
  async function check(source, others = {}) {
    const user = createUser();
    user.write('package.json', '{ "type": "module" }');
    for (const [name, text] of Object.entries({ 'game.ts': source, ...others }))
      user.write(name, text);
    return user.arcade(['check', 'game.ts']);
  }

  it.each([
    [{ top: table('Math.random()'), step }, /Math\.random .* as it loads.*game\.ts:2\)/],
    [
      { top: table('Math.round(9 * Math.sin(i))'), step },
      /inexact math .*loop\/math.*game\.ts:2\)/,
    ],
    [{ top: table('i ** 1.5'), step }, /inexact math .*\*\*.*game\.ts:2\)/],
    [{ top: table('new Date().getFullYear()'), step }, /clock .*game\.ts:2\)/],
    [{ top: table('crypto.getRandomValues(new Uint32Array(1))[0]'), step }, /two fresh loads/],
    [
      { top: 'const { sin } = Math;', step: 'state.m = sin(state.n);' },
      /Import sin from @arcade\/loop\/math.*game\.ts:10\)/,
    ],
    [{ step: 'state.m = state.n ** 1.5;' }, /loop\/math, also in place of \*\*.*game\.ts:10\)/],
    [{ step: 'state.m += 0.5; state.m **= 0.3;' }, /inexact math/],
    [
      { step: 'emit?.(1);', more: "feedback: (_, host) => host.sound('laser')," },
      /"laser".*move, turn/,
    ],
  ])('names fault %#', async (parts, line) => {
    expect(await check(counterGame(parts))).toMatchObject({
      status: 1,
      out: expect.stringMatching(line),
    });
  });

  it.each(['table.ts', 'table.js'])('names the line in the imported %s', async (name) => {
    const source = counterGame({ top: `import { table } from './${name}';`, step });
    const { out } = await check(source, { [name]: `\n\nexport ${table('2 ** (i / 7)')}` });
    expect(out).toContain(`${name}:3)`);
  });

  it('allows exact powers, and any function for drawing', async () => {
    const top = `${table('Math.random() + Math.sin(i)')} const { cos } = Math;`;
    const more = "hud: ({ n }) => [{ label: 'x', value: table[n] + cos(n) + n ** 0.5 }],";
    const step = 'state.m = (state.n * 2 ** 32 + Number(2n ** 70n)) % 7;';
    const { out, status } = await check(counterGame({ top, step, more }));
    expect([status, out.match(/keep it for drawing only/g).length]).toEqual([0, 2]);
  });
});

describe('build', () => {
  it.each(['ice', 'ice.ts', 'ICE'])('finds %s in the catalogue of a clone', async (name) => {
    const user = createUser();
    for (const folder of ['scripts', 'src/cartridges'])
      mkdirSync(join(user.cwd, 'packages/games', folder), { recursive: true });
    user.write('packages/games/scripts/catalogue.mjs', '');
    await user.arcade(['new', 'ice']);
    expect(await user.arcade(['build', name])).toMatchObject({ status: 0, err: '' });
    expect(user.read('ice.html')).toContain('Catch the falling stars');
  });

  it('takes a built-in game anywhere, and leaves out the others', async () => {
    const user = createUser();
    await user.arcade(['build', 'snake']);
    expect(user.read('snake.html')).toContain('Eat the apples');
    expect(user.read('snake.html')).not.toMatch(/lockDelay|paddleWidth/);
  });

  it.each([
    ['--relay', 'example.com', 'https://example.com/'],
    ['--signalling', 'https://example.com/', 'wss://example.com/'],
    ['--ice', 'example.com:3478', 'turn:user:password@example.com:3478'],
  ])('refuses %s %s, and shows a good address', async (flag, address, example) => {
    const { status, err } = await createUser().arcade(['build', 'snake', flag, address]);
    expect(err).toContain(`${flag} takes an address such as ${example}, not "${address}".`);
    expect(status).toBe(2);
  });
});

describe("a user's own file", () => {
  it.each([
    [counterGame({ step: 'state.m = ;' }), 'game.ts, line 10: Unexpected ";"'],
    [counterGame().replace('export default', 'void'), 'game.ts has no default export.'],
    ['export default { id: "x" };', 'game.ts exports no cartridge.'],
    [
      counterGame({
        top: "import { randomIn } from '@arcade/loop';",
        step: 'if (state.n < 0) randomIn();',
      }),
      'game.ts, line 2: @arcade/loop has no export "randomIn". Did you mean "randomInt"?',
    ],
    [counterGame({ top: "import '@arcade/phisics';" }), 'Did you mean "@arcade/physics"?'],
    [counterGame({ top: "import 'not-installed';" }), "Cannot find module 'not-installed'"],
  ])('gets one clear line for error %#', async (source, cause) => {
    const user = createUser();
    user.write('game.ts', source);
    const { err, status } = await user.arcade(['simulate', 'game.ts']);
    expect(err).toContain(cause);
    expect([err.trimEnd().split('\n').length, status]).toEqual([1, 2]);
  });

  it('may be JavaScript, import its neighbours and log, and the JSON stays alone', async () => {
    const user = createUser();
    user.write('package.json', '{ "type": "module" }');
    user.write('more.ts', "export { hash } from '@arcade/loop';");
    user.write(
      'my game.js',
      `\uFEFF${counterGame({ top: "import { hash } from './more.ts'; console.log(hash(1));" })}`,
    );
    expect(await user.json('simulate', 'my game.js', '--out', 'a.replay')).toMatchObject([
      { ticks: 90 },
    ]);
    expect(await user.json('verify', 'a.replay')).toMatchObject([{ reason: 'unknown game' }]);
    expect(await user.json('verify', 'a.replay', '--game', 'my game.js')).toMatchObject([
      { valid: true },
    ]);
  });
});

describeWith(['bun'], 'on Bun', () => {
  it("plays a user's file to the same hash as Node", async () => {
    const user = createUser();
    await user.arcade(['new', 'mine', '--from', 'breakout']);
    const args = ['simulate', 'mine.ts', '--seed', '2', '--ticks', '2000', '--json'];
    const onNode = await user.arcade(args);
    expect(onNode.out).toContain('"hash"');
    expect(await user.arcade(args, '', programs.bun)).toEqual(onNode);
  });
});

describeWith(['chromium', 'pty'], 'a built page', () => {
  const { open, errors } = useBrowser();

  async function colorsOf(page) {
    await page.getByRole('dialog').waitFor();
    return page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const view = new DataView(data.buffer);
      const colors = new Set();
      for (let at = 0; at < data.length; at += 4) colors.add(view.getUint32(at) >>> 8);
      return [...colors].map((color) => color.toString(16).padStart(6, '0'));
    });
  }

  it('comes of following "Your first variant" word for word, and plays', async () => {
    const user = createUser();
    const manual = readFileSync(join(repo, 'docs/variants.md'), 'utf8');
    const tutorial = manual.split(/^## /m).find((part) => part.startsWith('Your first variant'))!;
    for (const [, language, code] of tutorial.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
      if (language === 'ts') user.write('ice.ts', code);
      for (const line of language === 'sh' ? code.trim().split('\n') : []) {
        const args = line.split(' ').slice(1);
        if (args[0] === 'dev') {
          const tools = await open((await startDev(user, ...args.slice(1))).address);
          await expectSoon(tools.locator('.hud')).toContainText('Lives');
          await tools.close();
        } else if (['play', 'watch', 'replay'].includes(args[0])) {
          const tty = inTerminal(args, { user });
          await tty.shows(/LIVES \d/);
          await tty.quit();
        } else {
          expect(await user.arcade(args), line).toMatchObject({ err: '', status: 0 });
        }
      }
    }

    const page = await open(pathToFileURL(join(user.cwd, 'index.html')).href);
    await expectSoon(page).toHaveTitle(/Thin Ice/);
    await start(page);
    // Half of all serves come down off the wall at 64% of the width, and go from there to a brick.
    const field = (await page.locator('canvas').first().boundingBox())!;
    await expectSoon(async () => {
      if ((await page.getByRole('dialog').count()) > 0) await page.keyboard.press('Enter');
      await page.mouse.move(field.x + 0.64 * field.width, field.y + field.height / 2, { steps: 2 });
      expect(Number(await hudValue(page, 'Frost in').textContent())).toBeLessThan(8);
    }).toPass({ timeout: 90_000, intervals: [200] });
  });

  it('comes of following "A scrolling game", and has its sprite and its sounds', async () => {
    const user = createUser();
    const manual = readFileSync(join(repo, 'docs/drawing.md'), 'utf8');
    user.write('cave.ts', /^```ts\n([^]*?)^```/m.exec(manual)[1]);
    expect(await user.arcade(['check', 'cave.ts'])).toMatchObject({ err: '', status: 0 });
    await user.arcade(['build', 'cave.ts']);
    const tty = inTerminal(['play', 'cave.ts'], { user });
    await tty.start();
    await tty.shows('GAME OVER');
    await tty.quit();

    function before() {
      const { start } = AudioBufferSourceNode.prototype;
      window.played = [];
      AudioBufferSourceNode.prototype.start = function () {
        const isAudible = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
        const sound = { loop: this.loop, isAudible, hasEnded: false };
        window.played.push(sound);
        this.onended = () => (sound.hasEnded = true);
        start.call(this);
      };
    }
    const page = await open(pathToFileURL(join(user.cwd, 'cave.html')).href, { before });
    expect(await colorsOf(page)).toContain('ff7043');
    await start(page);
    await page.keyboard.down('Space');
    await page.waitForFunction(() => window.played.length > 0);
    await page.keyboard.press('p');
    await page.waitForFunction(() => window.played.every(({ hasEnded }) => hasEnded));
    expect(await page.evaluate(() => window.played[0])).toEqual({
      loop: true,
      isAudible: true,
      hasEnded: true,
    });
  });

  it('shows a PNG from beside the cartridge, with no blur', async () => {
    const user = createUser();
    // A red pixel and a blue one.
    const png =
      'iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR4nGP4zwAE/wEHAAH/4iOeWQAAAABJRU5ErkJggg==';
    user.write('sheet.png', Buffer.from(png, 'base64'));
    const top = `import { spritesFromPng } from '@arcade/loop/png'; import sheet from './sheet.png?inline'; const [pair] = spritesFromPng(sheet);`;
    const draw = 'painter.sprite(pair, 3.3, 4.4, { scale: 33.3 })';
    user.write('game.ts', counterGame({ top }).replace(/painter\.rect.*\)/, draw));
    await user.arcade(['build', 'game.ts']);
    const page = await open(pathToFileURL(join(user.cwd, 'counter.html')).href);
    expect((await colorsOf(page)).sort()).toEqual(['0000ff', '0b0d17', 'ff0000']);
    expect(await user.json('check', 'game.ts')).toMatchObject([{ ok: true }]);

    user.write('sheet.png', 'not a picture, although it has the name of one');
    expect((await user.arcade(['simulate', 'game.ts'])).err).toMatch(/game\.ts:2: .*not a PNG/);
  });

  it.each([
    ['in Node too', "throw new Error('<b>no map</b>');", '<b>no map</b>'],
    ['only in a browser', 'console.info(process.pid);', 'process is not defined'],
  ])(
    'is served with an error that it throws %s, and again once it is fixed',
    async (_, top, cause) => {
      const user = createUser();
      user.write('game.ts', counterGame());
      const server = user.start(['serve', 'game.ts', '--port', '0']);
      await expect.poll(() => server.output.out, { timeout: 30_000 }).toContain('http');
      user.write('game.ts', counterGame({ top }));
      const page = await open(/http\S+/.exec(server.output.out)[0]);
      await expectSoon(page.getByRole('alert')).toContainText(cause);
      await expect.poll(() => server.output.err, { timeout: 30_000 }).toContain(cause);
      user.write('game.ts', counterGame());
      await page.reload();
      await expectSoon(page.getByRole('dialog', { name: 'Counter' })).toBeVisible();
      expect(errors.splice(0)).toHaveLength(1);
    },
  );

  it("keeps a user's text as text, and holds no game but theirs", async () => {
    const user = createUser();
    const title = '</title><!--<script>&amp;</script>';
    user.write('game.ts', counterGame({ more: `title: ${JSON.stringify(title)},` }));
    await user.arcade(['build', 'game.ts']);
    expect(user.read('counter.html')).not.toMatch(/lockDelay|paddleWidth/);
    const page = await open(pathToFileURL(join(user.cwd, 'counter.html')).href);
    await expectSoon(page.getByRole('dialog')).toContainText(title);
    expect(await page.title()).toContain(title);
  });

  it('goes on with a round after an edit only if the round stays as it was played', async () => {
    const user = createUser();
    const write = (parts = {}) =>
      user.write('game.ts', counterGame(parts).replaceAll('>= 90', '>= 9e9'));
    write();
    const page = await open(await user.serve('game.ts'));
    await start(page);
    await expectSoon(page.locator('dd')).not.toHaveText('0');
    await page.keyboard.press('p');
    write({ more: "title: 'Edited'," });
    await page.reload();
    await expectSoon(button(page, 'RESUME')).toBeVisible();

    write({ step: 'state.n++;' });
    await page.reload();
    await expectSoon(
      page.getByText('The game has changed since this round was saved'),
    ).toBeVisible();
    await expectSoon(button(page, 'START GAME')).toBeVisible();
  });

  it('is served in place of the app that the browser has installed from that address', async () => {
    const user = createUser();
    user.write('game.ts', counterGame());
    const app = user.start(['serve', '--port', '0']);
    await expect.poll(() => app.output.out, { timeout: 30_000 }).toContain('http');
    const address = app.output.out.trim();
    const page = await open(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    app.child.kill();
    await app.ended;
    await user.serve('game.ts', '--port', new URL(address).port);
    await page.reload();
    await expectSoon(page.getByRole('dialog', { name: 'Counter' })).toBeVisible();

    user.write('game.ts', counterGame({ more: "title: 'Edited'," }));
    await page.reload();
    await expectSoon(page.getByRole('dialog', { name: 'Edited' })).toBeVisible();
  });
});
