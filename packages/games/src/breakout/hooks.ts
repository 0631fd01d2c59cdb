import type { Emit } from '@arcade/loop';
import type { Ball, Contact } from '@arcade/physics';
import type { Brick, Layout } from './bricks.ts';
import type { BreakoutState } from './field.ts';

/** Where a variant takes part in a tick. It keeps its data in `state.variant`. */
export interface BreakoutHooks<Variant = null, Event = never> {
  /** Gives `state.variant`, and may add bodies to the world. No brick is laid yet. */
  variant?(seed: number, state: BreakoutState): Variant;
  /** The bricks of a level, in place of the full rows. With `null` the game is won. */
  layout?(state: BreakoutState<Variant>, level: number): Layout | null;
  /** After the paddle is steered, before the balls move. */
  onTick?(state: BreakoutState<Variant>, input: number, emit?: Emit<Event>): void;
  /** After a ball is served. */
  onServe?(state: BreakoutState<Variant>, ball: Ball, emit?: Emit<Event>): void;
  /** After the paddle returns a ball. */
  onReturn?(state: BreakoutState<Variant>, ball: Ball, emit?: Emit<Event>): void;
  /**
   * After a ball breaks `brick`, which was in `contact.cell`. Set `contact.response` to `"pass"`
   * for the ball to go straight on.
   */
  onBreak?(state: BreakoutState<Variant>, brick: Brick, contact: Contact, emit?: Emit<Event>): void;
  /** After a ball meets anything but the paddle, and breaks nothing. */
  onContact?(state: BreakoutState<Variant>, contact: Contact, emit?: Emit<Event>): void;
  /** After a ball falls out. If the world has no other, a life is about to be lost. */
  onLostBall?(state: BreakoutState<Variant>, ball: Ball, emit?: Emit<Event>): void;
  /** After a new ball is put out to wait: at the start, for a new life and for a new level. */
  onNewBall?(state: BreakoutState<Variant>, ball: Ball): void;
}

export const HOOKS: readonly (keyof BreakoutHooks)[] = [
  'variant',
  'layout',
  'onTick',
  'onServe',
  'onReturn',
  'onBreak',
  'onContact',
  'onLostBall',
  'onNewBall',
];
