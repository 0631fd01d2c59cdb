import { constants } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { createLoop } from '@arcade/loop';
import { commandForKey, type Command } from '@arcade/shell';
import { UsageError } from '../errors.ts';
import { print } from '../output.ts';
import type { CellBuffer } from '../terminal/cell-buffer.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { wrap } from '../terminal/line.ts';
import { createRepeatDetector } from '../terminal/repeats.ts';
import { measureTerminal, openTerminal } from '../terminal/terminal.ts';
import { runWatched, StallError } from '../watchdog.ts';
import { drawCard, heading, type Card } from './card.ts';
import { say, terminalLabels } from './labels.ts';
import { entry, HELP_KEY, legendLine } from './legend.ts';

export interface TerminalSize {
  cols: number;
  rows: number;
}

export const MIN_TERMINAL_SIZE: TerminalSize = { cols: 60, rows: 22 };

/** One screen of the app. */
export interface Scene {
  readonly tickRate: number;
  /** The smallest terminal that it can be shown in. */
  readonly minSize: TerminalSize;
  /** While this is false the mouse selects text, as usual. */
  readonly wantsMouse: boolean;
  update(): void;
  /** While `isCovered`, the help lies over the scene, which then leaves out its own card. */
  draw(buffer: CellBuffer, isCovered: boolean): void;
  /** What `?` shows: the keys that work here. */
  help?(): Card;
  /** Returns true if the game's controls took the key. */
  key(key: Key): boolean;
  mouse(mouse: Mouse): void;
  /** The terminal has lost the focus. `isHidden` is true if the player cannot see the game either. */
  onBlur(isHidden: boolean): void;
}

/** Shows one scene at a time in the terminal. */
export interface SceneManager {
  /** Whether the terminal reports when a key goes up. */
  readonly reportsReleases: boolean;
  /** Shows a scene until it calls `finish`. On a quit it throws, so `finally` blocks run. */
  show<Result>(create: (finish: (result: Result) => void) => Scene): Promise<Result>;
  /** Runs the command of a key. A held key runs it once, unless the command repeats. */
  runCommand(commands: readonly Command[], key: Key): void;
  /** Keeps a line to print once the terminal is restored: the last word on each topic. */
  printOnExit(topic: string, line: string | undefined): void;
}

const PENDING_INPUT_MS = 50;

/** Is thrown through the scenes when the player quits. */
export class Quit extends Error {}

/** Takes over the terminal for a run of scenes, and restores it however that ends. */
export async function runScenes(
  run: (scenes: SceneManager) => Promise<unknown>,
  minSize = MIN_TERMINAL_SIZE,
): Promise<void> {
  const present = measureTerminal();
  if (!fits(minSize, present)) {
    throw new UsageError(
      `The terminal is too small: it is ${sizeOf(present)}, and this needs ${sizeOf(minSize)}. Enlarge it.`,
    );
  }
  const exitMessages = new Map<string, string | undefined>();
  let current: { scene: Scene; showsHelp?: boolean; fail(error: unknown): void } | undefined;
  let quit: Quit | undefined;

  function guarded(act: (scene: Scene) => void): void {
    try {
      runWatched(() => current && act(current.scene));
    } catch (error) {
      current?.fail(error);
    }
  }

  function end(): void {
    quit = new Quit();
    current?.fail(quit);
  }

  // A key that ends a scene may be followed by one for the next, which begins a moment later.
  const queuedInputs: (Key | Mouse)[] = [];
  function input(given: Key | Mouse): void {
    if (!current) queuedInputs.push(given);
    guarded((scene) => {
      if (given.kind === 'mouse') scene.mouse(given);
      else if (toggleHelp(scene, given) || scene.key(given)) return;
      else if (given.action === 'press' && given.printed === 'KeyQ') end();
    });
  }

  /** Any key closes the help, and goes on to the scene. Returns true if the key does no more. */
  function toggleHelp(scene: Scene, key: Key): boolean {
    if (!current || !scene.help || key.printed.startsWith('Shift')) return false;
    const isTaken = key.text === HELP_KEY || (key.printed === 'Escape' && !!current.showsHelp);
    if (key.action !== 'press') return isTaken;
    current.showsHelp = key.text === HELP_KEY && !current.showsHelp;
    if (current.showsHelp) scene.onBlur(false);
    if (isTaken) ignoreRepeats(key);
    return isTaken;
  }

  const repeats = createRepeatDetector(input);
  function ignoreRepeats(key: Key): void {
    if (!terminal.reportsReleases) repeats.watch(key);
  }

  function runCommand(commands: readonly Command[], key: Key): void {
    if (key.action === 'release') return;
    const command = commandForKey(commands, key.printed, key.action === 'repeat');
    if (command && !command.repeats) ignoreRepeats(key);
    command?.run(key.printed);
  }

  const terminal = openTerminal({
    input: (given) => (given.kind === 'key' ? repeats.input(given) : input(given)),
    onBlur: (isHidden) => guarded((scene) => scene.onBlur(isHidden)),
    end(signal) {
      process.exitCode = 128 + constants.signals[signal];
      end();
    },
  });

  function render(scene: Scene): void {
    const buffer = terminal.blank();
    if (fits(scene.minSize, buffer)) drawScene(buffer, scene, current?.showsHelp);
    else askToEnlarge(buffer, scene);
    terminal.show(buffer, scene.wantsMouse);
  }

  function show<Result>(create: (finish: (result: Result) => void) => Scene): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (quit) throw quit;
      const scene = create((result) => settle(() => resolve(result)));
      const loop = createLoop({
        tickRate: scene.tickRate,
        update: () => guarded(() => scene.update()),
        render: () => guarded(render),
      });
      function settle(tell: () => void): void {
        loop.stop();
        current = undefined;
        tell();
      }
      current = { scene, fail: (error) => settle(() => reject(error)) };
      loop.start();
      queuedInputs.splice(0).forEach(input);
    });
  }

  try {
    await run({
      get reportsReleases() {
        return terminal.reportsReleases;
      },
      show,
      runCommand,
      printOnExit: (topic, line) => exitMessages.set(topic, line),
    });
  } catch (error) {
    // A Ctrl+C that was typed meanwhile is still waiting to be read.
    if (error instanceof StallError) await setTimeout(PENDING_INPUT_MS);
    if (error instanceof StallError && quit) exitMessages.set('stall', error.message);
    else if (!(error instanceof Quit)) throw error;
  } finally {
    terminal.close();
    exitMessages.forEach((line) => line && print(line));
  }
}

function drawScene(buffer: CellBuffer, scene: Scene, showsHelp = false): void {
  scene.draw(buffer, showsHelp);
  if (!showsHelp || !scene.help) return;
  const close = legendLine([entry('Escape', terminalLabels.back)]);
  drawCard(buffer, [heading(terminalLabels.keys), ...scene.help(), [close]]);
}

function fits(needed: TerminalSize, present: TerminalSize): boolean {
  return present.cols >= needed.cols && present.rows >= needed.rows;
}

function sizeOf({ cols, rows }: TerminalSize): string {
  return `${cols} × ${rows}`;
}

function askToEnlarge(buffer: CellBuffer, scene: Scene): void {
  scene.onBlur(true);
  const lines = wrap(`${say(terminalLabels.enlarge)} ${sizeOf(scene.minSize)}.`, buffer.cols);
  const top = Math.max(0, Math.floor((buffer.rows - lines.length) / 2));
  lines.forEach((text, index) => buffer.centre(buffer, top + index, [{ text }]));
}
