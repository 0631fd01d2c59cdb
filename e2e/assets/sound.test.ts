import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { readSample } from '../../packages/assets/src/audio/read-sample.ts';
import { inlineCss } from '../../tsup.base.ts';
import { emptyFolder } from '../commands.ts';
import { describeWith, repo } from '../machine.ts';
import { expectSoon, frames, useBrowser } from '../web/browser.ts';
import { amplitude, installMicrophone, partsOf, peak, rateOf, record } from './microphone.ts';

/** A WAV of 8,000 frames a second. */
function wav(name: string, seconds: number, valueAt: (seconds: number) => number) {
  const values = Float32Array.from({ length: 8000 * seconds }, (_, at) => valueAt(at / 8000));
  const words = (...list: number[]) => Buffer.from(new Uint32Array(list).buffer);
  const parts = [
    ...['RIFF', words(36 + values.byteLength), 'WAVEfmt '],
    ...[words(16, 3 | (1 << 16), 8000, 32_000, 4 | (32 << 16)), 'data', words(values.byteLength)],
    values.buffer,
  ];
  return readSample(Buffer.concat(parts.map((part) => Buffer.from(part))), name);
}

const tone = (hertz: number) => (time: number) => 0.4 * Math.sin(2 * Math.PI * hertz * time);
const encoded = (name: string) =>
  readSample(readFileSync(join(repo, 'packages/assets/test/sounds', name)), name);

/** Each has a quarter of a second of 440 Hz, which is a whole number of waves, from a peak on. */
const LOOPS = ['tone.ogg', 'opus.ogg', 'tone.mp3', 'no-header.mp3'];
const files = {
  ...Object.fromEntries(LOOPS.map((name) => [name, encoded(name)])),
  low: wav('low.wav', 1, tone(200)),
  high: wav('high.wav', 1, tone(500)),
  // Its value tells the place: 0.1 at the start, and 0.02 more with each second.
  clock: wav('clock.wav', 40, (time) => 0.1 + 0.02 * time),
  intro: {
    ...wav('intro.wav', 0.3, (time) => (time < 0.1 ? 0.1 : time < 0.2 ? 0.2 : 0.3)),
    loop: { start: 810, end: 1590 },
  },
  long: wav('long.wav', 30, () => 0.25),
  broken: { ...wav('broken.ogg', 1, tone(200)), base64: btoa('OggS and then nothing') },
};

// The page sets `cue`, and the next tick takes it into the state.
const PAGE = `
  import { mount, mountReplay } from '@arcade/canvas';
  import { button, defineCartridge, defineRules } from '@arcade/loop/cartridge';
  import { encodeReplay } from '@arcade/loop/replay';
  const files = ${JSON.stringify(files)};
  const controls = { play: button() };
  window.cue = {};
  const cartridge = defineCartridge({
    id: 'jukebox', controls, size: { width: 40, height: 30 }, draw() {},
    game: () => defineRules({
      controls,
      init: () => ({}),
      step: (state, [player], emit) => player.play.pressed && emit('play'),
    }),
    feedback: (event, feedback) => feedback.sound(files[cue.effect], cue.semitones),
    soundLoops: () => (cue.loop ? [files[cue.loop]] : []),
    music: () => files[cue.music],
  });
  window.game = mount(document.body, cartridge, { focus: true });
  window.watch = () => {
    const text = encodeReplay(game.replay());
    game.unmount();
    mountReplay(document.body, text, [cartridge], { focus: true });
  };`;

/** Playwright keeps every tab visible. A hidden one gets no frames. */
function toggleHidden() {
  const isHidden = !document.hidden;
  window.real ??= { requestAnimationFrame };
  const held = (window.held ??= []);
  const hold = (callback) => held.push(callback);
  Object.assign(window, isHidden ? { requestAnimationFrame: hold } : window.real);
  Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
  if (isHidden) return;
  for (const callback of held.splice(0)) requestAnimationFrame(callback);
  window.game.play();
}

describeWith(['chromium'], 'what reaches the loudspeakers', () => {
  const { open } = useBrowser();
  const file = join(emptyFolder(), 'page.html');
  beforeAll(async () => {
    const { outputFiles } = await build({
      stdin: { contents: PAGE, resolveDir: join(repo, 'e2e') },
      ...{ bundle: true, write: false, conditions: ['@arcade/source'], plugins: [inlineCss] },
    });
    writeFileSync(file, `<meta charset="utf-8"><body><script>${outputFiles[0].text}</script>`);
  });

  async function playing() {
    const page = await open(pathToFileURL(file).href, { before: installMicrophone });
    await page.keyboard.press('Enter');
    return { page, rate: await rateOf(page) };
  }
  const cue = (page: Page, values: object) => page.evaluate(`cue = ${JSON.stringify(values)}`);
  const level = async (page: Page) => peak(await record(page, 0.05));
  const untilSound = (page: Page) => expectSoon.poll(() => level(page)).toBeGreaterThan(0.01);
  const untilSilence = (page: Page) => expectSoon.poll(() => level(page)).toBeLessThan(1e-4);

  it('Vorbis, Opus and MP3 loop with no gap and no click', async () => {
    const { page, rate } = await playing();
    for (const music of LOOPS) {
      // In a pause, one track takes the place of another with no fade.
      await page.evaluate(`game.pause(), (cue = { music: '${music}' })`);
      await untilSilence(page);
      await page.evaluate('game.play()');
      await untilSound(page);
      const heard = (await record(page, 0.85)).slice(0.05 * rate);
      const waves = partsOf(heard, Math.ceil(rate / 440));
      expect(Math.min(...waves.map(peak)), music).toBeGreaterThan(0.35);
      // A file that does not state its padding may keep or lose a few frames at the seam.
      if (music === 'no-header.mp3') continue;
      // One frame too many or too few at each seam would put the waves out of step.
      const [first, last] = [0, 0.75].map((time) => heard.slice(time * rate, (time + 0.04) * rate));
      expect(peak(first.map((value, at) => value - last[at])), music).toBeLessThan(0.002);
      expect(peak(heard.slice(1).map((value, at) => value - heard[at])), music).toBeLessThan(0.15);
    }
  });

  it('an intro is played once, and then the marked loop', async () => {
    const { page, rate } = await playing();
    const heard = await record(page, 0.5, () =>
      cue(page, { music: 'intro' }).then(() =>
        page.waitForFunction('microphone.frames.at(-1) > 0'),
      ),
    );
    const secondsAt = (value: number) =>
      heard.filter((each) => Math.abs(each - value) < 1e-3).length / rate;
    expect(secondsAt(0.1)).toBeCloseTo(0.08, 1);
    expect(secondsAt(0.2)).toBeGreaterThan(0.35);
    expect(peak(heard)).toBeCloseTo(0.2);
  });

  it('one track fades into the next, as loud as either', async () => {
    const { page, rate } = await playing();
    await cue(page, { music: 'low' });
    await untilSound(page);
    await record(page, 0.05);
    const heard = await record(page, 1.5, () => cue(page, { music: 'high' }));
    const mixes = partsOf(heard, rate / 20).map((part) =>
      [200, 500].map((hertz) => amplitude(part, hertz, rate)),
    );
    for (const mix of mixes) expect(Math.hypot(...mix)).toBeCloseTo(0.4, 1);
    expect(mixes.filter((mix) => Math.min(...mix) > 0.05).length).toBeGreaterThan(12);
    await expectSoon
      .poll(async () => amplitude((await record(page, 0.1)).slice(0, rate / 10), 200, rate))
      .toBeLessThan(0.002);
  });

  it('music stops in a pause, in a hidden tab and when muted, and goes on from its place', async () => {
    const { page } = await playing();
    await cue(page, { music: 'clock' });
    await untilSound(page);
    const press = (key: string) => () => page.keyboard.press(key);
    for (const toggle of [press('p'), () => page.evaluate(toggleHidden), press('m')]) {
      await record(page, 0.1);
      const before = await record(page, 0.4, () =>
        toggle().then(() =>
          page.waitForFunction('microphone.frames.at(-1) === 0', null, { polling: 20 }),
        ),
      );
      const after = await record(page, 0.1, () =>
        toggle().then(() => page.waitForFunction('microphone.frames.at(-1) > 0.1')),
      );
      const fadedIn = after.findIndex((value, at) => value > 0.1 && after[at + 20] - value < 5e-5);
      const secondsSkipped = (after[fadedIn] - peak(before)) / 0.02;
      expect(secondsSkipped).toBeGreaterThanOrEqual(0);
      expect(secondsSkipped).toBeLessThan(0.1);
    }
  });

  it('a track that comes back at once, as after a rollback, does not start again', async () => {
    const { page } = await playing();
    await cue(page, { music: 'clock' });
    await untilSound(page);
    const before = (await record(page, 0.5)).at(-1);
    await record(page, 0.3, () =>
      page.evaluate(async () => {
        for (const music of ['low', 'clock']) {
          window.cue = { music };
          for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        }
      }),
    );
    await record(page, 1);
    expect((await record(page, 0.05)).at(-1)).toBeGreaterThan(before + 0.02 * 1.3);
  });

  it('an effect has its pitch, and each volume changes only its own sound', async () => {
    const { page, rate } = await playing();
    await cue(page, { music: 'low', effect: 'high', semitones: 12 });
    await untilSound(page);
    async function levelsWith(volumes: object) {
      await page.evaluate(`game.update(${JSON.stringify(volumes)})`);
      await record(page, 0.5);
      const heard = await record(page, 0.9, () => page.keyboard.press('Space'));
      const parts = partsOf(heard, rate / 10);
      return [200, 1000].map((hertz) => peak(parts.map((part) => amplitude(part, hertz, rate))));
    }
    const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 1.7));
    expect(await levelsWith({ musicVolume: 0.5 })).toEqual(near(0.1, 0.4));
    expect(await levelsWith({ musicVolume: 1, effectsVolume: 0.5 })).toEqual(near(0.4, 0.1));
  });

  it('a file loops as an effect for as long as the state asks for it', async () => {
    const { page } = await playing();
    await cue(page, { loop: 'tone.mp3' });
    await untilSound(page);
    await record(page, 0.4);
    await untilSound(page);
    await cue(page, {});
    await untilSilence(page);
  });

  it('a seek plays none of what it passes, and cuts what still sounds', async () => {
    const { page } = await playing();
    await cue(page, { effect: 'long' });
    // The replay's speaker needs a moment to open.
    await frames(page, 40);
    await page.keyboard.press('Space');
    await untilSound(page);
    await page.evaluate('watch()');
    await page.keyboard.press('Shift');
    await untilSound(page);
    await expectSoon(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
    const slider = page.getByRole('slider');
    await slider.fill('0');
    await frames(page);
    await record(page, 0.1);
    const end = await slider.getAttribute('max');
    expect(peak(await record(page, 0.3, () => slider.fill(end)))).toBe(0);
  });

  it('a file that cannot be decoded gives one message, and the game goes on', async () => {
    const { page } = await playing();
    await cue(page, { music: 'broken', effect: 'broken' });
    await page.keyboard.press('Space');
    const notice = page.locator('.arcade-notice');
    await expectSoon(notice).toHaveText(
      /^This browser cannot play broken\.ogg: .*goes on without it\.$/,
    );
    const first = await notice.elementHandle();
    await page.keyboard.press('Space');
    await cue(page, { music: 'low', effect: 'broken' });
    await untilSound(page);
    expect(await first.evaluate((node) => node.isConnected)).toBe(true);
    expect(await page.evaluate('game.screen')).toBe('playing');
  });
});
