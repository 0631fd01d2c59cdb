import { clone, createRandom, shuffle } from '@arcade/loop';
import {
  boardText,
  guideline,
  keysTo,
  parseBoard,
  place,
  placements,
  tetris,
} from '@arcade/tetris-core';
import type { Board, Placement } from '@arcade/tetris-core';
import { bcts, evaluate } from '@arcade/tetris-core/bot';
import { init, update, type Action, type Game } from 'react-tetris/lib/models/Game.js';
import type { Piece } from 'react-tetris/lib/models/Matrix.js';
import type { Contender } from '../measure.ts';

/** One piece of the script, as each engine is told to play it. */
interface Move {
  name: Piece;
  keys: number[];
  actions: Action[];
}

const TURNS: Action[][] = [
  [],
  ['FLIP_CLOCKWISE'],
  ['FLIP_COUNTERCLOCKWISE'],
  ['FLIP_CLOCKWISE', 'FLIP_CLOCKWISE'],
];

/** Every turn and shift before a hard drop, the shortest first. */
const DROPS: Action[][] = TURNS.flatMap((turns) =>
  Array.from({ length: 11 }, (_, at): Action[] => [
    ...turns,
    ...new Array<Action>(Math.abs(at - 5)).fill(at < 5 ? 'MOVE_LEFT' : 'MOVE_RIGHT'),
    'HARD_DROP',
  ]),
).sort((one, other) => one.length - other.length);

/** Both engines, each ready to play the same pieces to the same places. */
export function scriptedRivals(pieces: number): Contender[] {
  const script = writeScript(pieces);
  const sequence = script.map(({ name }) => name).join('');
  // One level throughout, as the rival's reducer has no gravity to speed up.
  const game = tetris({ ...guideline, sequence, linesPerLevel: 0 });
  const inputs = script
    .flatMap(({ keys }) => keys)
    .flatMap((key, at, keys) => (key === keys[at - 1] ? [0, key] : [key]));
  const held = [0];

  function playOurs(): { lines: number; rows: string } {
    const state = game.init(1);
    for (const input of inputs) {
      held[0] = input;
      game.step(state, held);
    }
    return { lines: state.lines, rows: boardText(state.board).join('') };
  }
  function playTheirs(): { lines: number; rows: string } {
    let state = init();
    for (const { name, actions } of script) state = playMove(state, name, actions);
    return { lines: state.lines, rows: rowsOf(state) };
  }
  if (JSON.stringify(playOurs()) !== JSON.stringify(playTheirs())) {
    throw new Error('The two engines ended the script on different boards.');
  }
  return [
    { name: 'arcade', run: () => (playOurs(), pieces) },
    { name: 'react-tetris', run: () => (playTheirs(), pieces) },
  ];
}

/** react-tetris deals from Math.random, so the script's piece takes the place of the one dealt. */
function playMove(start: Game, name: Piece, actions: readonly Action[]): Game {
  let state = start;
  state.piece.piece = name;
  for (const action of actions) state = update(state, action);
  return state;
}

function rowsOf({ matrix }: Game): string {
  return matrix.flatMap((row) => row.map((cell) => cell ?? '.')).join('');
}

function after(board: Board, placement: Placement): string {
  const copy = clone(board);
  place(copy, placement);
  return boardText(copy).join('');
}

/** Bags of seven, each piece at the best place that both engines reach with a plain drop. */
function writeScript(pieces: number): Move[] {
  const random = createRandom(1);
  const board = parseBoard([]);
  const script: Move[] = [];
  let theirs = init();
  let bag: Piece[] = [];
  while (script.length < pieces) {
    if (bag.length === 0) bag = shuffle<Piece>(random, ['I', 'O', 'T', 'S', 'Z', 'J', 'L']);
    const name = bag.pop()!;
    const ends = DROPS.map((actions) => rowsOf(playMove(theirs, name, actions)));
    const [best] = placements(board, name)
      .filter((placement) => ends.includes(after(board, placement)))
      .sort((one, other) => evaluate(board, other, bcts) - evaluate(board, one, bcts));
    const actions = DROPS[ends.indexOf(after(board, best!))]!;
    script.push({ name, actions, keys: keysTo(board, best!)! });
    theirs = playMove(theirs, name, actions);
    place(board, best!);
  }
  return script;
}
