import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { suggestName } from '@arcade/loop/options';
import { findCartridge } from '../find-cartridge.ts';
import { distPath } from '../bundler/dist-path.ts';
import { fileError, UsageError } from '../errors.ts';
import { print } from '../output.ts';
import { catalogueAbove } from './arguments/cartridge.ts';

const ID = /^(?=.{1,64}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
/** Without a title, a cartridge is named after its id. */
const ID_AND_TITLE = /^ {2}id: '[\w-]+',\r?\n( {2}title: .*\r?\n)?/m;
/** The cartridge of a template that is a folder. */
const MAIN_FILE = 'game.ts';

export function newCartridge(name: string, flags: { from: string }): void {
  const id = name.replace(/\.ts$/, '');
  if (!ID.test(id)) {
    throw new UsageError(
      `${JSON.stringify(name.slice(0, 80))} cannot name a game. Use lower-case words and hyphens, as in "my-game".`,
    );
  }
  if (findCartridge(id))
    throw new UsageError(`There is already a game "${id}". Choose another name.`);
  const template = findTemplate(flags.from);
  const withId = (file: string): string =>
    readFileSync(file, 'utf8').replace(ID_AND_TITLE, `  id: '${id}',\n`);
  // The catalogue holds only games of one file.
  const isFolder = !template.endsWith('.ts');
  const catalogue = isFolder ? undefined : catalogueAbove(process.cwd());
  const path = isFolder ? join(id, MAIN_FILE) : relative('.', join(catalogue ?? '.', `${id}.ts`));
  if (isFolder) copyFolder(template, id, withId(join(template, MAIN_FILE)));
  else writeFile(path, withId(template));
  print(`Wrote ${isFolder ? `the folder ${id}` : path}. Edit it, and then:`);
  const steps = catalogue ? stepsInRepository(id) : stepsElsewhere(path);
  const width = Math.max(...steps.map(([command]) => command.length));
  for (const [command, purpose] of steps) print(`  ${command.padEnd(width)}  # ${purpose}`);
}

function writeFile(path: string, source: string): void {
  try {
    writeFileSync(path, source, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === 'write') rmSync(path);
    throw writeError(path, error);
  }
}

function copyFolder(template: string, folder: string, mainSource: string): void {
  try {
    mkdirSync(folder);
  } catch (error) {
    throw writeError(folder, error);
  }
  try {
    cpSync(template, folder, { recursive: true });
    writeFileSync(join(folder, MAIN_FILE), mainSource);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw writeError(folder, error);
  }
}

function writeError(path: string, error: unknown): unknown {
  if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return fileError('write', path, error);
  return new UsageError(`${path} already exists, and is left as it is. Choose another name.`);
}

/** The path of a template, which is one file or a folder. */
function findTemplate(from: string): string {
  const files = readdirSync(distPath('templates'));
  const names = files.map((file) => basename(file, '.ts'));
  const file = files[names.indexOf(from.trim().toLowerCase())];
  if (file) return distPath('templates', file);
  throw new UsageError(
    `There is no template ${JSON.stringify(from.slice(0, 64))}. ${suggestName(from, names)}`,
  );
}

type Step = [command: string, purpose: string];

function stepsInRepository(id: string): Step[] {
  return [
    [`npm run arcade -- dev ${id}`, 'play it in a browser, which shows each edit at once'],
    [`npm run arcade -- play ${id}`, 'play it here'],
    [`npm run arcade -- check ${id}`, 'find what would break its replays'],
  ];
}

function stepsElsewhere(path: string): Step[] {
  return [
    [`arcade dev ${path}`, 'play it in a browser, which shows each edit at once'],
    [`arcade play ${path}`, 'play it here'],
    [`arcade check ${path}`, 'find what would break its replays'],
    [`arcade build ${path}`, 'write it as one HTML file'],
  ];
}
