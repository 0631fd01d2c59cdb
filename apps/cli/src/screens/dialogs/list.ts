import type { Text } from '@arcade/loop/options';
import type { Command } from '@arcade/shell';
import type { CellBuffer } from '../../terminal/cell-buffer.ts';
import { palette } from '../../terminal/colors.ts';
import { gap, widthOf, wrap, type Line } from '../../terminal/line.ts';
import { say, terminalLabels } from '../labels.ts';
import { legendLines, quitEntry, commandEntry } from '../legend.ts';
import { MIN_TERMINAL_SIZE, type Scene, type SceneManager } from '../scene-manager.ts';
import { reportingErrors } from './message.ts';
import { createScrollList, type ScrollRow } from './scroll-list.ts';

/** What a key does on one row of a list. */
export interface RowAction<Result> {
  keys: readonly string[];
  label: Text;
  repeats?: boolean;
  /** It may show other scenes. The list comes back afterwards, unless this gives a result. */
  run: (() => Promise<Result | undefined>) | (() => void);
}

export interface ListRow<Result = never> {
  label: Text;
  value?: Text;
  /** Whether the value differs from its default. */
  isChanged?: boolean;
  /** Whether it cannot be chosen now. */
  isMuted?: boolean;
  /** Shown under the list while the row has the cursor. */
  note?: Text;
  /** A row with none is a heading. A click runs the first. */
  actions?: readonly RowAction<Result>[];
}

export interface ListConfig<Result> {
  title(): Text;
  /** Asked again after each action. */
  rows(): readonly ListRow<Result>[];
  /** The row on which the cursor starts. */
  start?: number;
  /** What is wrong, if anything. It takes the place of the rows' notes. */
  problem?(): string | undefined;
}

export const CHOOSE_KEYS = ['Enter', 'Space'];
const LIST_COLS = 56;
const NOTE_ROWS = 3;

/** Shows a list until an action gives a result, or until Escape. */
export async function showList<Result = never>(
  scenes: SceneManager,
  config: ListConfig<Result>,
): Promise<Result | undefined> {
  let rows = config.rows();
  const list = createScrollList(() => rows.map(scrollRow), config.start);

  function listScene(finish: (action?: RowAction<Result>) => void): Scene {
    const problem = config.problem?.();
    const isAvailable = (): boolean => true;
    const commands = (): Command[] => [
      ...(rows[list.index]?.actions ?? []).map((action) => ({
        ...action,
        id: 'action',
        isAvailable,
        run: () => finish(action),
      })),
      {
        id: 'back',
        keys: ['Escape'],
        label: terminalLabels.back,
        isAvailable,
        run: () => finish(),
      },
    ];

    function draw(buffer: CellBuffer): void {
      const col = Math.floor((buffer.cols - LIST_COLS) / 2);
      const note = wrap(problem ?? say(rows[list.index]?.note ?? ''), buffer.cols - 4);
      const legend = legendLines([...commands().map(commandEntry), quitEntry], buffer.cols);
      const noteRows = Math.max(NOTE_ROWS, problem ? Math.min(8, note.length) : 0);
      const height = Math.min(rows.length, buffer.rows - noteRows - 5);
      const title = [{ text: say(config.title()), color: palette.gold, bold: true }];
      const color = problem ? palette.alarm : palette.muted;
      buffer.centre(buffer, 0, title);
      list.draw(buffer, { col, row: 2, cols: LIST_COLS, rows: height });
      note
        .slice(0, noteRows)
        .forEach((text, at) => buffer.centre(buffer, height + 3 + at, [{ text, color }]));
      legend.forEach((line, at) => buffer.centre(buffer, buffer.rows - legend.length + at, line));
    }

    return {
      tickRate: 60,
      minSize: MIN_TERMINAL_SIZE,
      wantsMouse: true,
      update() {},
      draw,
      key(key) {
        scenes.runCommand([...commands(), ...list.commands], key);
        return false;
      },
      mouse(mouse) {
        if (list.mouse(mouse) && rows[list.index]?.actions?.length) commands()[0]!.run();
      },
      onBlur() {},
    };
  }

  for (; ; rows = config.rows()) {
    const action = await scenes.show<RowAction<Result> | undefined>(listScene);
    const result = action && (await reportingErrors(scenes, async () => action.run()));
    if (!action || result !== undefined) return result as Result | undefined;
  }
}

function scrollRow({
  label,
  value = '',
  isChanged,
  isMuted,
  actions,
}: ListRow<unknown>): ScrollRow {
  if (!actions)
    return {
      isHeading: true,
      line: [{ text: ` ${say(label).toUpperCase()}`, color: palette.muted }],
    };
  const color = isMuted ? palette.muted : palette.text;
  const right: Line = [{ text: `${say(value)} `, color: isChanged ? palette.gold : color }];
  const room = LIST_COLS - widthOf(right) - 3;
  const [name = '', ...rest] = wrap(say(label), Math.max(8, room - 2));
  const text = rest.length > 0 ? `${name}…` : name;
  return { line: [gap(3), { text, color }, gap(room - widthOf(text)), ...right] };
}
