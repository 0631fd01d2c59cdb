import { cartridges } from '@arcade/games';
import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeReplay, encodeReplay, findGame } from '@arcade/loop/replay';
import { messageOf, raceAgainst, readChallenge, readRaceLink } from '@arcade/shell';
import { splitChallengeLink, type Challenge } from '@arcade/shell';
import { UsageError } from '../errors.ts';
import { createDisplay } from '../screens/display.ts';
import { withBoards } from '../screens/leaderboard/boards.ts';
import { firstLevel, newRound, playRounds, type PlayConfig } from '../screens/play-rounds.ts';
import { runScenes } from '../screens/scene-manager.ts';
import type { OutFlags } from '../storage/out-file.ts';
import { openReplayOut, readReplayText } from '../storage/replays.ts';
import { checkAddresses, HTTP, withProtocol } from './arguments/addresses.ts';
import { isCartridgeFile, openCartridge } from './arguments/cartridge.ts';
import { readGameArguments, type GameFlags } from './arguments/game-arguments.ts';
import { choosesLevel } from './arguments/level.ts';
import { readSeed } from './arguments/numbers.ts';

interface PlayFlags extends GameFlags, OutFlags {
  seed?: string;
  race?: string;
  hints?: boolean;
  scores?: string;
}

export async function play(target: string, flags: PlayFlags, bots = false): Promise<void> {
  const isRaceLink = readRaceLink(target) !== undefined;
  const [name, linked] = isRaceLink
    ? [findGame(decodeReplay(readRaceLink(target)!.replay), cartridges).id]
    : readTarget(target);
  const cartridge = await openCartridge(name);
  if (bots && !cartridge.bot)
    throw new UsageError(`${cartridge.id} has no bot to watch. Give its cartridge a "bot".`);
  if (flags.hints && !cartridge.hints)
    throw new UsageError(`${cartridge.id} has no hints. Leave out --hints.`);
  const server = flags.scores && withProtocol(flags.scores);
  checkAddresses('--scores', server, HTTP, 'https://example.com/');
  const { options, settings, looks, warning } = await readGameArguments(cartridge, flags);
  const hasRules = linked !== undefined || Object.keys(options).length > 0;
  const raced = flags.race ?? (isRaceLink ? target : undefined);
  if (raced !== undefined && (hasRules || flags.seed !== undefined)) {
    throw new UsageError(
      'A race has the seed, the level and the rules of its run. Leave out your own.',
    );
  }
  const challenge =
    raced !== undefined
      ? await readRace(raced, cartridge)
      : {
          seed: readSeed(flags.seed) ?? linked?.seed,
          revision: linked?.revision,
          options: hasRules ? { ...(linked?.options as object), ...options } : undefined,
        };
  const config: PlayConfig = {
    cartridge,
    challenge,
    level:
      (linked ?? raced) || bots || choosesLevel(cartridge, options)
        ? undefined
        : firstLevel(cartridge),
    settings,
    looks,
    warning,
    bots,
    hints: flags.hints,
    out: openReplayOut(flags),
    file: isCartridgeFile(name) ? name : undefined,
  };
  const first = newRound(config);
  await runScenes(
    (scenes) =>
      withBoards(scenes, server, (boards) =>
        playRounds(scenes, { ...config, boards: bots ? undefined : boards }, first),
      ),
    createDisplay(first, looks).minSize,
  );
}

export function watch(target: string, flags: PlayFlags): Promise<void> {
  return play(target, flags, true);
}

async function readRace(source: string, cartridge: Cartridge): Promise<Challenge> {
  const linked = readRaceLink(source);
  const replay = decodeReplay(linked?.replay ?? (await readReplayText(source)));
  if (replay.id !== cartridge.id) {
    throw new UsageError(`That run is of another game than ${cartridge.id}. Name its game.`);
  }
  try {
    return raceAgainst({ ...linked, replay: encodeReplay(replay) }, [cartridge]).challenge;
  } catch (cause) {
    throw new UsageError(messageOf(cause), { cause });
  }
}

/** A game, a file, or a link of the web app that carries a game with its seed and options. */
function readTarget(target: string): [name: string, challenge?: Challenge] {
  if (!target.includes('://')) return [target];
  const { id, query } = splitChallengeLink(target);
  if (!target.includes('#') || id === '')
    throw new UsageError(
      'This link names no game, and may be cut short. Copy the whole of it again.',
    );
  if (id === 'replay' || id === 'join')
    throw new UsageError(`That link is for "arcade ${id}". Pass it to that command.`);
  try {
    return [id, query ? readChallenge(query) : undefined];
  } catch (cause) {
    throw new UsageError(messageOf(cause), { cause });
  }
}
