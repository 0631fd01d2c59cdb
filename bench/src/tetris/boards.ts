import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clone } from '@arcade/loop';
import { guideline, parseBoard, tetris } from '@arcade/tetris-core';
import type { Board, TetrisGame, TetrisState } from '@arcade/tetris-core';
import { createBot } from '@arcade/tetris-core/bot';

/** The boards of movegen.jsonl, where the reference data is at hand. */
export async function referenceBoards(): Promise<Board[] | undefined> {
  const folder = process.env.ARCADE_REFERENCE_DATA;
  if (!folder) return undefined;
  const lines = (await readFile(join(folder, 'movegen.jsonl'), 'utf8')).trim().split('\n');
  return lines.map((line) => parseBoard((JSON.parse(line) as { rows: string[] }).rows));
}

/** The board after each lock of a marathon. */
export function boardsFromBotPlay(): Board[] {
  const game = tetris({ ...guideline, lineGoal: 150 });
  const state = game.init(1);
  const boards: Board[] = [];
  for (const input of recordBotGame(game, 1, 'full').inputs) {
    game.step(state, [input]);
    if (state.pieces > boards.length) boards.push(clone(state.board));
  }
  return boards;
}

export function recordBotGame(
  game: TetrisGame,
  seed: number,
  pace: 'full' | 'human',
): { inputs: number[]; state: TetrisState } {
  const bot = createBot(game, { pace });
  const state = game.init(seed);
  const memory = bot.init(seed);
  const inputs: number[] = [];
  while (!game.isOver(state)) {
    inputs.push(bot.input(state, memory, 0));
    game.step(state, inputs.slice(-1));
  }
  return { inputs, state };
}
