import { choice, data, flag, integer, number, text } from '@arcade/loop/options';
import type { Option, Text, Values } from '@arcade/loop/options';
import * as v from 'valibot';
import { splitRows } from './board-text.ts';
import { MAX_COLS, MAX_HIDDEN_ROWS, MAX_ROWS, MIN_COLS } from './board.ts';
import { movementOptions } from './movement-options.ts';

/** Every rule of a game, filled in. The README has a table of them. */
export type TetrisOptions = Values<typeof tetrisOptions>;

/** One player's handling. */
export type TetrisSettings = Values<typeof tetrisSettings>;

const MAX_POINTS = 1_000_000;
const MAX_ATTACK = 40;

function whole(initial: number, min: number, max: number, en: string, es: string): Option<number> {
  return integer(initial, { min, max, label: { en, es } });
}

function off(en: string, es: string): Option<boolean> {
  return flag(false, { label: { en, es } });
}

/** Names of pieces, which people also type with spaces or commas between them. */
function names(initial: string, maxLength: number, en: string, es: string): Option<string> {
  return text(initial, {
    maxLength,
    tidy: (typed) => typed.replace(/[\s,]/g, ''),
    label: { en, es },
  });
}

/** A list by lines or by combo. Past its end, its last entry holds. */
function table(initial: number[], max: number, label: Text): Option<readonly number[]> {
  const wanted = `it must be a list of 1 to 32 whole numbers from 0 to ${max}`;
  const entry = v.pipe(
    v.number(wanted),
    v.check((value) => Number.isInteger(value) && value >= 0 && value <= max, wanted),
  );
  const schema = v.pipe(v.array(entry, wanted), v.minLength(1, wanted), v.maxLength(32, wanted));
  return data<readonly number[]>(initial, { schema, label });
}

function points(initial: number[], en: string, es: string): Option<readonly number[]> {
  return table(initial, MAX_POINTS, { en, es });
}

function attack(initial: number[], en: string, es: string): Option<readonly number[]> {
  return table(initial, MAX_ATTACK, { en, es });
}

/** The schema of {@link tetris}'s options, with the classic rules as defaults, for a cartridge. */
// prettier-ignore
export const tetrisOptions = /* @__PURE__ */ (() => ({
  cols: whole(10, MIN_COLS, MAX_COLS, 'Columns', 'Columnas'),
  rows: whole(20, 4, MAX_ROWS, 'Rows', 'Filas'),
  hiddenRows: whole(0, 0, MAX_HIDDEN_ROWS, 'Hidden rows', 'Filas ocultas'),
  board: text('', {
    maxLength: 4000,
    multiline: true,
    tidy: (typed) => splitRows(typed).join('\n'),
    label: { en: 'Starting board', es: 'Tablero inicial' },
  }),
  lineGoal: whole(0, 0, 1_000_000, 'Lines to win', 'Líneas para ganar'),
  timeLimit: whole(0, 0, 86_400, 'Time limit (s)', 'Límite de tiempo (s)'),
  lockOut: off('Lose by locking above the board', 'Perder al fijar sobre el tablero'),

  ...movementOptions,
  turnAtSpawn: off('Turn at spawn', 'Giro al aparecer'),

  dealer: choice('random', { choices: ['random', 'bag'], label: { en: 'Dealer', es: 'Reparto' } }),
  pool: names('', 256, 'Pieces dealt', 'Piezas repartidas'),
  specialChance: number(0.08, {
    min: 0,
    max: 1,
    label: { en: 'Chance of a special piece', es: 'Probabilidad de pieza especial' },
  }),
  specialPool: names('+UY#', 256, 'Special pieces', 'Piezas especiales'),
  reward: names('1', 1, 'Reward for four lines', 'Premio por cuatro líneas'),
  sequence: names('', 100_000, 'Scripted pieces', 'Secuencia de piezas'),
  previews: whole(1, 0, 12, 'Next pieces shown', 'Piezas siguientes visibles'),
  hold: off('Hold', 'Reserva'),
  holdAtSpawn: off('Hold at spawn', 'Reserva al aparecer'),

  startLevel: whole(1, 1, 99, 'First level', 'Nivel inicial'),
  linesPerLevel: whole(10, 0, 1000, 'Lines a level', 'Líneas por nivel'),
  gravity: choice('classic', {
    choices: ['classic', 'guideline', 'instant', 'none'],
    label: { en: 'Gravity', es: 'Gravedad' },
  }),
  dropInterval: whole(1000, 1, 60_000, 'First drop interval (ms)', 'Intervalo de caída inicial (ms)'),
  dropIntervalStep: whole(90, 0, 60_000, 'Speed-up a level (ms)', 'Aceleración por nivel (ms)'),
  minDropInterval: whole(100, 1, 60_000, 'Shortest drop interval (ms)', 'Intervalo de caída mínimo (ms)'),
  softDrop: choice('steady', {
    choices: ['steady', 'gravity'],
    label: { en: 'Soft drop', es: 'Caída suave' },
  }),
  lockDelay: whole(0, 0, 3600, 'Lock delay (ticks)', 'Retardo de fijación (ticks)'),
  lockResets: whole(15, 0, 1000, 'Lock resets', 'Reinicios de fijación'),
  dropGuard: whole(0, 0, 60, 'Hard drop guard (ticks)', 'Protección de caída rápida (ticks)'),
  entryDelay: whole(0, 0, 120, 'Entry delay (ticks)', 'Retardo de entrada (ticks)'),
  clearDelay: whole(0, 0, 120, 'Clear delay (ticks)', 'Retardo de borrado (ticks)'),

  lineScores: points([100, 300, 500, 800], 'Points for lines', 'Puntos por líneas'),
  softDropScore: whole(1, 0, 1000, 'Points a soft-dropped row', 'Puntos por fila de caída suave'),
  hardDropScore: whole(2, 0, 1000, 'Points a hard-dropped row', 'Puntos por fila de caída rápida'),
  tSpins: off('T-spins', 'Giros en T'),
  spinScores: points([400, 800, 1200, 1600], 'Points for T-spins', 'Puntos por giros en T'),
  miniScores: points([100, 200, 400], 'Points for minis', 'Puntos por minis'),
  backToBack: off('Back-to-back', 'Jugadas consecutivas'),
  backToBackFactor: number(1.5, {
    min: 1,
    max: 10,
    label: { en: 'Back-to-back factor', es: 'Factor por consecutivas' },
  }),
  combos: off('Combos', 'Combos'),
  comboScore: whole(50, 0, MAX_POINTS, 'Points a combo step', 'Puntos por paso de combo'),
  perfectClears: off('Perfect clears', 'Limpiezas totales'),
  perfectScores: points([800, 1200, 1800, 2000], 'Points for perfect clears', 'Puntos por limpieza total'),
  perfectBackToBackScore: whole(3200, 0, MAX_POINTS, 'Points for a back-to-back perfect clear', 'Puntos por limpieza total consecutiva'),

  lineAttack: attack([0, 1, 2, 4], 'Attack for lines', 'Ataque por líneas'),
  spinAttack: attack([0, 2, 4, 6], 'Attack for T-spins', 'Ataque por giros en T'),
  miniAttack: attack([0, 0, 1], 'Attack for minis', 'Ataque por minis'),
  comboAttack: attack([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], 'Attack for combos', 'Ataque por combos'),
  backToBackAttack: whole(1, 0, MAX_ATTACK, 'Attack for back-to-back', 'Ataque por consecutivas'),
  perfectAttack: whole(10, 0, MAX_ATTACK, 'Attack for a perfect clear', 'Ataque por limpieza total'),
  garbageCap: whole(8, 1, MAX_ATTACK, 'Garbage rows a lock', 'Filas de basura por pieza'),
  garbageDelay: whole(20, 0, 3600, 'Garbage delay (ticks)', 'Retardo de la basura (ticks)'),
  garbageMess: number(0, {
    min: 0,
    max: 1,
    label: { en: 'Chance that the hole moves', es: 'Probabilidad de que cambie el hueco' },
  }),
}))();

/** The schema of a player's settings. Under any of them, a tap of one tick is one step. */
export const tetrisSettings = /* @__PURE__ */ (() => ({
  das: whole(10, 1, 60, 'Auto-repeat delay, DAS (ticks)', 'Retardo de repetición, DAS (ticks)'),
  arr: whole(2, 0, 30, 'Auto-repeat interval, ARR (ticks)', 'Intervalo de repetición, ARR (ticks)'),
  softDropFactor: whole(20, 1, 1200, 'Soft-drop factor', 'Factor de caída suave'),
}))();

/** The modern rules, as options: `tetris(guideline)`, or `tetris({ ...guideline, cols: 12 })`. */
export const guideline: Readonly<Partial<TetrisOptions>> = /* @__PURE__ */ Object.freeze({
  hiddenRows: 20,
  lockOut: true,
  rotation: 'srs',
  turnBack: true,
  halfTurn: true,
  spawn: 'above',
  turnAtSpawn: true,
  dealer: 'bag',
  specialChance: 0,
  reward: '',
  previews: 5,
  hold: true,
  holdAtSpawn: true,
  gravity: 'guideline',
  softDrop: 'gravity',
  lockDelay: 30,
  tSpins: true,
  backToBack: true,
  combos: true,
  perfectClears: true,
});
