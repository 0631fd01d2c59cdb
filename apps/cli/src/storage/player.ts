import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePlayer, encodePlayer, messageOf, type Player } from '@arcade/shell';
import { dataFolder, writeAtomically } from './files.ts';
import { decodeText } from './text.ts';

/** Only the user may read the secret. */
const PRIVATE = 0o600;

/** The user's secret for leaderboards, and the scores that wait to be sent. It never throws. */
export interface PlayerFile {
  read(): Player;
  update(topic: string, change: (player: Player) => Player): void;
  /** Why the file is not in use. Changes then last only until the program ends. */
  readonly problem: string | undefined;
}

export function openPlayerFile(): PlayerFile {
  const file = join(dataFolder(), 'player.json');
  let player: Player = { unsent: [] };
  let problem: string | undefined;

  /** Another program may have written it meanwhile. */
  function read(): Player {
    try {
      if (!problem && existsSync(file)) player = decodePlayer(decodeText(readFileSync(file)));
    } catch (error) {
      problem = `${file} is not used, and is left as it is. ${messageOf(error)}`;
    }
    return player;
  }

  return {
    read,
    update(_, change) {
      player = change(read());
      try {
        if (!problem) writeAtomically(file, `${encodePlayer(player)}\n`, PRIVATE);
      } catch (error) {
        problem = messageOf(error);
      }
    },
    get problem() {
      return problem;
    },
  };
}
