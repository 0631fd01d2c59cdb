// The reference text that `arcade help` prints below the lists of commands and flags.

export const PROGRAM_HELP = `
Exit status:
  0      success
  1      a replay was refused, check found a fault, or solve ran out of time
  2      a wrong call, an unreadable file, or an error in a game
  128+n  signal n ended a game; Ctrl+C gives 130

Environment:
  ARCADE_HOME          the folder for results and replays
  ARCADE_TRACE=1       print the stack of an error
  COLORTERM=truecolor  use true colour (default: 256 colours, or what TERM says)
  NO_COLOR=1           use no colour
  LC_ALL, LC_MESSAGES, LANG
                       "es..." puts the screens, but not commands, into Spanish`;

function json(...shapes: string[]): string {
  return `
With --json, standard output has only this. Later releases may add fields.
${shapes.map((shape) => `  ${shape}`).join('\n')}`;
}

/** By the name of the command. */
export const COMMAND_HELP: Readonly<Record<string, string>> = {
  list: json('[{ id, players, family, revision, title, options, settings, looks }]'),
  simulate: json('a line for each game: { id, seed, ticks, status, hash }'),
  verify: `
In a folder, it reads every file that is not hidden, also in subfolders. A path
that it cannot read gets the reason "unreadable". A replay can have 8 MiB, and
last 12 hours. With --standard, --set or --options, the game must also be over,
have the newest revision, and take at most 10 seconds to verify.
${json(
  'a line for each replay, which is one of',
  '{ valid: true, standard, ticks, status, hash, id, seed, source }',
  '{ valid: false, reason, message, source }',
  'if the game threw, with crash: { tick, source, at, state }',
)}`,
  scores: json(
    '[{ id, value, date, replay, file }]',
    'with --server: [{ id, rank, name, score, seed, date, own }]',
  ),
  serve: `
The limits of the score server, with their defaults:
  bodyBytes=2097152     the size of a request
  ticks=2592000         the length of a game
  milliseconds=5000     the time to verify it
  megabytes=256         the memory of a worker
  workers               one fewer than the cores, from 2 to 8
  queue=100             the games that may wait for a worker
  sendsPerMinute=300    for one address; 0.1 s of verifying counts as one more
  readsPerMinute=6000   for one address`,
  check: json('{ id, ok, faults, notes, games, ended, ticks }'),
  solve: `
Patterns are those of solution-finder. Put them in quotes. A held piece comes first.
  TIO      these pieces       *      any piece
  [SZ]     one of these       *p4    four different pieces
  [^T]     any other          *!     a whole bag
  [SZO]p2  two of these       T*;I*  the queues of both patterns

A solution's line has the share of the queues that can build it, one order of
its pieces, and its fumen.
${json(
  '{ finished, lines, total, solved, chance, unsolved, count, solutions }',
  'each solution is { fumen, queues, queue, order }; --chance gives none',
)}`,
  tbp: '\nThe command arcade-tbp is the same as "arcade tbp --style versus".',
};
