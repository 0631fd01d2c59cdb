import { cartridges } from '@arcade/games';
import { suggestName } from '@arcade/loop/options';
import { findCartridgeByName } from '../../find-cartridge.ts';
import { isCartridgeFile } from './cartridge.ts';

/** The command that a first argument asks for by being a game, a replay or a link. */
export function impliedCommand(argument: string, commands: readonly string[]): string | undefined {
  if (/#\/join\//i.test(argument)) return 'join';
  if (/#\/-\/race\//i.test(argument)) return 'play';
  if (/#\/replay\/|rply\d+-|\.replay$/i.test(argument)) return 'replay';
  if (isCartridgeFile(argument) || findCartridgeByName(argument)) return 'play';
  // A mistyped game gets its hint from "play", and a mistyped command from Commander.
  const ids = cartridges.map(({ id }) => id);
  const hint = suggestName(argument, [...commands, ...ids]);
  return ids.some((id) => hint.includes(`"${id}"`)) ? 'play' : undefined;
}
