import type { Brick, BrickColor, Layout } from './bricks.ts';

/** One level of a level file. */
export interface Level {
  /** In capitals. */
  name: string;
  layout: Layout;
}

/** A level as it is drawn, with the lines of the file that it stands on. */
interface Drawing {
  name: string;
  line: number;
  rows: Row[];
}

interface Row {
  symbols: string;
  line: number;
  indent: number;
}

const MAX_LEVELS = 99;
const MAX_ROWS = 14;
const MAX_COLS = 20;
const MAX_NAME = 24;

const COLORS: Readonly<Record<string, BrickColor>> = {
  R: 'red',
  O: 'orange',
  Y: 'yellow',
  G: 'green',
  C: 'cyan',
  B: 'blue',
  P: 'purple',
  W: 'white',
};
const NO_SYMBOL = /[^ROYGCBPW2-9#.]/u;

/**
 * Reads levels that are drawn as text: `[Name]` starts a level, and each line below it is a row.
 * `.` is a gap, `R O Y G C B P W` are colours, `2` to `9` take that many hits, and `#` never breaks.
 *
 * @throws Error that names the line of the first mistake.
 */
export function parseLevels(text: string): Level[] {
  return readDrawings(text).map(({ name, rows }) => ({
    name,
    layout: rows.map(({ symbols }) => Array.from(symbols, brickFor)),
  }));
}

/**
 * The one canonical text of some levels, however they were typed or saved.
 *
 * @throws Error that names the line of the first mistake.
 */
export function tidyLevels(text: string): string {
  return readDrawings(text)
    .flatMap(({ name, rows }) => [`[${name}]`, ...rows.map(({ symbols }) => symbols)])
    .join('\n');
}

function brickFor(symbol: string): Brick | null {
  if (symbol === '.') return null;
  if (symbol === '#') return { color: 'gray', hits: 'unbreakable' };
  const color = COLORS[symbol];
  return color ? { color, hits: 1 } : { color: 'white', hits: Number(symbol) };
}

function readDrawings(text: string): Drawing[] {
  const drawings: Drawing[] = [];
  text.split(/\r\n?|\n/).forEach((typed, index) => {
    const line = index + 1;
    const content = typed.split('//', 1)[0]!.trim().toUpperCase().replaceAll('…', '...');
    if (content === '') return;
    const drawing = drawings.at(-1);
    if (content.startsWith('[')) drawings.push({ name: readName(content, line), line, rows: [] });
    else if (drawing) addRow(drawing, { symbols: content, line, indent: typed.search(/\S/) });
    else if (looksLikeBricks(content)) {
      throw mistake(line, 'has bricks before any level. Put a name such as [Castle] above it');
    }
    if (drawings.length > MAX_LEVELS) throw mistake(line, `is past ${MAX_LEVELS} levels`);
  });
  if (drawings.length === 0) {
    throw new Error('there is no level. Start one with a name such as [Castle].');
  }
  drawings.forEach(checkWinnable);
  return drawings;
}

/** What stands above the first level is a title, but a row there would be lost without a word. */
function looksLikeBricks(content: string): boolean {
  return content.length > 3 && !NO_SYMBOL.test(content);
}

function readName(content: string, line: number): string {
  if (!content.endsWith(']')) throw mistake(line, 'must end with "]", as in [Castle]');
  const name = content.slice(1, -1).trim().replace(/\s+/g, ' ').normalize();
  if (name === '' || name.length > MAX_NAME || /[\p{Cc}\p{Cf}]/u.test(name)) {
    throw mistake(line, `needs a name of 1 to ${MAX_NAME} visible characters`);
  }
  return name;
}

function addRow({ rows }: Drawing, row: Row): void {
  const { symbols, line } = row;
  const stray = NO_SYMBOL.exec(symbols)?.[0];
  if (stray !== undefined) {
    const what = /[\s\p{C}]/u.test(stray) ? 'a blank' : `"${stray}"`;
    throw mistake(line, `has ${what}, which is no brick. Use R O Y G C B P W, 2 to 9, # or a dot`);
  }
  if (symbols.length > MAX_COLS) {
    throw mistake(line, `has ${symbols.length} columns. Use at most ${MAX_COLS}`);
  }
  const [first] = rows;
  if (first && symbols.length !== first.symbols.length) {
    const widths = `${symbols.length} wide, but line ${first.line} is ${first.symbols.length}`;
    throw mistake(line, `is ${widths}. Fill gaps with dots`);
  }
  if (first && row.indent !== first.indent) {
    throw mistake(line, `is not indented like line ${first.line}. Fill gaps with dots`);
  }
  if (rows.length === MAX_ROWS) throw mistake(line, `is past the ${MAX_ROWS} rows of a level`);
  rows.push(row);
}

/** Floods the level from below, as a ball comes, and looks for a brick that stays dry. */
function checkWinnable({ line, rows }: Drawing): void {
  const isBreakable = (symbol: string): boolean => !'#.~'.includes(symbol);
  const cells = rows.map(({ symbols }) => [...symbols]);
  if (!cells.flat().some(isBreakable)) throw mistake(line, 'starts a level with no brick to break');

  const openRow = (): string[] => cells[0]!.map(() => '.');
  const field = [openRow(), ...cells, openRow()];
  function flood(row: number, col: number): void {
    if ('#~'.includes(field[row]?.[col] ?? '#')) return;
    field[row]![col] = '~';
    flood(row - 1, col);
    flood(row + 1, col);
    flood(row, col - 1);
    flood(row, col + 1);
  }
  flood(field.length - 1, 0);

  const dry = rows[cells.findIndex((row) => row.some(isBreakable))];
  if (dry) throw mistake(dry.line, 'has a brick that no ball can reach. Open a gap in the #');
}

function mistake(line: number, cause: string): Error {
  return new Error(`line ${line} ${cause}.`);
}
