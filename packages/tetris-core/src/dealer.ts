import { randomFraction, randomInt, type Emit } from '@arcade/loop';
import type { TetrisEvent } from './events.ts';
import type { Setup } from './hooks.ts';
import type { TetrisState } from './state.ts';

/** Puts one more piece at the end of the queue. */
export function deal(game: Setup, state: TetrisState, emit?: Emit<TetrisEvent>): void {
  const name = state.rewardDue ? game.rules.reward : draw(game, state);
  state.rewardDue = false;
  state.queue.push(game.hooks.deal?.({ game, state, emit }, name) ?? name);
}

function draw({ rules, pool }: Setup, state: TetrisState): string {
  const { sequence, specialChance, specialPool } = rules;
  const random = state.pieceRandom;
  const drawn = state.draws++;
  if (sequence !== '') return sequence[drawn % sequence.length]!;
  if (specialChance > 0 && specialPool !== '' && randomFraction(random) < specialChance) {
    return specialPool[randomInt(random, specialPool.length)]!;
  }
  if (rules.dealer === 'random') return pool[randomInt(random, pool.length)]!;

  const bag = state.bag || pool;
  const at = randomInt(random, bag.length);
  state.bag = bag.slice(0, at) + bag.slice(at + 1);
  return bag[at]!;
}
