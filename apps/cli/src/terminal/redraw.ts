import { channels, nearestOf256, type ColorDepth, type Rgb } from './colors.ts';
import { Manner, type Grid } from './grid.ts';

const INK = 38;
const PAPER = 48;

/** What turns the screen `before` into `after`: only the cells that differ, or all without `before`. */
export function redraw(before: Grid | undefined, after: Grid): string {
  const { cols, chars, inks, papers, manners, depth } = after;
  const pen = { at: -1, ink: -1, paper: -1, manner: -1 };
  let codes = '';
  for (let at = 0; at < chars.length; at++) {
    if (chars[at] === '' || (before && isSame(before, after, at))) continue;
    if (at !== pen.at || at % cols === 0) {
      codes += `\x1b[${Math.floor(at / cols) + 1};${(at % cols) + 1}H`;
    }
    const changes: string[] = [];
    if (manners[at] !== pen.manner) {
      Object.assign(pen, { ink: -1, paper: -1, manner: manners[at] });
      changes.push(
        `0${pen.manner & Manner.bold ? ';1' : ''}${pen.manner & Manner.inverse ? ';7' : ''}`,
      );
    }
    if (depth !== 'none' && showsInk(after, at) && inks[at] !== pen.ink) {
      changes.push(colorCode(INK, (pen.ink = inks[at]!), depth));
    }
    if (depth !== 'none' && papers[at] !== pen.paper) {
      changes.push(colorCode(PAPER, (pen.paper = papers[at]!), depth));
    }
    codes += changes.length > 0 ? `\x1b[${changes.join(';')}m${chars[at]}` : chars[at];
    // Terminals disagree on the width of some wide characters, so the cursor is set anew after one.
    pen.at = chars[at + 1] === '' ? -1 : at + 1;
  }
  return codes;
}

function showsInk({ chars, manners }: Grid, at: number): boolean {
  return chars[at] !== ' ' || (manners[at]! & Manner.inverse) !== 0;
}

function isSame(one: Grid, other: Grid, at: number): boolean {
  if (one.chars[at] !== other.chars[at] || one.manners[at] !== other.manners[at]) return false;
  if (one.depth === 'none') return true;
  return (
    one.papers[at] === other.papers[at] && (one.inks[at] === other.inks[at] || !showsInk(one, at))
  );
}

function colorCode(layer: number, color: Rgb, depth: ColorDepth): string {
  return depth === 'true'
    ? `${layer};2;${channels(color).join(';')}`
    : `${layer};5;${nearestOf256(color)}`;
}
