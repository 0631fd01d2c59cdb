import { OptionError, parseOptions } from '@arcade/loop/options';
import { parseBoard } from './board-text.ts';
import { createBoard, EMPTY, GARBAGE, type Board } from './board.ts';
import { entryPose, movementOf, pieceNamed, type Movement } from './movement.ts';
import { tetrisOptions, type TetrisOptions } from './options.ts';

/** A game's options and its pieces: what bots, drawings and operations need of it. */
export interface TetrisRules {
  /** Every option. A cartridge replaces `options` with its own, and leaves these. */
  readonly rules: TetrisOptions;
  /** The game's pieces, kicks and spawn, for {@link placements}. */
  readonly movement: Movement;
}

type NamesKey = 'pool' | 'specialPool' | 'reward' | 'sequence';

/** Checks each option, then that they agree with one another. */
export function readRules(given: unknown): TetrisRules {
  const options = parseOptions(tetrisOptions, given, 'tetris');
  const movement = movementOf(options);
  for (const name of Object.keys(options.kicks).join('').replace('*', '')) {
    if (!movement.names.includes(name)) refuseName('kicks', name, movement);
  }
  const rules = Object.freeze({
    ...options,
    pool: dealtNames(options, 'pool', movement),
    specialPool: dealtNames(options, 'specialPool', movement),
    reward: dealtNames(options, 'reward', movement),
    sequence: dealtNames(options, 'sequence', movement),
    board: tidyBoard(options.board, movement),
  });
  for (const name of new Set(poolOf(rules))) checkRoom(rules, 'pieces', name, movement);
  return { rules, movement };
}

/** What the dealer draws from: `pool`, or else the game's own pieces, or else the seven. */
export function poolOf(rules: TetrisOptions): string {
  return rules.pool || Object.keys(rules.pieces).join('') || 'IOTSZJL';
}

export function startingBoard(rules: TetrisOptions): Board {
  try {
    return parseBoard(rules.board, rules);
  } catch (error) {
    return refuse('board', `has a mistake: ${(error as Error).message}`);
  }
}

function refuse(key: string, cause: string): never {
  throw new OptionError(`The option "${key}" for tetris ${cause}`, key);
}

function refuseName(key: string, name: string, movement: Movement): never {
  const shown = /[!-~]/.test(name) ? `"${name}"` : 'a character';
  refuse(key, `has ${shown}, which is no piece. Use these: ${movement.names.join(' ')}`);
}

/** A lower-case letter stands for its capital, unless it names a piece itself. */
function knownName(key: string, typed: string, movement: Movement): string {
  const name = movement.names.includes(typed) ? typed : capital(typed);
  return movement.names.includes(name) ? name : refuseName(key, typed, movement);
}

function capital(typed: string): string {
  return typed.replace(/[a-z]/, (letter) => letter.toUpperCase());
}

/** A starting board with `_` as `.`, and letters in the case of the pieces that they name. */
function tidyBoard(text: string, movement: Movement): string {
  const cells = [EMPTY, GARBAGE, ...movement.names];
  function tidyCell(typed: string, column: number, row: number): string {
    const cell = [typed, capital(typed), typed === '_' && EMPTY].find(
      (one) => one && cells.includes(one),
    );
    if (cell) return cell;
    const place = `Character ${column + 1} of row ${row + 1}`;
    return refuse('board', `has a mistake: ${place} is no cell. Use these: ${cells.join(' ')}`);
  }
  const rows = text.split('\n');
  return rows
    .map((line, row) => line.replace(/./gs, (typed, at: number) => tidyCell(typed, at, row)))
    .join('\n');
}

function dealtNames(options: TetrisOptions, key: NamesKey, movement: Movement): string {
  const names = options[key].replace(/./gs, (typed) => knownName(key, typed, movement));
  for (const name of new Set(names)) checkRoom(options, key, name, movement);
  return names;
}

function checkRoom(options: TetrisOptions, key: string, name: string, movement: Movement): void {
  if (entryPose(movement, createBoard(options), pieceNamed(movement, name))) return;
  const size = `${options.cols} × ${options.rows}`;
  refuse(key, `has the piece "${name}", which cannot spawn on ${size}. Use a larger board.`);
}
