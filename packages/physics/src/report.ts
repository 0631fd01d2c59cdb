import type { Ball, Body, Box, Segment } from './body.ts';
import { checkBall, oneOf, RESPONSES } from './check.ts';
import { wasSteered, type Contact, type ContactListener } from './contact.ts';
import type { Impact } from './impact.ts';
import { respond, runsInto } from './response.ts';
import type { Touch } from './touch.ts';
import type { World } from './world.ts';

/** The step, as far as a report needs it. */
export interface Audience {
  listener: ContactListener | undefined;
  /** The bodies that were removed in this step. */
  readonly gone: Set<Body>;
  /** Whether a solid was added or changed, so that every ball must look ahead again. */
  upset: boolean;
}

/** Tells the listener of each contact of an impact, and does what it chose. */
export function report(world: World, ball: Ball, impact: Impact, audience: Audience): void {
  const { list, count } = impact.touches;
  const { x, y, vx, vy } = ball;
  let chosen = false;
  let steered = false;
  for (let at = 0; at < count; at++) {
    const touch = list[at]!;
    if (!touch.hit || isGone(touch, audience)) continue;
    const { body, cell, nx, ny, crush, response } = touch;
    // prettier-ignore
    const contact: Contact = {
      ball, body, cell, nx, ny, crush, time: impact.start,
      x: impact.x, y: impact.y, vx: impact.vx, vy: impact.vy, response,
    };
    if (body.kind === 'box' && !body.fixed) tellOfLooseBox(contact, body, audience);
    else if (body.kind === 'segment' && !body.fixed) tellOfLooseSegment(contact, body, audience);
    else audience.listener!(contact);
    steered ||= wasSteered(contact);
    if (contact.response === response || crush) continue;
    touch.response = oneOf('contact.response', contact.response, RESPONSES);
    chosen = true;
  }
  checkBall(ball);

  const isInPlace = ball.x === x && ball.y === y;
  if (steered || ball.vx !== vx || ball.vy !== vy) {
    ball.boost = 0;
    if (isInPlace) passOvertakers(ball, impact);
  } else if (chosen) {
    ball.vx = impact.vx;
    ball.vy = impact.vy;
    ball.boost = impact.boost;
    if (impact.isSolid()) respond(world, ball, impact.touches, impact);
  }
  if (chosen && isInPlace && !impact.isSolid()) {
    ball.x = impact.x;
    ball.y = impact.y;
  }
}

/** The first of two contacts at one instant may have removed the second body. */
function isGone({ body, cell }: Touch, { gone }: Audience): boolean {
  return (body.kind === 'grid' && !body.cells[cell]) || (gone.size > 0 && gone.has(body));
}

/** Boxes stay at their start until the step ends. The listener sees this one where it was hit. */
function tellOfLooseBox(contact: Contact, box: Box, audience: Audience): void {
  const { time } = contact;
  const { x, y, vx, vy, width, height } = box;
  const hitX = (box.x += vx * time);
  const hitY = (box.y += vy * time);
  try {
    audience.listener!(contact);
  } finally {
    const keepsX = box.x === hitX && box.vx === vx;
    const keepsY = box.y === hitY && box.vy === vy;
    if (!audience.gone.has(box)) {
      box.x = keepsX ? x : box.x - box.vx * time;
      box.y = keepsY ? y : box.y - box.vy * time;
      if (!keepsX || !keepsY || box.width !== width || box.height !== height) audience.upset = true;
    }
  }
}

function tellOfLooseSegment(contact: Contact, segment: Segment, audience: Audience): void {
  const { x1, y1, x2, y2, radius } = segment;
  audience.listener!(contact);
  const stays = segment.x1 === x1 && segment.y1 === y1 && segment.x2 === x2 && segment.y2 === y2;
  if (!stays || segment.radius !== radius) audience.upset = true;
}

/** The listener's own velocity stands, even where a moving box is faster. */
function passOvertakers(ball: Ball, { touches }: Impact): void {
  for (let at = 0; at < touches.count; at++) {
    const touch = touches.list[at]!;
    if ((touch.vx !== 0 || touch.vy !== 0) && runsInto(ball, touch)) touch.response = 'pass';
  }
}
