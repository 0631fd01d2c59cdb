import { cartridges } from '@arcade/games';
import { readAxis } from '@arcade/loop';
import { Key } from '@arcade/tetris-core';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWith } from '../machine.ts';
import { counterGame, createDesk } from './arcade.ts';
import { inTerminal, keys, sleep, stillTetris, until, type Session } from './terminal.ts';

const plain = { env: { NO_COLOR: '1' } };

/** Without colour: the board's leftmost column that holds the ghost, or a locked cell on the floor. */
function columnOf(session: Session, mark: '░' | '█') {
  const bottom =
    session
      .lines()
      .filter((line) => /▒[^▒]{20}▒/.test(line))
      .at(-1) ?? '';
  return /▒([^▒]{20})▒/.exec(bottom)![1].indexOf(mark) / 2;
}

/** The first player's inputs, with the ticks that each was held for, but for the rests. */
function held(session: Session) {
  const [runs] = session.desk.replays().at(-1)!.inputs;
  return runs.flatMap((input, at) => (at % 2 === 0 && input !== 0 ? [[input, runs[at + 1]]] : []));
}

describeWith(['pty'], 'playing in a terminal', () => {
  it('moves one cell for each tap, also when taps come at once, and tells the ghost from the piece', async () => {
    const session = inTerminal(['play', ...stillTetris], plain);
    await session.start();
    await until(() => expect(columnOf(session, '░')).toBe(4));
    session.type(keys.left);
    await until(() => expect(columnOf(session, '░')).toBe(3));
    await sleep(600);
    session.type(`${keys.right.repeat(4)} `);
    await until(() => expect(columnOf(session, '█')).toBe(7));
    await session.quit();
    const taps = [Key.left, Key.right, Key.right, Key.right, Key.right, Key.hardDrop];
    expect(held(session)).toEqual(taps.map((key) => [key, 1]));
    expect(session.seen.output).not.toMatch(/[[;][34]8;/);
  });

  it('holds a key from its press to its release with the kitty protocol', async () => {
    const session = inTerminal(['play', ...stillTetris, '--set', 'das=5'], {
      ...plain,
      kitty: true,
    });
    await session.shows('START GAME');
    session.type('\x1b[13u\x1b[13;1:3u\x1b[D');
    await session.hides('START GAME');
    await until(() => expect(columnOf(session, '░')).toBe(0));
    // The release, then a press and release of the key where D is, on a Cyrillic layout.
    session.type('\x1b[1;1:3D\x1b[1074::100u\x1b[1074::100;1:3u');
    await until(() => expect(columnOf(session, '░')).toBe(1));
    session.type('\x1b[113u');
    expect(await session.exited).toBe(0);
    expect(held(session).map(([input]) => input)).toEqual([Key.left, Key.right]);
    expect(session.desk.replays()[0].settings).toEqual([{ das: 5 }]);
  });

  it('keeps a paddle moving while its key repeats', async () => {
    const session = inTerminal(['play', 'pong']);
    await session.start();
    for (let repeats = 0; repeats < 40; repeats++)
      await sleep(25).then(() => session.type(keys.up));
    await session.quit();
    // A tap is 3 ticks. On a busy machine the stream may be broken up, so this asks for a part of it.
    expect(Math.max(...held(session).map(([, ticks]) => ticks))).toBeGreaterThan(12);
  });

  it('steers a paddle with the mouse', async () => {
    const session = inTerminal(['play', 'breakout'], plain);
    await session.start();
    expect(session.modes().mouse).toBe('any');
    // The field is 48 columns from column 17, counted from 1. This is the middle of its 7th.
    session.type('\x1b[<35;23;10M');
    await session.shows(/│ {1,2}[▀▄█]{10} {36,37}│/);
    await session.quit();
    expect(readAxis(held(session)[0][0])).toBeCloseTo(6.5 / 48, 2);
  });

  it('lets two players share the keyboard', async () => {
    const session = inTerminal(['play', 'tetris-duel']);
    await session.start();
    session.type(`a${keys.right}`);
    await session.dropUntil('PLAYER 2 WINS');
    await session.quit();
    const [first, second] = session.desk
      .replays()[0]
      .inputs.map((runs) => runs.find((input, at) => at % 2 === 0 && input));
    expect([first, second]).toEqual([Key.left, Key.right]);
  });

  it('keeps a record whose replay verifies with the score on the screen, and starts again', async () => {
    const session = inTerminal(['play', 'tetris', '--seed', '5']);
    await session.start();
    await session.dropUntil('GAME OVER');
    await session.shows('New record!');
    const score = Number(/│ +SCORE +(\d+) +│/.exec(session.text())![1]);
    session.type('v');
    await session.shows('Verified');
    session.type('\x1b');
    await session.shows('New record!');
    await until(
      () => (session.type(keys.enter), expect(session.text()).not.toContain('GAME OVER')),
    );
    await session.quit();

    const [[result, ...others]] = await session.desk.json('scores');
    expect([result.id, result.value, others]).toEqual(['tetris', score, []]);
    expect(await session.desk.json('verify', result.file)).toMatchObject([
      { valid: true, standard: true, status: { over: true, scores: [score] } },
    ]);
  });

  it('keeps the results of games that end at once', async () => {
    const desk = createDesk();
    const sessions = ['1', '2', '3'].map((seed) =>
      inTerminal(['play', 'tetris', '--seed', seed], { desk }),
    );
    await Promise.all(sessions.map((session) => session.start()));
    for (const session of sessions) session.type(' '.repeat(20));
    await Promise.all(sessions.map((session) => session.shows('GAME OVER')));
    const [results] = await desk.json('scores', 'tetris');
    expect([results.length, desk.replays().length]).toEqual([3, 3]);
  });

  it('loses no replay to an --out that cannot be written', async () => {
    const session = inTerminal(['play', 'pong', '--out', '.']);
    await session.start();
    session.type('q');
    expect(await session.exited).toBe(2);
    expect(session.text()).toContain('Cannot write .: it is a folder.');
    expect(session.desk.replays()).toMatchObject([{ id: 'pong' }]);
  });

  it('shows a hint, and keeps no record of that game', async () => {
    const session = inTerminal(['play', 'tetris', '--seed', '5'], plain);
    await session.start();
    const halves = () => session.lines().slice(18, 22).join().match(/[▀▄]/g)?.length ?? 0;
    expect(halves()).toBe(0);
    session.type('h');
    await until(() => expect(halves()).toBe(4));
    await session.dropUntil('No record: hints were on.');
    await session.quit();
    expect(await session.desk.json('scores')).toEqual([[]]);
  });

  it('pauses when the focus is lost, and then writes nothing', async () => {
    const session = inTerminal(['play', 'pong']);
    await session.start();
    session.type('\x1b[O');
    await session.shows('PAUSED');
    await sleep(700);
    const written = session.seen.output.length;
    await sleep(300);
    expect(session.seen.output.length).toBe(written);
    session.type('p');
    await session.hides('PAUSED');
  });

  it('follows a resize, and waits while the terminal is too small', async () => {
    const session = inTerminal(['play', ...stillTetris], plain);
    await session.start();
    await session.shows(/[^░]░{4}[^░]/);
    session.resize(140, 46);
    await session.shows(/[^░]░{8}[^░]/);
    session.resize(40, 10);
    await session.shows('Enlarge the terminal to 60 × 22.');
    session.resize(80, 24);
    await session.shows('PAUSED');
  });

  it('refuses a terminal that is too small, in one line', async () => {
    const session = inTerminal(['play', 'pong'], { cols: 40, rows: 12 });
    expect(await session.exited).toBe(2);
    expect(session.seen.output).toBe(
      'The terminal is too small: it is 40 × 12, and this needs 60 × 22. Enlarge it.\r\n',
    );
  });

  it.each([
    ['truecolor', /48;2;11;13;23/, /8;5;/],
    ['', /48;5;233/, /8;2;/],
  ])(
    'paints in the colours that COLORTERM=%j allows, in Spanish',
    async (COLORTERM, used, unused) => {
      const session = inTerminal(['play', 'breakout'], {
        env: { COLORTERM, LC_ALL: 'es_MX.UTF-8' },
      });
      await session.shows(/PUNTOS 0 +VIDAS 3[^]*INICIAR JUEGO[^]*Q Salir/);
      expect(session.seen.output).toMatch(used);
      expect(session.seen.output).not.toMatch(unused);
    },
  );

  it('opens a menu from which the bot plays every game in 80 × 24', async () => {
    const session = inTerminal([]);
    for (const cartridge of cartridges) {
      await session.shows('A R C A D E');
      session.type('w');
      await session.shows('P Pause');
      const lines = session.lines();
      expect(
        lines.filter((line) => /╭.*╮|╰.*╯/.test(line)),
        cartridge.id,
      ).toHaveLength(2);
      session.type(`p\x1b[27u${keys.down}`);
    }
    session.type(keys.enter);
    await session.shows(/Tetris[^]*START GAME/);
    await session.quit();
    expect(readdirSync(session.desk.cwd)).toEqual([]);
  });

  it('seeks and steps in a replay, and plays on from there', async () => {
    const desk = createDesk();
    await desk.arcade(['simulate', 'pong', '--seed', '1', '--ticks', '1200', '--out', 'a.replay']);
    const session = inTerminal(['replay', 'a.replay'], { desk });
    await session.shows('Verified');
    session.type(' 5');
    await session.shows('0:10.00 ━');
    session.type(`${keys.left}...`);
    await session.shows('0:05.05 ━');
    session.type(keys.enter);
    await session.shows('PAUSED');
    session.type(keys.enter);
    await session.hides('PAUSED');
    await sleep(200);
    await session.quit();
    const [verdict] = await desk.json('verify', join(desk.home, 'replays'));
    expect(verdict).toMatchObject({ valid: true, seed: 1 });
    expect(verdict.ticks).toBeGreaterThan(303);
  });

  it("shows a cartridge's words as text, whatever they hold", async () => {
    const desk = createDesk();
    desk.write('game.ts', counterGame({ more: String.raw`title: '積木\x1b]0;x\x07\x9b2J',` }));
    const session = inTerminal(['play', 'game.ts'], { desk });
    await session.shows('積木\uFFFD]0;x\uFFFD\uFFFD2J');
  });

  it('shows the progress of long work on a terminal', async () => {
    const session = inTerminal(['simulate', 'tetris', '--games', '1000']);
    await session.shows(/░+ \d+% game \d+ of 1000/);
  });
});
