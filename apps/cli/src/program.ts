import { Console } from 'node:console';
import { Command, Option } from 'commander';
import { version } from '../package.json';
import { DEFAULT_PORT, DEV_PORT } from './commands/arguments/addresses.ts';
import { COMMAND_HELP, PROGRAM_HELP } from './help.ts';
import { warn } from './output.ts';

const GAME = "a game's id or title, or the path of a .ts or .js cartridge";
const JSON_FLAG = ['--json', 'print only JSON'] as const;
const OUT_FLAG = ['--out <file>', 'save the replay to this file'] as const;
const FORCE_FLAG = ['--force', 'let --out replace a file of another kind'] as const;
const HOST_FLAG = [
  '--host <address>',
  'the address to listen on; 0.0.0.0 lets other machines connect',
  '127.0.0.1',
] as const;

function portFlag(port: number): [flag: string, description: string, usual: string] {
  return ['--port <number>', 'the port to listen on; 0 takes any free port', `${port}`];
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function withGameFlags(command: Command): Command {
  return command
    .option('--level <level>', "a level's name or number, in a game that lists its levels")
    .option(
      '--set <key=value>',
      "set an option, a player's setting or a look to a number, a word, a list with commas, or JSON",
      collect,
    )
    .option('--options <file>', 'read options, settings and looks from a JSON file')
    .option(
      '--load <[key=]file>',
      "read one value from a file (default key: the game's only multi-line option)",
      collect,
    )
    .option('--fumen <text, link or file>', "start from this board, with a quiz's pieces")
    .option('--page <number>', `the fumen's page, or "end" for its last board (default: 1)`);
}

/** Every command. Each is loaded only when it is called, so that all of them start quickly. */
export function createProgram(): Command {
  const program = new Command('arcade')
    .description('Play, verify, serve and write Arcade games. With no command, it opens a menu.')
    .version(version)
    .configureHelp({
      subcommandTerm: (command) =>
        `${command.name()} ${command.usage().replace('[options]', '').trim()}`,
    })
    .exitOverride()
    .hook('preAction', (_, command) => {
      // What a cartridge logs must not get into the JSON.
      if (command.opts().json) globalThis.console = new Console(process.stderr);
    })
    .configureOutput({ outputError: (text) => warn(asSentence(text)) });

  withGameFlags(program.command('play'))
    .description('play a game')
    .argument('<game>', `${GAME}, or a link to a challenge or a race`)
    .option('--race <replay>', 'race the ghost of this run: a file or a link')
    .option('--seed <number>', 'play the same game each time')
    .option('--hints', "show the bot's move, if the game has hints")
    .option('--scores <address>', 'the leaderboards, such as an "arcade serve --scores"')
    .option(...OUT_FLAG)
    .option(...FORCE_FLAG)
    .action(async (game, flags) => (await import('./commands/play.ts')).play(game, flags));

  withGameFlags(program.command('watch'))
    .description('watch the bot play')
    .argument('<game>', GAME)
    .option('--seed <number>', 'play the same game each time')
    .option(...OUT_FLAG)
    .option(...FORCE_FLAG)
    .action(async (game, flags) => (await import('./commands/play.ts')).watch(game, flags));

  program
    .command('list')
    .description('list the games, or the options of one')
    .argument('[game]', GAME)
    .option(...JSON_FLAG)
    .action(async (game, flags) => (await import('./commands/list.ts')).list(game, flags));

  withGameFlags(program.command('simulate'))
    .description('let bots play at full speed, with no screen')
    .argument('<game>', GAME)
    .option('--seed <number>', 'the seed of the first game (default: a random seed)')
    .option(
      '--ticks <number>',
      'stop a game after this many ticks (default: 36000, which is ten minutes)',
    )
    .option('--games <number>', 'play this many games with consecutive seeds, and print statistics')
    .option(...OUT_FLAG)
    .option(...FORCE_FLAG)
    .option(...JSON_FLAG)
    .action(async (game, flags) => (await import('./commands/simulate.ts')).simulate(game, flags));

  program
    .command('replay')
    .description('watch a replay, and play on from any point of it')
    .argument('[replay]', 'a file or a link (default: the last game played here)')
    .option('--game <file>', 'the cartridge file, if the replay is of your own game')
    .action(async (source, flags) => (await import('./commands/replay.ts')).replay(source, flags));

  program
    .command('gif')
    .description('turn a replay, or a stretch of it, into an animated GIF')
    .argument('[replay]', 'a file or a link (default: the last game played here)')
    .option('--game <file>', 'the cartridge file, if the replay is of your own game')
    .option('--out <file>', 'the file to write (default: <id>.gif)')
    .option(...FORCE_FLAG)
    .option('--from <time>', 'where to begin, such as 12.5 for seconds or 1:30')
    .option('--to <time>', 'where to end')
    .option('--width <pixels>', 'the width (default: about 640 pixels on the longer side)')
    .option('--fps <number>', 'frames in a second, at most 50', '30')
    .option('--no-hud', 'leave out the score and the other values')
    .action(async (source, flags) => (await import('./commands/gif/gif.ts')).gif(source, flags));

  withGameFlags(program.command('verify'))
    .description('run replays to their end, and print their true results')
    .argument('[replays...]', 'files, folders or links; "-" or none for standard input')
    .option('--game <game>', `accept only this game: ${GAME}`)
    .option('--seed <number>', 'accept only this seed')
    .option(
      '--standard',
      'accept only finished games with the newest rules and the default options; --set and --options require other options',
    )
    .option('--max-ticks <number>', 'refuse a longer replay before playing it')
    .option(...JSON_FLAG)
    .action(async (sources, flags) =>
      (await import('./commands/verify.ts')).verify(sources, flags),
    );

  program
    .command('scores')
    .description('list your best results, or a leaderboard')
    .argument('[game]', GAME)
    .addOption(
      new Option('--server <address>', "list the best 100 on this server's leaderboard").conflicts([
        'export',
        'import',
      ]),
    )
    .option('--level <level>', "with --server, list this level's board")
    .option('--today', "with --server, list today's board")
    .addOption(
      new Option(
        '--export <file>',
        'write your results and your secret for leaderboards',
      ).conflicts('import'),
    )
    .option('--import <file>', "add the results of an export, also of the web app's")
    .option('--force', 'let --export replace a file, or --import replace your secret')
    .option(...JSON_FLAG)
    .action(async (game, flags) => (await import('./commands/scores.ts')).scores(game, flags));

  program
    .command('new')
    .description('write a working cartridge as the start of your own game')
    .argument('<name>', "the game's id, such as my-game")
    .option(
      '--from <game>',
      'the template: tetris, breakout, pong, asteroids, platformer or blank',
      'blank',
    )
    .action(async (name, flags) => (await import('./commands/new.ts')).newCartridge(name, flags));

  withGameFlags(program.command('dev'))
    .description('edit your game while it runs, with a timeline and an inspector')
    .argument('<game>', GAME)
    .option('--seed <number>', 'play the same game each time')
    .option('--replay <replay>', 'open a replay or a crash report: a file or a link')
    .option(...portFlag(DEV_PORT))
    .option(...HOST_FLAG)
    .action(async (game, flags) => (await import('./commands/dev/dev.ts')).dev(game, flags));

  withGameFlags(program.command('check'))
    .description("find what would break a game's replays and online play")
    .argument('<game>', GAME)
    .option('--seed <number>', 'check only this seed (default: 1 and 2)')
    .option('--ticks <number>', 'how many ticks of each game to check closely (default: 3600)')
    .option(...JSON_FLAG)
    .action(async (game, flags) => (await import('./commands/check.ts')).check(game, flags));

  program
    .command('build')
    .description('write your game as one HTML file, or as a zip for itch.io')
    .argument('<game>', GAME)
    .option('--out <file>', 'the .html or .zip file to write (default: <id>.html)')
    .option(...FORCE_FLAG)
    .option(
      '--url <address>',
      'where others will open the page, for its replay and challenge links',
    )
    .option('--relay <address>', 'the relay for online play, such as an "arcade serve"')
    .option('--scores <address>', 'the leaderboards, such as an "arcade serve --scores"')
    .option(
      '--signalling <address>',
      'a Nostr relay that introduces browsers to each other',
      collect,
    )
    .option('--ice <address>', 'a STUN or TURN server, such as turn:user:password@host', collect)
    .action(async (game, flags) => (await import('./commands/build.ts')).build(game, flags));

  program
    .command('serve')
    .description('serve the web app, and relay online play')
    .argument('[game]', `serve only this game: ${GAME}`)
    .option(...portFlag(DEFAULT_PORT))
    .option(...HOST_FLAG)
    .option('--origin <site>', 'let the pages of another site use the relay', collect)
    .option(
      '--scores <database>',
      'keep leaderboards in this SQLite file, or at a postgres:// address',
    )
    .option(
      '--proxy <address>',
      "believe this proxy's X-Forwarded-For, such as 10.0.0.0/8",
      collect,
    )
    .option('--limit <name=number>', 'change a limit of the score server', collect)
    .action(async (game, flags) => (await import('./commands/serve.ts')).serve(game, flags));

  program
    .command('moderate')
    .description("remove a leaderboard's entry, or bar its player")
    .argument('<database>', 'what "arcade serve" has as --scores')
    .option('--remove <id>', "remove this entry; its player's next best takes its place")
    .option('--bar <id>', "remove all entries of this entry's player, and refuse new ones")
    .option('--restore <id>', 'undo both for this entry')
    .action(async (database, flags) =>
      (await import('./commands/leaderboard/moderate.ts')).moderate(database, flags),
    );

  withGameFlags(program.command('join'))
    .description('play or watch online, with browsers and other terminals')
    .argument('<link>', "an invitation link, or a server's address with --game to open a room")
    .option('--game <game>', GAME)
    .option('--name <name>', 'the name that the other players see')
    .option('--watch', 'take no seat, and watch')
    .option(...OUT_FLAG)
    .option(...FORCE_FLAG)
    .action(async (link, flags) => (await import('./commands/join.ts')).join(link, flags));

  program
    .command('fumen')
    .description('print a Tetris replay as a fumen, with a page for each piece')
    .argument('[replay]', 'a file or a link (default: the last game played here)')
    .option('--player <number>', 'whose board (default: 1)')
    .option('--game <file>', 'the cartridge file, if the replay is of your own game')
    .action(async (source, flags) => (await import('./commands/fumen.ts')).fumen(source, flags));

  program
    .command('solve')
    .description('find the perfect clears of a Tetris board, or the chance of one')
    .argument('<fumen>', 'the board: a text, a link or a file')
    .argument('[queue]', "pieces, a pattern such as 'I,*p7', or a file (default: the fumen's quiz)")
    .addOption(
      new Option('--chance', 'give only the chance, which is faster').conflicts(['steps', 'limit']),
    )
    .option('--steps', 'give each solution a page for each piece')
    .option(
      '--lines <number>',
      'the lines to clear (default: 4, or what suits the board and queue)',
    )
    .option('--page <number>', `the fumen's page, or "end" for its last board (default: 1)`)
    .option('--no-hold', 'play the pieces in their order')
    .option('--rotation <system>', 'srs, srs+, classic or none (default: srs)')
    .option('--half-turn', 'allow turns of 180 degrees')
    .option('--limit <number>', 'print at most this many solutions (default: 100)')
    .option('--seconds <number>', 'stop the search after this time (default: 60)')
    .option(...JSON_FLAG)
    .action(async (fumen, queue, flags) =>
      (await import('./commands/solve.ts')).solve(fumen, queue, flags),
    );

  program
    .command('tbp')
    .description('run a Tetris Bot Protocol bot on standard input and output')
    .option('--nodes <number>', 'evaluate at most this many placements for each move')
    .option('--style <style>', 'survive, attack, versus or champion (default: survive)')
    .action(async (flags) => (await import('./commands/tbp.ts')).tbp(flags));

  for (const command of program.commands) {
    command.addHelpText('after', COMMAND_HELP[command.name()] ?? '');
  }
  return program.addHelpText('after', PROGRAM_HELP);
}

/** Runs a command. A game, a replay or a link needs no command before it. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const program = createProgram();
  const commands = ['help', ...program.commands.map((command) => command.name())];
  const [first = ''] = args;
  const implied =
    commands.includes(first) || first.startsWith('-')
      ? undefined
      : (await import('./commands/arguments/implied-command.ts')).impliedCommand(first, commands);
  await program.parseAsync(implied ? [implied, ...args] : args, { from: 'user' });
}

/** Commander's "error: unknown option 'x'\n(Did you mean y?)" as one line with a way out. */
function asSentence(text: string): string {
  const [cause = '', guess] = text
    .trim()
    .replace(/^error: /, '')
    .split(/\n\((?=Did you mean)/);
  const usual = cause.startsWith('too many arguments')
    ? 'Put quotes around a name that has spaces, or add --help to see how it is called.'
    : 'Add --help to see how it is called.';
  const advice = guess?.replace(/\)$/, '') ?? usual;
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, '')}. ${advice}`;
}
