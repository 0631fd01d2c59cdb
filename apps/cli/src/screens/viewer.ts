import { formatTime } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { encodeReplay } from '@arcade/loop/replay';
import {
  availableCommand,
  boardLabels,
  createRound,
  formatScores,
  raceAgainst,
  type Round,
  viewerCommands,
  type Viewer,
  type ViewerCommandId,
} from '@arcade/shell';
import { edgesOf } from '../renderer/placement.ts';
import type { Viewport } from '../renderer/viewport.ts';
import { palette } from '../terminal/colors.ts';
import type { CellRect, CellBuffer } from '../terminal/cell-buffer.ts';
import { gap, padded, widthOf, type Line } from '../terminal/line.ts';
import { TEXT_COLS } from './card.ts';
import { createDisplay } from './display.ts';
import {
  commandEntry,
  helpEntry,
  legendColumn,
  legendLine,
  quitEntry,
  type LegendEntry,
} from './legend.ts';
import { takeOver } from './saves.ts';
import type { Scene, SceneManager } from './scene-manager.ts';
import { say, terminalLabels } from './labels.ts';

type AfterViewing = 'takeOver' | 'race' | 'leave';

/** The bar is as wide as the viewport, but no narrower than this. */
const MIN_BAR_COLS = 56;

/** Shows a replay, and gives a round if the player takes it over or races it. */
export async function viewReplay(
  scenes: SceneManager,
  viewer: Viewer,
  looks?: object,
  afterUpdate?: () => void,
): Promise<Round | undefined> {
  const next = await scenes.show<AfterViewing>((finish) =>
    viewerScene(scenes, viewer, looks, finish, afterUpdate),
  );
  if (next === 'race') {
    const rival = { replay: encodeReplay(viewer.replay) };
    return createRound(viewer.cartridge, raceAgainst(rival, [viewer.cartridge]).challenge);
  }
  return next === 'takeOver' ? takeOver(viewer) : undefined;
}

/** A replay, with a seek bar on the frame's lower edge. */
function viewerScene(
  scenes: SceneManager,
  viewer: Viewer,
  looks: object | undefined,
  finish: (next: AfterViewing) => void,
  afterUpdate: (() => void) | undefined,
): Scene {
  const { tickRate } = viewer.game;
  const display = createDisplay(viewer, looks);
  const position = (): number => viewer.seekingTo ?? viewer.tick;
  const commands = viewerCommands(viewer, {
    takeOver: () => finish('takeOver'),
    race: () => finish('race'),
    leave: () => finish('leave'),
  });
  let bar: CellRect | undefined;

  /** One entry for a group of commands, under a label that is short enough for one line. */
  function group(label: Text, ids: ViewerCommandId[], separator = ''): LegendEntry[] {
    const available = ids.flatMap((id) => availableCommand(commands, id) ?? []);
    const keys = available.map((command) => commandEntry(command).keys).join(separator);
    return keys ? [{ keys, label }] : [];
  }

  /** A narrow terminal leaves out the keys for speed and steps. */
  function legend(cols: number): Line {
    const first = [
      commandEntry(availableCommand(commands, 'play', 'pause')!),
      ...group(terminalLabels.seek, ['seekBack', 'seekForward']),
    ];
    const optional = [
      ...group(terminalLabels.speed, ['faster', 'slower']),
      ...group(terminalLabels.step, ['stepBack', 'stepForward'], ' '),
    ];
    const last = [
      ...group(terminalLabels.takeOver, ['takeOver']),
      ...group(boardLabels.race, ['race']),
      helpEntry,
      quitEntry,
    ];
    const forms = [[...first, ...optional, ...last], [...first, ...last], last].map(legendLine);
    return forms.find((line) => widthOf(line) <= cols)!;
  }

  function badge(): Line {
    const { verdict } = viewer;
    if (!verdict) return [];
    if (!verdict.valid) {
      const text = `${say(terminalLabels.refused)}: ${verdict.reason}`;
      return [{ text, color: palette.alarm, bold: true }];
    }
    const result = formatScores(verdict.status, verdict.ticks, viewer.cartridge);
    const shown = verdict.status.scores.length > 2 ? '' : `: ${say(result)}`;
    return [{ text: say(terminalLabels.verified) + shown, color: palette.accent }];
  }

  /** With no row left for the legend, the bar ends in the key that shows it. */
  function drawBar(buffer: CellBuffer, viewport: Viewport): void {
    const [, edge] = edgesOf(viewport, buffer);
    const help = edge.row === buffer.rows - 1 ? [...legendLine([helpEntry]), gap(1)] : [];
    const total = formatTime(viewer.ticks, tickRate);
    const time = formatTime(position(), tickRate).padStart(total.length);
    const pace = (viewer.paused ? '‖' : `${viewer.speed}×`).padStart(5);
    const before = [{ text: `${pace} `, color: palette.gold }, { text: `${time} ` }];
    const after = [gap(1), { text: total, color: palette.muted }, gap(1), ...help];
    const width = Math.min(edge.cols, Math.max(MIN_BAR_COLS, viewport.cols - 2));
    const cols = Math.max(2, width - widthOf(before) - widthOf(after));
    const col = Math.max(
      0,
      edge.isInside
        ? edge.col + Math.floor((edge.cols - width) / 2)
        : viewport.col + Math.floor((viewport.cols - width) / 2),
    );
    const played = Math.round((position() / Math.max(1, viewer.ticks)) * (cols - 1));
    bar = { col: col + widthOf(before), row: edge.row, cols, rows: 1 };
    buffer.fill({ ...bar, col, cols: width }, palette.background);
    buffer.write(col, bar.row, [
      ...before,
      { text: `${'━'.repeat(played)}●`, color: palette.accent },
      { text: '─'.repeat(cols - played - 1), color: palette.frame },
      ...after,
    ]);
  }

  return {
    tickRate,
    get minSize() {
      return display.minSize;
    },
    wantsMouse: true,
    update() {
      display.update();
      afterUpdate?.();
    },
    draw(buffer) {
      const viewport = display.draw(buffer, { badge: badge(), below: 1 });
      drawBar(buffer, viewport);
      buffer.centre(buffer, viewport.row + viewport.rows + 1, legend(buffer.cols));
    },
    help() {
      const entries = commands
        .filter((command) => command.isAvailable() && command.id !== 'leave')
        .map((command) => {
          const { keys, label } = commandEntry(command);
          return { keys: command.id === 'seekToTenth' ? '0–9' : keys, label };
        });
      return [legendColumn(entries).map((line) => padded(line, TEXT_COLS - 16))];
    },
    key(key) {
      scenes.runCommand(commands, key);
      return false;
    },
    mouse({ action, col, row }) {
      if (!bar || !(action === 'drag' || (action === 'press' && row === bar.row))) return;
      viewer.seek(Math.round(((col - bar.col) / (bar.cols - 1)) * viewer.ticks));
    },
    onBlur() {},
  };
}
