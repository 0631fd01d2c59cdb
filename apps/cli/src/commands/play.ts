import { createRound, readChallenge, type Challenge, type Round } from '@arcade/shell';
import { readChoices, settingsFor, type ChoiceFlags } from '../files/choices.ts';
import { isCartridgeFile, openCartridge } from '../files/games.ts';
import { messageOf, Mistake } from '../mistake.ts';
import { createDisplay } from '../screens/display.ts';
import { playRounds } from '../screens/sitting.ts';
import { onStage } from '../screens/stage.ts';
import { readSeed } from './numbers.ts';

interface PlayFlags extends ChoiceFlags {
  seed?: string;
  hints?: boolean;
  out?: string;
}

export async function play(target: string, flags: PlayFlags, bots = false): Promise<void> {
  const [name, challenge] = readTarget(target);
  const cartridge = await openCartridge(name);
  if (bots && !cartridge.bot)
    throw new Mistake(`${cartridge.id} has no bot to watch. Give its cartridge a "bot".`);
  if (flags.hints && !cartridge.hints)
    throw new Mistake(`${cartridge.id} has no hints. Leave out --hints.`);
  const choices = await readChoices(cartridge, flags);
  const seed = readSeed(flags.seed) ?? challenge.seed;
  const { revision } = challenge;
  const options = { ...(challenge.options as object), ...choices.options };
  const settings = settingsFor(choices, cartridge.create(options, revision).players);

  function newRound(): Round {
    const round = createRound(cartridge, { options, revision, seed, settings, bots });
    if (flags.hints) round.showHints(true);
    return round;
  }

  const first = newRound();
  const file = isCartridgeFile(name) ? name : undefined;
  const sitting = { cartridge, newRound, looks: choices.looks, out: flags.out, file };
  await onStage(
    (stage) => playRounds(stage, sitting, first),
    createDisplay(first, choices.looks).room,
  );
}

export function watch(target: string, flags: PlayFlags): Promise<void> {
  return play(target, flags, true);
}

/** A game, a file, or a link of the web app that carries a game with its seed and options. */
function readTarget(target: string): [name: string, challenge: Challenge] {
  const [, id, query = ''] = /:\/\/[^#]*#\/([\w-]+)(?:\?(.*))?/s.exec(target) ?? [];
  if (id === undefined) return [target, {}];
  if (id === 'replay' || id === 'join')
    throw new Mistake(`That link is for "arcade ${id}". Give it there.`);
  try {
    return [id, readChallenge(query)];
  } catch (cause) {
    throw new Mistake(messageOf(cause), { cause });
  }
}
