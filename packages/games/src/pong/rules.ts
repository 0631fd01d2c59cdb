import { createRandom, randomFraction, type Game, type Outcome, type Status } from '@arcade/loop';
import { checkNames, parseOptions } from '@arcade/loop/options';
import { movePaddle, removeBody, returnBall, stepWorld } from '@arcade/physics';
import type { Ball, Contact, ReturnRule } from '@arcade/physics';
import { createContext, createStep } from '../paddle/context.ts';
import { parsePaddleRules, type PaddleRules } from '../paddle/paddle-rules.ts';
import { createSteering, isInFront } from '../paddle/solid.ts';
import { DOWN_OR_RIGHT, UP_OR_LEFT } from '../paddle/steering.ts';
import { createCourt, trackOf } from './court.ts';
import type { PongEvent } from './events.ts';
import { HOOK_NAMES, type PongContext, type PongHooks } from './hooks.ts';
import { pongOptions, type PongOptions } from './options.ts';
import { paddleOf, type PongState } from './state.ts';

/** The buttons of Pong. The first pointer axis is a fraction of the court's height. */
export const Key = { up: UP_OR_LEFT, down: DOWN_OR_RIGHT } as const;

/** The game that {@link pong} returns. */
export interface PongGame<Variant = null, Event = never> extends Game<
  PongState<Variant>,
  PongEvent | Event
> {
  readonly options: PongOptions;
}

/**
 * Creates Pong for two players, with the id `pong-duel`. For one player, seat a {@link pongBot}
 * with `seatBot`. Each number below is an option.
 *
 * - The court is 800 × 500. The ball has a radius of 8, and the top and the bottom reverse its vy.
 * - A paddle is 10 × 80, and its face is 30 from the end of the court. A key moves it by 7 in a
 *   tick. A pointer puts its centre at that fraction of the court's height. It stays in the court.
 * - A paddle returns a ball that moves toward it, if the ball's centre is between its ends and not
 *   behind its face. A front corner sends a ball back too, with no points and no boost.
 * - A paddle's end pushes a ball along, and stops at one that is against a wall.
 * - A return scores 10. It multiplies vx by −1.08 on the left or −1.05 on the right, up to a speed
 *   of 40. It sets vy to 5 × the offset, which is −1 at the paddle's top and 1 at its bottom.
 * - A goal is scored when the ball's centre leaves the court. The first player with 7 goals wins.
 * - One second after a goal, the ball is served from the centre to the player who missed it, with
 *   |vx| = 5 and a random vy from −3 to 3. The first serve goes to the left.
 *
 * @throws OptionError if an option is unknown or out of range.
 */
export function pong<Variant = null, Event = never>(
  given: Partial<PongOptions> = {},
  hooks: PongHooks<Variant, Event> = {},
  paddleRules: PaddleRules = {},
): PongGame<Variant, Event> {
  type State = PongState<Variant>;
  type Context = PongContext<Variant, Event>;

  checkNames(hooks, HOOK_NAMES, 'hook');
  const { solidPaddles, revision } = parsePaddleRules(paddleRules);
  const options = parseOptions(pongOptions, given, 'pong');
  const tickContext = createContext<PongOptions, State, PongEvent | Event>(options);
  const onContact = (contact: Contact): void => handleContact(tickContext, contact);
  const { width, height, goalsToWin, maxSpeed, spin } = options;
  const track = trackOf(options);
  const steerLeft = createSteering(track, facingOf(0), solidPaddles, movePaddle);
  const steerRight = createSteering(track, facingOf(1), solidPaddles, movePaddle);
  const returnRules: ReturnRule[] = [
    { face: 'right', speedUp: options.leftBoost, maxSpeed, spin },
    { face: 'left', speedUp: options.rightBoost, maxSpeed, spin },
  ];

  function tick(context: Context, inputs: readonly number[]): void {
    const { state } = context;
    if (isOver(state)) return;
    steerLeft(state.world, paddleOf(state, 0), inputs[0] ?? 0);
    steerRight(state.world, paddleOf(state, 1), inputs[1] ?? 0);
    hooks.beforeMove?.(context, inputs);
    stepWorld(state.world, onContact);
    if (state.serveIn > 0) countDownToServe(context);
    countGoals(context);
    if (!isOver(state)) hooks.afterTick?.(context);
  }

  function handleContact(context: Context, contact: Contact): void {
    if (contact.body === paddleOf(context.state, 0)) hitPaddle(context, contact, 0);
    else if (contact.body === paddleOf(context.state, 1)) hitPaddle(context, contact, 1);
    else hitObstacle(context, contact);
  }

  function hitPaddle(context: Context, contact: Contact, player: 0 | 1): void {
    const { state, emit } = context;
    const { ball, x, y } = contact;
    if (solidPaddles && glanceOff(context, contact, player)) return;
    if (!returnBall(contact, returnRules[player]!)) return;
    state.rally++;
    state.scores[player] += options.returnPoints;
    emit?.({ type: 'return', player, score: state.scores[player], x, y });
    hooks.afterReturn?.(context, ball, player);
  }

  /** Handles a ball in front of a paddle that is no return, and says whether it was one. */
  function glanceOff({ state, emit }: Context, contact: Contact, player: number): boolean {
    const { ball, x, y, vx, vy } = contact;
    const paddle = paddleOf(state, player);
    const facing = facingOf(player);
    if (!isInFront(contact, paddle, track, facing)) return false;
    const isComing = vx * facing < 0;
    if (isComing && Math.abs(y - paddle.y) <= paddle.height / 2) return false;
    const side = y < paddle.y ? -1 : 1;
    ball.vx = facing * Math.abs(vx) + 0;
    ball.vy = side * (isComing ? spin : Math.abs(vy)) + 0;
    if (isComing) emit?.({ type: 'bounce', x, y });
    return true;
  }

  function hitObstacle(context: Context, contact: Contact): void {
    const { emit } = context;
    if (contact.response !== 'pass') emit?.({ type: 'bounce', x: contact.x, y: contact.y });
    hooks.afterContact?.(context, contact);
  }

  function countDownToServe(context: Context): void {
    const { state, emit } = context;
    if (--state.serveIn !== 0) return;
    const ball = state.world.balls[0]!;
    const speed = Math.min(options.serveSpeed, maxSpeed);
    ball.vx = state.serveTo === 0 ? -speed : speed;
    ball.vy = (2 * randomFraction(state.serves) - 1) * options.serveSpread;
    emit?.({ type: 'serve', player: state.serveTo });
    hooks.afterServe?.(context, ball);
  }

  function countGoals(context: Context): void {
    const { balls } = context.state.world;
    for (let index = balls.length - 1; index >= 0; index--) {
      const ball = balls[index];
      if (!ball || (ball.x >= 0 && ball.x <= width)) continue;
      scoreGoal(context, ball, ball.x < 0 ? 1 : 0);
    }
  }

  function scoreGoal(context: Context, ball: Ball, player: 0 | 1): void {
    const { state, emit } = context;
    // Of two goals in one tick, the second does not count if the first has won the match.
    const counts = !isOver(state);
    if (counts) emit?.({ type: 'goal', player, x: player === 0 ? width : 0, y: ball.y });
    if (state.world.balls.length > 1) removeBody(state.world, ball);
    else prepareServe(state, ball, 1 - player);
    if (!counts) return;
    state.goals[player]++;
    hooks.afterGoal?.(context, player);
  }

  function prepareServe(state: State, ball: Ball, receiver: number): void {
    ball.x = width / 2;
    ball.y = height / 2;
    ball.vx = ball.vy = 0;
    state.rally = 0;
    state.serveIn = options.serveTicks;
    state.serveTo = receiver;
  }

  function init(seed: number): State {
    const state: State = {
      world: createCourt(options, revision),
      goals: [0, 0],
      scores: [0, 0],
      rally: 0,
      serveIn: options.serveTicks,
      serveTo: 0,
      serves: createRandom(seed, 'serves'),
      variant: hooks.variant?.(seed) ?? (null as Variant),
    };
    hooks.start?.({ game: tickContext.game, state, emit: undefined });
    return state;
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
      stats: { leftGoals: goals[0], rightGoals: goals[1], ...hooks.stats?.(state) },
    };
  }

  const defaults = parseOptions(pongOptions, {}, 'pong');
  const header = { id: 'pong-duel', revision: 1, players: 2, tickRate: 60, options, defaults };
  return { ...header, init, step: createStep(tickContext, tick), isOver, status };
}

/** The left paddle faces right, and the right one faces left. */
function facingOf(player: number): number {
  return player === 0 ? 1 : -1;
}
