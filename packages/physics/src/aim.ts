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
  const { ball } = contact;
  const { upright, sign, toward, offset, clearance } = approachOf(contact, rule.face);
  const returned = toward > 0 && clearance >= 0 && Math.abs(offset) <= 1;
  if (returned) {
    const faster = toward * positive('speedUp', rule.speedUp);
    const away = sign * Math.min(faster, positive('maxSpeed', rule.maxSpeed));
    const sideways = finite('spin', rule.spin) * offset + 0;
    ball.vx = upright ? away : sideways;
    ball.vy = upright ? sideways : away;
  } else {
    ball.vx = !upright && contact.vx * contact.nx < 0 ? -contact.vx : contact.vx;
    ball.vy = upright && contact.vy * contact.ny < 0 ? -contact.vy : contact.vy;
  }
  // To push out a ball that the paddle landed on could put it back in front of the face.
  const wasPushed = ball.x !== contact.x || ball.y !== contact.y;
  keepVelocity(contact, wasPushed && !returned);
  return returned;
}

/**
 * Breakout's response; call it for every contact with the paddle. The ball keeps its speed, and
 * leaves the face at an angle that grows with its distance from the middle.
 */
export function aimBall(contact: Contact, rule: AimRule): void {
  const { ball, vx, vy } = contact;
  const { upright, sign, offset } = approachOf(contact, rule.face);
  const slope = Math.max(-1, Math.min(1, offset)) * finite('spread', rule.spread);
  const away = Math.sqrt((vx * vx + vy * vy) / (1 + slope * slope));
  ball.vx = (upright ? sign : slope) * away + 0;
  ball.vy = (upright ? slope : sign) * away + 0;
  keepVelocity(contact, false);
}

/** How a ball arrives at a paddle's face. */
interface Approach {
  /** Whether the face is the left or the right one. */
  upright: boolean;
  /** 1 if the face looks toward greater coordinates, and otherwise −1. */
  sign: number;
  /** The ball's speed toward the face. */
  toward: number;
  /** Of the ball's centre along the face: −1 and 1 are its ends. */
  offset: number;
  /** How far the centre is before the face. */
  clearance: number;
}

function approachOf(contact: Contact, face: Side): Approach {
  const { x, y, width, height } = paddleOf(contact);
  const upright = oneOf('face', face, SIDES) === 'left' || face === 'right';
  const sign = outward(face, { nx: 1, ny: 1 });
  return {
    upright,
    sign,
    toward: -sign * (upright ? contact.vx : contact.vy),
    offset: (upright ? (contact.y - y) / (height / 2) : (contact.x - x) / (width / 2)) || 0,
    clearance: upright ? sign * (contact.x - x) - width / 2 : sign * (contact.y - y) - height / 2,
  };
}

function paddleOf({ body }: Contact): Box {
  return body.kind === 'box' ? body : refuse("A paddle's kind", '"box"', body.kind);
}

/** A ball that now heads into the paddle goes through it, rather than bounce a second time. */
function keepVelocity(contact: Contact, passAnyway: boolean): void {
  const { ball, nx, ny } = contact;
  const paddle = paddleOf(contact);
  const headsIn = (ball.vx - paddle.vx) * nx + (ball.vy - paddle.vy) * ny < 0;
  if (headsIn || passAnyway) contact.response = 'pass';
  markSteered(contact);
}
