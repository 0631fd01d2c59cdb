import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createUser } from '../cli/arcade.ts';
import { inTerminal, keys, until, type Tty } from '../cli/terminal.ts';
import { describeWith } from '../machine.ts';

/** Plays Tetris to its end, and sends it. */
async function playAndSend(tty: Tty, name: string) {
  await tty.start();
  await tty.dropUntil('GAME OVER');
  await tty.shows('L Send score');
  const [, score] = /SCORE +(\d+)/.exec(tty.text());
  tty.type('l');
  await tty.shows('Your name');
  tty.type(name + keys.enter);
  return score;
}

describeWith(['pty'], 'a leaderboard in the terminal', () => {
  it('takes a score, and another player finds the board from the menu, watches and races it', async () => {
    const server = await createUser().serve('--scores', 'scores.db');
    const ada = inTerminal(['play', 'tetris', '--scores', server]);
    const score = await playAndSend(ada, 'Ada 李雷');
    await ada.shows('All-time rank: 1.');
    ada.type(keys.enter);
    await ada.shows(new RegExp(`1\\. Ada 李 ?雷 +you +${score}`));
    await ada.quit();
    expect(statSync(join(ada.user.home, 'player.json')).mode & 0o777).toBe(0o600);

    const bo = inTerminal([], { cols: 60, rows: 22 });
    await bo.shows('L Leaderboard');
    bo.type('l');
    await bo.shows('Score server');
    bo.type(`${new URL(server).host}/none/api${keys.enter}`);
    await bo.shows('no score server');
    bo.type('\x7f'.repeat('none/api'.length) + keys.enter);
    await bo.shows(/1\. Ada/);
    bo.type('r');
    await bo.shows(`To beat: ${score}, by Ada`);
    bo.type(keys.escape);
    await bo.shows(/1\. Ada/);
    bo.type(keys.enter);
    await bo.shows(/Verified/i);
    await bo.quit();

    const listed = await bo.user.arcade(['scores', 'tetris', '--server', server]);
    expect(listed.out).toMatch(new RegExp(`^ +1\\. +${score} +id 1 +Ada 李雷\n$`));
  });

  it('keeps a score while the server is down, sends it at the next start, and exports the secret', async () => {
    const owner = createUser();
    const first = owner.start(['serve', '--port', '0', '--scores', 'scores.db']);
    await until(() => expect(first.output.out).toContain('http'));
    const server = first.output.out.trim();
    const tty = inTerminal(['play', 'tetris', '--scores', server]);
    const { user } = tty;
    first.child.kill();
    await first.ended;
    await playAndSend(tty, 'Ada');
    await tty.shows('Your score is kept');
    await tty.quit();
    expect(tty.text()).toContain('Scores that are not sent yet: 1.');

    await owner.serve('--scores', 'scores.db', '--port', new URL(server).port);
    const next = inTerminal(['play', 'snake'], { user });
    const stored = () => JSON.parse(readFileSync(join(user.home, 'player.json'), 'utf8'));
    await until(() => expect(stored().unsent).toEqual([]));
    await next.shows('START GAME');
    await next.quit();
    expect(next.text()).toContain('A kept score was sent. All-time rank: 1.');

    await user.arcade(['scores', '--export', 'mine.json']);
    expect((await user.arcade(['scores', '--export', 'mine.json'])).err).toContain('--force');
    const other = createUser();
    const { out } = await other.arcade(['scores', '--import', join(user.cwd, 'mine.json')]);
    expect(out).toMatch(/1 of 1\..*\nOn leaderboards you are Ada\./);
    expect(await other.json('scores', 'tetris', '--server', server)).toMatchObject([
      [{ own: true }],
    ]);
    const elsewhere = await other.arcade([
      'scores',
      'snake',
      '--import',
      join(user.cwd, 'mine.json'),
    ]);
    expect(elsewhere.out).toContain(
      'Results of other games: 1. For a game of your own, name its file.',
    );
  });
});
