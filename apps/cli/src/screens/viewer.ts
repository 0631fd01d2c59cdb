import { formatTime } from '@arcade/loop/cartridge';
import { viewerSpeeds, words, type Viewer } from '@arcade/shell';
import { palette } from '../terminal/colors.ts';
import type { Box, Grid } from '../terminal/grid.ts';
import { gap, widthOf, type Line } from '../terminal/line.ts';
import { createDisplay } from './display.ts';
import { entry, legendLine } from './legend.ts';
import type { Scene } from './stage.ts';
import { say, terminalWords } from './words.ts';

export type AfterViewing = 'playOn' | 'back';

const SEEK_SECONDS = 5;
/** The bar is as wide as the field, but no narrower than this. */
const LEAST_BAR_COLS = 56;

/** A replay, with a seek bar on the frame's lower edge. */
export function viewerScene(
  viewer: Viewer,
  looks: object | undefined,
  finish: (next: AfterViewing) => void,
): Scene {
  const { tickRate } = viewer.game;
  const display = createDisplay(viewer, looks);
  const position = (): number => viewer.seekingTo ?? viewer.tick;
  const canPlayOn = (): boolean => !viewer.game.isOver(viewer.state);
  let bar: Box | undefined;

  function changeSpeed(by: number): void {
    viewer.speed = viewerSpeeds[viewerSpeeds.indexOf(viewer.speed) + by] ?? viewer.speed;
  }

  const actions: Record<string, () => void> = {
    Space: () => viewer.togglePause(),
    KeyP: () => viewer.togglePause(),
    ArrowLeft: () => viewer.seek(position() - SEEK_SECONDS * tickRate),
    ArrowRight: () => viewer.seek(position() + SEEK_SECONDS * tickRate),
    ArrowUp: () => changeSpeed(1),
    ArrowDown: () => changeSpeed(-1),
    Comma: () => viewer.stepBy(-1),
    Period: () => viewer.stepBy(1),
    Home: () => viewer.seek(0),
    End: () => viewer.seek(viewer.ticks),
    Enter: () => canPlayOn() && finish('playOn'),
    Escape: () => finish('back'),
  };

  function badge(): Line {
    const { verdict } = viewer;
    if (!verdict) return [];
    return verdict.valid
      ? [{ text: say(terminalWords.verified), color: palette.accent }]
      : [
          {
            text: `${say(terminalWords.refused)}: ${verdict.reason}`,
            color: palette.alarm,
            bold: true,
          },
        ];
  }

  function drawBar(grid: Grid, field: Box): void {
    const total = formatTime(viewer.ticks, tickRate);
    const time = formatTime(position(), tickRate).padStart(total.length);
    const pace = (viewer.paused ? '‖' : `${viewer.speed}×`).padStart(5);
    const before = [{ text: `${pace} `, color: palette.gold }, { text: `${time} ` }];
    const after = [gap(1), { text: total, color: palette.muted }, gap(1)];
    const width = Math.max(LEAST_BAR_COLS, field.cols - 2);
    const cols = width - widthOf(before) - widthOf(after);
    const col = field.col + Math.floor((field.cols - width) / 2);
    const played = Math.round((position() / Math.max(1, viewer.ticks)) * (cols - 1));
    bar = { col: col + widthOf(before), row: field.row + field.rows, cols, rows: 1 };
    grid.write(col, bar.row, [
      ...before,
      { text: `${'━'.repeat(played)}●`, color: palette.accent },
      { text: '─'.repeat(cols - played - 1), color: palette.frame },
      ...after,
    ]);
  }

  return {
    tickRate,
    room: display.room,
    wantsMouse: true,
    update: display.update,
    draw(grid) {
      const field = display.draw(grid, { badge: badge(), below: 1 });
      drawBar(grid, field);
      const keys = [
        entry('Space', words.pause),
        { keys: '←→', label: terminalWords.seek },
        { keys: '↑↓', label: terminalWords.speed },
        { keys: ', .', label: terminalWords.step },
        ...(canPlayOn() ? [entry('Enter', terminalWords.playOn)] : []),
        entry('KeyQ', terminalWords.quit),
      ];
      const fitting = widthOf(legendLine(keys)) <= grid.cols ? keys : keys.toSpliced(2, 2);
      grid.centre(grid, field.row + field.rows + 1, legendLine(fitting));
    },
    key({ printed, action }) {
      const tenth = /^Digit(\d)$/.exec(printed)?.[1];
      if (action === 'release') return false;
      if (tenth) viewer.seek(Math.round((Number(tenth) / 10) * viewer.ticks));
      else if (action === 'press' || /Arrow|Comma|Period/.test(printed)) actions[printed]?.();
      return false;
    },
    mouse({ action, col, row }) {
      if (!bar || !(action === 'drag' || (action === 'press' && row === bar.row))) return;
      viewer.seek(Math.round(((col - bar.col) / (bar.cols - 1)) * viewer.ticks));
    },
    away() {},
  };
}
