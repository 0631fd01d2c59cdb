import { clone } from '@arcade/loop';
import type { Bot, Emit, Rules } from '@arcade/loop';
import { byTime, createSprite, defineCartridge, formatTime } from '@arcade/loop/cartridge';
import type { RichPainter } from '@arcade/loop/cartridge';
import { clamp, cos, lerp, type Vector } from '@arcade/loop/math';
import { color, flag, type Values } from '@arcade/loop/options';
import { addBox, addGrid, createWorld, moveCharacter, overlaps, stepWorld } from '@arcade/physics';
import type { Box, CellKind, World } from '@arcade/physics';

// Lengths are in pixels, and times in ticks.
const TILE = 16;
const [WIDTH, HEIGHT] = [24 * TILE, 14 * TILE];
const HERO = { width: 10, height: 14, run: 2.1, jump: 6, spring: 9.4, maxFall: 6.5 };
/** The change of speed in a tick. A jump keeps its run, as most terminals see one key at a time. */
const GRIP = { running: 0.6, stopping: 0.25, steering: 0.4, gliding: 0.02 };
const GRAVITY = 0.3;
/** A jump still counts this long after the hero has left a ledge, or this long before it lands. */
const GRACE_TICKS = 6;
const RESPAWN_TICKS = 40;
const TIME_LIMIT = 10 * 60 * 60;

/** The mountain. S is the start, F a checkpoint, G the goal and * a spring. `TILES` has the rest. */
const MAP = String.raw`
  ........................................
  ........................................
  ........................................
  ...................................G....
  ................................./####\.
  ...............................ab#######
  .......................===...###########
  ........./##\....===.........###########
  ......F./####\...............###########
  #....###########^^^^^^^^^^^^^###########
  #....###################################
  #....########..###..###..########......#
  #....########..###..###..######........#
  #....########..###..###..#####.........#
  #.......#####..###..###..####..........#
  #......................................#
  #......F......................F........#
  ##################################====##
  ##################################....##
  ##.....######.....########...####......#
  #........###........####...............#
  #......................................#
  #......................................#
  #......................................#
  #.....F..............F.................#
  #====####...........###.........###**###
  #....####^^^^^^^^^^^###^^^^^^^^^########
  #....###################################
  #.==.........###............####.....###
  #......................................#
  #......................................#
  #===............/##...##\..............#
  #............../###...###\.......F.....#
  #########...#######^^^######...####====#
  #########^^^################^^^####....#
  ###################################....#
  ###.....######........######.......===.#
  #......................................#
  #......................................#
  #............ab####\..........##...====#
  #..S.......ab#######\.....##..##.......#
  ############################^^##########
  ########################################
`
  .trim()
  .split(/\s+/);
const [COLS, ROWS] = [MAP[0]!.length, MAP.length];

/** A cell's value is the place of its sign in `SIGNS`. */
const TILES: Record<string, CellKind> = {
  '.': {},
  '#': {},
  '*': {},
  '=': { oneWay: 'top' },
  '/': { slope: [0, 1] },
  '\\': { slope: [1, 0] },
  a: { slope: [0, 0.5] },
  b: { slope: [0.5, 1] },
  '^': { response: 'pass', slope: [0.5, 0.5] },
  S: { response: 'pass' },
  F: { response: 'pass' },
  G: { response: 'pass' },
};
const SIGNS = Object.keys(TILES);
const CELLS = MAP.join('');

/** In tiles. Each goes there and back in one period, and is at its start at the tick `delay`. */
const MOVERS = [
  { kind: 'lift', col: 9, row: 25, cols: 3, rows: 0.5, dx: 8, dy: 0, period: 300, delay: 0 },
  { kind: 'lift', col: 23, row: 25, cols: 3, rows: 0.5, dx: 6, dy: 0, period: 300, delay: 170 },
  { kind: 'lift', col: 1, row: 17, cols: 4, rows: 0.5, dx: 0, dy: -8, period: 280, delay: 0 },
  { kind: 'press', col: 23, row: 11, cols: 2, rows: 4, dx: 0, dy: 2, period: 130, delay: 0 },
  { kind: 'press', col: 18, row: 11, cols: 2, rows: 4, dx: 0, dy: 2, period: 130, delay: 55 },
  { kind: 'press', col: 13, row: 11, cols: 2, rows: 4, dx: 0, dy: 2, period: 130, delay: 20 },
] as const;
type Mover = (typeof MOVERS)[number];

const [LEFT, RIGHT, JUMP, DOWN] = [1, 2, 4, 8];

const options = {
  checkpoints: flag(true, { label: { en: 'Checkpoints', es: 'Puntos de control' } }),
};
type Options = Values<typeof options>;

interface State {
  /** Its boxes are those of `MOVERS`, then the hero, and then the two sides of the map. */
  world: World;
  vx: number;
  vy: number;
  facing: number;
  onFloor: boolean;
  /** Whether letting go of the button still cuts the jump short. */
  isJumping: boolean;
  wasJumpHeld: boolean;
  /** The cell where the hero starts again. */
  checkpoint: number;
  camera: Vector;
  falls: number;
  outcome: 'won' | 'lost' | null;
  tick: number;
  ticksInAir: number;
  ticksSinceJumpPress: number;
  respawnIn: number;
}
type Event = Vector & { type: 'jump' | 'land' | 'spring' | 'checkpoint' | 'fall' | 'goal' };

const heroOf = ({ world }: State): Box => world.boxes[MOVERS.length]!;
const cellUnder = ({ x, y }: Vector): number =>
  Math.max(0, Math.floor(y / TILE)) * COLS + Math.floor(x / TILE);

function standingIn(cell: number): Vector {
  const y = (Math.floor(cell / COLS) + 1) * TILE - HERO.height / 2;
  return { x: ((cell % COLS) + 0.5) * TILE, y };
}

function placeOf({ col, row, cols, rows, dx, dy, period, delay }: Mover, tick: number): Vector {
  const way = (1 - cos((2 * Math.PI * (tick - delay)) / period)) / 2;
  return { x: (col + cols / 2 + dx * way) * TILE, y: (row + rows / 2 + dy * way) * TILE };
}

function cameraFor({ x, y }: Vector): Vector {
  const left = clamp(x - WIDTH / 2, 0, COLS * TILE - WIDTH);
  return { x: left, y: clamp(y - 0.6 * HEIGHT, 0, ROWS * TILE - HEIGHT) };
}

function buildMountain({ checkpoints }: Options, revision: number): World {
  // The game is one release younger than the physics.
  const world = createWorld({ revision: revision + 1 });
  const cells = Array.from(CELLS, (sign) =>
    SIGNS.indexOf(sign === 'F' && !checkpoints ? '.' : sign),
  );
  const cellKinds = Object.fromEntries([...Object.values(TILES).entries()].slice(1));
  const size = { cols: COLS, rows: ROWS, cellWidth: TILE, cellHeight: TILE };
  addGrid(world, { left: 0, top: 0, ...size, cells, cellKinds });
  for (const mover of MOVERS) {
    const size = { width: mover.cols * TILE, height: mover.rows * TILE };
    addBox(world, { ...placeOf(mover, 0), ...size, oneWay: mover.kind === 'lift' ? 'top' : null });
  }
  addBox(world, { ...standingIn(CELLS.indexOf('S')), width: HERO.width, height: HERO.height });
  for (const x of [-TILE / 2, (COLS + 0.5) * TILE]) {
    addBox(world, { x, y: 0, width: TILE, height: ROWS * TILE, fixed: true });
  }
  return world;
}

/** A platform carries the hero only if it has a velocity, so none is simply put in its place. */
function driveMovers({ world, tick }: State): void {
  MOVERS.forEach((mover, at) => {
    const box = world.boxes[at]!;
    const { x, y } = placeOf(mover, tick);
    box.vx = x - box.x;
    box.vy = y - box.y;
  });
}

function steer(state: State, input: number, emit?: Emit<Event>): void {
  const direction = (input & RIGHT ? 1 : 0) - (input & LEFT ? 1 : 0);
  state.facing = direction || state.facing;
  const [driven, idle] = state.onFloor
    ? [GRIP.running, GRIP.stopping]
    : [GRIP.steering, GRIP.gliding];
  const grip = direction === 0 ? idle : driven;
  state.vx += clamp(direction * HERO.run - state.vx, -grip, grip);
  const isJumpHeld = (input & JUMP) !== 0;
  state.ticksSinceJumpPress = isJumpHeld && !state.wasJumpHeld ? 0 : state.ticksSinceJumpPress + 1;
  state.wasJumpHeld = isJumpHeld;
  if (state.ticksSinceJumpPress < GRACE_TICKS && state.ticksInAir < GRACE_TICKS) {
    state.ticksSinceJumpPress = state.ticksInAir = GRACE_TICKS;
    state.vy = -HERO.jump;
    state.isJumping = true;
    emit?.({ type: 'jump', x: heroOf(state).x, y: heroOf(state).y });
  }
  const isCutShort = state.isJumping && !isJumpHeld && state.vy < 0;
  state.vy = Math.min(HERO.maxFall, state.vy + (isCutShort ? 2.5 * GRAVITY : GRAVITY));
}

function moveHero(state: State, input: number, emit?: Emit<Event>): void {
  const hero = heroOf(state);
  const move = { dx: state.vx, dy: state.vy, stepHeight: 4, drop: (input & DOWN) !== 0 };
  const { onFloor, onWall, onCeiling, crushed, floor } = moveCharacter(state.world, hero, move);
  const { x, y } = hero;
  if (onFloor && state.vy > 3) emit?.({ type: 'land', x, y });
  if (onFloor || onCeiling) state.vy = 0;
  if (onWall) state.vx = 0;
  state.onFloor = onFloor;
  state.ticksInAir = onFloor ? 0 : state.ticksInAir + 1;
  if (floor && CELLS[floor.cell] === '*') {
    state.vy = -HERO.spring;
    state.ticksInAir = GRACE_TICKS;
    state.isJumping = false;
    emit?.({ type: 'spring', x, y });
  }

  const touched = overlaps(state.world, hero).map(({ cell }) => cell);
  // A jump over a checkpoint counts too.
  const below = overlaps(state.world, { x, y: y + 2 * TILE, width: HERO.width, height: 4 * TILE });
  const checkpoint = below.find(
    ({ cell }) => CELLS[cell] === 'F' && cell !== state.checkpoint,
  )?.cell;
  if (touched.some((cell) => CELLS[cell] === 'G')) {
    state.outcome = 'won';
    emit?.({ type: 'goal', x, y });
  } else if (crushed || touched.some((cell) => CELLS[cell] === '^')) {
    state.respawnIn = RESPAWN_TICKS;
    state.falls++;
    emit?.({ type: 'fall', x, y });
  } else if (checkpoint !== undefined) {
    state.checkpoint = checkpoint;
    emit?.({ type: 'checkpoint', ...standingIn(checkpoint) });
  }
}

function step(state: State, input: number, emit?: Emit<Event>): void {
  if (state.outcome) return;
  if (++state.tick === TIME_LIMIT) state.outcome = 'lost';
  driveMovers(state);
  stepWorld(state.world);
  if (state.respawnIn === 0) {
    steer(state, input, emit);
    moveHero(state, input, emit);
  } else if (--state.respawnIn === RESPAWN_TICKS / 2) {
    // The camera gets the rest of the pause to travel there.
    Object.assign(heroOf(state), standingIn(state.checkpoint));
    state.vx = state.vy = 0;
  }
  const { x, y } = cameraFor(heroOf(state));
  state.camera = { x: lerp(state.camera.x, x, 0.15), y: lerp(state.camera.y, y, 0.15) };
}

/** How many tiles the hero is above the start. */
function heightOf(state: State): number {
  return Math.max(0, Math.round((standingIn(CELLS.indexOf('S')).y - heroOf(state).y) / TILE));
}

function climber(rules: Options, revision: number): Rules<State, Event> {
  return {
    init() {
      const checkpoint = CELLS.indexOf('S');
      const hero = { vx: 0, vy: 0, facing: 1, onFloor: true, isJumping: false, wasJumpHeld: false };
      const timers = { tick: 0, ticksInAir: 0, ticksSinceJumpPress: GRACE_TICKS, respawnIn: 0 };
      const run = { checkpoint, camera: cameraFor(standingIn(checkpoint)), falls: 0 };
      return { world: buildMountain(rules, revision), ...hero, ...timers, ...run, outcome: null };
    },
    step: (state, [input = 0], emit) => step(state, input, emit),
    isOver: ({ outcome }) => outcome !== null,
    status: (state) => ({
      over: state.outcome !== null,
      scores: [heightOf(state)],
      outcomes: [state.outcome],
      stats: { falls: state.falls },
    }),
  };
}

/** For each cell, the length of the way to the goal for someone who could fly. */
const DISTANCES = Array.from(CELLS, (sign) => (sign === 'G' ? 0 : Infinity));
for (const queue = [CELLS.indexOf('G')]; queue.length > 0;) {
  const cell = queue.shift()!;
  const sides = [cell - 1, cell + 1].filter(
    (side) => Math.abs((side % COLS) - (cell % COLS)) === 1,
  );
  for (const next of [...sides, cell - COLS, cell + COLS]) {
    if (DISTANCES[next] !== Infinity || CELLS[next] === '#') continue;
    DISTANCES[next] = DISTANCES[cell]! + 1;
    queue.push(next);
  }
}

/** The bot holds each input for this long, and tries this many moves before it waits instead. */
const MOVE_TICKS = 8;
const MAX_TRIES = 240;

/** A best-first search on copies of the game, for moves that end on a floor nearer to the goal. */
function planMoves(start: State): number[] {
  const distanceOf = (state: State): number => DISTANCES[cellUnder(heroOf(state))]!;
  const open = [{ state: start, moves: [] as number[], cost: 0 }];
  const seen = new Set<string>();
  for (let tries = 0; tries < MAX_TRIES && open.length > 0;) {
    const from = open.sort((one, other) => other.cost - one.cost).pop()!;
    const canJump = from.state.onFloor || (from.state.vy < 0 && from.state.wasJumpHeld);
    const walks = [LEFT, RIGHT, 0];
    for (const input of canJump ? [...walks, ...walks.map((walk) => walk | JUMP)] : walks) {
      tries++;
      const state = clone(from.state);
      for (let tick = 0; tick < MOVE_TICKS; tick++) step(state, input);
      const moves = [...from.moves, input];
      if (state.falls > start.falls) continue;
      const isNearer = state.onFloor && distanceOf(state) < distanceOf(start);
      if (state.outcome === 'won' || (isNearer && isSafe(state))) return moves;
      const key = `${cellUnder(heroOf(state))} ${Math.sign(state.vx)} ${Math.round(state.vy)}`;
      if (!seen.has(key)) open.push({ state, moves, cost: distanceOf(state) + moves.length / 2 });
      seen.add(key);
    }
  }
  return [0, 0];
}

/** Whether the hero could stop here for a moment, and neither slip off nor be crushed. */
function isSafe(state: State): boolean {
  const later = clone(state);
  for (let tick = 0; tick < 2 * MOVE_TICKS; tick++) step(later, 0);
  return later.falls === state.falls && (later.onFloor || later.vy < 0);
}

const bot: Bot<State, { moves: number[]; ticksLeft: number }> = {
  init: () => ({ moves: [], ticksLeft: 0 }),
  input(state, memory) {
    if (memory.ticksLeft-- === 0) {
      memory.ticksLeft = MOVE_TICKS - 1;
      memory.moves.shift();
      if (memory.moves.length === 0 && state.respawnIn === 0) memory.moves = planMoves(state);
    }
    return memory.moves[0] ?? 0;
  },
};

const looks = {
  rock: color('#6d5a72', { label: { en: 'Rock', es: 'Roca' } }),
  grass: color('#7bc86c', { label: { en: 'Grass', es: 'Hierba' } }),
  wood: color('#d9a066', { label: { en: 'Planks and lifts', es: 'Tablas y ascensores' } }),
  danger: color('#ff5277', { label: { en: 'Dangers', es: 'Peligros' } }),
};
type Looks = Values<typeof looks>;

/** Above this row is the sky, and below it the caves. */
const SKYLINE = 10;
const PEAKS = [-20, 160, 50, 62, 105, 120, 170, 44, 250, 128, 310, 76, 420, 150, 470, 90, 520, 160];
const BODY = ['.hhhh', '.hfff', 'pjjj.', 'pjjjf', '.jjj.'];
const HERO_COLORS = { h: '#ff7043', f: '#ffe0b2', j: '#ffd54f', p: '#4dd0e1', l: '#e8eaf6' };
const STANDING = createSprite([...BODY, '.l.l.', '.l.l.'], HERO_COLORS);
const STRIDING = createSprite([...BODY, 'll.ll', 'l...l'], HERO_COLORS);

function drawTile(painter: RichPainter, cell: number, state: State, colors: Looks): void {
  const [x, y] = [(cell % COLS) * TILE, Math.floor(cell / COLS) * TILE];
  const [right, bottom] = [x + TILE, y + TILE];
  const sign = CELLS[cell]!;
  const { slope } = TILES[sign]!;
  if (sign === '#' || sign === '*') {
    // The overlap hides the seams between tiles.
    painter.rect(x, y, TILE + 0.5, TILE + 0.5, { color: colors.rock });
    const speck = { color: '#000000', opacity: 0.14, detail: true };
    painter.rect(x + ((cell * 7) % 11), y + 5 + ((cell * 5) % 7), 4, 3, speck);
    const isBare = '.SFG'.includes(CELLS[cell - COLS]!);
    if (sign === '*') painter.rect(x, y, TILE, 6, { color: '#4dd0e1', round: 2 });
    else if (isBare) painter.rect(x, y, TILE + 0.5, 3, { color: colors.grass });
  } else if (sign === '^') {
    for (const at of [x, x + 8]) {
      painter.polygon([at, bottom, at + 4, y + 5, at + 8, bottom], { color: colors.danger });
    }
  } else if (slope) {
    const [leftY, rightY] = [bottom - slope[0] * TILE, bottom - slope[1] * TILE];
    const band = (depth: number): number[] => {
      const [underLeft, underRight] = [leftY, rightY].map((y) => Math.min(y + depth, bottom + 0.5));
      return [x, leftY, right + 0.5, rightY, right + 0.5, underRight!, x, underLeft!];
    };
    painter.polygon(band(2 * TILE), { color: colors.rock });
    painter.polygon(band(3.5), { color: colors.grass });
  } else if (sign === '=') {
    painter.rect(x, y, TILE - 1, 4, { color: colors.wood });
  } else if (sign === 'F' || sign === 'G') {
    const size = sign === 'G' ? 1.6 : 1;
    const color = sign === 'G' ? '#ffd54f' : cell === state.checkpoint ? colors.grass : '#90a4ae';
    painter.group({ x: x + 5, y: bottom, scale: size }, () => {
      painter.rect(0, -20, 1.5, 20, { color: '#cfd8dc', detail: true });
      painter.polygon([1.5, -20, 13, -15, 1.5, -10], { color });
    });
  }
}

function drawMover(painter: RichPainter, box: Box, { kind, row }: Mover, colors: Looks): void {
  const { id, x, y, width, height } = box;
  painter.group({ x: x - width / 2, y: y - height / 2, key: id }, () => {
    if (kind === 'lift') return painter.rect(0, 0, width, height, { color: colors.wood, round: 2 });
    const rod = y - height / 2 - row * TILE + 8;
    painter.rect(width / 2 - 3, -rod, 6, rod, { color: '#546e7a' });
    painter.rect(0, 0, width, height, { color: '#90a4ae', gradient: true });
    painter.rect(0, height - 5, width, 5, { color: colors.danger });
  });
}

function drawHero(painter: RichPainter, state: State): void {
  const { tick, vx, onFloor, facing, respawnIn } = state;
  if (respawnIn > RESPAWN_TICKS / 2) return;
  const { x, y } = heroOf(state);
  const sprite = !onFloor || (vx !== 0 && tick % 12 < 6) ? STRIDING : STANDING;
  const style = { scale: 2, flipX: facing < 0, key: 'hero' };
  painter.sprite(sprite, x - HERO.width / 2, y - HERO.height / 2, style);
}

// Lists of ZzFX parameters. Its sound designer plays and edits them.
const HOP = [0.5, 0.05, 260, 0, 0.03, 0.1, 1, 1.4, 12];
const THUD = [0.4, 0.1, 70, 0, 0.01, 0.06, 4];

export default defineCartridge({
  id: 'climber',
  revision: 2,
  title: { en: 'Climber', es: 'Escalada' },
  instructions: {
    en: 'Reach the flag on the summit as fast as you can. Hold Jump to jump higher. Spikes and presses send you back to your last flag.',
    es: 'Llega a la bandera de la cima lo más rápido que puedas. Mantén Saltar para subir más. Los pinchos y las prensas te devuelven a tu última bandera.',
  },
  options,
  looks,
  game: climber,
  bot: () => bot,
  ranking: byTime,
  progress: (state) => -DISTANCES[cellUnder(heroOf(state))]!,
  size: { width: WIDTH, height: HEIGHT, cell: TILE },
  controls: [
    { button: LEFT, role: 'left', continuous: true },
    { button: RIGHT, role: 'right', continuous: true },
    { button: DOWN, role: 'down', label: { en: 'Drop', es: 'Bajar' } },
    { button: JUMP, role: 'action', held: true, label: { en: 'Jump', es: 'Saltar' } },
  ],
  hud: (state) => [
    { label: { en: 'Time', es: 'Tiempo' }, value: formatTime(state.tick) },
    { label: { en: 'Height', es: 'Altura' }, value: `${heightOf(state)} m` },
    { label: { en: 'Falls', es: 'Caídas' }, value: state.falls },
  ],
  draw(painter, state, { looks: colors, ghost }) {
    const { camera, world } = state;
    painter.rect(0, 0, WIDTH, HEIGHT, { color: '#1c1830' });
    painter.group({ x: -camera.x / 3, y: -camera.y, key: 'sky' }, () => {
      painter.rect(0, 0, 2 * WIDTH, SKYLINE * TILE, { color: '#2b4a7a' });
      painter.polygon(PEAKS, { color: '#243a63' });
    });
    painter.group({ x: -camera.x, y: -camera.y, key: 'camera' }, () => {
      MOVERS.forEach((mover, at) => drawMover(painter, world.boxes[at]!, mover, colors));
      const [left, top] = [Math.floor(camera.x / TILE), Math.floor(camera.y / TILE)];
      for (let row = Math.max(0, top - 1); row < Math.min(ROWS, top + HEIGHT / TILE + 3); row++) {
        for (
          let col = Math.max(0, left - 1);
          col < Math.min(COLS, left + WIDTH / TILE + 2);
          col++
        ) {
          const cell = row * COLS + col;
          if (world.grids[0]!.cells[cell] !== 0) drawTile(painter, cell, state, colors);
        }
      }
      ghost?.draw(painter, drawHero);
      drawHero(painter, state);
    });
  },
  feedback({ type, x, y }, feedback, { camera }, { looks: colors }) {
    const sounds = { jump: HOP, land: THUD, spring: HOP } as const;
    if (type === 'jump' || type === 'land' || type === 'spring') {
      return feedback.sound(sounds[type], type === 'spring' ? 7 : 0);
    }
    feedback.burst(x - camera.x, y - camera.y, type === 'fall' ? colors.danger : colors.grass);
    feedback.sound(type === 'fall' ? 'miss' : type === 'goal' ? 'level' : 'bonus');
    if (type === 'fall') feedback.shake(0.5);
  },
});
