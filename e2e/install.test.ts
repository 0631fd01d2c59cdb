// Installs the packed packages as a user would, outside the checkout.
import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { emptyFolder, run, userEnv } from './commands.ts';
import { inTerminal } from './cli/terminal.ts';
import { describeWith, programs, published, repo } from './machine.ts';

const project = emptyFolder();
const tarballs = emptyFolder();
const write = (name, text) => writeFileSync(join(project, name), text);
const manifestOf = (name) =>
  JSON.parse(readFileSync(join(project, 'node_modules/@arcade', name, 'package.json'), 'utf8'));
/** `@arcade/assets` runs in a build and needs its bundler's types, so it has a test of its own. */
const libraries = published
  .map((folder) => basename(folder))
  .filter((name) => name !== 'cli' && name !== 'assets');
const entryPoints = () =>
  libraries.flatMap((name) =>
    Object.keys(manifestOf(name).exports)
      .filter((path) => path !== './package.json')
      .map((path) => `@arcade/${name}${path.slice(1).replace('*', 'breakout')}`),
  );

// It is JavaScript and TypeScript alike.
const program = `
import { cartridges } from '@arcade/games';
import { anyGame, createRecorder, encodeReplay, verifyReplay } from '@arcade/loop/replay';
import { addBall, addBox, createWorld, stepWorld } from '@arcade/physics';
import { Key, parseBoard, placements } from '@arcade/tetris-core';
import { boardsFromFumen } from '@arcade/tetris-core/fumen';

const world = createWorld();
const ball = addBall(world, { x: 92, y: 0, radius: 6, vx: 20, vy: 0 });
addBox(world, { x: 105, y: 0, width: 10, height: 100 });
for (let step = 0; step < 5; step++) stepWorld(world);

const [game] = cartridges.filter(({ id }) => id === 'tetris').map((it) => it.create({ sequence: 'O' }));
const state = game.init(1);
const recorder = createRecorder(game, 1);
game.step(state, [Key.hardDrop]);
recorder.record([Key.hardDrop]);
const verdict = verifyReplay(encodeReplay(recorder.replay(state)), cartridges, anyGame);

const pages = boardsFromFumen('v115@vhAAgH').length;
console.log([ball.x, placements(parseBoard([]), 'T').length, verdict.valid && verdict.status.scores, pages].join());
`;
// The ball's way back, the T's places on a flat floor, an O dropped 18 rows, and one empty page.
const printed = '-4,34,36,1\n';

beforeAll(async () => {
  for (const folder of published) {
    await run(join(repo, folder), 'pnpm', 'pack', '--pack-destination', tarballs);
  }
  write('package.json', '{ "private": true, "type": "module" }');
  await run(
    project,
    'npm',
    'install',
    ...readdirSync(tarballs).map((name) => join(tarballs, name)),
  );
  write('main.js', program);
  write(
    'all.js',
    entryPoints()
      .map((entry, at) => `export * as entry${at} from '${entry}';\n`)
      .join(''),
  );
});

describe('the packed libraries', () => {
  it('run in Node', async () => {
    expect(await run(project, process.execPath, 'main.js')).toBe(printed);
  });

  it('leave no global behind when they are imported', async () => {
    const probe = `const before = Object.keys(globalThis); await import('./all.js');
      console.log(Object.keys(globalThis).filter((key) => !before.includes(key)))`;
    expect(await run(project, process.execPath, '--input-type=module', '-e', probe)).toBe('[]\n');
  });

  describeWith(['bun'], 'under Bun', () => {
    it('run the same', async () => {
      expect(await run(project, programs.bun, 'main.js')).toBe(printed);
      expect(await run(project, programs.bun, 'all.js')).toBe('');
    });
  });

  it('run after a Vite build', async () => {
    write('index.html', '<script type="module" src="./main.js"></script>');
    write('vite.config.js', 'export default { build: { modulePreload: false } };');
    await run(project, join(repo, 'e2e/node_modules/.bin/vite'), 'build');
    const [script] = readdirSync(join(project, 'dist/assets'));
    expect(await run(project, process.execPath, join('dist/assets', script))).toBe(printed);
  });

  it('import a map through the Vite plugin', async () => {
    const layer =
      '<layer name="Ground" width="2" height="1"><data encoding="csv">0,0</data></layer>';
    write('cave.tmx', `<map width="2" height="1" tilewidth="8" tileheight="8">${layer}</map>`);
    write('cave.js', "import map from './cave.tmx'; console.log(map.levels[0].layers[0].name);");
    write(
      'cave.config.js',
      `import assets from '@arcade/assets/vite';
      export default { plugins: [assets()], build: { ssr: 'cave.js', outDir: 'cave' } };`,
    );
    symlinkSync(join(repo, 'e2e/node_modules/vite'), join(project, 'node_modules/vite'));
    await run(project, join(repo, 'e2e/node_modules/.bin/vite'), 'build', '-c', 'cave.config.js');
    expect(await run(project, process.execPath, 'cave/cave.js')).toBe('Ground\n');
  });

  it.each([
    ['nodenext', 'nodenext'],
    ['preserve', 'bundler'],
  ])('compile under strict tsc as %s modules, resolved by %s', async (module, moduleResolution) => {
    const wrong = "// @ts-expect-error\naddBall(world, { x: '1', y: 0, radius: 6 });";
    write('main.ts', program + wrong);
    // The relay takes a server of Node, so it alone may need Node's types.
    write('all.ts', readFileSync(join(project, 'all.js'), 'utf8').replace(/.*relay.*/, ''));
    const compilerOptions = { strict: true, noEmit: true, types: [], module, moduleResolution };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['main.ts', 'all.ts'] }));
    expect(await run(project, join(repo, 'node_modules/.bin/tsc'))).toBe('');
  });

  it("compile a relay with Node's types, and without those of ws", async () => {
    const source = `import { createServer } from 'node:https';
      import { attachRelay } from '@arcade/relay';
      attachRelay(createServer(), { rooms: 10 });
      // @ts-expect-error
      attachRelay(createServer(), { rooms: '10' });`;
    write('server.ts', source);
    const nodeTypes = { types: ['node'], typeRoots: [join(repo, 'node_modules/@types')] };
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', ...nodeTypes };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['server.ts'] }));
    expect(await run(project, join(repo, 'node_modules/.bin/tsc'))).toBe('');
  });

  it.each([
    ['@arcade/physics', []],
    ['@arcade/loop', []],
    ['@arcade/loop/replay', ['fflate', 'valibot']],
    ['@arcade/loop/rollback', ['fflate']],
    ['@arcade/tetris-core', ['@arcade/loop', 'valibot']],
    ['@arcade/games/pong', ['@arcade/loop', '@arcade/physics', 'valibot']],
  ])('load no more for %s than %j', async (entry, needs) => {
    const stdin = { contents: `export * from '${entry}';`, resolveDir: project };
    const { metafile } = await build({
      stdin,
      bundle: true,
      write: false,
      metafile: true,
      format: 'esm',
    });
    const loaded = Object.keys(metafile.inputs).flatMap(
      (file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
    );
    expect([...new Set(loaded)].filter((name) => !entry.startsWith(name)).sort()).toEqual(needs);
  });
});

/** What a user does with an installed `arcade`. */
function itWorks(folder) {
  const arcade = join(folder, 'node_modules/.bin/arcade');

  it('writes, simulates, verifies and builds a game of their own', async () => {
    await run(folder, arcade, 'new', 'my-wall', '--from', 'breakout');
    await run(folder, arcade, 'simulate', 'my-wall.ts', '--ticks', '600', '--out', 'wall.replay');
    const verdict = await run(
      folder,
      arcade,
      'verify',
      'wall.replay',
      '--game',
      'my-wall.ts',
      '--json',
    );
    expect(JSON.parse(verdict)).toMatchObject({ valid: true, ticks: 600 });
    await run(folder, arcade, 'build', 'my-wall.ts', '--out', 'wall.html');
    expect(readFileSync(join(folder, 'wall.html'), 'utf8')).toMatch(/my-wall/);
    await run(folder, arcade, 'gif', 'wall.replay', '--game', 'my-wall.ts', '--to', '0.2');
    expect(readFileSync(join(folder, 'my-wall.gif'), 'latin1')).toMatch(/^GIF89a/);
  });

  it('serves the web app', async () => {
    const server = spawn(arcade, ['serve', '--port', '0'], { cwd: folder, env: userEnv });
    onTestFinished(() => void server.kill());
    const [address] = await once(server.stdout, 'data');
    const page = await fetch(new URL('arcade.html', String(address).trim()));
    expect(await page.text()).toContain('Iniciar juego');
  });

  it('serves the tools of arcade dev, and builds a game for them', async () => {
    await run(folder, arcade, 'new', 'my-stars');
    const words = ['dev', 'my-stars.ts', '--port', '0'];
    const server = spawn(arcade, words, { cwd: folder, env: userEnv });
    onTestFinished(() => void server.kill());
    const address = String(await once(server.stdout, 'data')).trim();
    const socket = new WebSocket(`${address.replace('http', 'ws')}builds`);
    const { script } = JSON.parse(String((await once(socket, 'message'))[0]));
    socket.close();
    const textOf = async (path) => (await fetch(new URL(path, address))).text();
    expect(await textOf(script)).toContain('my-stars');
    expect(await textOf('lib/arcade-devtools.js')).toContain('startDevtools');
  });

  it('keeps scores in an SQLite file', async () => {
    await run(
      folder,
      arcade,
      'simulate',
      'snake',
      '--seed',
      '1',
      '--ticks',
      '999999',
      '--out',
      'snake.replay',
    );
    const words = ['serve', '--port', '0', '--scores', 'scores.db'];
    const server = spawn(arcade, words, { cwd: folder, env: userEnv });
    onTestFinished(() => void server.kill());
    const [address] = await once(server.stdout, 'data');
    const replay = readFileSync(join(folder, 'snake.replay'), 'utf8');
    const response = await fetch(new URL('api/scores', String(address).trim()), {
      method: 'POST',
      body: JSON.stringify({ name: 'Ada', replay }),
    });
    expect([response.status, await response.json()]).toMatchObject([201, { rank: 1 }]);
  });

  describeWith(['pty'], 'in a terminal', () => {
    it('plays Tetris to its end', async () => {
      const terminal = inTerminal(['play', 'tetris'], { command: [arcade] });
      await terminal.start();
      await terminal.dropUntil('GAME OVER');
      await terminal.quit();
    });
  });
}

describe('the packed command, by itself', () => {
  const folder = emptyFolder();
  beforeAll(async () => {
    const tarball = readdirSync(tarballs).find((name) => name.startsWith('arcade-cli'));
    await run(folder, 'npm', 'install', '--prefix', '.', join(tarballs, tarball));
  });
  itWorks(folder);
});

describe('the last commit, installed from git', () => {
  const folder = emptyFolder();
  beforeAll(() => run(folder, 'npm', 'install', '--prefix', '.', `git+${pathToFileURL(repo)}`));
  itWorks(folder);
});
