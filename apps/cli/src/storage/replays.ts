import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { encodeReplay, ReplayError, replayLimits, type Replay } from '@arcade/loop/replay';
import { fileError, UsageError } from '../errors.ts';
import { dataFolder, uniqueName, writeAtomically } from './files.ts';
import { openOutFile, type FileKind, type OutFile, type OutFlags } from './out-file.ts';
import { decodeText, readText } from './text.ts';

const EXTENSION = '.replay';

function replayFolder(): string {
  return join(dataFolder(), 'replays');
}

/** One replay and nothing else. Notes or results that hold a replay are more than that. */
const replayFile: FileKind = {
  name: 'a replay',
  matches: (content) => /^rply\d+-[\w-]+$/.test(decodeText(content).trim()),
};

/** The file that `--out` names for a replay, if it names one. */
export function openReplayOut({ out, force }: OutFlags): OutFile | undefined {
  return out === undefined ? undefined : openOutFile(out, replayFile, force);
}

/** Writes a replay, into the usual folder unless a file is given, and returns its path. */
export function saveReplay(replay: Replay, out?: OutFile): string {
  if (!out) return saveReplayText(encodeReplay(replay), replay.id);
  out.write(`${encodeReplay(replay)}\n`);
  return out.path;
}

/** Writes a text that holds a replay into the usual folder, and returns its path. */
export function saveReplayText(text: string, name: string): string {
  const path = join(replayFolder(), `${uniqueName()}-${name}${EXTENSION}`);
  writeAtomically(path, `${text}\n`);
  return path;
}

export function latestReplay(): string {
  const latest = existsSync(replayFolder())
    ? replaysIn(replayFolder()).findLast((file) => file.endsWith(EXTENSION))
    : undefined;
  if (!latest)
    throw new UsageError('No game has been played here yet. Name a replay file or link.');
  return latest;
}

/** The files in a folder and below it, in order, but for hidden ones. */
export function replaysIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .sort((one, other) => (one.name < other.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return replaysIn(path);
        return entry.isFile() || entry.isSymbolicLink() ? [path] : [];
      });
  } catch (error) {
    throw error instanceof UsageError ? error : fileError('read', folder, error);
  }
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether an argument is a link or a replay itself, and not a path. Nothing is ever fetched. */
export function isPasted(source: string): boolean {
  if (existsSync(source)) return false;
  return source.trim() === '' || /rply\d+-|:\/\/|#\/replay\//.test(source.replace(/\s/g, ''));
}

/** The text that holds a replay: the argument itself, a file, or standard input for `-`. */
export async function readReplayText(source: string): Promise<string> {
  if (/\.[cm]?[jt]s$/.test(source) && !isPasted(source))
    throw new UsageError(`${source} is a game's source, not a replay. Name a replay file or link.`);
  const text = isPasted(source) ? source : await readText(source, replayLimits.characters);
  if (text === undefined)
    throw new ReplayError('too large', 'it is over 8 MiB. Record a shorter game.');
  return text;
}
