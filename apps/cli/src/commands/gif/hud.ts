import type { Area } from '@arcade/loop/cartridge';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { MONOSPACE } from './browser-globals.ts';

/** Those of the browser's style sheet. */
const COLORS = { bar: '#06070e', label: '#a0a9cf', first: '#ffd54f', value: '#e9ecfa' };
/** The sizes of a label and a value, and the gap between them, in em. */
const LABEL = 0.72;
const VALUE = 1.35;
const GAP = 0.55;
/** The width of a letter, as a share of its size. A label's letters are spaced. */
const LETTER = 0.602;
const SPACING = 0.12;

export interface HudRow {
  label: string;
  value: string;
}

/** The height of the bar over a picture of this width. */
export function hudBarHeight(width: number): number {
  return Math.round(Math.max(24, width / 14));
}

/** Spreads the values over a bar, each after its label. */
export function drawHudBar(context: SKRSContext2D, rows: readonly HudRow[], bar: Area): void {
  const widths = rows.map((row) => labelWidth(row) + GAP + valueWidth(row));
  const total = widths.reduce((sum, width) => sum + width, 0);
  const em = Math.min(bar.height / 2.3, bar.width / (total + rows.length));
  const space = (bar.width - total * em) / rows.length;
  const baseline = bar.y + bar.height / 2 + 0.48 * em;
  context.fillStyle = COLORS.bar;
  context.fillRect(bar.x, bar.y, bar.width, bar.height);
  let x = bar.x + space / 2;
  rows.forEach((row, at) => {
    drawLabel(context, row, x, baseline, em);
    drawValue(context, row, x + (labelWidth(row) + GAP) * em, baseline, em, at === 0);
    x += widths[at]! * em + space;
  });
}

/** Lists the values in a cartridge's panel, each under its label. */
export function drawHudPanel(context: SKRSContext2D, rows: readonly HudRow[], panel: Area): void {
  const widest = Math.max(...rows.flatMap((row) => [labelWidth(row), valueWidth(row)]));
  const em = Math.min(panel.width / Math.max(8, widest), panel.height / (3.45 * rows.length));
  rows.forEach((row, at) => {
    const top = panel.y + 3.45 * em * at;
    drawLabel(context, row, panel.x, top + 0.8 * em, em);
    drawValue(context, row, panel.x, top + 2.3 * em, em, at === 0);
  });
}

const labelWidth = ({ label }: HudRow): number => label.length * LABEL * (LETTER + SPACING);
const valueWidth = ({ value }: HudRow): number => value.length * VALUE * LETTER;

function drawLabel(context: SKRSContext2D, row: HudRow, x: number, y: number, em: number): void {
  context.letterSpacing = `${SPACING * LABEL * em}px`;
  write(context, row.label.toUpperCase(), x, y, LABEL * em, COLORS.label);
  context.letterSpacing = '0px';
}

function drawValue(
  context: SKRSContext2D,
  row: HudRow,
  x: number,
  y: number,
  em: number,
  isFirst: boolean,
): void {
  write(context, row.value, x, y, VALUE * em, isFirst ? COLORS.first : COLORS.value);
}

function write(
  context: SKRSContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  context.font = `700 ${size.toFixed(2)}px ${MONOSPACE}`;
  context.fillStyle = color;
  context.fillText(text, Math.round(x), Math.round(y));
}
