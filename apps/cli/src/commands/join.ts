import type { Cartridge } from '@arcade/loop/cartridge';
import {
  DIRECT_PREFIX,
  findRoomCode,
  MAX_MESSAGE_BYTES,
  readInvitation,
  rulesOf,
} from '@arcade/online';
import {
  createMatch,
  invitationLink,
  messageOf,
  relayAddress,
  type Invitation,
} from '@arcade/shell';
import { WebSocket } from 'ws';
import { DEFAULT_PORT, hasProtocol, HTTP, withProtocol } from './arguments/addresses.ts';
import {
  readGameArguments,
  type GameArguments,
  type GameFlags,
} from './arguments/game-arguments.ts';
import { isCartridgeFile, openCartridge } from './arguments/cartridge.ts';
import { UsageError } from '../errors.ts';
import { playMatch } from '../screens/match.ts';
import type { Destinations } from '../screens/round-saver.ts';
import { runScenes, type SceneManager } from '../screens/scene-manager.ts';
import type { OutFlags } from '../storage/out-file.ts';
import { openReplayOut } from '../storage/replays.ts';
import { formerSecrets, saveSecret } from '../storage/seats.ts';
import { currentSettings, storedChanges } from '../storage/settings.ts';

export interface RoomFlags extends GameFlags, OutFlags {
  game?: string;
  name?: string;
  watch?: boolean;
}

/** A room to join or to open, and how to play in it. */
interface RoomConfig extends GameArguments, Destinations {
  cartridge: Cartridge;
  page: string;
  /** With no code, a new room is opened. */
  room?: string;
  name?: string;
  watches?: boolean;
  hasMenu?: boolean;
  isServedHere?: boolean;
}

/** How long a relay that has gone silent may keep the program from ending. */
const CLOSE_TIMEOUT_MS = 500;

export async function join(link: string, flags: RoomFlags): Promise<void> {
  const config = await readRoom(link, flags);
  await runScenes((scenes) => playOnline(scenes, config));
}

/** Reads a link and the flags. What they leave open comes from the stored settings. */
export async function readRoom(link: string, flags: RoomFlags): Promise<RoomConfig> {
  const { page, id, room } = readRoomAddress(withProtocol(link), flags.game);
  if (room?.startsWith(DIRECT_PREFIX)) {
    throw new UsageError(
      'This room is in a browser, and not on a relay, so a terminal cannot reach it. Open the link in a browser.',
    );
  }
  if (flags.watch && !room) throw new UsageError('Watching needs an invitation link to a room.');
  const cartridge = await openCartridge(flags.game ?? id).catch((error: unknown) => {
    if (flags.game !== undefined) throw error;
    throw new UsageError(
      `This link is for the game "${id}", which is not built in. Name its file with --game.`,
    );
  });
  if (room && id !== flags.game && id !== cartridge.id) {
    throw new UsageError(
      `This link is for ${id}, and --game names ${cartridge.id}. Name the same game.`,
    );
  }
  const given = await readGameArguments(cartridge, flags);
  const hasRules = Object.keys(given.options).length > 0;
  const options = hasRules ? given.options : storedChanges(cartridge, 'options');
  try {
    if (!room) rulesOf(cartridge, cartridge.create(options));
  } catch (cause) {
    throw new UsageError(`${messageOf(cause)} "arcade list" shows each game's players.`, { cause });
  }
  return {
    cartridge,
    page,
    room,
    options,
    settings: { ...storedChanges(cartridge, 'settings'), ...given.settings },
    looks: given.looks,
    name: flags.name ?? currentSettings().name,
    watches: flags.watch,
    out: openReplayOut(flags),
    file: flags.game !== undefined && isCartridgeFile(flags.game) ? flags.game : undefined,
  };
}

/** Plays until the player quits, or goes back to the menu. */
export async function playOnline(scenes: SceneManager, config: RoomConfig): Promise<void> {
  const { cartridge, page, options, settings, name, watches } = config;
  for (let { room } = config; ; room = undefined) {
    const match = createMatch(cartridge, {
      room,
      options,
      settings,
      name,
      watches: watches && room !== undefined,
      formerSecrets: room && !watches ? formerSecrets(room) : [],
      connect: (each) => connect(relayAddress(page, each)),
    });
    try {
      saveSecret(match);
    } catch (error) {
      scenes.printOnExit('seat', `The seat could not be kept for a later run. ${messageOf(error)}`);
    }
    const invitation = invitationLink({ page, id: cartridge.id, room: match.room });
    if ((await playMatch(scenes, match, { ...config, invitation })) === 'menu') return;
  }
}

function connect(address: string): WebSocket {
  const limits = { maxPayload: 2 * MAX_MESSAGE_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  return new WebSocket(address, limits);
}

/** An invitation, or the address of a server on which to open a room for `game`. */
function readRoomAddress(
  link: string,
  game: string | undefined,
): Omit<Invitation, 'room'> & { room?: string } {
  const invitation = readInvitation(link);
  if (invitation) return invitation;
  // A page of somebody's own may put only the code in its links.
  const [ownPage = '', hash = ''] = link.trim().split('#');
  const room = findRoomCode(hash);
  if (room && game !== undefined && hasProtocol(ownPage, HTTP)) {
    return { page: ownPage, id: game, room };
  }
  const [, page = '', id = game] =
    /^(https?:\/\/[^#]+)(?:#\/?|#\/join\/([\w-]+)\/?)?$/.exec(link.trim()) ?? [];
  if (id !== undefined && URL.canParse(page)) return { page, id };
  throw new UsageError(
    game === undefined
      ? 'This link is not an invitation, which ends in #/join/<game>/<room>. Copy the whole link. To open a room there, run "arcade join" with --game.'
      : `This is neither an invitation nor a server's address, such as http://192.168.1.20:${DEFAULT_PORT}/. Copy what "arcade serve" printed.`,
  );
}
