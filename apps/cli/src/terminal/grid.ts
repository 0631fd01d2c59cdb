import { blend, palette, type ColorDepth, type Rgb } from './colors.ts';
import { columnsOf, widthOf, type Line } from './line.ts';

/** A rectangle of character cells, counted from 0. */
export interface Box {
  col: number;
  row: number;
  cols: number;
  rows: number;
}

export const Manner = { plain: 0, bold: 1, inverse: 2 } as const;

/** One frame of the whole terminal, row by row. What falls outside it is left out. */
export class Grid implements Box {
  readonly col = 0;
  readonly row = 0;
  readonly cols: number;
  readonly rows: number;
  readonly depth: ColorDepth;
  readonly chars: string[];
  readonly inks: Int32Array;
  readonly papers: Int32Array;
  readonly manners: Uint8Array;

  constructor(cols: number, rows: number, depth: ColorDepth) {
    this.cols = cols;
    this.rows = rows;
    this.depth = depth;
    this.chars = new Array<string>(cols * rows).fill(' ');
    this.inks = new Int32Array(cols * rows);
    this.papers = new Int32Array(cols * rows).fill(palette.field);
    this.manners = new Uint8Array(cols * rows);
  }

  /** Sets one cell. Without `paper` it keeps its background. */
  put(col: number, row: number, char: string, ink: Rgb, paper?: Rgb, manner = 0): void {
    if (!(col >= 0 && col < this.cols && row >= 0 && row < this.rows)) return;
    const at = row * this.cols + col;
    // Half of a wide character cannot be shown.
    if (char !== '' && this.chars[at] === '') this.chars[at - 1] = ' ';
    if (this.chars[at + 1] === '') this.chars[at + 1] = ' ';
    this.chars[at] = char;
    this.inks[at] = ink;
    this.manners[at] = manner;
    if (paper !== undefined) this.papers[at] = paper;
  }

  /** Writes at most `cols` columns of a line. */
  write(col: number, row: number, line: Line, cols = Infinity): void {
    const end = Math.min(this.cols, col + cols);
    let next = col;
    for (const { text, color = palette.text, bold, inverse } of line) {
      const manner = (bold ? Manner.bold : 0) | (inverse ? Manner.inverse : 0);
      columnsOf(text).forEach((char, index, chars) => {
        const isCut = char === '' ? next === 0 : chars[index + 1] === '' && next + 1 === end;
        if (next < end) this.put(next, row, isCut ? ' ' : char, color, undefined, manner);
        next++;
      });
    }
  }

  /** Writes a line in the middle of a box's columns, but not past the terminal's left edge. */
  centre({ col, cols }: Pick<Box, 'col' | 'cols'>, row: number, line: Line): void {
    this.write(Math.max(0, col + Math.floor((cols - widthOf(line)) / 2)), row, line);
  }

  fill({ col, row, cols, rows }: Box, paper: Rgb): void {
    for (let y = row; y < row + rows; y++) {
      for (let x = col; x < col + cols; x++) this.put(x, y, ' ', 0, paper);
    }
  }

  /** Draws a line on the cells just outside a box. */
  frame({ col, row, cols, rows }: Box, ink: Rgb): void {
    const edge = (y: number, left: string, right: string): void => {
      this.put(col - 1, y, left, ink);
      this.put(col + cols, y, right, ink);
    };
    for (let y = row; y < row + rows; y++) edge(y, '│', '│');
    edge(row - 1, '╭', '╮');
    edge(row + rows, '╰', '╯');
    for (const y of [row - 1, row + rows])
      this.write(col, y, [{ text: '─'.repeat(cols), color: ink }]);
  }

  /** Darkens everything, to stand behind a card. */
  dim(): void {
    for (let at = 0; at < this.chars.length; at++) {
      this.inks[at] = blend(this.inks[at]!, palette.field, 0.55);
      this.papers[at] = blend(this.papers[at]!, palette.field, 0.55);
    }
  }
}
