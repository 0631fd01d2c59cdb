import { checkGame } from '@arcade/loop/testing';
import { expect, it } from 'vitest';
import pegs from '../src/pegs.ts';

const DROP = 4;

it('keeps the contract, so that replays and rollback work', () => {
  expect(checkGame(pegs).faults).toEqual([]);
});

it('pays 10 for the first peg of each ball, 20 for the second, and ends after three balls', () => {
  const game = pegs.create();
  const state = game.init(7);
  const pegsOfBall = [0, 0, 0];
  for (let tick = 0; tick < 10_000 && !game.isOver(state); tick++) {
    game.step(state, [DROP], () => pegsOfBall[2 - state.ballsLeft]++);
  }
  const score = pegsOfBall.reduce((sum, hits) => sum + 5 * hits * (hits + 1), 0);
  expect(score).toBeGreaterThan(0);
  expect(game.status(state)).toMatchObject({ over: true, scores: [score], stats: { balls: 0 } });
});
