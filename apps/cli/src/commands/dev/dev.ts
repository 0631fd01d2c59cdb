import { resolve } from 'node:path';
import type { Launch } from '@arcade/devtools/protocol';
import { decodeReplay } from '@arcade/loop/replay';
import { CARTRIDGES } from '../../bundler/libraries.ts';
import { checkCartridgePath } from '../../bundler/load-cartridge.ts';
import { UsageError } from '../../errors.ts';
import { warn } from '../../output.ts';
import { readReplayText } from '../../storage/replays.ts';
import { openCartridge, sourceFileOf } from '../arguments/cartridge.ts';
import { readGameArguments, type GameFlags } from '../arguments/game-arguments.ts';
import { listen, printLinks, readAddress, type AddressFlags } from '../arguments/listen.ts';
import { readSeed } from '../arguments/numbers.ts';
import { watchBuilds } from './builds.ts';
import { createDevServer } from './server.ts';

interface DevFlags extends GameFlags, AddressFlags {
  seed?: string;
  replay?: string;
}

export async function dev(game: string, flags: DevFlags): Promise<void> {
  const { host, port } = readAddress(flags);
  const file = sourceFileOf(game);
  if (file) checkCartridgePath(file);
  const module = file ? resolve(file) : CARTRIDGES + (await openCartridge(game)).id;
  const launch = await readLaunch(file ?? game, flags);
  const builds = watchBuilds(module);
  const server = createDevServer({ host, launch, builds });
  await listen(server, host, port);
  printLinks(server);
  warn('Open it in a browser. Each save changes the running game. Ctrl+C stops the server.');
}

async function readLaunch(name: string, flags: DevFlags): Promise<Launch> {
  const seed = readSeed(flags.seed);
  const hasValues = [flags.set, flags.options, flags.load, flags.fumen, flags.page].some(Boolean);
  if (flags.replay !== undefined && (hasValues || seed !== undefined))
    throw new UsageError(
      'A replay has its own seed and options. Leave out --replay, or the others.',
    );
  const replay = flags.replay === undefined ? undefined : await readReplayText(flags.replay);
  if (replay !== undefined) decodeReplay(replay);
  // Otherwise the game's code runs only in the page, so that a file with an error can be opened.
  const {
    options = {},
    settings = {},
    looks = {},
  } = hasValues ? await readGameArguments(await openCartridge(name), flags) : {};
  return { name, seed, replay, options, settings, looks };
}
