import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { chromiumLaunch } from '../apps/chromium.ts';

/** npm runs a benchmark in bench/, and a developer may in the root. */
const CLI = resolve(process.cwd().replace(/[/\\]bench$/, ''), 'apps/cli/dist/arcade.js');

declare global {
  interface Window {
    /** The milliseconds of script in each animation frame of the page. */
    frameTimes: number[];
    /** Resolves in the next frame, and is not timed. */
    nextFrame(): Promise<unknown>;
  }
}

/** An author's folder, the `arcade` command and a browser. */
export interface Workbench {
  save(source: string): void;
  /** Replaces a text in a file. */
  edit(file: string, text: RegExp, replacement: string): void;
  run(...args: string[]): void;
  /** Starts a server, and opens its page while `use` runs. */
  withPage<Result>(args: string[], use: (page: Page) => Promise<Result>): Promise<Result>;
}

export async function withWorkbench(use: (workbench: Workbench) => Promise<void>): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), 'arcade-dev-'));
  const browser = await chromium.launch(chromiumLaunch);

  async function withPage<Result>(
    args: string[],
    use: (page: Page) => Promise<Result>,
  ): Promise<Result> {
    const server = spawn(process.execPath, [CLI, ...args, '--port', '0'], { cwd });
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    try {
      const [address] = await once(server.stdout, 'data');
      page.setDefaultTimeout(300_000);
      await page.addInitScript(timeFrames);
      await page.goto(String(address).trim());
      await page.waitForSelector('canvas');
      return await use(page);
    } finally {
      await page.close();
      server.kill();
    }
  }

  try {
    await use({
      save: (source) => writeFileSync(join(cwd, 'game.ts'), source),
      edit(file, text, replacement) {
        const path = join(cwd, file);
        writeFileSync(path, readFileSync(path, 'utf8').replace(text, replacement));
      },
      run: (...args) => void execFileSync(process.execPath, [CLI, ...args], { cwd, stdio: 'pipe' }),
      withPage,
    });
  } finally {
    await browser.close();
    rmSync(cwd, { recursive: true });
  }
}

function timeFrames(): void {
  const request = requestAnimationFrame;
  const now = performance.now.bind(performance);
  window.frameTimes = [];
  window.nextFrame = () => new Promise(request);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = now();
      callback(time);
      window.frameTimes.push(now() - start);
    });
}
