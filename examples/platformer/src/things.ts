import type { MapObject } from '@arcade/loop/assets';
import { cos, hypot, lerp, type Vector } from '@arcade/loop/math';
import { addBox, stepWorld } from '@arcade/physics';
import { HERO_SIZE, launch } from './hero.ts';
import type { Level } from './levels.ts';
import type { Hero, Report, State } from './state.ts';

const MUSHROOM_SPEED = 7.4;
const STOMP_SPEED = 6;
const BEETLE_SPEED = 0.5;
export const RAFT_SIZE = { width: 32, height: 6 };

export function catchFireflies({ hero, caught }: State, level: Level, report: Report): void {
  for (const firefly of level.fireflies) {
    if (caught.includes(firefly.id) || !touches(hero, firefly, 16, 16)) continue;
    caught.push(firefly.id);
    report('firefly', firefly);
  }
}

export function lightLanterns(state: State, level: Level, report: Report): void {
  for (const lantern of level.lanterns) {
    // A jump over a lantern lights it too.
    if (state.lit.includes(lantern.id) || !touches(state.hero, lantern, 16, 80)) continue;
    state.lit.push(lantern.id);
    state.checkpoint = { x: lantern.x, y: lantern.y };
    report('lantern', lantern);
  }
}

export function lightBeacon(state: State, { beacon }: Level, report: Report): void {
  if (!touches(state.hero, beacon, 40, 80)) return;
  state.cheering = 0;
  report('beacon', beacon);
}

export function bounceOnMushrooms({ hero }: State, level: Level, report: Report): void {
  const mushroom = level.mushrooms.find((each) => touches(hero, each, 16, 11));
  if (!mushroom || hero.vy < 0) return;
  launch(hero, MUSHROOM_SPEED, false);
  report('bounce', mushroom);
}

export function stompBeetles(state: State, level: Level, report: Report): void {
  const { hero } = state;
  for (const beetle of beetlesOf(state, level)) {
    if (hero.vy <= 0 || !touches(hero, beetle, 16, 11)) continue;
    state.chasedOff.push(beetle.id);
    launch(hero, STOMP_SPEED, true);
    report('stomp', beetle);
  }
}

/** A bite needs a closer touch than a stomp, so that a near miss favours the player. */
export function isBitten(state: State, level: Level): boolean {
  return beetlesOf(state, level).some((beetle) => touches(state.hero, beetle, 9, 6));
}

/** The beetles that are still there, at their places in this tick. */
export function beetlesOf(
  { tick, chasedOff }: State,
  { beetles }: Level,
): (Vector & Pick<MapObject, 'id'> & { facing: number })[] {
  return beetles
    .filter(({ id }) => !chasedOff.includes(id))
    .map((beetle) => {
      const [from, to] = [along(beetle, 0), along(beetle, 1)];
      const laps = ((tick * BEETLE_SPEED) / (hypot(to.x - from.x, to.y - from.y) || 1)) % 2;
      const facing = Math.sign((to.x - from.x) * (1 - laps));
      return { id: beetle.id, ...along(beetle, 1 - Math.abs(1 - laps)), facing };
    });
}

/** A raft carries the hero only if it has a velocity, so none is simply put in its place. */
export function driveRafts({ world, tick }: State, { rafts }: Level): void {
  // The boxes follow the map, also when `arcade dev` changes it in the middle of a run.
  world.boxes.splice(1 + rafts.length);
  rafts.forEach((raft, at) => {
    const { x, y } = raftAt(raft, tick);
    const box = world.boxes[1 + at] ?? addBox(world, { x, y, ...RAFT_SIZE, oneWay: 'top' });
    box.vx = x - box.x;
    box.vy = y - box.y;
  });
  stepWorld(world);
}

/** The centre of a raft. Its top follows its line, and it slows down at the ends. */
export function raftAt(raft: MapObject, tick: number): Vector {
  const rounds = tick / 60 / Number(raft.properties.seconds ?? 5);
  const { x, y } = along(raft, (1 - cos(2 * Math.PI * rounds)) / 2);
  return { x, y: y + RAFT_SIZE.height / 2 };
}

/** The point that is a share of the way from the start of a line to its end. */
function along({ x, y, points = [x, y] }: MapObject, share: number): Vector {
  return { x: lerp(points[0]!, points.at(-2)!, share), y: lerp(points[1]!, points.at(-1)!, share) };
}

/** Whether the hero touches a box that stands on a point. */
function touches(hero: Hero, { x, y }: Vector, width: number, height: number): boolean {
  const isBeside = Math.abs(hero.x - x) >= (width + HERO_SIZE.width) / 2;
  return !isBeside && hero.y > y - height && hero.y - HERO_SIZE.height < y;
}
