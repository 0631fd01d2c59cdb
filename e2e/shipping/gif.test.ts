import type { Page } from '@playwright/test';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { counterGame, createUser, type User } from '../cli/arcade.ts';
import { inTerminal } from '../cli/terminal.ts';
import { describeWith, repo } from '../machine.ts';
import { useBrowser } from '../web/browser.ts';

/** A square moves a unit in each tick. In tick 45 there is a burst of magenta. */
const GAME = counterGame({
  top: `import { createSprite } from '@arcade/loop/cartridge';
    import font from './wide.ttf';
    const flag = createSprite(['wr'], { w: '#ffffff', r: '#ff0000' });`,
  step: `if (state.n === 45) emit?.('boom');`,
  more: `feedback: (_, feedback) => feedback.burst(50, 25, '#ff00ff'),`,
}).replace(
  /draw: .*/,
  `draw(painter, { n }) {
    painter.rect(n, 40, 10, 10, { color: '#123456' });
    painter.sprite(flag, 0, 0, { scale: 5, tint: '#00ff00' });
    painter.text('iiii', 40, 8, { color: '#ffff00', size: 10, font });
  },`,
);

async function userWithReplay() {
  const user = createUser();
  user.write('game.ts', GAME);
  const font = 'apps/cli/node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf';
  copyFileSync(join(repo, font), join(user.cwd, 'wide.ttf'));
  await user.arcade(['simulate', 'game.ts', '--out', 'run.replay']);
  return user;
}

const gif = (user: User, ...flags: string[]) =>
  user.arcade(['gif', 'run.replay', '--game', 'game.ts', ...flags]);

/** Plays a GIF with the browser's decoder. For each frame: its milliseconds, and where each colour is. */
function decode(page: Page, user: User, name: string, colors: string[]) {
  const data = [...readFileSync(join(user.cwd, name))];
  return page.evaluate(
    async ({ data, colors }) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(data), type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const [width, height] = [image.displayWidth, image.displayHeight];
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        const pixels = new DataView(context.getImageData(0, 0, width, height).data.buffer);
        const boxes = colors.map((color) => {
          const wanted = parseInt(`${color}ff`, 16);
          const box = [width, height, 0, 0];
          for (let at = 0; at < width * height; at++) {
            const pixel = pixels.getUint32(4 * at);
            // Particles fade, so any strong magenta counts.
            const isMagenta = pixel >>> 24 > 160 && (pixel & 0xff_0000) < 0x20_0000;
            if (color === 'ff00ff' ? !isMagenta : pixel !== wanted) continue;
            const [x, y] = [at % width, Math.floor(at / width)];
            box.splice(0, 2, Math.min(box[0], x), Math.min(box[1], y));
            box.splice(2, 2, Math.max(box[2], x + 1), Math.max(box[3], y + 1));
          }
          return box[2] > 0 ? box : null;
        });
        frames.push({ width, height, time: image.duration / 1000, boxes });
        image.close();
      }
      return frames;
    },
    { data, colors },
  );
}

describeWith(['chromium'], 'arcade gif', () => {
  const { open } = useBrowser();

  it('draws a stretch at its true speed, with sprites, tints, fonts, particles and the HUD', async () => {
    const user = await userWithReplay();
    const { out } = await gif(user, '--from', '0.5', '--to', '0:01', '--width', '300');
    expect(out).toMatch(/^Wrote counter.gif \(0:00.50, \d+ kB\)/);
    const page = await open('#/records');
    const colors = ['123456', '00ff00', 'ffff00', 'ff00ff', 'ffd54f'];
    const frames = await decode(page, user, 'counter.gif', colors);

    expect(frames).toHaveLength(16);
    expect(frames[0]).toMatchObject({ width: 300, height: 24 + 150 });
    expect(frames.slice(0, -1).reduce((sum, { time }) => sum + time, 0)).toBe(500);
    const [square, tinted, text, particles, score] = frames[0].boxes;
    expect([square, tinted, particles]).toEqual([[90, 144, 120, 174], [0, 24, 15, 39], null]);
    // In a monospace font, four letters would take over 50 pixels.
    expect(text[2] - text[0]).toBeLessThan(35);
    expect(score[3]).toBeLessThan(24);
    expect(frames[9].boxes[3]).not.toBeNull();
    // Nothing is left of the square where it was.
    expect(frames[7].boxes[0]).toEqual([132, 144, 162, 174]);
  });
});

it('names a wrong call of arcade gif, and replaces only a GIF of its own', async () => {
  const user = await userWithReplay();
  user.write('mine.gif', 'GIF89a');
  const errors = await Promise.all([
    gif(user, '--from', 'soon'),
    gif(user, '--from', '2'),
    gif(user, '--from', '1', '--to', '1'),
    gif(user, '--out', 'mine.gif'),
    user.arcade(['gif', 'run.replay']),
    gif(user, '--out', 'clip.mp4'),
    user.arcade(['gif', 'game.ts']),
  ]);
  expect(errors.map(({ status, err }) => `${status} ${err}`)).toEqual([
    expect.stringContaining('2 --from must be a time'),
    expect.stringContaining('2 The replay ends at 0:01.50'),
    expect.stringContaining('2 --to must be later'),
    expect.stringContaining('2 mine.gif is not a GIF from "arcade gif"'),
    expect.stringMatching(/^1 .*--game takes a cartridge file/),
    expect.stringContaining('2 This command writes only GIFs, not .mp4'),
    expect.stringContaining("2 game.ts is a game's source, not a replay"),
  ]);
  for (let run = 0; run < 2; run++) expect((await gif(user, '--to', '0.1')).status).toBe(0);
});

it('warns if the game no longer plays as in the replay', async () => {
  const user = await userWithReplay();
  user.write('game.ts', GAME.replace('if (state.n === 45)', 'state.n++; $&'));
  const { status, out, err } = await gif(user, '--to', '0.1');
  expect([status, out]).toEqual([1, expect.stringContaining('Wrote counter.gif')]);
  expect(err).toMatch(/^Replay refused[^]*another run/);
});

describeWith(['pty'], 'arcade gif in a terminal', () => {
  it('shows its progress, and leaves no file after Ctrl+C', async () => {
    const user = createUser();
    await user.arcade(['simulate', 'pong', '--seed', '1', '--out', 'run.replay']);
    const tty = inTerminal(['gif', 'run.replay'], { user });
    await tty.shows(/░ \d+% Drawing pong.gif/);
    tty.type('\x03');
    expect(await tty.exited).toBe(130);
    expect(tty.text()).not.toContain('░');
    expect(readdirSync(user.cwd)).toEqual(['run.replay']);
  });
});
