import { createPlayer } from '@arcade/loop/replay';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tugDuel, type Tug, type TugEvent } from '../tug.ts';
import { times } from './helpers.ts';
import { events, game, inputs, replay, states, TICKS } from './recorded-game.ts';

function counted(snapshotBytes?: number) {
  const count = { steps: 0 };
  const step = (state: Tug, held: readonly number[]) => {
    count.steps++;
    game.step(state, held);
  };
  const player = createPlayer({ ...game, step }, replay, { snapshotBytes });
  const stepsOf = (work: () => unknown) => ((count.steps = 0), work(), count.steps);
  return { player, stepsOf };
}

describe('a replay player', () => {
  it('steps through the recorded game with its inputs and events, and stops at the end', () => {
    const player = createPlayer(game, replay);
    const received: TugEvent[] = [];
    const held = [];
    while (player.step((event) => received.push(event))) held.push([...player.inputs]);
    expect(held).toEqual(inputs);
    expect(received).toEqual(events);
    expect([player.tick, player.state]).toEqual([TICKS, states[TICKS]]);
  });

  it.each([undefined, 4000, 0])(
    'reaches any tick from any other, with %s bytes of snapshots',
    (snapshotBytes) => {
      const moves = fc.array(fc.tuple(fc.nat(TICKS), fc.nat(900)), { maxLength: 8 });
      fc.assert(
        fc.property(moves, (list) => {
          const player = createPlayer(game, replay, { snapshotBytes });
          for (const [tick, slice] of list) {
            player.load(slice);
            player.seek(TICKS - tick, slice);
            expect(player.state).toEqual(states[player.tick]);
            expect(player.seek(tick)).toBe(true);
            expect([player.state, player.inputs]).toEqual([
              states[tick],
              inputs[tick - 1] ?? [0, 0],
            ]);
          }
        }),
        { seed: 1, numRuns: 30 },
      );
    },
  );

  it('clamps a seek to the replay', () => {
    const player = createPlayer(game, replay);
    const reached = [Infinity, -5, 10.9, NaN].map((tick) => (player.seek(tick), player.tick));
    expect(reached).toEqual([TICKS, 0, 10, 0]);
  });

  it('loads in slices, without moving, and then seeks in under 128 steps', () => {
    const { player, stepsOf } = counted();
    const slices = [];
    while (player.loaded < TICKS) slices.push(stepsOf(() => player.load(2000)));
    expect(slices).toEqual([2000, 2000, 1000]);
    expect([player.load(), player.tick, player.state]).toEqual([true, 0, states[0]]);
    for (const tick of [4999, 127, 2500])
      expect(stepsOf(() => player.seek(tick))).toBeLessThan(128);
  });

  it('seeks in slices', () => {
    const { player, stepsOf } = counted();
    expect(stepsOf(() => expect(player.seek(3000, 2000)).toBe(false))).toBe(2000);
    expect(stepsOf(() => expect(player.seek(3000, 2000)).toBe(true))).toBe(1000);
  });

  it('spaces its snapshots further apart when memory is short', () => {
    const { player, stepsOf } = counted(8000);
    player.load();
    const longest = Math.max(...times(50, (at) => stepsOf(() => player.seek(4999 - at * 100))));
    expect(longest).toBeGreaterThan(256);
    expect(longest).toBeLessThan(2048);
  });

  it('steps back from a seek without playing from a distant snapshot again', () => {
    const { player, stepsOf } = counted(0);
    while (!player.seek(4000, 7));
    const steps = times(60, (at) => stepsOf(() => player.seek(3999 - at)));
    expect(Math.max(...steps)).toBe(59);
    expect(player.state).toEqual(states[3940]);
  });

  it('ends where the game does, whatever the replay claims', () => {
    const player = createPlayer(tugDuel.create({ length: 256 }), replay);
    expect([player.load(), player.ticks, player.seek(TICKS), player.tick, player.step()]).toEqual([
      true,
      256,
      true,
      256,
      false,
    ]);
  });
});
