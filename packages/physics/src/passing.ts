import type { Ball, Solid } from './body.ts';
import { Path } from './path.ts';
import type { Scene } from './scene.ts';
import { Shape } from './shape.ts';
import { findPassing, visitNear } from './sweep.ts';

/** Stands for the cell where what a ball passes is another ball. */
export const A_BALL = -2;

const around = /* @__PURE__ */ new Path();
const shape = /* @__PURE__ */ new Shape();

/** Makes a ball ignore a body, or one cell of it, until it is clear of it. */
export function startPassing(ball: Pick<Ball, 'passing'>, id: number, cell: number): void {
  if (findPassing(ball.passing, id, cell) < 0) (ball.passing ??= []).push(id, cell);
}

/** Forgets what a ball, which is at the start of `path`, has come clear of. */
export function endPassing(scene: Scene, ball: Ball, path: Path): void {
  const passing = ball.passing!;
  around.follow(ball);
  around.start = path.start;
  around.foresees = path.foresees;
  around.span = around.from = around.to = 0;
  around.enclose();
  visitNear(scene, around, markIfTouched);
  let kept = 0;
  for (let at = 0; at < passing.length; at += 2) {
    const id = passing[at]!;
    const cell = passing[at + 1]!;
    // Other balls are only where they say at the start of a step.
    const stays = cell === A_BALL ? path.start > 0 || touchesBall(scene, id) : id < 0;
    if (!stays) continue;
    passing[kept++] = Math.abs(id);
    passing[kept++] = cell;
  }
  if (kept === 0) ball.passing = null;
  else if (kept < passing.length) passing.length = kept;
}

/** The mark is the sign of the id. */
function markIfTouched(path: Path, body: Solid, cell: number): void {
  const at = findPassing(path.passing, body.id, cell);
  if (at < 0) return;
  shape.load(body, cell);
  shape.measure(path);
  if (shape.gap <= shape.slack) path.passing![at] = -body.id;
}

function touchesBall(scene: Scene, id: number): boolean {
  const other = scene.world.balls.find((ball) => ball.id === id);
  if (!other) return false;
  shape.load(other);
  shape.measure(around);
  return shape.gap <= shape.slack;
}
