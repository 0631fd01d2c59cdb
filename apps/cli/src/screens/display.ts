import type { HudValue, Size } from '@arcade/loop/cartridge';
import { createView, type Binding, type Showing } from '@arcade/shell';
import { createEffects } from '../picture/effects.ts';
import { boxOf, placeField, type Field } from '../picture/field.ts';
import { paintField } from '../picture/painter.ts';
import { palette } from '../terminal/colors.ts';
import type { Box, Grid } from '../terminal/grid.ts';
import { gap, inRow, widest, widthOf, type Line } from '../terminal/line.ts';
import { figure, figures } from './card.ts';
import { controlEntries, legendColumn, legendLine, type Entry } from './legend.ts';
import { LEAST_ROOM, type Room } from './stage.ts';
import { language, say } from './words.ts';

/** A game in its frame, with its HUD and its keys, whoever moves it. */
export interface Display {
  readonly room: Room;
  /** Where the field was last drawn. */
  readonly field: Field | undefined;
  hud(): HudValue[];
  /** Plays one tick, and shows its events. */
  update(): void;
  draw(grid: Grid, trim: Trim): Field;
}

/** What a scene adds around the field. */
export interface Trim {
  bindings?: readonly Binding[];
  /** For the frame's lower edge. */
  commands?: readonly Entry[];
  /** For the right of the frame's upper edge. */
  badge?: Line;
  /** Rows to leave free below the frame. */
  below?: number;
}

export function createDisplay(showing: Showing, looks: object = {}): Display {
  const { cartridge } = showing;
  const tastes = 'compact' in cartridge.looks ? [looks, { compact: true, ...looks }] : [looks];
  const views = tastes.map((taste) => createView(showing, { language, looks: taste }));
  const effects = createEffects();
  const sizes = (): Size[] => views.map((each) => cartridge.size(each));
  const hud = (): HudValue[] => cartridge.hud(showing.state, view);
  let view = views[0]!;
  let field: Field | undefined;

  return {
    room: roomFor(sizes().at(-1)!),
    get field() {
      return field;
    },
    hud,
    update() {
      effects.update();
      for (const event of showing.update()) {
        cartridge.feedback(event, effects.feedback, showing.state, view);
      }
    },
    draw(grid, { bindings = [], commands = [], badge = [], below = 0 }) {
      const offered = sizes();
      const placed = (field = frameField(offered, grid, below));
      view = views[offered.indexOf(placed.size)]!;
      paintField(grid, placed, (painter) => {
        cartridge.draw(painter, showing.state, view);
        effects.draw(painter, placed, grid.depth !== 'none');
      });
      grid.frame(placed, palette.frame);

      const values = hud();
      const panel = placed.size.panel && drawHud(grid, boxOf(placed, placed.size.panel), values);
      const title =
        placed.row > 0 ? [{ text: say(cartridge.title), color: palette.gold, bold: true }] : [];
      const top = [panel || values.length === 0 ? title : hudLine(values, grid.cols), badge];
      writeOnEdge(grid, placed, Math.max(0, placed.row - 1), inRow(top.filter(widthOf), 3));

      const keys = drawKeys(grid, placed, panel, bindings) ? [] : controlEntries(bindings, 1);
      const full = legendLine([...keys, ...commands]);
      const isBrief = widthOf(full) + 4 > placed.cols || bindings.some(({ player }) => player > 0);
      writeOnEdge(grid, placed, placed.row + placed.rows, isBrief ? legendLine(commands) : full);
      return placed;
    },
  };
}

/** A game on a grid needs a pixel for each cell, and the frame's lower edge. */
function roomFor({ width, height, cell = Infinity }: Size): Room {
  return {
    cols: Math.max(LEAST_ROOM.cols, Math.ceil(width / cell)),
    rows: Math.max(LEAST_ROOM.rows, Math.ceil(height / cell / 2) + 1),
  };
}

/**
 * Places the first size inside a whole frame. To reach two pixels a cell, a game on a grid gives
 * up the frame's sides and top, then the rows below, and then takes the next size.
 */
function frameField(sizes: readonly Size[], { cols, rows }: Grid, below: number): Field {
  const size = sizes[0]!;
  if (!size.cell)
    return placeField(size, { col: 1, row: 1, cols: cols - 2, rows: rows - 2 - below });
  const boxes = [
    { col: 0, row: 1, cols, rows: rows - 2 - below },
    { col: 0, row: 0, cols, rows: rows - 1 - below },
    { col: 0, row: 0, cols, rows: rows - 1 },
  ];
  const fields = sizes.flatMap((each) => boxes.map((box) => placeField(each, box)));
  const withCell = (pixels: number): Field | undefined =>
    fields.find((field) => field.scaleX * (field.size.cell ?? 0) > pixels - 1e-9);
  return withCell(2) ?? withCell(1) ?? fields[0]!;
}

function hudLine(values: readonly HudValue[], cols: number): Line {
  const pairs = values.map(figure).map(([label, value]) => [label, gap(1), value]);
  return inRow(pairs, widthOf(inRow(pairs, 3)) + 4 > cols ? 1 : 3);
}

function writeOnEdge(grid: Grid, field: Box, row: number, line: Line): void {
  if (widthOf(line) > 0) grid.centre(field, row, [gap(1), ...line, gap(1)]);
}

/** Writes the HUD in the roomiest form that fits the panel, and returns what is left of it. */
function drawHud(grid: Grid, panel: Box, values: readonly HudValue[]): Box | undefined {
  const stacked = values.map(figure).map((spans) => spans.map((span): Line => [span]));
  const forms = [
    stacked.flatMap((lines) => [...lines, []]).slice(0, -1),
    stacked.flat(),
    figures(values, Math.min(panel.cols, 20)),
  ];
  const lines = forms.find((form) => form.length <= panel.rows && widest(form) <= panel.cols);
  if (!lines) return undefined;
  lines.forEach((line, index) => grid.write(panel.col, panel.row + index, line));
  return { ...panel, row: panel.row + lines.length + 1, rows: panel.rows - lines.length - 1 };
}

/** Lists each player's keys in the panel or beside the field. Returns whether there was room. */
function drawKeys(
  grid: Grid,
  field: Field,
  panel: Box | undefined,
  bindings: readonly Binding[],
): boolean {
  const lists = [0, 1]
    .map((seat) =>
      legendColumn(
        controlEntries(
          bindings.filter(({ player }) => player === seat),
          1,
        ),
        1,
      ),
    )
    .filter((lines) => lines.length > 0);
  const left = { ...field, col: field.col - 2 - widest(lists[0] ?? []), cols: field.col - 2 };
  const right = {
    ...field,
    col: field.col + field.cols + 2,
    cols: grid.cols - field.col - field.cols - 2,
  };
  const choices = lists.length === 1 ? [[panel], [field.size.panel && right]] : [[left, right]];
  const boxes = choices.find((choice) =>
    lists.every((lines, seat) => {
      const box = choice[seat];
      return box && lines.length <= box.rows && widest(lines) <= box.cols;
    }),
  );
  lists.forEach((lines, seat) => {
    const box = boxes?.[seat];
    if (box)
      lines.forEach((line, at) =>
        grid.write(box.col, box.row + box.rows - lines.length + at, line),
      );
  });
  return boxes !== undefined;
}
