import type { HudValue, Size } from '@arcade/loop/cartridge';
import { createView, type Binding, type Showing } from '@arcade/shell';
import { createEffects } from '../picture/effects.ts';
import { boxOf, placeField, type Field } from '../picture/field.ts';
import { paintField } from '../picture/painter.ts';
import { createTrails } from '../picture/trails.ts';
import { palette } from '../terminal/colors.ts';
import type { Box, Grid } from '../terminal/grid.ts';
import { gap, inRow, widthOf, type Line } from '../terminal/line.ts';
import { figure } from './card.ts';
import { keyLists, legendLine, type Entry } from './legend.ts';
import { drawBeside, drawPanel } from './panel.ts';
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
interface Trim {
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
  const withTrails = createTrails();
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
        const inColor = grid.depth !== 'none';
        cartridge.draw(inColor ? withTrails(painter) : painter, showing.state, view);
        effects.draw(painter, placed, inColor);
      });
      grid.frame(placed, palette.frame);

      const values = hud();
      const panel = placed.size.panel && boxOf(placed, placed.size.panel);
      const lists = keyLists(bindings);
      const inPanel = panel && drawPanel(grid, panel, values, lists);
      const title =
        placed.row > 0 ? [{ text: say(cartridge.title), color: palette.gold, bold: true }] : [];
      const top = [inPanel || values.length === 0 ? title : hudLine(values, grid.cols), badge];
      writeOnEdge(grid, placed, Math.max(0, placed.row - 1), inRow(top.filter(widthOf), 3));

      const hasKeys =
        inPanel === 'both' || ((panel || lists.length > 1) && drawBeside(grid, placed, lists));
      const keys = hasKeys || lists.length > 1 ? [] : lists.flat();
      const full = legendLine([...keys, ...commands]);
      const isBrief = widthOf(full) + 4 > placed.cols;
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
