import { outward, type Box, type Side } from './body.ts';
import { finite, oneOf, positive, refuse, SIDES } from './check.ts';
import { markSteered, type Contact } from './contact.ts';

/** How a paddle returns a ball, as in Pong. */
export interface ReturnRule {
  /** The side of the paddle that plays. */
  face: Side;
  /** The speed away from the face is that toward it, times this. */
  speedUp: number;
  /** The limit of that speed. */
  maxSpeed: number;
  /** The speed along the face, of a ball that is returned at the paddle's very end. */
  spin: number;
}

/** How a paddle aims a ball, as in Breakout. */
export interface AimRule {
  /** The side of the paddle that plays. */
  face: Side;
  /** The tangent of the widest angle from the face's normal: √3 for 60°. */
  spread: number;
}

/**
 * Pong's response; call it for every contact with the paddle. A ball that moves toward the face,
 * with its centre before the face and between its ends, is sent back faster, and sideways by how
 * far from the middle it is. Any other keeps its speed toward the face, though it may glance off.
 *
 * @returns Whether the ball was returned.
 */
export function returnBall(contact: Contact, rule: ReturnRule): boolean {
  const approach = approachOf(contact, rule.face);
  const { toward, offset, playable } = approach;
  const faster = toward * positive('speedUp', rule.speedUp);
  const away = Math.min(faster, positive('maxSpeed', rule.maxSpeed));
  const along = finite('spin', rule.spin) * offset;
  const returned = playable && Math.abs(offset) <= 1;
  if (returned) send(contact, approach, away, along);
  else glance(contact, approach);
  return returned;
}

/**
 * Breakout's response; call it for every contact with the paddle. A ball that moves toward the
 * face, with its centre before it, keeps its speed and leaves at an angle that grows with its
 * distance from the middle. Any other keeps its speed toward the face, though it may glance off.
 *
 * @returns Whether the ball was returned.
 */
export function aimBall(contact: Contact, rule: AimRule): boolean {
  const { vx, vy } = contact;
  const approach = approachOf(contact, rule.face);
  const slope = Math.max(-1, Math.min(1, approach.offset)) * finite('spread', rule.spread);
  const away = Math.sqrt((vx * vx + vy * vy) / (1 + slope * slope));
  if (approach.playable) send(contact, approach, away, slope * away);
  else glance(contact, approach);
  return approach.playable;
}

/** How a ball arrives at a paddle's face. */
interface Approach {
  paddle: Box;
  /** Whether the face is the left or the right one. */
  upright: boolean;
  /** 1 if the face looks toward greater coordinates, and otherwise −1. */
  sign: number;
  /** The ball's speed toward the face. */
  toward: number;
  /** Of the ball's centre along the face: −1 and 1 are its ends. */
  offset: number;
  /** Whether the ball moves toward the face, and its centre has not passed it. */
  playable: boolean;
}

function approachOf(contact: Contact, face: Side): Approach {
  const paddle = contact.body;
  if (paddle.kind !== 'box') refuse("A paddle's kind", '"box"', paddle.kind);
  const upright = oneOf('face', face, SIDES) === 'left' || face === 'right';
  const sign = outward(face, { nx: 1, ny: 1 });
  const x = contact.x - paddle.x;
  const y = contact.y - paddle.y;
  const toward = -sign * (upright ? contact.vx : contact.vy);
  const offset = (upright ? y / (paddle.height / 2) : x / (paddle.width / 2)) || 0;
  const isBefore = upright ? sign * x >= paddle.width / 2 : sign * y >= paddle.height / 2;
  return { paddle, upright, sign, toward, offset, playable: toward > 0 && isBefore };
}

function send(contact: Contact, approach: Approach, away: number, along: number): void {
  const { upright, sign, paddle } = approach;
  contact.ball.vx = (upright ? sign * away : along) + 0;
  contact.ball.vy = (upright ? along : sign * away) + 0;
  keepVelocity(contact, paddle);
}

function glance(contact: Contact, { upright, paddle }: Approach): void {
  const { ball, vx, vy, nx, ny } = contact;
  // To push out a ball that the paddle landed on could put it back before the face.
  const wasLandedOn = ball.x !== contact.x || ball.y !== contact.y;
  if (wasLandedOn) contact.response = 'pass';
  const passes = contact.response === 'pass';
  ball.vx = !passes && !upright && vx * nx < 0 ? -vx : vx;
  ball.vy = !passes && upright && vy * ny < 0 ? -vy : vy;
  keepVelocity(contact, paddle);
}

/** A ball that now heads into the paddle goes through it, rather than bounce a second time. */
function keepVelocity(contact: Contact, paddle: Box): void {
  const { ball, nx, ny } = contact;
  if ((ball.vx - paddle.vx) * nx + (ball.vy - paddle.vy) * ny < 0) contact.response = 'pass';
  markSteered(contact);
}
