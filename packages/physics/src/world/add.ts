import { ALL_LAYERS } from './body.ts';
import type { Ball, Body, BodyBase, Box, CellKind, Grid, Segment, Surface } from './body.ts';
import { findCache } from './cache.ts';
import { lockGeometry } from './fixed.ts';
import { RESPONSES, SIDES } from './validate.ts';
import {
  bitmask,
  wholeNumber,
  finite,
  flag,
  oneOf,
  positive,
  throwInvalid,
  throwUnknown,
  nonNegative,
  share,
  spinRate,
} from './validate.ts';
import type { World } from './world.ts';

/** The fields of a new body. Those in `Needed` are required, and the others are optional. */
export type Spec<Kind, Needed extends keyof Kind> = Pick<Kind, Needed> &
  Partial<
    Omit<Kind, Needed | 'id' | 'kind' | 'boost' | 'passing' | 'heap' | 'lastMotion' | 'character'>
  >;

/** A spec may have these too, so that a copy of a body is a spec. They are ignored. */
const ENGINE_FIELDS = ['id', 'kind', 'boost', 'passing', 'heap', 'lastMotion', 'character'];

const MAX_CELLS = 1 << 24;

/**
 * Adds a ball. A ball that is added during a step starts to move in the next step.
 *
 * @throws RangeError if a field is unknown or not valid. The message names the field.
 */
export function addBall<Data>(
  world: World<Data>,
  spec: Spec<Ball<NoInfer<Data>>, 'x' | 'y' | 'radius'>,
): Ball<Data> {
  return add(world, world.balls, spec, {
    kind: 'ball',
    id: world.nextId,
    x: finite('ball.x', spec.x),
    y: finite('ball.y', spec.y),
    vx: finite('ball.vx', spec.vx ?? 0),
    vy: finite('ball.vy', spec.vy ?? 0),
    radius: positive('ball.radius', spec.radius),
    mass: positive('ball.mass', spec.mass ?? 1),
    restitution: nonNegative('ball.restitution', spec.restitution ?? 1),
    layer: bitmask('ball.layer', spec.layer ?? 1),
    mask: bitmask('ball.mask', spec.mask ?? ALL_LAYERS),
    friction: nonNegative('ball.friction', spec.friction ?? 0),
    drag: share('ball.drag', spec.drag ?? 0),
    boost: 0,
    passing: null,
    heap: null,
    data: copyData(spec),
  });
}

/**
 * Adds a box.
 *
 * @throws RangeError if a field is unknown or not valid. The message names the field.
 */
export function addBox<Data>(
  world: World<Data>,
  spec: Spec<Box<NoInfer<Data>>, 'x' | 'y' | 'width' | 'height'>,
): Box<Data> {
  checkStillIfFixed('box', spec, ['vx', 'vy']);
  const { restitution, friction, layer, response, oneWay, data } = surface('box', spec);
  return add(world, world.boxes, spec, {
    kind: 'box',
    id: world.nextId,
    x: finite('box.x', spec.x),
    y: finite('box.y', spec.y),
    vx: finite('box.vx', spec.vx ?? 0),
    vy: finite('box.vy', spec.vy ?? 0),
    width: nonNegative('box.width', spec.width),
    height: nonNegative('box.height', spec.height),
    fixed: flag('box.fixed', spec.fixed),
    lastMotion: null,
    character: null,
    // Spelt out, because a spread would make the engine keep these fields apart from the object.
    restitution,
    friction,
    layer,
    response,
    oneWay,
    data,
  });
}

/**
 * Adds a segment.
 *
 * @throws RangeError if a field is unknown or not valid. The message names the field.
 */
export function addSegment<Data>(
  world: World<Data>,
  spec: Spec<Segment<NoInfer<Data>>, 'x1' | 'y1' | 'x2' | 'y2'>,
): Segment<Data> {
  checkStillIfFixed('segment', spec, world.revision >= 3 ? ['vx', 'vy', 'spin'] : ['spin']);
  return add(world, world.segments, spec, {
    kind: 'segment',
    id: world.nextId,
    x1: finite('segment.x1', spec.x1),
    y1: finite('segment.y1', spec.y1),
    x2: finite('segment.x2', spec.x2),
    y2: finite('segment.y2', spec.y2),
    radius: nonNegative('segment.radius', spec.radius ?? 0),
    vx: spec.fixed ? 0 : finite('segment.vx', spec.vx ?? 0),
    vy: spec.fixed ? 0 : finite('segment.vy', spec.vy ?? 0),
    spin: spinRate('segment.spin', spec.spin ?? 0),
    fixed: flag('segment.fixed', spec.fixed),
    lastMotion: null,
    ...surface('segment', spec),
  });
}

/**
 * Adds a grid. It gets a copy of `cells` unless it is `fixed`, and starts empty without them.
 *
 * @throws RangeError if a field is unknown or not valid. The message names the field.
 */
export function addGrid<Data>(
  world: World<Data>,
  spec: Spec<Grid<NoInfer<Data>>, 'left' | 'top' | 'cols' | 'rows' | 'cellWidth' | 'cellHeight'>,
): Grid<Data> {
  const cols = wholeNumber('grid.cols', spec.cols, MAX_CELLS);
  const rows = wholeNumber('grid.rows', spec.rows, Math.floor(MAX_CELLS / cols));
  const { cells = new Array<number>(cols * rows).fill(0) } = spec;
  if (cells.length !== cols * rows) {
    throwInvalid('grid.cells.length', `cols × rows, ${cols * rows}`, cells.length);
  }
  const fixed = flag('grid.fixed', spec.fixed);
  for (const cell of cells) finite('Each of grid.cells', cell);
  return add(world, world.grids, spec, {
    kind: 'grid',
    id: world.nextId,
    left: finite('grid.left', spec.left),
    top: finite('grid.top', spec.top),
    cols,
    rows,
    cellWidth: positive('grid.cellWidth', spec.cellWidth),
    cellHeight: positive('grid.cellHeight', spec.cellHeight),
    cells: fixed ? (Object.freeze(cells) as number[]) : Array.from(cells),
    fixed,
    cellKinds: spec.cellKinds ? copyCellKinds(spec.cellKinds) : null,
    ...surface('grid', spec),
  });
}

/**
 * Removes a body from its world, also during a step. The other bodies keep their order.
 * `body` may come from a copy of the world: it is found by its id.
 *
 * @returns Whether the body was in the world.
 */
export function removeBody<Data>(world: World<Data>, body: Body<Data>): boolean {
  const { balls: ball, boxes: box, segments: segment, grids: grid } = world;
  const list: Body[] = { ball, box, segment, grid }[body.kind];
  let at = list.indexOf(body);
  if (at < 0) at = list.findIndex(({ id }) => id === body.id);
  if (at < 0) return false;
  const cache = findCache(world);
  cache?.sync();
  const [removed] = list.splice(at, 1);
  cache?.onRemoved(removed!);
  return true;
}

function add<Kind extends Body>(world: World, list: Kind[], spec: object, body: Kind): Kind {
  if (world.revision >= 3) {
    for (const field in spec) {
      if (field in body) continue;
      const known = Object.keys(body).filter((each) => !ENGINE_FIELDS.includes(each));
      throwUnknown(`A ${body.kind}`, field, known);
    }
    if (body.kind !== 'grid' && 'fixed' in body && body.fixed) lockGeometry(body);
  }
  const cache = findCache(world);
  cache?.sync();
  list.push(body);
  world.nextId++;
  cache?.onAdded(body);
  return body;
}

function checkStillIfFixed<Fields extends { fixed?: boolean }>(
  kind: string,
  spec: Fields,
  speeds: (keyof Fields & string)[],
): void {
  const moving = spec.fixed && speeds.find((field) => spec[field]);
  if (moving) throwInvalid(`${kind}.${moving}`, `0 in a fixed ${kind}`, spec[moving]);
}

function copyCellKinds(kinds: Record<number, CellKind>): Record<number, CellKind> {
  for (const [value, kind] of Object.entries(kinds)) {
    const name = `grid.cellKinds[${value}]`;
    if (!Number(value)) throwInvalid('A key of grid.cellKinds', 'a number other than 0', value);
    if (typeof kind !== 'object' || !kind) throwInvalid(name, 'an object', kind);
    for (const key in kind) oneOf(`A key of ${name}`, key, ['response', 'oneWay', 'slope']);
    surface(name, kind);
    const { slope = [1, 1] } = kind;
    const [left, right] = [slope[0], slope[1]];
    if (!(Math.abs(left) <= 1 && Math.abs(right) <= 1 && left * right >= 0)) {
      throwInvalid(`${name}.slope`, 'two heights, both from 0 to 1 or both from -1 to 0', slope);
    }
  }
  return copyData({ data: kinds })!;
}

function surface<Data>(
  kind: string,
  spec: Partial<Surface<Data>>,
): Required<Omit<Surface<Data>, 'id'>> {
  const { oneWay = null } = spec;
  return {
    restitution: nonNegative(`${kind}.restitution`, spec.restitution ?? 1),
    friction: nonNegative(`${kind}.friction`, spec.friction ?? 0),
    layer: bitmask(`${kind}.layer`, spec.layer ?? 1),
    response: oneOf(`${kind}.response`, spec.response ?? 'bounce', RESPONSES),
    oneWay: oneWay === null ? null : oneOf(`${kind}.oneWay`, oneWay, SIDES),
    data: copyData(spec),
  };
}

// Without a copy, many bodies could share one object, and JSON would not keep that.
function copyData<Data>({ data = null }: Partial<BodyBase<Data>>): Data | null {
  if (typeof data === 'number') finite('data', data);
  return data && typeof data === 'object' ? (JSON.parse(JSON.stringify(data)) as Data) : data;
}
