import type { Painter, View } from '@arcade/loop/cartridge';
import { brickAt, gridOf } from './bricks.ts';
import type { breakoutLooks, PlayfieldOptions } from './options.ts';
import { paddleOf } from './paddle.ts';
import type { BreakoutState } from './state.ts';

/** The part of a host's view that the presentation of Breakout reads. */
export type BreakoutView = View<{ readonly options: PlayfieldOptions }, typeof breakoutLooks>;

// Shadows and gradients are slow to draw, so a crowded playfield is drawn without them.
const MAX_SHADOWED_BRICKS = 64;
const MAX_SEPARATE_BRICKS = 400;
const MAX_DETAILED_BALLS = 12;

export function draw(painter: Painter, state: BreakoutState, view: BreakoutView): void {
  const { width, height } = view.game.options;
  painter.rect(-width / 2, -height / 2, width, height, { color: view.looks.field });
  if (gridOf(state).cells.length > MAX_SEPARATE_BRICKS) drawBrickRuns(painter, state, view);
  else drawBricks(painter, state, view);
  drawPaddle(painter, state, view);
  drawBalls(painter, state, view);
}

function drawBricks(painter: Painter, state: BreakoutState, { looks }: BreakoutView): void {
  const { left, top, cols, cellWidth: width, cellHeight: height, cells } = gridOf(state);
  const shadow = cells.length <= MAX_SHADOWED_BRICKS;
  const margin = Math.min(1.5, width / 8, height / 8);
  let style = { color: '', gradient: true, shadow, round: 2 * margin };
  for (let cell = 0; cell < cells.length; cell++) {
    const brick = brickAt(state, cell);
    if (!brick) continue;
    const x = left + (cell % cols) * width;
    const y = top + Math.floor(cell / cols) * height;
    const color = looks[brick.color];
    if (brick.hits === 'unbreakable') {
      painter.rect(x, y, width, height, { color, gradient: true });
      continue;
    }
    if (color !== style.color) style = { ...style, color };
    painter.rect(x + margin, y + margin, width - 2 * margin, height - 2 * margin, style);
    if (brick.hits === 1) continue;
    const textStyle = { color: looks.field, size: height * 0.7, align: 'center' } as const;
    painter.text(String(brick.hits), x + width / 2, y + height / 2, textStyle);
  }
}

/** Draws neighbouring equal bricks of a row as one flat rectangle. */
function drawBrickRuns(painter: Painter, state: BreakoutState, { looks }: BreakoutView): void {
  const { left, top, cols, rows, cellWidth, cellHeight, cells } = gridOf(state);
  for (let row = 0; row < rows; row++) {
    const first = row * cols;
    for (let col = 0, end = 0; col < cols; col = end) {
      while (end < cols && cells[first + end] === cells[first + col]) end++;
      const brick = brickAt(state, first + col);
      if (!brick) continue;
      const style = { color: looks[brick.color] };
      const y = top + row * cellHeight;
      painter.rect(left + col * cellWidth, y, (end - col) * cellWidth, cellHeight - 1, style);
    }
  }
}

function drawPaddle(painter: Painter, state: BreakoutState, { looks }: BreakoutView): void {
  const { x, y, width, height } = paddleOf(state);
  painter.rect(x - width / 2, y - height / 2, width, height, {
    color: looks.paddle,
    key: 'paddle',
    gradient: true,
    shadow: true,
    round: height / 2,
  });
}

function drawBalls(painter: Painter, state: BreakoutState, { looks }: BreakoutView): void {
  const { balls } = state.world;
  const color = looks.ball;
  const isDetailed = balls.length <= MAX_DETAILED_BALLS;
  for (const { id, x, y, radius } of balls) {
    const style = { color, key: id, gradient: isDetailed, shadow: isDetailed, trail: isDetailed };
    painter.circle(x, y, radius, style);
  }
  const [waiting] = balls;
  if (state.serveIn === 0 || !waiting) return;
  for (let dot = 1; dot <= 3; dot++) {
    const away = waiting.radius + dot * 16;
    const style = { color, opacity: 0.6 - dot * 0.15 };
    painter.circle(waiting.x + state.serveTo * away, waiting.y + away, 3, style);
  }
}
