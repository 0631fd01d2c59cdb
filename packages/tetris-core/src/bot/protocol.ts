import type { Json } from '@arcade/loop';
import * as v from 'valibot';
import { parseBoard } from '../board-text.ts';
import { EMPTY, GARBAGE, isBlocked, type Board, type Cell } from '../board.ts';
import { createMovement, pieceNamed, type Movement } from '../movement.ts';
import type { Piece } from '../piece.ts';
import { place, weightlessRoute } from '../placements.ts';
import { cellsAt, type Facing, type Pose } from '../shape.ts';
import { thinkingOf, type SearchOptions } from './player.ts';
import { search } from './search.ts';

/** A message of the Tetris Bot Protocol. */
export interface TbpMessage {
  readonly type: string;
  readonly [field: string]: Json;
}

/** The bot's end of the Tetris Bot Protocol, with no transport. */
export interface TbpBot {
  /** The message to send first, unprompted. */
  readonly info: TbpMessage;
  /**
   * Takes one parsed message, and gives those to send. Unknown types and fields are skipped.
   *
   * @throws Error for a known message that is malformed or out of turn. The bot is then unchanged.
   */
  receive(message: unknown): TbpMessage[];
  /** Whether `quit` has come. */
  readonly done: boolean;
}

/** How a protocol bot thinks, and what it says of itself. */
export interface TbpOptions extends SearchOptions {
  /** The version in its `info`. */
  version?: string;
}

interface Table {
  board: Board;
  queue: string[];
  held: string | null;
}

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;
const MAX_QUEUE = 1000;
/** A frontend with other kicks or another spawn takes the first of these that it can play. */
const SUGGESTIONS = 5;

const schemas = /* @__PURE__ */ (() => {
  const piece = v.picklist([...'IOTSZJL']);
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(39));
  const row = v.pipe(v.array(v.nullable(v.string())), v.length(10));
  const location = v.object({
    type: piece,
    orientation: v.picklist(ORIENTATIONS),
    x: whole,
    y: whole,
  });
  return {
    any: v.object({ type: v.string() }),
    start: v.object({
      hold: v.nullish(piece, null),
      queue: v.pipe(v.array(piece), v.maxLength(MAX_QUEUE)),
      board: v.pipe(v.array(row), v.maxLength(40)),
    }),
    play: v.object({ move: v.object({ location }) }),
    new_piece: v.object({ piece }),
  };
})();

/** A bot for a frontend that speaks the Tetris Bot Protocol: SRS on 10 × 40, with hold. */
export function createTbpBot(options: TbpOptions = {}): TbpBot {
  const { version = '1' } = options;
  const thinking = thinkingOf(options);
  const movement = createMovement({ spawn: 'above' });
  let table: Table | undefined;
  let done = false;

  function started(type: string): Table {
    if (!table) throw new Error(`The message "${type}" came with no game. Send "start" first.`);
    return table;
  }

  function suggest({ board, queue, held }: Table): TbpMessage {
    const found =
      queue.length > 0 ? search(movement, { board, queue, held, hold: 'now' }, thinking) : [];
    const moves = found.slice(0, SUGGESTIONS).map(({ placement }) => ({
      location: locationOf(movement, placement),
      spin: placement.name === 'T' ? weightlessRoute(board, placement, movement)!.spin : 'none',
    }));
    return { type: 'suggestion', moves };
  }

  function receive(message: unknown): TbpMessage[] {
    const { type } = read(schemas.any, message, 'A message');
    const subject = `The message "${type}"`;
    if (type === 'rules') return [{ type: 'ready' }];
    if (type === 'suggest') return [suggest(started(type))];
    if (type === 'start') table = tableOf(read(schemas.start, message, subject));
    else if (type === 'play')
      play(movement, started(type), read(schemas.play, message, subject).move.location);
    else if (type === 'new_piece') enqueue(table, read(schemas.new_piece, message, subject).piece);
    else if (type === 'stop') table = undefined;
    else if (type === 'quit') done = true;
    return [];
  }

  return {
    info: { type: 'info', name: 'Arcade', version, author: 'Arcade contributors', features: [] },
    receive,
    get done() {
      return done;
    },
  };
}

function read<Value>(
  schema: v.GenericSchema<unknown, Value>,
  given: unknown,
  subject: string,
): Value {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = v.getDotPath(issue) ?? 'its top';
  const cause = issue.message.slice(0, 200).replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
  throw new Error(`${subject} has a mistake at ${where}: ${cause}.`);
}

function tableOf({ board, queue, hold }: v.InferOutput<typeof schemas.start>): Table {
  const rows = board.map((row) => row.map((cell) => (cell === null ? EMPTY : GARBAGE)).join(''));
  return { board: parseBoard(rows.reverse()), queue, held: hold };
}

/** A piece may still be announced after `stop`, when there is no queue for it. */
function enqueue(table: Table | undefined, piece: string): void {
  if (table?.queue.length === MAX_QUEUE) {
    throw new Error(`The queue holds at most ${MAX_QUEUE} pieces. Play some first.`);
  }
  table?.queue.push(piece);
}

type Location = v.InferOutput<typeof schemas.play>['move']['location'];

/** A move with a piece other than the one in play is a hold. */
function play(movement: Movement, table: Table, { type: name, orientation, x, y }: Location): void {
  const { board, queue, held } = table;
  const [current, second] = queue;
  if (current === undefined || (name !== current && name !== (held ?? second))) {
    throw new Error(`The move plays ${name}, which is neither in play nor one hold away.`);
  }
  const facing = ORIENTATIONS.indexOf(orientation) as Facing;
  const kind = pieceNamed(movement, name);
  const centre = centreOf(kind, facing);
  const cells = cellsAt(kind.shapes[facing]!, x - centre.x, y - centre.y);
  if (cells.some((cell) => isBlocked(board, cell.x, cell.y) || cell.y >= 40)) {
    throw new Error(`The move puts ${name} at (${x}, ${y}), where it does not fit.`);
  }
  place(board, { name, cells });
  queue.splice(0, name !== current && held === null ? 2 : 1);
  if (name !== current) table.held = current;
}

function locationOf(movement: Movement, { name, facing, x, y }: Pose): Location {
  const centre = centreOf(pieceNamed(movement, name), facing);
  return { type: name, orientation: ORIENTATIONS[facing], x: x + centre.x, y: y + centre.y };
}

/** The protocol locates a piece by one of its cells, which turns with it. This is that cell. */
function centreOf({ name, box, shapes }: Piece, facing: Facing): Cell {
  const last = box - 1;
  let x = name === 'O' ? 0 : 1;
  let y = last - 1;
  for (let turns = 0; turns < facing; turns++) [x, y] = [y, last - x];
  const { left, bottom } = shapes[facing]!;
  return { x: x - left, y: y - bottom };
}
