import { createMovement, parseBoard, place, type Board } from '@arcade/tetris-core';
import type { MovementOptions } from '@arcade/tetris-core';
import { fumenFromBoards, fumenFromPages } from '@arcade/tetris-core/fumen';
import { createSolver } from '@arcade/tetris-core/solver';
import type { PerfectClear, PerfectClearChance, Solver } from '@arcade/tetris-core/solver';
import { messageOf } from '@arcade/shell';
import { exitStatus, UsageError } from '../errors.ts';
import { print, printJson, warn } from '../output.ts';
import { readTextOrFile } from '../storage/text.ts';
import { createProgress, yieldToEventLoop } from '../terminal/progress.ts';
import { readFumenPage } from './arguments/fumen.ts';
import { readCount } from './arguments/numbers.ts';

interface SolveFlags {
  chance?: boolean;
  steps?: boolean;
  lines?: string;
  page?: string;
  hold: boolean;
  rotation?: string;
  halfTurn?: boolean;
  limit?: string;
  seconds?: string;
  json?: boolean;
}

interface Found {
  count: number;
  /** Those that the most queues can build. */
  best: PerfectClear[];
}

const FUMEN_COLS = 10;
const NODES_PER_SLICE = 200_000;
const SHOWN_UNSOLVED = 10;

/** Prints the perfect clears of a fumen's board, or the chance of one. */
export async function solve(
  fumen: string,
  pattern: string | undefined,
  flags: SolveFlags,
): Promise<void> {
  const limit = readCount('--limit', flags.limit, 1, 100_000) ?? 100;
  const seconds = readCount('--seconds', flags.seconds, 1, 86_400) ?? 60;
  const solver = await openSolver(fumen, pattern, flags);
  const { count, best } = await search(solver, seconds, limit);
  const chance = solver.chance();
  const solutions = best.map((solution) => ({
    fumen: flags.steps ? stepsOf(solver.board, solution) : fumenFromBoards([solution.picture]),
    queues: solution.queues,
    queue: solution.queue,
    order: solution.placements.map(({ name }) => name).join(''),
  }));

  const finished = solver.isFinished;
  if (flags.json) printJson({ finished, ...chance, ...(!flags.chance && { count, solutions }) });
  else {
    for (const { fumen, queues, order } of solutions) {
      const share = chance.total > 1 ? `${percent(queues, chance.total).padStart(7)}  ` : '';
      print(`${share}${order}  ${fumen}`);
    }
    summary(chance, count, finished).forEach((line) => print(line));
    if (count > limit) warn(`Only ${limit} solutions are shown. Raise --limit to see more.`);
  }
  if (finished) return;
  const advice = flags.chance ? '' : ', or add --chance, which is faster';
  warn(`The search stopped after ${seconds} s, before its end. Raise --seconds${advice}.`);
  process.exitCode = exitStatus.refused;
}

async function openSolver(
  fumen: string,
  pattern: string | undefined,
  flags: SolveFlags,
): Promise<Solver> {
  const { board, sequence, startHold } = await readFumenPage(fumen, flags.page);
  const quiz = sequence && `${flags.hold ? startHold : ''}${sequence}`;
  const queue = pattern === undefined ? quiz : await readTextOrFile(pattern);
  if (queue === undefined) {
    throw new UsageError(
      "This page of the fumen has no quiz. Add a queue such as TIOS, or a pattern such as '*p7'.",
    );
  }
  const rotation = flags.rotation?.toLowerCase() as MovementOptions['rotation'];
  try {
    return createSolver(parseBoard(board, { cols: FUMEN_COLS }), queue, {
      lines: readCount('--lines', flags.lines, 1, 20),
      hold: flags.hold,
      movement: createMovement({ rotation, halfTurn: flags.halfTurn ?? false }),
      list: !flags.chance,
    });
  } catch (cause) {
    throw cause instanceof RangeError ? new UsageError(messageOf(cause), { cause }) : cause;
  }
}

async function search(solver: Solver, seconds: number, limit: number): Promise<Found> {
  const deadline = performance.now() + 1000 * seconds;
  const progress = createProgress();
  const bestOf = (all: PerfectClear[]): PerfectClear[] =>
    all.sort((one, other) => other.queues - one.queues).slice(0, limit);
  let kept: PerfectClear[] = [];
  let count = 0;
  while (!solver.isFinished && performance.now() < deadline) {
    const found = solver.search(NODES_PER_SLICE);
    count += found.length;
    if (kept.push(...found) > 2 * limit) kept = bestOf(kept);
    const { solved, total } = solver.chance();
    const label = count > 0 ? counted(count, 'solution') : `${solved} of ${total} queues solved`;
    progress.show(solver.progress, label);
    await yieldToEventLoop();
  }
  progress.clear();
  return { count, best: bestOf(kept) };
}

function stepsOf(start: Board, { placements }: PerfectClear): string {
  const board = structuredClone(start);
  return fumenFromPages(
    placements.map((piece) => {
      const page = { board: structuredClone(board), piece };
      place(board, piece);
      return page;
    }),
  );
}

function summary(chance: PerfectClearChance, count: number, finished: boolean): string[] {
  const { lines, total, solved, unsolved } = chance;
  const goal = `perfect clear of ${counted(lines, 'line')}`;
  if (solved === 0) return [finished ? `There is no ${goal}.` : `No ${goal} was found yet.`];
  const atLeast = finished ? '' : 'at least ';
  const result = count > 0 ? [`A ${goal} has ${atLeast}${counted(count, 'solution')}.`] : [];
  if (total === 1) return count > 0 ? result : [`There is a ${goal}.`];
  const bound = solved === total ? '' : atLeast;
  const subject = count > 0 ? 'Its chance' : `The chance of a ${goal}`;
  result.push(`${subject} is ${bound}${percent(solved, total)} (${solved} of ${total} queues).`);
  if (finished && solved < total) {
    const more = unsolved.length > SHOWN_UNSOLVED ? ' and others' : '';
    result.push(`It fails for ${unsolved.slice(0, SHOWN_UNSOLVED).join(' ')}${more}.`);
  }
  return result;
}

/** It never rounds to 0% or 100%, which would claim too much. */
function percent(part: number, total: number): string {
  const share = (100 * part) / total;
  return `${(part === total ? 100 : Math.min(99.99, Math.max(0.01, share))).toFixed(2)}%`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
