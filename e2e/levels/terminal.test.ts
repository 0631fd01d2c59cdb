import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createUser } from '../cli/arcade.ts';
import { inTerminal, keys, until, type Tty } from '../cli/terminal.ts';
import { describeWith, repo } from '../machine.ts';

const trail = join(repo, 'e2e/levels/trail.ts');

async function runToGoal(tty: Tty) {
  await until(() => (tty.type(keys.right), expect(tty.text()).toContain('YOU WIN')));
}

/** For a moment after the end, the keys of a card are ignored. */
const pressUntil = (tty: Tty, key: string, wanted: string | RegExp) =>
  until(async () => {
    if (tty.text().includes('YOU WIN')) tty.type(key);
    await new Promise((resume) => setTimeout(resume, 150));
    expect(tty.text()).toMatch(wanted);
  });

describeWith(['pty'], 'levels in the terminal', () => {
  it('opens the next level, races the best run, and takes the progress to another user', async () => {
    const tty = inTerminal(['play', trail]);
    await tty.shows('Level 1: Meadow');
    await tty.start();
    await runToGoal(tty);
    await tty.shows(/New record![^]*NEXT LEVEL/);
    await pressUntil(tty, 'n', /1\. Meadow ✓ +0:0[^]*2\. Ice cave +\n[^]*3\. Peak +Locked/);
    tty.type(keys.enter);
    await tty.shows('G Hide ghost');
    await tty.start();
    await tty.shows(/GHOST \+\d/);
    tty.type('g');
    await tty.hides('GHOST');
    await tty.quit();

    const { user } = tty;
    expect(JSON.parse(readFileSync(join(user.home, 'settings.json'), 'utf8')).ghosts).toBe(false);
    const file = join(user.cwd, 'records.json');
    await user.arcade(['scores', trail, '--export', file]);
    const other = createUser();
    const imported = await other.arcade(['scores', trail, '--import', file]);
    expect(imported.out).toContain('Levels with new progress: 2 of 2.');
    const { out } = await other.arcade(['scores', trail]);
    expect(out).toMatch(/1\. +0:0.* won +meadow\n +2\. +open +ice_cave\n +3\. +locked +peak/);

    const folder = join(other.home, 'own-progress/trail');
    writeFileSync(join(folder, 'newer.json'), '{"format":"arcade-progress","version":2}');
    const again = await other.arcade(['scores', trail]);
    expect([again.out, again.err]).toEqual([out, expect.stringContaining('newer Arcade')]);
    expect(readdirSync(folder)).toHaveLength(3);
  });

  it("sends a level's time to its own board, and races that entry", async () => {
    const user = createUser();
    const server = await user.serve(trail, '--scores', 'scores.db');
    const tty = inTerminal(['play', trail, '--level', '3', '--scores', server], { user });
    await tty.start();
    await runToGoal(tty);
    await pressUntil(tty, 'l', 'Your name');
    tty.type(`Ada${keys.enter}`);
    await tty.shows('All-time rank: 1.');
    tty.type(keys.enter);
    await tty.shows(/Trail, Peak: Leaderboard[^]*1\. Ada/);
    tty.type('r');
    await tty.shows(/Level 3: Peak[^]*To beat: 0:0.*by Ada[^]*Hide ghost/);
    await tty.quit();
    const board = (...more: string[]) => user.json('scores', trail, '--server', server, ...more);
    expect([await board(), await board('--level', 'peak')]).toMatchObject([
      [[]],
      [[{ name: 'Ada' }]],
    ]);
  });
});

describe('levels on the command line', () => {
  it('simulates and verifies a level, and names one that is mistyped', async () => {
    const user = createUser();
    const [run] = await user.json('simulate', trail, '--level', 'Ice cave', '--out', 'run.replay');
    expect(run).toMatchObject({ level: 'ice_cave', ticks: 200 });
    const verify = (...more: string[]) =>
      user.arcade(['verify', 'run.replay', '--game', trail, ...more]);
    const [any, other, typo] = await Promise.all([
      verify('--standard'),
      verify('--level', 'peak'),
      verify('--level', 'peek'),
    ]);
    expect(any.out).toContain('valid, trail (standard), level ice_cave');
    expect(other).toMatchObject({ status: 1, out: expect.stringContaining('must be "peak"') });
    expect(typo.err).toContain('Did you mean "peak"?');
  });

  it('checks every level', async () => {
    const user = createUser();
    const fault = "state.x += level.name === 'peak' ? Math.random() : player.run.x";
    user.write('bad.ts', readFileSync(trail, 'utf8').replace('state.x += player.run.x', fault));
    const { out } = await user.arcade(['check', 'bad.ts', '--ticks', '50']);
    expect(out).toContain('trail has a fault in the level peak:');
  });
});
