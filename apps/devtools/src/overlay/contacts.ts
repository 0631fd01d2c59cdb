// A state does not hold the places of contacts. So a copy of each world is stepped once, or probed,
// and says what it meets.

import { clone } from '@arcade/loop';
import { overlaps, stepWorld, type Box, type World } from '@arcade/physics';
import { stepRigidWorld, type RigidWorld } from '@arcade/physics/rigid';
import type { Worlds } from './worlds.ts';

/** Where two bodies touch, with the unit normal there. */
export interface ContactPoint {
  x: number;
  y: number;
  nx: number;
  ny: number;
}

/** A character touches what is within this share of its size. */
const PROBE = 0.02;
const NORMALS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;

export function findContacts({ swept, rigid }: Worlds): ContactPoint[] {
  return [...swept.flatMap(sweptContacts), ...rigid.flatMap(rigidContacts)];
}

function sweptContacts(given: World): ContactPoint[] {
  const world = clone(given);
  const points = world.boxes.flatMap((box) => (box.character ? touchesOf(world, box) : []));
  stepWorld(world, ({ ball, x, y, nx, ny }) => {
    points.push({ x: x - nx * ball.radius, y: y - ny * ball.radius, nx, ny });
  });
  return points;
}

/** The middle of each side of a character that lies against something solid. */
function touchesOf(world: World, box: Box): ContactPoint[] {
  const gap = PROBE * Math.min(box.width, box.height);
  return NORMALS.flatMap(([nx, ny]) => {
    const [x, y] = [box.x - (nx * box.width) / 2, box.y - (ny * box.height) / 2];
    const [width, height] = nx === 0 ? [box.width - gap, gap] : [gap, box.height - gap];
    const probe = { x: x - (nx * gap) / 2, y: y - (ny * gap) / 2, width, height };
    const isSolid = overlaps(world, { ...probe, mask: box.character!.mask }).some(
      ({ body, cell }) => {
        if (body === box || body.kind === 'ball') return false;
        const kind = body.kind === 'grid' ? body.cellKinds?.[body.cells[cell]!] : undefined;
        const isFloorOnly = (kind?.oneWay ?? body.oneWay) === 'top';
        return (kind?.response ?? body.response) !== 'pass' && (!isFloorOnly || ny < 0);
      },
    );
    return isSolid ? [{ x, y, nx, ny }] : [];
  });
}

/** With no memory of its contacts, a world reports each of them as new. */
function rigidContacts(given: RigidWorld): ContactPoint[] {
  const bodies = given.bodies.map((body) => ({ ...body, asleep: false, rest: 0 }));
  const points: ContactPoint[] = [];
  stepRigidWorld(clone({ ...given, bodies, contacts: [] }), ({ type, x, y, nx, ny }) => {
    if (type === 'begin' && (nx !== 0 || ny !== 0)) points.push({ x, y, nx, ny });
  });
  return points;
}
