import { cartridges } from '@arcade/games';
import type { Game } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import { createRecorder, encodeReplay } from '@arcade/loop/replay';

export const MINUTE = 3600;

/** A game that bots played at a person's pace. */
export interface Recording {
  game: Game<unknown, unknown>;
  seed: number;
  /** One list for each tick. */
  inputs: number[][];
  text: string;
}

export function cartridgeOf(id: string): Cartridge {
  return cartridges.find((cartridge) => cartridge.id === id)!;
}

export function record(
  cartridge: Cartridge,
  seed: number,
  mostTicks: number,
  options = {},
): Recording {
  const game = cartridge.create(options);
  const bot = cartridge.bot!(game, 'human');
  const memories = Array.from({ length: game.players }, (_, player) => bot.init(seed + player));
  const state = game.init(seed);
  const recorder = createRecorder(game, seed);
  const inputs: number[][] = [];
  while (!game.isOver(state) && inputs.length < mostTicks) {
    const held = memories.map((memory, player) => bot.input(state, memory, player));
    game.step(state, held);
    recorder.record(held);
    inputs.push(held);
  }
  return { game, seed, inputs, text: encodeReplay(recorder.replay(state)) };
}
