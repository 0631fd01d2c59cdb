import type { Input } from '@arcade/loop';
import type { Replay } from '@arcade/loop/replay';
import { Column } from './column.ts';

/** What decides the form of a tick's inputs. An edit may change both. */
interface InputShape {
  readonly players: number;
  readonly inputSize?: number;
}

/** The inputs of a run. Those at index `n` lead from tick `n` to tick `n + 1`. */
export class InputLog {
  length = 0;
  /** By player, and then by the word of the input. */
  readonly #columns: Column[][] = [];

  static of({ inputs, inputSize = 1, ticks }: Replay): InputLog {
    const log = new InputLog();
    inputs.forEach((runs, list) => {
      const column = log.#column(Math.floor(list / inputSize), list % inputSize);
      for (let at = 0, index = 0; at < runs.length; at += 2) {
        for (let left = runs[at + 1]!; left > 0; left--) column.set(index++, runs[at]!);
      }
    });
    log.length = ticks;
    return log;
  }

  push(inputs: readonly Input[]): void {
    inputs.forEach((input, player) => {
      [input].flat().forEach((word, at) => this.#column(player, at).set(this.length, word));
    });
    this.length++;
  }

  inputOf(index: number, player: number, { inputSize = 1 }: InputShape): Input {
    const columns = this.#columns[player];
    if (inputSize === 1) return columns?.[0]?.get(index) ?? 0;
    const words: number[] = [];
    for (let at = 0; at < inputSize; at++) words.push(columns?.[at]?.get(index) ?? 0);
    return words;
  }

  at(index: number, game: InputShape): Input[] {
    const inputs: Input[] = [];
    while (inputs.length < game.players) inputs.push(this.inputOf(index, inputs.length, game));
    return inputs;
  }

  truncate(length: number): void {
    this.length = Math.min(this.length, length);
    for (const column of this.#columns.flat()) column.clearFrom(this.length);
  }

  #column(player: number, word: number): Column {
    return ((this.#columns[player] ??= [])[word] ??= new Column());
  }
}
