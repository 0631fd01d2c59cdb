import { constants } from 'node:os';
import { createLoop } from '@arcade/loop';
import { Mistake } from '../mistake.ts';
import { print } from '../printable.ts';
import type { Grid } from '../terminal/grid.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { wrap } from '../terminal/line.ts';
import { measureTerminal, openTerminal } from '../terminal/terminal.ts';
import { say, terminalWords } from './words.ts';

export interface Room {
  cols: number;
  rows: number;
}

export const LEAST_ROOM: Room = { cols: 60, rows: 22 };

/** One screen of the app. */
export interface Scene {
  readonly tickRate: number;
  /** The smallest terminal that it can be shown in. */
  readonly room: Room;
  /** While this is false the mouse selects text, as usual. */
  readonly wantsMouse: boolean;
  update(): void;
  draw(grid: Grid): void;
  /** Returns true for a key that is the game's, and so is no command. */
  key(key: Key): boolean;
  mouse(mouse: Mouse): void;
  /** The player's keys go elsewhere. `isHidden` if they cannot see the game either. */
  away(isHidden: boolean): void;
}

/** The terminal, as a run of scenes uses it. */
export interface Stage {
  readonly releases: boolean;
  /** Shows a scene until it calls `finish`. On a quit it throws, so `finally` blocks run. */
  show<Result>(create: (finish: (result: Result) => void) => Scene): Promise<Result>;
  /** Keeps a line to print once the terminal is restored: the last one on each topic. */
  note(topic: string, line: string): void;
}

class Quit extends Error {}

/** Takes over the terminal for a run of scenes, and restores it however that ends. */
export async function onStage(
  run: (stage: Stage) => Promise<unknown>,
  room = LEAST_ROOM,
): Promise<void> {
  const present = measureTerminal();
  if (!fits(room, present)) {
    throw new Mistake(
      `The terminal is too small: it is ${sizeOf(present)}, and this needs ${sizeOf(room)}. Enlarge it.`,
    );
  }
  const notes = new Map<string, string>();
  let current: { scene: Scene; fail(error: unknown): void } | undefined;
  let quit: Quit | undefined;

  function guarded(act: (scene: Scene) => void): void {
    try {
      if (current) act(current.scene);
    } catch (error) {
      current?.fail(error);
    }
  }

  function end(): void {
    quit = new Quit();
    current?.fail(quit);
  }

  // A key that ends a scene may be followed by one for the next, which begins a moment later.
  const early: (Key | Mouse)[] = [];
  function input(given: Key | Mouse): void {
    if (!current) early.push(given);
    guarded((scene) => {
      if (given.kind === 'mouse') scene.mouse(given);
      else if (!scene.key(given) && given.action === 'press' && given.printed === 'KeyQ') end();
    });
  }

  const terminal = openTerminal({
    input,
    away: (isHidden) => guarded((scene) => scene.away(isHidden)),
    end(signal) {
      process.exitCode = 128 + constants.signals[signal];
      end();
    },
  });

  function render(scene: Scene): void {
    const grid = terminal.blank();
    if (fits(scene.room, grid)) scene.draw(grid);
    else askForRoom(grid, scene);
    terminal.show(grid, scene.wantsMouse);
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
      early.splice(0).forEach(input);
    });
  }

  try {
    await run({
      get releases() {
        return terminal.releases;
      },
      show,
      note: (topic, line) => notes.set(topic, line),
    });
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    terminal.close();
    notes.forEach((line) => print(line));
  }
}

function fits(needed: Room, present: Room): boolean {
  return present.cols >= needed.cols && present.rows >= needed.rows;
}

function sizeOf({ cols, rows }: Room): string {
  return `${cols} × ${rows}`;
}

function askForRoom(grid: Grid, scene: Scene): void {
  scene.away(true);
  const lines = wrap(`${say(terminalWords.enlarge)} ${sizeOf(scene.room)}.`, grid.cols);
  const top = Math.max(0, Math.floor((grid.rows - lines.length) / 2));
  lines.forEach((text, index) => grid.centre(grid, top + index, [{ text }]));
}
