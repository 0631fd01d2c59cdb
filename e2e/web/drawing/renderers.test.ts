import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { inlineCss } from '../../../tsup.base.ts';
import { emptyFolder } from '../../commands.ts';
import { describeWith, repo } from '../../machine.ts';
import { expectSoon, frames, serve, useBrowser } from '../browser.ts';

const GREEN = '0,255,0';
/** No eval, no fonts, no pictures, and no script from elsewhere. */
const POLICY = `default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:`;

/** Keeps both pictures, for a person to look at. */
function keep(name: string, pictures: string[]) {
  const folder = join(repo, '.reports/renderers');
  mkdirSync(folder, { recursive: true });
  ['2d', 'webgl'].forEach((renderer, at) =>
    writeFileSync(join(folder, `${name} ${renderer}.png`), pictures[at].split(',')[1], 'base64'),
  );
}

/** Notes the contexts of the page, and the bytes of the textures that each has. */
function watchContexts() {
  const all = (window.contexts = []);
  const { prototype } = WebGL2RenderingContext;
  const { createTexture, texStorage2D, texSubImage2D, deleteTexture, drawArrays } = prototype;
  Object.assign(prototype, {
    createTexture() {
      if (!this.sizes) all.push(Object.assign(this, { sizes: new Map(), most: 0, draws: 0 }));
      return (this.newest = createTexture.call(this));
    },
    texStorage2D(...given) {
      this.sizes.set(this.newest, 4 * given[3] * given[4]);
      this.most = Math.max(
        this.most,
        [...this.sizes.values()].reduce((sum, size) => sum + size),
      );
      texStorage2D.apply(this, given);
    },
    texSubImage2D(...given) {
      if (given[8] instanceof Uint32Array) this.uploaded += 16 * given[4] * given[5];
      texSubImage2D.apply(this, given);
    },
    deleteTexture(texture) {
      this.sizes.delete(texture);
      deleteTexture.call(this, texture);
    },
    drawArrays(...given) {
      this.draws++;
      drawArrays.apply(this, given);
    },
  });
}

describeWith(['chromium'], 'Canvas 2D and WebGL', () => {
  const { open } = useBrowser(undefined, (error) => /cannot read the font|ERR_FAILED/.test(error));
  let site: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    const folder = emptyFolder();
    await build({
      entryPoints: [join(import.meta.dirname, 'page.ts')],
      ...{ bundle: true, splitting: true, format: 'esm', outdir: folder },
      ...{ conditions: ['@arcade/source'], plugins: [inlineCss] },
    });
    writeFileSync(
      join(folder, 'index.html'),
      `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
       <link rel="icon" href="data:,"><body><script type="module" src="page.js"></script>`,
    );
    site = await serve(folder);
  });
  afterAll(() => site.close());

  const visit = (options = {}) => open(site.address, { before: watchContexts, ...options });
  const survey = (page: Page) => () => page.evaluate(() => window.survey());
  const renderers = (page: Page) => async () => (await survey(page)()).map((each) => each.renderer);
  const put = (page: Page, ...given: unknown[]) =>
    page.evaluate((each) => void (window.games ??= []).push(window.put(...each)), given);

  async function compare(page: Page, name: string, options = {}) {
    const result = await page.evaluate((given) => window.compare(...given), [name, options]);
    keep(name, result.pictures);
    // The two smooth an edge a little differently. A shape that is off by a pixel differs by far more.
    expect(result.usedWebGl, name).toBe(!options.staysPlain);
    expect(result.painted, name).toBeGreaterThan(500);
    expect(result.unlike, name).toBeLessThan(options.mostUnlike ?? 0.002);
    expect(result.meanDifference, name).toBeLessThan(options.mostDifference ?? 5);
    return result;
  }

  it('give the same picture of every game', async () => {
    const page = await visit();
    const ids = await page.evaluate(() => window.ids);
    expect(ids.length).toBeGreaterThan(25);
    for (const id of ids) await compare(page, id, { ticks: 400 });
  });

  it('give the same picture of sprites, shapes, and more pictures than an atlas holds', async () => {
    const page = await visit();
    // A pixel of a turned sprite that lies just between two of its texels may take either.
    await compare(page, 'sprites', { mostUnlike: 0.01 });
    await compare(page, 'shapes');
    await compare(page, 'many pictures');
    await compare(page, 'a very long text', { staysPlain: true });
  });

  it('give the same picture of large layers that scroll, change and are animated', async () => {
    const page = await visit();
    await compare(page, 'layers', { side: 640 });
    await compare(page, 'many layers', { side: 320 });
  });

  it('WebGL sends the cells of a large layer once, and again to a new context', async () => {
    const page = await visit();
    await put(page, 'a green layer', { isHeavy: false });
    for (const count of [1, 2]) {
      await expectSoon.poll(() => page.evaluate(() => window.contexts.length)).toBe(count);
      await expectSoon.poll(survey(page)).toMatchObject([{ renderer: 'webgl', color: GREEN }]);
      const bytes = await page.evaluate(async () => {
        const gl = Object.assign(window.contexts.at(-1), { uploaded: 0, draws: 0 });
        while (gl.draws < 3) await new Promise(requestAnimationFrame);
        gl.getExtension('WEBGL_lose_context').loseContext();
        return gl.uploaded / gl.draws;
      });
      // The palette has 700 tiles. The 4,000 quads would take 128 kB, and the cells 20.
      expect(bytes).toBeLessThan(16_000);
    }
  });

  it('wrap text, and write it in a font, or in the default one if that is broken', async () => {
    const page = await visit();
    const file = createRequire(import.meta.url).resolve(
      '@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2',
    );
    const withFont = async (base64, options = {}) => {
      const font = base64 && { kind: 'font', name: 'own.woff2', base64 };
      await page.evaluate((given) => void (window.scenes.font = given), font);
      return (await compare(page, 'text', options)).pictures[0];
    };
    const plain = await withFont(undefined, { isTurned: false });
    expect(await withFont(btoa('no font'))).toBe(plain);
    await withFont(undefined, { isTurned: true, mostDifference: 15 });
    expect(await withFont(readFileSync(file, 'base64'))).not.toBe(plain);
  });

  it('leave no seam between turned tiles, at any scale', async () => {
    const page = await visit();
    for (const side of [330, 440, 800]) {
      for (const name of ['seams', 'seams of a layer', 'seams under a turned camera']) {
        const { darkest } = await compare(page, name, { side });
        expect(Math.min(...darkest), `${name} at ${side}`).toBeGreaterThan(245);
      }
    }
  });

  it('a light game fetches neither WebGL nor sprites', async () => {
    const page = await visit();
    await put(page, 'breakout', { isHeavy: false });
    await frames(page, 20);
    const fetched = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
    expect(fetched).not.toMatch(/webgl|sprites|fonts/);
    expect(await renderers(page)()).toEqual(['2d']);
  });

  it('a game of some hundred shapes does not change to a software GPU', async () => {
    const page = await visit();
    await put(page, '500 shapes', { isHeavy: false });
    await page.waitForFunction(() =>
      performance.getEntriesByType('resource').some(({ name }) => /webgl/.test(name)),
    );
    await frames(page, 20);
    const gpu = await page.evaluate(() => {
      const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
      return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
    });
    expect(await renderers(page)()).toEqual([gpu.includes('SwiftShader') ? '2d' : 'webgl']);
  });

  it('a heavy game goes on after its context is lost, also in a pause', async () => {
    const page = await visit();
    const lose = () =>
      page.evaluate(() => window.contexts.at(-1).getExtension('WEBGL_lose_context').loseContext());
    await put(page, 'green');
    await expectSoon.poll(survey(page)).toMatchObject([{ renderer: 'webgl', color: GREEN }]);
    await lose();
    await expectSoon.poll(() => page.evaluate(() => window.contexts.length)).toBe(2);
    await expectSoon.poll(survey(page)).toMatchObject([{ renderer: 'webgl', color: GREEN }]);
    await page.evaluate(() => window.games[0].pause());
    await frames(page);
    await lose();
    await expectSoon.poll(survey(page)).toMatchObject([{ renderer: '2d', color: GREEN }]);
  });

  it('a heavy game follows the pixel density, and takes one draw call a frame', async () => {
    const page = await visit();
    await put(page, 'green');
    await expectSoon.poll(renderers(page)).toEqual(['webgl']);
    const [{ width }] = await survey(page)();
    const session = await page.context().newCDPSession(page);
    const metrics = { width: 900, height: 640, deviceScaleFactor: 2, mobile: false };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    await expectSoon
      .poll(survey(page))
      .toEqual([{ renderer: 'webgl', width: 2 * width, color: GREEN }]);
    const draws = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      window.contexts[0].draws = 0;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.contexts[0].draws;
    });
    expect(draws).toBeGreaterThan(0);
    expect(draws).toBeLessThanOrEqual(10);
  });

  it('twenty heavy games share six contexts, which go to those that run', async () => {
    const page = await visit();
    const all = (count, renderer) => Array(count).fill(renderer);
    const live = () =>
      page.evaluate(() => window.contexts.filter((gl) => !gl.isContextLost()).length);
    for (let game = 0; game < 20; game++) {
      await put(page, 'green', { width: 160 });
      // Only one game has the focus, and the others pause.
      if (game < 7)
        await expectSoon.poll(async () => (await renderers(page)())[game]).toBe('webgl');
    }
    await expectSoon.poll(async () => (await renderers(page)()).at(-1)).toBe('webgl');
    await expectSoon
      .poll(async () => (await survey(page)()).map(({ color }) => color))
      .toEqual(all(20, GREEN));
    expect(await live()).toBe(6);
    await page.evaluate(() => window.games.forEach((game) => game.unmount()));
    expect(await live()).toBe(0);
  });

  it('a game with endless new pictures stays in bounded memory, and goes back to Canvas 2D', async () => {
    const page = await visit();
    await put(page, 'endless pictures');
    await expectSoon
      .poll(() => page.evaluate(() => window.contexts[0]?.isContextLost()))
      .toBe(true);
    expect(await renderers(page)()).toEqual(['2d']);
    const most = await page.evaluate(() => window.contexts[0].most);
    expect(most / 2 ** 20).toBeGreaterThan(128);
    expect(most / 2 ** 20).toBeLessThan(140);
  });

  it.each([
    [
      'says that it has no GPU',
      {
        before: () => {
          const { getContext } = HTMLCanvasElement.prototype;
          HTMLCanvasElement.prototype.getContext = function (kind, options) {
            return options?.failIfMajorPerformanceCaveat
              ? null
              : getContext.call(this, kind, options);
          };
        },
      },
    ],
    [
      'cannot fetch its code',
      { prepare: (context) => context.route(/webgl/, (route) => route.abort()) },
    ],
  ])('a heavy game is drawn in a browser that %s', async (_, options) => {
    const page = await visit(options);
    await put(page, 'green');
    await frames(page, 20);
    await expectSoon.poll(survey(page)).toMatchObject([{ renderer: '2d', color: GREEN }]);
  });
});
