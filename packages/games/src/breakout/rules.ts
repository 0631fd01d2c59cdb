import { createRandom, randomInt, type Emit, type Game, type Status } from '@arcade/loop';
import { checkNames, parseOptions } from '@arcade/loop/options';
import { addBall, aimBall, removeBody, type AimRule, type Contact } from '@arcade/physics';
import { createMotion } from '../paddle/motion.ts';
import { BACK, FORTH, steer } from '../paddle/steering.ts';
import { brickAt, gridOf, isCleared, layBricks, setBrick, type BrickColor } from './bricks.ts';
import { checkRoom, createField, paddleOf, plainLayout, railOf } from './field.ts';
import type { BreakoutState } from './field.ts';
import { HOOKS, type BreakoutHooks } from './hooks.ts';
import { breakoutOptions, type BreakoutOptions } from './options.ts';

/** The buttons of Breakout. The first pointer axis is a fraction of the field's width. */
export const Key = { left: BACK, right: FORTH } as const;

/** What happens in Breakout. `x` and `y` are the ball's centre. */
export type BreakoutEvent =
  | { type: 'serve' }
  /** Off a wall or an unbreakable brick, off the paddle, and off a brick that takes more hits. */
  | { type: 'bounce' | 'return' | 'crack'; x: number; y: number }
  /** `score` is the new total. */
  | { type: 'break'; color: BrickColor; score: number; x: number; y: number }
  /** The last ball fell out; `lives` are left. */
  | { type: 'miss'; lives: number; x: number; y: number }
  /** The bricks of `level` are gone. */
  | { type: 'clear'; level: number };

/** What {@link breakout} gives. */
export interface BreakoutGame<Variant = null, Event = never> extends Game<
  BreakoutState<Variant>,
  BreakoutEvent | Event
> {
  readonly options: BreakoutOptions;
}

/**
 * A game of Breakout. If the last brick and the last ball go in one tick, the level is cleared
 * and no life is lost.
 *
 * @throws OptionError for an unknown option, a value out of range, or bricks that leave no room.
 */
export function breakout<Variant = null, Event = never>(
  given: Partial<BreakoutOptions> = {},
  hooks: BreakoutHooks<Variant, Event> = {},
): BreakoutGame<Variant, Event> {
  type State = BreakoutState<Variant>;
  type Listener = Emit<BreakoutEvent | Event>;

  checkNames(hooks, HOOKS, 'hook');
  const options = parseOptions(breakoutOptions, given, 'breakout');
  checkRoom(options);
  const bottom = options.height / 2;
  const rail = railOf(options);
  const aimRule: AimRule = { face: 'top', spread: options.spread };
  const moveBalls = createMotion(meet);

  function step(state: State, inputs: readonly number[], emit?: Listener): void {
    if (state.outcome !== null) return;
    const input = inputs[0] ?? 0;
    steer(paddleOf(state), rail, input);
    hooks.onTick?.(state, input, emit);
    moveBalls(state, emit);
    if (state.serveIn > 0 && --state.serveIn === 0) serve(state, emit);
    if (isCleared(state)) clearLevel(state, emit);
    else dropFallenBalls(state, emit);
  }

  function meet(state: State, contact: Contact, emit?: Listener): void {
    const { ball, body, cell, x, y } = contact;
    if (body === paddleOf(state)) {
      if (!aimBall(contact, aimRule)) return;
      emit?.({ type: 'return', x, y });
      return hooks.onReturn?.(state, ball, emit);
    }
    const brick = body === gridOf(state) ? brickAt(state, cell) : null;
    if (brick?.hits === 1) {
      setBrick(state, cell, null);
      state.score += options.brickPoints;
      emit?.({ type: 'break', color: brick.color, score: state.score, x, y });
      return hooks.onBreak?.(state, brick, contact, emit);
    }
    if (brick && brick.hits !== 'unbreakable') {
      setBrick(state, cell, { color: brick.color, hits: brick.hits - 1 });
      emit?.({ type: 'crack', x, y });
    } else if (contact.response !== 'pass') emit?.({ type: 'bounce', x, y });
    hooks.onContact?.(state, contact, emit);
  }

  function serve(state: State, emit?: Listener): void {
    const speed = options.baseSpeed + options.levelSpeed * state.level;
    emit?.({ type: 'serve' });
    for (const ball of state.world.balls.filter(({ vx, vy }) => vx === 0 && vy === 0)) {
      ball.vx = state.serveTo * speed;
      ball.vy = speed;
      hooks.onServe?.(state, ball, emit);
    }
  }

  function clearLevel(state: State, emit?: Listener): void {
    emit?.({ type: 'clear', level: state.level });
    startLevel(state, state.level + 1);
  }

  function startLevel(state: State, level: number): void {
    removeBalls(state);
    const layout = hooks.layout ? hooks.layout(state, level) : plainLayout(options);
    if (layout === null) {
      state.outcome = 'won';
      return;
    }
    state.level = level;
    layBricks(state, layout);
    awaitServe(state);
  }

  function dropFallenBalls(state: State, emit?: Listener): void {
    const { balls } = state.world;
    let lastX = 0;
    for (let at = balls.length - 1; at >= 0; at--) {
      const ball = balls[at];
      if (!ball || ball.y <= bottom) continue;
      lastX = ball.x;
      removeBody(state.world, ball);
      hooks.onLostBall?.(state, ball, emit);
    }
    if (balls.length > 0 || state.outcome !== null) return;
    state.lives--;
    emit?.({ type: 'miss', lives: state.lives, x: lastX, y: bottom });
    if (state.lives > 0) awaitServe(state);
    else state.outcome = 'lost';
  }

  function awaitServe(state: State): void {
    const { top, rows, cellHeight } = gridOf(state);
    const radius = options.ballRadius;
    const ball = addBall(state.world, { x: 0, y: top + rows * cellHeight + 2 * radius, radius });
    state.serveIn = options.serveTicks;
    state.serveTo = randomInt(state.serves, 2) * 2 - 1;
    hooks.onNewBall?.(state, ball);
  }

  function init(seed: number): State {
    const state: BreakoutState = {
      world: createField(options),
      score: 0,
      lives: options.lives,
      level: options.level,
      serveIn: 0,
      serveTo: 1,
      serves: createRandom(seed, 'serves'),
      outcome: null,
      variant: null,
    };
    state.variant = hooks.variant?.(seed, state) ?? null;
    startLevel(state as State, options.level);
    return state as State;
  }

  const defaults = parseOptions(breakoutOptions, {}, 'breakout');
  const header = { id: 'breakout', revision: 1, players: 1, tickRate: 60, options, defaults };
  return { ...header, init, step, isOver, status };
}

function removeBalls({ world }: BreakoutState): void {
  while (world.balls.length > 0) removeBody(world, world.balls[0]!);
}

function isOver(state: BreakoutState): boolean {
  return state.outcome !== null;
}

function status({ score, lives, level, outcome }: BreakoutState): Status {
  return { over: outcome !== null, scores: [score], outcomes: [outcome], stats: { lives, level } };
}
