import { ALL_LAYERS } from './body.ts';
import type { Ball, Body, BodyBase, Box, Grid, Segment, Surface } from './body.ts';
import { RESPONSES, SIDES } from './check.ts';
import { bits, count, finite, flag, oneOf, positive, refuse, size } from './check.ts';
import { sceneOf } from './scene.ts';
import type { World } from './world.ts';

/** What it takes to add a body: the fields in `Needed`, and any of its others. */
export type Spec<Kind, Needed extends keyof Kind> = Pick<Kind, Needed> &
  Partial<Omit<Kind, Needed | 'id' | 'kind' | 'boost' | 'passing'>>;

const MOST_CELLS = 1 << 24;

/**
 * Adds a ball. One that is added during a step starts to move in the next.
 *
 * @throws RangeError for a bad field, by its name.
 */
export function addBall<Data>(
  world: World<Data>,
  spec: Spec<Ball<NoInfer<Data>>, 'x' | 'y' | 'radius'>,
): Ball<Data> {
  return add(world, world.balls, {
    kind: 'ball',
    id: world.nextId,
    x: finite('ball.x', spec.x),
    y: finite('ball.y', spec.y),
    vx: finite('ball.vx', spec.vx ?? 0),
    vy: finite('ball.vy', spec.vy ?? 0),
    radius: positive('ball.radius', spec.radius),
    mass: positive('ball.mass', spec.mass ?? 1),
    restitution: size('ball.restitution', spec.restitution ?? 1),
    layer: bits('ball.layer', spec.layer ?? 1),
    mask: bits('ball.mask', spec.mask ?? ALL_LAYERS),
    boost: 0,
    passing: null,
    data: copyData(spec),
  });
}

/**
 * Adds a box.
 *
 * @throws RangeError for a bad field, by its name.
 */
export function addBox<Data>(
  world: World<Data>,
  spec: Spec<Box<NoInfer<Data>>, 'x' | 'y' | 'width' | 'height'>,
): Box<Data> {
  for (const field of ['vx', 'vy'] as const) {
    if (spec.fixed && spec[field]) refuse(`box.${field}`, '0 in a fixed box', spec[field]);
  }
  const { restitution, layer, response, oneWay, data } = surface('box', spec);
  return add(world, world.boxes, {
    kind: 'box',
    id: world.nextId,
    x: finite('box.x', spec.x),
    y: finite('box.y', spec.y),
    vx: finite('box.vx', spec.vx ?? 0),
    vy: finite('box.vy', spec.vy ?? 0),
    width: size('box.width', spec.width),
    height: size('box.height', spec.height),
    fixed: flag('box.fixed', spec.fixed),
    // Spelt out, because a spread would make the engine keep these fields apart from the object.
    restitution,
    layer,
    response,
    oneWay,
    data,
  });
}

/**
 * Adds a segment.
 *
 * @throws RangeError for a bad field, by its name.
 */
export function addSegment<Data>(
  world: World<Data>,
  spec: Spec<Segment<NoInfer<Data>>, 'x1' | 'y1' | 'x2' | 'y2'>,
): Segment<Data> {
  return add(world, world.segments, {
    kind: 'segment',
    id: world.nextId,
    x1: finite('segment.x1', spec.x1),
    y1: finite('segment.y1', spec.y1),
    x2: finite('segment.x2', spec.x2),
    y2: finite('segment.y2', spec.y2),
    radius: size('segment.radius', spec.radius ?? 0),
    fixed: flag('segment.fixed', spec.fixed),
    ...surface('segment', spec),
  });
}

/**
 * Adds a grid, with a copy of `cells`, or empty.
 *
 * @throws RangeError for a bad field, by its name.
 */
export function addGrid<Data>(
  world: World<Data>,
  spec: Spec<Grid<NoInfer<Data>>, 'left' | 'top' | 'cols' | 'rows' | 'cellWidth' | 'cellHeight'>,
): Grid<Data> {
  const cols = count('grid.cols', spec.cols, MOST_CELLS);
  const rows = count('grid.rows', spec.rows, Math.floor(MOST_CELLS / cols));
  const { cells = new Array<number>(cols * rows).fill(0) } = spec;
  if (cells.length !== cols * rows) {
    refuse('grid.cells.length', `cols × rows, ${cols * rows}`, cells.length);
  }
  return add(world, world.grids, {
    kind: 'grid',
    id: world.nextId,
    left: finite('grid.left', spec.left),
    top: finite('grid.top', spec.top),
    cols,
    rows,
    cellWidth: positive('grid.cellWidth', spec.cellWidth),
    cellHeight: positive('grid.cellHeight', spec.cellHeight),
    cells: Array.from(cells, (cell) => finite('Each of grid.cells', cell)),
    ...surface('grid', spec),
  });
}

/**
 * Takes a body out of its world, also during a step. The others keep their order.
 * `body` may come from a copy of the world: it is found by its id.
 *
 * @returns Whether it was there.
 */
export function removeBody<Data>(world: World<Data>, body: Body<Data>): boolean {
  const { balls: ball, boxes: box, segments: segment, grids: grid } = world;
  const list: Body[] = { ball, box, segment, grid }[body.kind];
  let at = list.indexOf(body);
  if (at < 0) at = list.findIndex(({ id }) => id === body.id);
  if (at < 0) return false;
  const scene = sceneOf(world);
  scene.removed(list.splice(at, 1)[0]!);
  return true;
}

function add<Kind extends Body>(world: World, list: Kind[], body: Kind): Kind {
  const scene = sceneOf(world);
  list.push(body);
  world.nextId++;
  scene.added(body);
  return body;
}

function surface<Data>(kind: string, spec: Partial<Surface<Data>>): Omit<Surface<Data>, 'id'> {
  const { oneWay = null } = spec;
  return {
    restitution: size(`${kind}.restitution`, spec.restitution ?? 1),
    layer: bits(`${kind}.layer`, spec.layer ?? 1),
    response: oneOf(`${kind}.response`, spec.response ?? 'bounce', RESPONSES),
    oneWay: oneWay === null ? null : oneOf(`${kind}.oneWay`, oneWay, SIDES),
    data: copyData(spec),
  };
}

// One object given to many bodies would stand in the world many times, which JSON cannot say.
function copyData<Data>({ data = null }: Partial<BodyBase<Data>>): Data | null {
  if (typeof data === 'number') finite('data', data);
  return data && typeof data === 'object' ? (JSON.parse(JSON.stringify(data)) as Data) : data;
}
