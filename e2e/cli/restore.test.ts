import { expect, it } from 'vitest';
import { describeWith, programs } from '../machine.ts';
import { cli, counterGame, createUser } from './arcade.ts';
import { inTerminal, keys, restored, until } from './terminal.ts';

const taken = {
  screen: 'alternate',
  cursor: false,
  mouse: 'any',
  focus: true,
  wrap: false,
  kitty: [31],
};

async function playPong(setup = {}) {
  const tty = inTerminal(['play', 'pong'], setup);
  await tty.start();
  await tty.frames(1);
  expect(tty.modes()).toEqual(taken);
  return tty;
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
    const tty = await playPong();
    if (typed) tty.type(typed);
    else tty.pty.kill(name);
    expect(await tty.exited).toBe(status);
    expect(tty.modes()).toEqual(restored);
    expect(tty.text()).toContain('Replay saved: arcade replay ');
    expect(tty.user.replays()).toMatchObject([{ id: 'pong' }]);
  });

  it('saves the replay when the terminal itself is closed', async () => {
    const tty = await playPong();
    (tty.pty as unknown as { destroy(): void }).destroy();
    await until(() => expect(tty.user.replays()).toMatchObject([{ id: 'pong' }]));
    await until(() => expect(() => process.kill(tty.pty.pid, 0)).toThrow());
  });

  it('saves it too if a frame is written before the hang-up is seen', async () => {
    const user = createUser();
    // The terminal is closed during one of these slow steps.
    const step = 'for (let n = 0; n < 1e7; n++) state.m = (state.m + n) % 7;';
    user.write('game.ts', counterGame({ step }).replaceAll('>= 90', '>= 9000'));
    const tty = inTerminal(['play', 'game.ts'], { user });
    await tty.start();
    await tty.frames(2);
    (tty.pty as unknown as { destroy(): void }).destroy();
    await until(() => expect(() => process.kill(tty.pty.pid, 0)).toThrow());
    expect(user.replays()).toMatchObject([{ id: 'counter' }]);
  });

  it.each([
    [
      'in a step',
      "if (state.n === 5) throw new Error('boom');",
      /threw in tick 5, at \S*game\.ts:10: boom\.\s+Its replay is saved/,
    ],
    [
      'outside the game',
      "if (state.n === 5) setTimeout(() => { throw new Error('boom'); });",
      /boom/,
    ],
  ])('a crash %s restores it, and is named', async (_, step, message) => {
    const user = createUser();
    user.write('game.ts', counterGame({ step }));
    const tty = inTerminal(['play', 'game.ts'], { user, cols: 200 });
    await tty.shows('START GAME');
    tty.type(keys.enter);
    expect(await tty.exited).toBeGreaterThan(0);
    expect(tty.modes()).toEqual(restored);
    expect(tty.text()).toMatch(message);
  });

  it('Ctrl+Z hands it to the shell, and fg takes it back, paused', async () => {
    const tty = inTerminal([], {
      command: ['bash', '--norc', '--noediting', '-i'],
      env: { HISTFILE: '' },
    });
    tty.type(`stty -g > before; '${process.execPath}' '${cli}' play pong\r`);
    await tty.start();
    tty.type('\x1a');
    await tty.shows('Stopped');
    expect(tty.modes()).toEqual(restored);
    tty.type('fg; stty -g > after; exit\r');
    await tty.shows('PAUSED');
    expect(tty.modes()).toEqual(taken);
    await tty.quit();
    expect(tty.user.read('after')).toBe(tty.user.read('before'));
  });

  it('Ctrl+Z with no shell to take over waits for Enter', async () => {
    const tty = await playPong();
    tty.type('\x1a');
    await until(() => expect(tty.modes()).toEqual(restored));
    await tty.shows('Arcade is suspended.');
    tty.type(keys.enter);
    await tty.shows('PAUSED');
  });
});

describeWith(['pty', 'bun'], 'on Bun', () => {
  it('plays, and restores the terminal', async () => {
    const tty = await playPong({ command: [programs.bun, cli] });
    await tty.quit();
    expect(tty.modes()).toEqual(restored);
    expect(tty.user.replays()).toMatchObject([{ id: 'pong' }]);
  });
});
