import { Command } from 'commander';
import { version } from '../package.json';
import { warn } from './printable.ts';

const GAME = "a game's id, or the path of a .ts or .js cartridge";
const JSON_FLAG = ['--json', 'print JSON, and nothing else'] as const;

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function withChoices(command: Command): Command {
  return command
    .option('--set <key=value>', "set an option, a player's setting or a look", collect)
    .option('--options <file>', 'read such values from a JSON file')
    .option('--load <[key=]file>', 'read one value, such as levels, from a file', collect);
}

/** Every command. Each is loaded only when it is called, so that all of them start quickly. */
export function createProgram(): Command {
  const program = new Command('arcade')
    .description('Play, verify, serve and write Arcade games. With no command, it opens a menu.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(asSentence(text)) });

  withChoices(program.command('play'))
    .description('play a game')
    .argument('<game>', `${GAME}, or a link to a challenge`)
    .option('--seed <number>', 'the same game each time')
    .option('--hints', "show the bot's move, where the game can")
    .option('--out <file>', 'save the replay here')
    .action(async (game, flags) => (await import('./commands/play.ts')).play(game, flags));

  withChoices(program.command('watch'))
    .description('watch the bot play')
    .argument('<game>', GAME)
    .option('--seed <number>', 'the same game each time')
    .option('--out <file>', 'save the replay here')
    .action(async (game, flags) => (await import('./commands/play.ts')).watch(game, flags));

  program
    .command('list')
    .description('list the games, or the options of one')
    .argument('[game]', GAME)
    .option(...JSON_FLAG)
    .action(async (game, flags) => (await import('./commands/list.ts')).list(game, flags));

  withChoices(program.command('simulate'))
    .description('let bots play at full speed, with no screen')
    .argument('<game>', GAME)
    .option('--seed <number>', 'the seed of the first game (default: a fresh one)')
    .option('--ticks <number>', 'stop a game after so many (default: ten minutes, 36000)')
    .option('--games <number>', 'play so many, with rising seeds, and sum them up')
    .option('--out <file>', 'save the replay here')
    .option(...JSON_FLAG)
    .action(async (game, flags) => (await import('./commands/simulate.ts')).simulate(game, flags));

  return program;
}

/** Commander's "error: unknown option 'x'\n(Did you mean y?)" as one line with a way out. */
function asSentence(text: string): string {
  const [cause = '', guess] = text
    .trim()
    .replace(/^error: /, '')
    .split(/\n\((?=Did you mean)/);
  const wayOut = guess?.replace(/\)$/, '') ?? 'Add --help to see how it is called.';
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, '')}. ${wayOut}`;
}
