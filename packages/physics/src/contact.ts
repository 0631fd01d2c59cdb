import type { Ball, Body, ContactResponse } from './body.ts';

/** A ball's meeting with a body. Each is a new object, so it is safe to keep. */
export interface Contact<Data = unknown> {
  /** The ball, where it touches and with its velocity after the bounce. */
  readonly ball: Ball<Data>;
  /** What it met. During the callback a moving box is where it is at that instant. */
  readonly body: Body<Data>;
  /** The index into `body.cells` for a grid, and −1 for any other body. */
  readonly cell: number;
  /** The unit normal, which points at the ball. */
  readonly nx: number;
  readonly ny: number;
  /** The ball had no room left. It ignores this body until it is clear of it. */
  readonly crush: boolean;
  /** When in the step, from 0 to 1. */
  readonly time: number;
  /** The ball's centre on arrival, before it was pushed out of anything. */
  readonly x: number;
  readonly y: number;
  /** The ball's velocity on arrival. */
  readonly vx: number;
  readonly vy: number;
  /** What was done to the ball. Set it in the callback to have something else done instead. */
  response: ContactResponse;
}

/** Hears of each contact of a step, in order of time. */
export type ContactListener<Data = unknown> = (contact: Contact<Data>) => void;

let steered: Contact | undefined;

/** Notes that the ball's velocity is the listener's own, even if the bounce gave the same one. */
export function markSteered(contact: Contact): void {
  steered = contact;
}

export function wasSteered(contact: Contact): boolean {
  return steered === contact;
}
