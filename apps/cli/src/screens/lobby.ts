import { holderName } from '@arcade/online';
import {
  describeRules,
  labels,
  placings,
  seatStatus,
  spectatorCount,
  type Lobby,
  type Match,
} from '@arcade/shell';
import { palette } from '../terminal/colors.ts';
import { inRow, padded, widest, type Line } from '../terminal/line.ts';
import { heading, paragraph } from './card.ts';
import { say } from './labels.ts';

/** More seats than this stand in two columns, where those fit. */
const ONE_COLUMN = 4;

/** Says which side is the reader's. */
export function ownSeat({ cartridge, player }: Match): string {
  return say(player === undefined ? labels.watching : labels.ownSeat(cartridge, player));
}

/** Who is in each seat, with their ping, in at most `cols` columns. */
export function seatTable({ cartridge }: Match, lobby: Lobby, cols: number): Line[] {
  const cells = lobby.seats.map((seat, at): Line[] => {
    const isOwn = at === lobby.seat;
    const color = isOwn ? palette.accent : seat.holder === 'empty' ? palette.muted : palette.text;
    return [
      // A number would read as a place.
      ...(cartridge.seats
        ? [[{ text: say(cartridge.seats[at] ?? ''), color: palette.muted }]]
        : []),
      [{ text: say(holderName(seat, at)), color, bold: isOwn }],
      [{ text: seat.ping === undefined ? '' : `${seat.ping} ms`, color: palette.muted }],
      [{ text: say(seatStatus(seat)), color: seat.isReady ? palette.gold : palette.muted }],
      [{ text: at === lobby.owner ? say(labels.owner) : '', color: palette.muted }],
    ];
  });
  const table = inColumns(cells, cols);
  return lobby.spectators > 0
    ? [...table, ...paragraph(spectatorCount(lobby), palette.muted)]
    : table;
}

/** The places of the last game, if it had more than two players. */
export function placeTable(match: Match, cols: number): Line[] | undefined {
  const cells = placings(match).map(({ seat, place, name, note }): Line[] => {
    const isOwn = seat === match.player;
    return [
      [{ text: place, color: palette.gold }],
      [{ text: say(name), color: isOwn ? palette.accent : palette.text, bold: isOwn }],
      [{ text: say(note), color: palette.muted }],
    ];
  });
  return cells.length > 0 ? inColumns(cells, cols) : undefined;
}

function inColumns(cells: readonly Line[][], cols: number): Line[] {
  const rows = cells.map((row) =>
    inRow(
      row.map((cell, column) => padded(cell, widest(cells.map((each) => each[column]!)))),
      2,
    ),
  );
  const width = widest(rows);
  const height =
    rows.length > ONE_COLUMN && 2 * width + 4 <= cols ? Math.ceil(rows.length / 2) : rows.length;
  return rows
    .slice(0, height)
    .map((row, at) =>
      height < rows.length ? inRow([row, padded(rows[height + at] ?? [], width)], 4) : row,
    );
}

/** The reader's side, the rules, and the game's instructions. */
export function instructions(match: Match): Line[] {
  const { cartridge, nextGame } = match;
  const changes = describeRules(cartridge, nextGame).map(
    ({ label, value }) => `${say(label)}: ${say(value)}`,
  );
  return [
    ...heading(ownSeat(match), palette.accent),
    ...paragraph(changes.join(', ') || labels.standardRules, palette.muted),
    ...paragraph(cartridge.instructions),
  ];
}
