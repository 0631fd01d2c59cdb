import type { Bot } from '@arcade/loop';
import { guideline, tetris, type TetrisState } from '@arcade/tetris-core';
import { createBot } from '@arcade/tetris-core/bot';
import { flatBot } from './flat-bot.ts';

const marathon = tetris({ ...guideline, lineGoal: 150 });

/** One marathon for our bot and one for the built-in bot, with the same pieces. */
export function match(seed: number): Record<'flat' | 'builtIn', TetrisState> {
  return {
    flat: play(flatBot(marathon), seed),
    builtIn: play(createBot(marathon, { style: 'attack' }), seed),
  };
}

function play<Memory>(bot: Bot<TetrisState<null>, Memory>, seed: number): TetrisState {
  const state = marathon.init(seed);
  const memory = bot.init(seed);
  while (!marathon.isOver(state)) marathon.step(state, [bot.input(state, memory, 0)]);
  return state;
}
