import { createRandom, randomFraction } from '@arcade/loop';
import type { Emit, Game, Outcome, Status } from '@arcade/loop';
import { checkNames, parseOptions } from '@arcade/loop/options';
import { removeBody, returnBall, type Ball, type Contact, type ReturnRule } from '@arcade/physics';
import { createMotion } from '../paddle/motion.ts';
import { BACK, FORTH, steer } from '../paddle/steering.ts';
import { createCourt, paddleOf, railOf, type PongState } from './court.ts';
import { pongOptions, type PongOptions } from './options.ts';

/** The buttons of Pong. The first pointer axis is a fraction of the court's height. */
export const Key = { up: BACK, down: FORTH } as const;

/** What happens in Pong. `x` and `y` are the ball's centre. */
export type PongEvent =
  | { type: 'serve'; player: number }
  | { type: 'bounce'; x: number; y: number }
  /** `score` is the player's new total. */
  | { type: 'return'; player: number; score: number; x: number; y: number }
  /** `player` is the one who scored. */
  | { type: 'goal'; player: number; x: number; y: number };

/** Where a variant takes part in a tick. It keeps its data in `state.variant`. */
export interface PongHooks<Variant = null, Event = never> {
  /** Gives `state.variant`, and may add bodies to the world. */
  variant?(seed: number, state: PongState): Variant;
  /** After the paddles are steered, before the balls move. */
  onTick?(state: PongState<Variant>, inputs: readonly number[], emit?: Emit<Event>): void;
  /** After a ball is served. */
  onServe?(state: PongState<Variant>, ball: Ball, emit?: Emit<Event>): void;
  /** After a paddle returns a ball. */
  onReturn?(state: PongState<Variant>, player: number, ball: Ball, emit?: Emit<Event>): void;
  /** After a ball meets anything but a paddle. */
  onContact?(state: PongState<Variant>, contact: Contact, emit?: Emit<Event>): void;
  /** After `player` scores a goal. */
  onGoal?(state: PongState<Variant>, player: number, emit?: Emit<Event>): void;
}

const HOOKS: readonly (keyof PongHooks)[] = [
  'variant',
  'onTick',
  'onServe',
  'onReturn',
  'onContact',
  'onGoal',
];

/** What {@link pong} gives. */
export interface PongGame<Variant = null, Event = never> extends Game<
  PongState<Variant>,
  PongEvent | Event
> {
  readonly options: PongOptions;
}

/**
 * Pong for two players, with the id `pong-duel`. For one, seat a {@link pongBot} with `seatBot`.
 *
 * @throws OptionError for an unknown option or a value out of range.
 */
export function pong<Variant = null, Event = never>(
  given: Partial<PongOptions> = {},
  hooks: PongHooks<Variant, Event> = {},
): PongGame<Variant, Event> {
  type State = PongState<Variant>;
  type Listener = Emit<PongEvent | Event>;

  checkNames(hooks, HOOKS, 'hook');
  const options = parseOptions(pongOptions, given, 'pong');
  const { width, height, goalsToWin, maxSpeed, spin } = options;
  const rail = railOf(options);
  const returnRules: ReturnRule[] = [
    { face: 'right', speedUp: options.leftBoost, maxSpeed, spin },
    { face: 'left', speedUp: options.rightBoost, maxSpeed, spin },
  ];
  const moveBalls = createMotion(meet);

  function step(state: State, inputs: readonly number[], emit?: Listener): void {
    if (isOver(state)) return;
    steer(paddleOf(state, 0), rail, inputs[0] ?? 0);
    steer(paddleOf(state, 1), rail, inputs[1] ?? 0);
    hooks.onTick?.(state, inputs, emit);
    moveBalls(state, emit);
    if (state.serveIn > 0 && --state.serveIn === 0) serve(state, emit);
    countGoals(state, emit);
  }

  function meet(state: State, contact: Contact, emit?: Listener): void {
    const { ball, body, x, y } = contact;
    if (body !== paddleOf(state, 0) && body !== paddleOf(state, 1)) {
      if (contact.response !== 'pass') emit?.({ type: 'bounce', x, y });
      return hooks.onContact?.(state, contact, emit);
    }
    const player = body === paddleOf(state, 0) ? 0 : 1;
    if (!returnBall(contact, returnRules[player]!)) return;
    state.rally++;
    state.scores[player] += options.returnPoints;
    emit?.({ type: 'return', player, score: state.scores[player], x, y });
    hooks.onReturn?.(state, player, ball, emit);
  }

  function serve(state: State, emit?: Listener): void {
    const ball = state.world.balls[0]!;
    const speed = Math.min(options.serveSpeed, maxSpeed);
    ball.vx = state.serveTo === 0 ? -speed : speed;
    ball.vy = (2 * randomFraction(state.serves) - 1) * options.serveSpread;
    emit?.({ type: 'serve', player: state.serveTo });
    hooks.onServe?.(state, ball, emit);
  }

  function countGoals(state: State, emit?: Listener): void {
    const { balls } = state.world;
    for (let at = balls.length - 1; at >= 0; at--) {
      const ball = balls[at];
      if (!ball || (ball.x >= 0 && ball.x <= width)) continue;
      const player = ball.x < 0 ? 1 : 0;
      // Of two goals in one tick, the second does not count once the first has won the match.
      const counts = !isOver(state);
      if (counts) emit?.({ type: 'goal', player, x: player === 0 ? width : 0, y: ball.y });
      if (balls.length > 1) removeBody(state.world, ball);
      else awaitServe(state, ball, 1 - player);
      if (!counts) continue;
      state.goals[player]++;
      hooks.onGoal?.(state, player, emit);
    }
  }

  function awaitServe(state: State, ball: Ball, player: number): void {
    ball.x = width / 2;
    ball.y = height / 2;
    ball.vx = ball.vy = 0;
    state.rally = 0;
    state.serveIn = options.serveTicks;
    state.serveTo = player;
  }

  function init(seed: number): State {
    const state: PongState = {
      world: createCourt(options),
      goals: [0, 0],
      scores: [0, 0],
      rally: 0,
      serveIn: options.serveTicks,
      serveTo: 0,
      serves: createRandom(seed, 'serves'),
      variant: null,
    };
    state.variant = hooks.variant?.(seed, state) ?? null;
    return state as State;
  }

  function isOver({ goals }: State): boolean {
    return goals[0] >= goalsToWin || goals[1] >= goalsToWin;
  }

  function status(state: State): Status {
    const { goals, scores } = state;
    const over = isOver(state);
    const outcomeOf = (own: number): Outcome => (own >= goalsToWin ? 'won' : 'lost');
    return {
      over,
      scores: [...scores],
      outcomes: over ? goals.map(outcomeOf) : [null, null],
      stats: { leftGoals: goals[0], rightGoals: goals[1] },
    };
  }

  const defaults = parseOptions(pongOptions, {}, 'pong');
  const header = { id: 'pong-duel', revision: 1, players: 2, tickRate: 60, options, defaults };
  return { ...header, init, step, isOver, status };
}
