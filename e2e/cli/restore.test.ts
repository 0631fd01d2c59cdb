import { expect, it } from 'vitest';
import { describeWith, programs } from '../machine.ts';
import { cli, counterGame, createDesk } from './arcade.ts';
import { inTerminal, keys, restored, sleep, until } from './terminal.ts';

const taken = {
  screen: 'alternate',
  cursor: false,
  mouse: 'any',
  focus: true,
  wrap: false,
  kitty: [15],
};

async function playPong(setup = {}) {
  const session = inTerminal(['play', 'pong'], setup);
  await session.start();
  await sleep(100);
  expect(session.modes()).toEqual(taken);
  return session;
}

describeWith(['pty'], 'the ways out of a game', () => {
  it.each([
    ['Q', 'Q', 0],
    ['Ctrl+C', '\x03', 130],
    ["kitty's Ctrl+C, with Caps Lock on", '\x1b[99;69u', 130],
    ['SIGINT', undefined, 130],
    ['SIGTERM', undefined, 143],
    ['SIGHUP', undefined, 129],
  ])('%s restores the terminal and saves the replay', async (name, typed, status) => {
    const session = await playPong();
    if (typed) session.type(typed);
    else session.pty.kill(name);
    expect(await session.exited).toBe(status);
    expect(session.modes()).toEqual(restored);
    expect(session.text()).toContain('Replay saved: arcade replay ');
    expect(session.desk.replays()).toMatchObject([{ id: 'pong' }]);
  });

  it('saves the replay when the terminal itself is closed', async () => {
    const session = await playPong();
    (session.pty as unknown as { destroy(): void }).destroy();
    await until(() => expect(session.desk.replays()).toMatchObject([{ id: 'pong' }]));
    await until(() => expect(() => process.kill(session.pty.pid, 0)).toThrow());
  });

  it.each([
    ['in a step', "if (state.n === 5) throw new Error('boom');", /error at \S*game\.ts:10: boom\./],
    [
      'outside the game',
      "if (state.n === 5) setTimeout(() => { throw new Error('boom'); });",
      /boom/,
    ],
  ])('a crash %s restores it, and is named', async (_, step, message) => {
    const desk = createDesk();
    desk.write('game.ts', counterGame({ step }));
    const session = inTerminal(['play', 'game.ts'], { desk, cols: 200 });
    await session.shows('START GAME');
    session.type(keys.enter);
    expect(await session.exited).toBeGreaterThan(0);
    expect(session.modes()).toEqual(restored);
    expect(session.text()).toMatch(message);
  });

  it('Ctrl+Z hands it to the shell, and fg takes it back, paused', async () => {
    const session = inTerminal([], {
      command: ['bash', '--norc', '--noediting', '-i'],
      env: { HISTFILE: '' },
    });
    session.type(`stty -g > before; '${process.execPath}' '${cli}' play pong\r`);
    await session.start();
    session.type('\x1a');
    await session.shows('Stopped');
    expect(session.modes()).toEqual(restored);
    session.type('fg; stty -g > after; exit\r');
    await session.shows('PAUSED');
    expect(session.modes()).toEqual(taken);
    await session.quit();
    expect(session.desk.read('after')).toBe(session.desk.read('before'));
  });

  it('Ctrl+Z with no shell to take over waits for Enter', async () => {
    const session = await playPong();
    session.type('\x1a');
    await until(() => expect(session.modes()).toEqual(restored));
    await session.shows('Arcade is suspended.');
    session.type(keys.enter);
    await session.shows('PAUSED');
  });
});

describeWith(['pty', 'bun'], 'on Bun', () => {
  it('plays, and restores the terminal', async () => {
    const session = await playPong({ command: [programs.bun, cli] });
    await session.quit();
    expect(session.modes()).toEqual(restored);
    expect(session.desk.replays()).toMatchObject([{ id: 'pong' }]);
  });
});
