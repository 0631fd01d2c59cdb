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
  /** Why the file is not in use. Changes that are not in it are tried again with the next one. */
  readonly problem: string | undefined;
}

export function openPlayerFile(): PlayerFile {
  const file = join(dataFolder(), 'player.json');
  let stored: Player = { unsent: [] };
  let unsaved: ((player: Player) => Player)[] = [];
  let readProblem: string | undefined;
  let writeProblem: string | undefined;

  /** Another program may have written it meanwhile. */
  function read(): Player {
    try {
      if (existsSync(file)) stored = decodePlayer(decodeText(readFileSync(file)));
      readProblem = undefined;
    } catch (error) {
      readProblem = `${file} is not used, and is left as it is. ${messageOf(error)}`;
    }
    return unsaved.reduce((player, change) => change(player), stored);
  }

  return {
    read,
    update(_, change) {
      unsaved.push(change);
      const player = read();
      if (readProblem) return;
      try {
        writeAtomically(file, `${encodePlayer(player)}\n`, PRIVATE);
        [stored, unsaved, writeProblem] = [player, [], undefined];
      } catch (error) {
        writeProblem = messageOf(error);
      }
    },
    get problem() {
      return readProblem ?? writeProblem;
    },
  };
}
