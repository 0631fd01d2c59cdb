import { createRandom, randomInt, type Game, type Status } from '@arcade/loop';
import { checkNames, parseOptions } from '@arcade/loop/options';
import { addBall, aimBall, movePaddle, predictPath, removeBody, stepWorld } from '@arcade/physics';
import type { AimRule, BallPhysics, Contact } from '@arcade/physics';
import { createContext, createStep } from '../paddle/context.ts';
import { parsePaddleRules, type PaddleRules } from '../paddle/paddle-rules.ts';
import { createSteering, isInFront } from '../paddle/solid.ts';
import { DOWN_OR_RIGHT, UP_OR_LEFT } from '../paddle/steering.ts';
import { brickAt, findBrick, gridOf, layBricks, setBrick, type Brick } from './bricks.ts';
import type { BreakoutEvent } from './events.ts';
import { HOOK_NAMES, type BreakoutContext, type BreakoutHooks } from './hooks.ts';
import { breakoutOptions, type BreakoutOptions } from './options.ts';
import { paddleOf, trackOf } from './paddle.ts';
import { checkBricksFit, createPlayfield, defaultLayout } from './playfield.ts';
import type { BreakoutState } from './state.ts';

const FACING_UP = -1;

/** The buttons of Breakout. The first pointer axis is a fraction of the playfield's width. */
export const Key = { left: UP_OR_LEFT, right: DOWN_OR_RIGHT } as const;

/** The game that {@link breakout} returns. */
export interface BreakoutGame<Variant = null, Event = never> extends Game<
  BreakoutState<Variant>,
  BreakoutEvent | Event
> {
  readonly options: BreakoutOptions;
  /** The functions that can run its world. */
  readonly physics: BallPhysics;
}

/**
 * Creates a game of Breakout. Each number below is an option.
 *
 * - The playfield is 480 × 640. The ball has a radius of 8, and bounces off the sides and the top.
 * - There are 5 rows of 6 bricks. They are 24 high, fill the width, and start 60 below the top.
 * - A hit breaks a brick, scores 10, and reverses vx or vy. A corner counts as the side that the
 *   contact normal is closer to. If the ball hits two bricks at once, both break and it turns once.
 * - The paddle is 100 × 14, and its centre is at y = 280. A key moves it by 9 in a tick. A pointer
 *   puts its centre at that fraction of the width. It stays in the playfield.
 * - The paddle returns a falling ball whose centre is not below its face. The ball keeps its speed,
 *   and leaves in the direction (offset × √3, −1). The offset is −1 and 1 at the paddle's ends.
 * - The paddle's end pushes a ball along, and stops at one that is against a wall.
 * - A new ball waits for one second at x = 0, just below the bricks. It then moves down to a random
 *   side, with |vx| = |vy| = 4 + 0.5 × the level. The first level is 1.
 * - When no brick is left, the level rises, the bricks come back and a new ball waits.
 * - When the last ball falls out, one of 3 lives is lost, unless the last brick breaks in that tick.
 *
 * @throws OptionError if an option is unknown or out of range, or the bricks leave no room for the
 * ball.
 */
export function breakout<Variant = null, Event = never>(
  given: Partial<BreakoutOptions> = {},
  hooks: BreakoutHooks<Variant, Event> = {},
  paddleRules: PaddleRules = {},
): BreakoutGame<Variant, Event> {
  return createBreakout({ stepWorld, movePaddle, predictPath }, given, hooks, paddleRules);
}

export function createBreakout<Variant, Event>(
  physics: BallPhysics,
  given: Partial<BreakoutOptions>,
  hooks: BreakoutHooks<Variant, Event>,
  paddleRules: PaddleRules,
): BreakoutGame<Variant, Event> {
  type State = BreakoutState<Variant>;
  type Context = BreakoutContext<Variant, Event>;

  checkNames(hooks, HOOK_NAMES, 'hook');
  const { solidPaddles, revision } = parsePaddleRules(paddleRules);
  const options = parseOptions(breakoutOptions, given, 'breakout');
  checkBricksFit(options);
  const tickContext = createContext<BreakoutOptions, State, BreakoutEvent | Event>(options);
  const onContact = (contact: Contact): void => handleContact(tickContext, contact);
  const bottom = options.height / 2;
  const track = trackOf(options);
  const steer = createSteering(track, FACING_UP, solidPaddles, physics.movePaddle);
  const aimRule: AimRule = { face: 'top', spread: options.spread };
  /** A brick that stood in the last tick most likely still does. No result depends on this. */
  let lastBrick = 0;

  function tick(context: Context, inputs: readonly number[]): void {
    const { state } = context;
    if (isOver(state)) return;
    steer(state.world, paddleOf(state), inputs[0] ?? 0);
    hooks.beforeMove?.(context, inputs);
    physics.stepWorld(state.world, onContact);
    if (state.serveIn > 0) countDownToServe(context);
    lastBrick = findBrick(state, lastBrick);
    if (lastBrick < 0) clearLevel(context);
    else removeFallenBalls(context);
    if (!isOver(state)) hooks.afterTick?.(context);
  }

  function handleContact(context: Context, contact: Contact): void {
    const { state } = context;
    if (contact.body === paddleOf(state)) return hitPaddle(context, contact);
    const brick = contact.body === gridOf(state) ? brickAt(state, contact.cell) : null;
    if (brick?.hits === 1) breakBrick(context, brick, contact);
    else hitObstacle(context, brick, contact);
  }

  function hitPaddle(context: Context, contact: Contact): void {
    const { emit } = context;
    const { ball, x, y } = contact;
    const isLeaving =
      contact.vy <= 0 && isInFront(contact, paddleOf(context.state), track, FACING_UP);
    if (solidPaddles && isLeaving) {
      // The paddle has brushed a ball that it returned a moment ago.
      ball.vx = (x < paddleOf(context.state).x ? -1 : 1) * Math.abs(contact.vx) + 0;
      ball.vy = contact.vy;
      return;
    }
    if (!aimBall(contact, aimRule)) return;
    emit?.({ type: 'return', x, y });
    hooks.afterReturn?.(context, ball);
  }

  function breakBrick(context: Context, brick: Brick, contact: Contact): void {
    const { state, emit } = context;
    setBrick(state, contact.cell, null);
    state.score += options.brickPoints;
    emit?.({ type: 'break', color: brick.color, score: state.score, x: contact.x, y: contact.y });
    hooks.afterBreak?.(context, brick, contact);
  }

  /** The obstacle is a wall, a variant's body, or a brick that survives this hit. */
  function hitObstacle(context: Context, brick: Brick | null, contact: Contact): void {
    const { state, emit } = context;
    const { cell, x, y } = contact;
    if (brick && brick.hits !== 'unbreakable') {
      setBrick(state, cell, { color: brick.color, hits: brick.hits - 1 });
      emit?.({ type: 'crack', x, y });
    } else if (contact.response !== 'pass') emit?.({ type: 'bounce', x, y });
    hooks.afterContact?.(context, contact);
  }

  function countDownToServe(context: Context): void {
    const { state, emit } = context;
    if (--state.serveIn !== 0) return;
    const speed = options.baseSpeed + options.levelSpeed * state.level;
    emit?.({ type: 'serve' });
    for (const ball of state.world.balls.filter(({ vx, vy }) => vx === 0 && vy === 0)) {
      ball.vx = state.serveTo * speed;
      ball.vy = speed;
      hooks.afterServe?.(context, ball);
    }
  }

  function clearLevel(context: Context): void {
    const { state, emit } = context;
    emit?.({ type: 'clear', level: state.level });
    startLevel(context, state.level + 1);
  }

  function startLevel(context: Context, level: number): void {
    const { state } = context;
    removeAllBalls(state);
    const layout = hooks.beforeLevel?.(context, level);
    if (layout === null) {
      state.outcome = 'won';
      return;
    }
    state.level = level;
    layBricks(state, layout ?? defaultLayout(options));
    prepareServe(context);
  }

  function removeFallenBalls(context: Context): void {
    const { state } = context;
    const { balls } = state.world;
    let lastX = 0;
    for (let index = balls.length - 1; index >= 0; index--) {
      const ball = balls[index];
      if (!ball || ball.y <= bottom) continue;
      lastX = ball.x;
      removeBody(state.world, ball);
      hooks.afterLostBall?.(context, ball);
    }
    if (balls.length === 0 && !isOver(state)) loseLife(context, lastX);
  }

  function loseLife(context: Context, ballX: number): void {
    const { state, emit } = context;
    state.lives--;
    emit?.({ type: 'miss', lives: state.lives, x: ballX, y: bottom });
    if (state.lives > 0) prepareServe(context);
    else state.outcome = 'lost';
  }

  function prepareServe(context: Context): void {
    const { state } = context;
    const { top, rows, cellHeight } = gridOf(state);
    const radius = options.ballRadius;
    const ball = addBall(state.world, { x: 0, y: top + rows * cellHeight + 2 * radius, radius });
    state.serveIn = options.serveTicks;
    state.serveTo = randomInt(state.serves, 2) * 2 - 1;
    hooks.afterNewBall?.(context, ball);
  }

  function init(seed: number): State {
    const state: State = {
      world: createPlayfield(options, revision),
      score: 0,
      lives: options.lives,
      level: options.level,
      serveIn: 0,
      serveTo: 1,
      serves: createRandom(seed, 'serves'),
      outcome: null,
      variant: hooks.variant?.(seed) ?? (null as Variant),
    };
    const context = { game: tickContext.game, state, emit: undefined };
    hooks.start?.(context);
    startLevel(context, options.level);
    return state;
  }

  function status(state: State): Status {
    const { score, lives, level, outcome } = state;
    const stats = { lives, level, ...hooks.stats?.(state) };
    return { over: isOver(state), scores: [score], outcomes: [outcome], stats };
  }

  const defaults = parseOptions(breakoutOptions, {}, 'breakout');
  const header = { id: 'breakout', revision: 1, players: 1, tickRate: 60, options, defaults };
  return { ...header, physics, init, step: createStep(tickContext, tick), isOver, status };
}

function removeAllBalls({ world }: BreakoutState): void {
  while (world.balls.length > 0) removeBody(world, world.balls[0]!);
}

function isOver(state: BreakoutState): boolean {
  return state.outcome !== null;
}
