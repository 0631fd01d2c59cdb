import { createMatch, readInvitation, type Invitation } from '@arcade/shell';
import { WebSocket } from 'ws';
import { readChoices, type ChoiceFlags } from '../files/choices.ts';
import { isCartridgeFile, openCartridge } from '../files/games.ts';
import { Mistake } from '../mistake.ts';
import { relayLimits } from '../relay/limits.ts';
import { playMatch } from '../screens/match.ts';
import { onStage, type Stage } from '../screens/stage.ts';

interface JoinFlags extends ChoiceFlags {
  game?: string;
  out?: string;
}

const HANDSHAKE_MS = 10_000;
/** How long a relay that has gone silent may keep the program from ending. */
const PARTING_MS = 500;

export async function join(link: string, flags: JoinFlags): Promise<void> {
  const { page, id, room } = readPlace(link, flags.game);
  const cartridge = await openCartridge(flags.game ?? id).catch((error: unknown) => {
    if (flags.game !== undefined) throw error;
    throw new Mistake(
      `This link is for the game "${id}", which is not built in. Name its file with --game.`,
    );
  });
  if (room && cartridge.id !== id) {
    throw new Mistake(
      `This link is for ${id}, and --game names ${cartridge.id}. Name the same game.`,
    );
  }
  const { options, settings, looks } = await readChoices(cartridge, flags);
  if (cartridge.create(options).players !== 2) {
    throw new Mistake(`${cartridge.id} is not a game for two. "arcade list" shows those that are.`);
  }
  const file = flags.game !== undefined && isCartridgeFile(flags.game) ? flags.game : undefined;

  async function run(stage: Stage): Promise<void> {
    const match = createMatch(cartridge, { page, room, options, settings, connect });
    try {
      await playMatch(stage, match, { looks, out: flags.out, file });
    } finally {
      match.leave();
    }
  }
  await onStage(run);
}

function connect(address: string): WebSocket {
  const patience = { handshakeTimeout: HANDSHAKE_MS, closeTimeout: PARTING_MS };
  return new WebSocket(address, { maxPayload: relayLimits.messageBytes, ...patience });
}

/** An invitation, or the address of a server on which to open a room for `game`. */
function readPlace(
  link: string,
  game: string | undefined,
): Omit<Invitation, 'room'> & { room?: string } {
  const invitation = readInvitation(link);
  if (invitation) return invitation;
  const [, page = '', id = game] =
    /^(https?:\/\/[^#]+)(?:#\/?|#\/join\/([\w-]+)\/?)?$/.exec(link.trim()) ?? [];
  if (id !== undefined && URL.canParse(page)) return { page, id };
  throw new Mistake(
    "This is no invitation: one ends in #/join/<game>/<room>. Copy all of it, or give a server's address and --game to open a room.",
  );
}
