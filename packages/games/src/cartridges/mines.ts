import { createRandom, shuffle, type Emit, type Random } from '@arcade/loop';
import { button, byTime, defineCartridge, defineLevels } from '@arcade/loop/cartridge';
import { defineRules, pointer } from '@arcade/loop/cartridge';
import type { HeldControls, NamedRules, PlayerControls, RichPainter } from '@arcade/loop/cartridge';
import { clamp, type Vector } from '@arcade/loop/math';
import { color, integer, type Values } from '@arcade/loop/options';

const CELL = 40;
/** A held arrow moves again after `delay` ticks, and then in every `interval`. */
const REPEAT = { delay: 15, interval: 4 };
const NONE = -1;

const controls = {
  cursor: pointer({ label: { en: 'Open', es: 'Abrir' }, secondary: { en: 'Flag', es: 'Bandera' } }),
  // These are for a keyboard or a gamepad. A finger needs none of them.
  left: button({ role: 'left', touch: false }),
  right: button({ role: 'right', touch: false }),
  up: button({ role: 'up', touch: false }),
  down: button({ role: 'down', touch: false }),
  open: button({ touch: false, label: { en: 'Open', es: 'Abrir' } }),
  flag: button({ keys: ['KeyF'], touch: false, label: { en: 'Flag', es: 'Bandera' } }),
};
type Player = PlayerControls<typeof controls>;

const options = {
  cols: integer(10, { min: 5, max: 30, label: { en: 'Columns', es: 'Columnas' } }),
  rows: integer(10, { min: 5, max: 20, label: { en: 'Rows', es: 'Filas' } }),
  mines: integer(14, { min: 1, max: 250, label: { en: 'Mines', es: 'Minas' } }),
};

const levels = defineLevels([
  { name: 'small', title: { en: 'Small', es: 'Pequeño' }, options: {} },
  {
    name: 'medium',
    title: { en: 'Medium', es: 'Mediano' },
    open: true,
    options: { cols: 16, rows: 16, mines: 40 },
  },
  {
    name: 'large',
    title: { en: 'Large', es: 'Grande' },
    open: true,
    options: { cols: 30, rows: 16, mines: 99 },
  },
]);

interface State {
  cols: number;
  rows: number;
  mineCount: number;
  /** Row by row, from the top left. */
  cells: ('closed' | 'flagged' | 'open')[];
  /** It is empty until the first cell is opened, so that this cell and those around it are safe. */
  mines: boolean[];
  /** For each cell, how many mines are around it. */
  counts: number[];
  opened: number;
  selected: number;
  /** The cell on which the mouse button went down. It opens if the button goes up there too. */
  pressed: number;
  exploded: number;
  arrowTicks: number;
  ticks: number;
  random: Random;
}
type Event = { type: 'open' | 'flood' | 'flag' | 'explode' | 'win'; cell: number };

function mines({
  cols,
  rows,
  mines: wanted,
}: Values<typeof options>): NamedRules<State, Event, typeof controls> {
  return defineRules({
    controls,
    init: (seed): State => ({
      ...{ cols, rows, mineCount: Math.min(wanted, cols * rows - 9), mines: [], counts: [] },
      ...{ opened: 0, pressed: NONE, exploded: NONE, arrowTicks: 0, ticks: 0 },
      cells: Array.from({ length: cols * rows }, () => 'closed'),
      selected: Math.floor(rows / 2) * cols + Math.floor(cols / 2),
      random: createRandom(seed),
    }),
    step(state, [player], emit: Emit<Event>) {
      const { cursor } = player;
      const { primary, secondary } = cursor;
      state.ticks++;
      if (cursor.moved || primary.pressed || secondary.pressed)
        state.selected = cellAt(state, cursor);
      moveByArrows(state, player);
      const isClick = primary.released && state.pressed === state.selected;
      if (primary.pressed) state.pressed = state.selected;
      if (primary.released) state.pressed = NONE;
      if (isClick || player.open.pressed) openOrChord(state, state.selected, emit);
      else if (secondary.pressed || player.flag.pressed) toggleFlag(state, state.selected, emit);
    },
    score: (state) => state.opened,
    outcome: (state) => (state.exploded !== NONE ? 'lost' : isCleared(state) ? 'won' : null),
    stats: (state) => ({ flags: countFlags(state) }),
  });
}

const isCleared = (state: State): boolean => state.opened === state.cells.length - state.mineCount;
const countFlags = ({ cells }: State): number => cells.filter((cell) => cell === 'flagged').length;

function cellOf({ cols, rows }: State, col: number, row: number): number {
  return clamp(row, 0, rows - 1) * cols + clamp(col, 0, cols - 1);
}

function cellAt(state: State, { x, y }: Vector): number {
  return cellOf(state, Math.floor(x / CELL), Math.floor(y / CELL));
}

function centreOf({ cols }: State, cell: number): Vector {
  return { x: ((cell % cols) + 0.5) * CELL, y: (Math.floor(cell / cols) + 0.5) * CELL };
}

/** The cells around one. With `only`, those that are closed, flagged or open. */
function around(state: State, cell: number, only?: State['cells'][number]): number[] {
  const { cols, rows, cells } = state;
  const [col, row] = [cell % cols, Math.floor(cell / cols)];
  const found: number[] = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
    for (let x = Math.max(0, col - 1); x <= Math.min(cols - 1, col + 1); x++) {
      const other = y * cols + x;
      if (other !== cell && (!only || cells[other] === only)) found.push(other);
    }
  }
  return found;
}

function moveByArrows(state: State, { left, right, up, down }: Player): void {
  const arrows = [left, right, up, down];
  const isWaiting = arrows.some(({ held }) => held) && !arrows.some(({ pressed }) => pressed);
  state.arrowTicks = isWaiting ? state.arrowTicks + 1 : 0;
  const repeats = state.arrowTicks >= REPEAT.delay && state.arrowTicks % REPEAT.interval === 0;
  const step = ({ held, pressed }: Player['left']): number => Number(repeats ? held : pressed);
  const [col, row] = [state.selected % state.cols, Math.floor(state.selected / state.cols)];
  state.selected = cellOf(state, col + step(right) - step(left), row + step(down) - step(up));
}

function layMines(state: State, first: number): void {
  const safe = [first, ...around(state, first)];
  const places = [...state.cells.keys()].filter((cell) => !safe.includes(cell));
  const chosen = new Set(shuffle(state.random, places).slice(0, state.mineCount));
  state.mines = state.cells.map((_, cell) => chosen.has(cell));
  state.counts = state.cells.map(
    (_, cell) => around(state, cell).filter((other) => chosen.has(other)).length,
  );
}

/** A chord opens all around a number that has its flags. */
function openOrChord(state: State, cell: number, emit: Emit<Event>): void {
  if (state.cells[cell] === 'closed') {
    if (state.mines.length === 0) layMines(state, cell);
    open(state, [cell], emit);
  } else if (state.cells[cell] === 'open') {
    const hasItsFlags = around(state, cell, 'flagged').length === state.counts[cell];
    if (hasItsFlags) open(state, around(state, cell, 'closed'), emit);
  }
}

/** A cell with no mine around it opens its neighbours too. */
function open(state: State, queue: number[], emit: Emit<Event>): void {
  const before = state.opened;
  for (const cell of queue) {
    if (state.cells[cell] !== 'closed') continue;
    if (state.mines[cell]) {
      state.exploded = cell;
      return emit({ type: 'explode', cell });
    }
    state.cells[cell] = 'open';
    state.opened++;
    if (state.counts[cell] === 0) queue.push(...around(state, cell, 'closed'));
  }
  if (state.opened === before) return;
  const type = isCleared(state) ? 'win' : state.opened > before + 3 ? 'flood' : 'open';
  emit({ type, cell: state.selected });
}

function toggleFlag(state: State, cell: number, emit: Emit<Event>): void {
  if (state.cells[cell] === 'open') return;
  state.cells[cell] = state.cells[cell] === 'closed' ? 'flagged' : 'closed';
  emit({ type: 'flag', cell });
}

interface Move {
  cell: number;
  isFlag: boolean;
}

/** The moves that the numbers on the board prove right. Like a person, it never looks at the mines. */
function sureMoves(state: State): Move[] {
  const clues = state.cells.flatMap((each, cell) => {
    const closed = each === 'open' ? around(state, cell, 'closed') : [];
    const left = (): number => state.counts[cell]! - around(state, cell, 'flagged').length;
    return closed.length > 0 ? [{ cell, closed, left: left() }] : [];
  });
  const plain = clues.flatMap(({ cell, closed, left }): Move[] => {
    if (left === 0) return [{ cell, isFlag: false }];
    return left === closed.length ? [{ cell: closed[0]!, isFlag: true }] : [];
  });
  if (plain.length > 0) return plain;
  // Where one number's cells are all among another's, the rest hold the difference.
  return clues.flatMap((large) =>
    clues.flatMap((small) => {
      if (!small.closed.every((cell) => large.closed.includes(cell))) return [];
      const rest = large.closed.filter((cell) => !small.closed.includes(cell));
      const left = large.left - small.left;
      return left === 0 || left === rest.length
        ? rest.map((cell) => ({ cell, isFlag: left > 0 }))
        : [];
    }),
  );
}

/** Makes the nearest sure move. If there is none, it guesses a cell with few numbers around it. */
function click(state: State): HeldControls<typeof controls> {
  const from = centreOf(state, state.selected);
  const effort = ({ cell }: Move): number => {
    const { x, y } = centreOf(state, cell);
    return Math.abs(x - from.x) + Math.abs(y - from.y);
  };
  const risk = ({ cell }: Move): number => around(state, cell, 'open').length;
  const guesses = state.cells.flatMap((each, cell) =>
    each === 'closed' ? [{ cell, isFlag: false }] : [],
  );
  const move =
    sureMoves(state).sort((one, other) => effort(one) - effort(other))[0] ??
    guesses.sort((one, other) => risk(one) - risk(other) || effort(one) - effort(other))[0];
  if (!move) return {};
  return {
    cursor: { ...centreOf(state, move.cell), primary: !move.isFlag, secondary: move.isFlag },
  };
}

const NUMBER_COLORS = ['#64b5f6', '#81c784', '#ff8a80', '#b39ddb', '#ffb74d', '#4dd0e1', '#f8bbd0'];
const FLOOR = '#12162a';
const PENNANT = [-9, -15, 14, -5, -9, 6];

const looks = {
  tile: color('#3d4a8f', { label: { en: 'Closed cells', es: 'Casillas cerradas' } }),
  flag: color('#ffd54f', { label: { en: 'Flags', es: 'Banderas' } }),
  mine: color('#ff5277', { label: { en: 'Mines', es: 'Minas' } }),
};

/** Draws a cell around the point 0, 0. */
function drawCell(
  painter: RichPainter,
  state: State,
  cell: number,
  colors: Values<typeof looks>,
): void {
  const { cells, counts, mines, exploded, pressed, selected } = state;
  const square = (inset: number, color: string, more: object = {}): void =>
    painter.rect(inset - CELL / 2, inset - CELL / 2, CELL - 2 * inset, CELL - 2 * inset, {
      color,
      round: 5,
      ...more,
    });
  const isLost = exploded !== NONE;
  const isFlagged = cells[cell] === 'flagged' || (isCleared(state) && mines[cell]);
  // A terminal has no gaps between the cells, so every second one is darker.
  const shade = ((cell % state.cols) + Math.floor(cell / state.cols)) % 2 === 0 ? 1 : 0.82;
  const isDown = pressed === selected && cell === pressed && !isFlagged;
  if (cells[cell] === 'open' || isDown) square(1.5, '#1c223e', { opacity: shade });
  else if (isFlagged) square(1.5, '#3a3222');
  else square(1.5, cell === exploded ? '#ffffff' : colors.tile, { opacity: shade });
  if (cell === selected && !isLost) square(1.5, '#ffffff', { opacity: 0.25 });

  const count = cells[cell] === 'open' ? counts[cell]! : 0;
  if (count > 0) {
    const color = NUMBER_COLORS[count - 1] ?? '#ffffff';
    painter.text(`${count}`, 0, 1, { color, size: 24, align: 'center' });
  } else if (isFlagged && isLost && !mines[cell]) {
    painter.text('×', 0, 1, { color: colors.mine, size: 30, align: 'center' });
  } else if (isFlagged) {
    painter.line(-9, -15, -9, 14, { color: '#e8eaf6', thickness: 2, detail: true });
    painter.polygon(PENNANT, { color: colors.flag });
  } else if (isLost && mines[cell]) {
    for (const [x, y] of [
      [13, 0],
      [0, 13],
      [9, 9],
      [9, -9],
    ] as const) {
      painter.line(-x, -y, x, y, { color: colors.mine, thickness: 2.5, detail: true });
    }
    painter.circle(0, 0, 9, { color: colors.mine });
  }
}

export default defineCartridge({
  id: 'mines',
  title: { en: 'Mines', es: 'Buscaminas' },
  instructions: {
    en: 'Open every cell that has no mine. A number counts the mines around it. Once they have flags, open the number to open the rest.',
    es: 'Abre todas las casillas sin mina. Un número cuenta las minas que lo rodean. Cuando tengan bandera, abre el número para abrir el resto.',
  },
  options,
  levels,
  looks,
  controls,
  game: mines,
  bot: (_, pace) => (state) =>
    state.ticks % (pace === 'human' ? 24 : 2) === 1 ? click(state) : {},
  ranking: byTime,
  progress: ({ opened }) => opened,
  size: ({ game: { options } }) => ({
    width: options.cols * CELL,
    height: options.rows * CELL,
    cell: CELL,
  }),
  hud: (state) => [
    {
      label: { en: 'Mines', es: 'Minas' },
      value: isCleared(state) ? 0 : state.mineCount - countFlags(state),
    },
    { label: { en: 'Time', es: 'Tiempo' }, value: Math.floor(state.ticks / 60) },
  ],
  draw(painter, state, { looks: colors }) {
    painter.rect(0, 0, state.cols * CELL, state.rows * CELL, { color: FLOOR });
    for (const cell of state.cells.keys()) {
      painter.group(centreOf(state, cell), () => drawCell(painter, state, cell, colors));
    }
  },
  feedback({ type, cell }, feedback, state, { looks: colors }) {
    const sounds = {
      open: 'move',
      flood: 'clear',
      flag: 'lock',
      explode: 'miss',
      win: 'level',
    } as const;
    const { x, y } = centreOf(state, cell);
    feedback.sound(sounds[type]);
    if (type === 'explode' || type === 'win')
      feedback.burst(x, y, type === 'win' ? colors.flag : colors.mine);
    if (type === 'explode') feedback.shake(1);
  },
});
