import type { Cartridge, HudValue, Size } from '@arcade/loop/cartridge';
import {
  createView,
  hudOf,
  type Binding,
  type DisplayPreferences,
  type Session,
} from '@arcade/shell';
import { createEffects } from '../renderer/effects.ts';
import { paintViewport } from '../renderer/painter.ts';
import { chooseViewport, edgesOf, neededSize, type Edge } from '../renderer/placement.ts';
import { createSnapper } from '../renderer/snap.ts';
import { createTrails } from '../renderer/trails.ts';
import { boxOf, type Viewport } from '../renderer/viewport.ts';
import { currentSettings, storedChanges } from '../storage/settings.ts';
import type { CellBuffer } from '../terminal/cell-buffer.ts';
import { palette } from '../terminal/colors.ts';
import { gap, inRow, widthOf, type Line } from '../terminal/line.ts';
import { hudSpans } from './card.ts';
import { currentLanguage, say } from './labels.ts';
import { helpEntry, keyLists, legendLine, type LegendEntry } from './legend.ts';
import { drawBeside, drawPanel } from './panel.ts';
import { MIN_TERMINAL_SIZE, type TerminalSize } from './scene-manager.ts';

/** Draws a session in a frame, with its HUD and its legend. */
export interface Display {
  /** It changes with the number of people who play. */
  readonly minSize: TerminalSize;
  /** Where the viewport was last drawn. */
  readonly viewport: Viewport | undefined;
  hud(): HudValue[];
  /** Plays one tick, and shows its events. */
  update(): void;
  draw(buffer: CellBuffer, decorations: Decorations): Viewport;
}

/** What a scene adds around the viewport. */
interface Decorations {
  bindings?: readonly Binding[];
  /** For the frame's lower edge. */
  commands?: readonly LegendEntry[];
  /** For the right of the frame's upper edge. */
  badge?: Line;
  /** Rows to leave free below the frame. */
  below?: number;
}

/** The player's stored preferences, with some looks of the moment on top. */
export function displayPreferences(cartridge: Cartridge, looks: object): DisplayPreferences {
  const { colorBlind } = currentSettings();
  const stored = storedChanges(cartridge, 'looks');
  return { language: currentLanguage(), colorBlind, looks: { ...stored, ...looks } };
}

export function createDisplay(session: Session, looks: object = {}): Display {
  const { cartridge } = session;
  const lookVariants =
    'compact' in cartridge.looks ? [looks, { compact: true, ...looks }] : [looks];
  const views = lookVariants.map((variant) =>
    createView(session, displayPreferences(cartridge, variant)),
  );
  const effects = createEffects();
  const withTrails = createTrails();
  const snapper = createSnapper();
  const sizes = (): Size[] => views.map((each) => cartridge.size(each));
  const hud = (): HudValue[] => hudOf(session, view);
  let view = views[0]!;
  let viewport: Viewport | undefined;

  return {
    get minSize() {
      return minSizeFor(sizes());
    },
    get viewport() {
      return viewport;
    },
    hud,
    update() {
      effects.update();
      for (const event of session.update()) {
        cartridge.feedback(event, effects.feedback, session.state, view);
      }
    },
    draw(buffer, { bindings = [], commands = [], badge = [], below = 0 }) {
      const offered = sizes();
      const placed = (viewport = chooseViewport(offered, buffer, below));
      view = views[offered.indexOf(placed.size)]!;
      paintViewport(
        buffer,
        placed,
        (painter) => {
          const inColor = buffer.depth !== 'none';
          cartridge.draw(inColor ? withTrails(painter) : painter, session.state, view);
          effects.draw(painter, placed, inColor);
        },
        snapper,
      );
      buffer.frame(placed, palette.frame);

      const [top, bottom] = edgesOf(placed, buffer);
      const values = hud();
      const panel = placed.size.panel && boxOf(placed, placed.size.panel);
      const lists = keyLists(bindings);
      const inPanel = panel && drawPanel(buffer, panel, values, lists);
      const title = [{ text: say(cartridge.title), color: palette.gold, bold: true }];
      const heads = inPanel || values.length === 0 ? [top.isInside ? [] : title] : hudLines(values);
      const withBadge = heads.map((head) => inRow([head, badge].filter(widthOf), 3));
      writeOnEdge(buffer, placed, top, [...withBadge, ...heads]);

      const hasKeys =
        inPanel === 'both' || ((panel || lists.length > 1) && drawBeside(buffer, placed, lists));
      const legends = legendsFor(hasKeys ? [] : lists, commands, placed.cols);
      if (bottom.isInside) drawRule(buffer, placed, bottom);
      writeOnEdge(buffer, placed, bottom, legends.map(legendLine));
      return placed;
    },
  };
}

/** What the least demanding of a game's layouts needs. */
function minSizeFor(sizes: readonly Size[]): TerminalSize {
  const needed = sizes.map(neededSize).map(({ cols, rows }) => ({
    cols: Math.max(MIN_TERMINAL_SIZE.cols, cols),
    rows: Math.max(MIN_TERMINAL_SIZE.rows, rows),
  }));
  return needed.sort((one, other) => one.cols * one.rows - other.cols * other.rows)[0]!;
}

/** The legend, from its fullest form to its shortest. Where keys are left out, `?` stands for them. */
function legendsFor(
  lists: readonly LegendEntry[][],
  commands: readonly LegendEntry[],
  viewportCols: number,
): (readonly LegendEntry[])[] {
  const full = [...lists.flat(), ...commands];
  const fits = lists.length === 1 && widthOf(legendLine(full)) + 4 <= viewportCols;
  const shorter = commands.map((_, at) => [helpEntry, ...commands.slice(at)]);
  return [...(fits || lists.length === 0 ? [full] : []), ...shorter];
}

/** The HUD, from its roomiest form to its values alone. */
function hudLines(values: readonly HudValue[]): Line[] {
  const spans = values.map(hudSpans);
  const pairs = spans.map(([label, value]) => [label, gap(1), value]);
  const alone = spans.map(([, value]) => [value]);
  return [inRow(pairs, 3), inRow(pairs, 1), inRow(alone, 2)];
}

/** Stands in for the frame's lower edge. */
function drawRule(buffer: CellBuffer, viewport: Viewport, edge: Edge): void {
  const box = { ...viewport, row: edge.row, rows: 1, cols: Math.min(viewport.cols, edge.cols) };
  box.col = Math.max(viewport.col, edge.col);
  buffer.fill(box, palette.background);
  buffer.write(box.col, box.row, [{ text: '─'.repeat(box.cols), color: palette.frame }]);
}

/** Writes the first of these lines that fits, in the middle of the game's part of an edge. */
function writeOnEdge(buffer: CellBuffer, viewport: Viewport, edge: Edge, lines: Line[]): void {
  const line = lines.find((each) => widthOf(each) + 2 <= edge.cols) ?? lines.at(-1) ?? [];
  if (widthOf(line) === 0) return;
  const cols = Math.min(edge.cols, widthOf(line) + 2);
  const around = edge.isInside ? edge : viewport;
  const col = Math.max(edge.col, around.col + Math.floor((around.cols - cols) / 2));
  buffer.fill({ col, row: edge.row, cols, rows: 1 }, palette.background);
  buffer.write(col + 1, edge.row, line, cols - 1);
}
