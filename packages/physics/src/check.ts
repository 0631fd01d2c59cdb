import type { Body, ContactResponse, Side } from './body.ts';

/** Far past any game, and small enough that no product of four numbers overflows. */
export const LARGEST = 1e30;

export const SIDES: readonly Side[] = ['top', 'bottom', 'left', 'right'];
export const RESPONSES: readonly ContactResponse[] = ['bounce', 'axis', 'stop', 'pass'];

export function refuse(name: string, wanted: string, value: unknown): never {
  const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new RangeError(`${name} must be ${wanted}, but it is ${shown}.`);
}

export function finite(name: string, value: unknown): number {
  if (typeof value !== 'number' || !(Math.abs(value) <= LARGEST)) {
    refuse(name, 'a finite number, within ±1e30', value);
  }
  // JSON has no −0.
  return value + 0;
}

export function size(name: string, value: unknown): number {
  const number = finite(name, value);
  return number >= 0 ? number : refuse(name, '0 or more', value);
}

export function positive(name: string, value: unknown): number {
  const number = finite(name, value);
  return number > 0 ? number : refuse(name, 'more than 0', value);
}

export function count(name: string, value: number, most: number): number {
  const fits = Number.isInteger(value) && value >= 1 && value <= most;
  return fits ? value : refuse(name, `a whole number from 1 to ${most}`, value);
}

export function bits(name: string, value: number): number {
  const fits = value === (value | 0) || value === value >>> 0;
  return fits ? value | 0 : refuse(name, 'a whole number of 32 bits', value);
}

export function oneOf<Choice>(name: string, value: Choice, choices: readonly Choice[]): Choice {
  return choices.includes(value) ? value : refuse(name, `one of ${choices.join(', ')}`, value);
}

export function flag(name: string, value = false): boolean {
  return oneOf(name, value, [true, false]);
}

const RULES = {
  ball: { x: finite, y: finite, vx: finite, vy: finite, radius: positive, mass: positive },
  box: { x: finite, y: finite, vx: finite, vy: finite, width: size, height: size },
  segment: { x1: finite, y1: finite, x2: finite, y2: finite, radius: size },
  grid: { left: finite, top: finite, cellWidth: positive, cellHeight: positive },
};

/** Refuses a body with a bad number, by the field's name. */
export function checkBody(body: Body): void {
  if (isSound(body)) return;
  for (const [field, rule] of Object.entries({ ...RULES[body.kind], restitution: size })) {
    rule(`${body.kind}.${field}`, body[field as keyof Body]);
  }
}

// Every step asks this of every body that may have been edited, so it looks at sums.
function isSound(body: Body): boolean {
  let sum = body.restitution;
  if (body.kind === 'ball' || body.kind === 'box') {
    sum += Math.abs(body.x) + Math.abs(body.y) + Math.abs(body.vx) + Math.abs(body.vy);
    if (body.kind === 'ball')
      sum += body.radius > 0 && body.mass > 0 ? body.radius + body.mass : NaN;
    else sum += body.width >= 0 && body.height >= 0 ? body.width + body.height : NaN;
  } else if (body.kind === 'segment') {
    sum += Math.abs(body.x1) + Math.abs(body.y1) + Math.abs(body.x2) + Math.abs(body.y2);
    sum += body.radius >= 0 ? body.radius : NaN;
  } else {
    sum += Math.abs(body.left) + Math.abs(body.top);
    sum += body.cellWidth > 0 && body.cellHeight > 0 ? body.cellWidth + body.cellHeight : NaN;
  }
  return sum <= LARGEST && body.restitution >= 0;
}
