import { clamp, type Vector } from '@arcade/loop/math';
import { moveCharacter, overlaps } from '@arcade/physics';
import type { Level } from './levels.ts';
import type { Hero, Player, Report, State } from './state.ts';

// Speeds are in pixels a tick. A tile has 16 pixels, and a second 60 ticks.
const RUN_SPEED = 1.9;
const GRIP = { ground: 0.28, air: 0.17 };
const JUMP_SPEED = 5.5;
/** Falling is quicker than rising, and a jump that is let go ends soon. */
const GRAVITY = { rising: 0.26, falling: 0.34, cut: 0.9 };
const MAX_FALL_SPEED = 5;
/** A jump still works this long after the edge ("coyote time"). */
const COYOTE_TICKS = 6;
/** A jump that is pressed this long before the landing is kept for it. */
const JUMP_BUFFER_TICKS = 7;

export const HERO_SIZE = { width: 8, height: 13 };

export function heroAt({ x, y }: Vector): Hero {
  const jumping = { ticksInAir: 0, ticksSinceJumpPress: JUMP_BUFFER_TICKS, canCutJump: false };
  return { x, y, vx: 0, vy: 0, facing: 1, ...jumping };
}

export function run(hero: Hero, { move }: Player): void {
  const direction = Math.abs(move.x) > 0.3 ? Math.sign(move.x) : 0;
  const grip = hero.ticksInAir === 0 ? GRIP.ground : GRIP.air;
  hero.vx += clamp(direction * RUN_SPEED - hero.vx, -grip, grip);
  hero.facing = direction || hero.facing;
}

export function jump(hero: Hero, player: Player, report: Report): void {
  hero.ticksSinceJumpPress = player.jump.pressed ? 0 : hero.ticksSinceJumpPress + 1;
  if (hero.ticksSinceJumpPress >= JUMP_BUFFER_TICKS || hero.ticksInAir >= COYOTE_TICKS) return;
  hero.ticksSinceJumpPress = JUMP_BUFFER_TICKS;
  launch(hero, JUMP_SPEED, true);
  report('jump', hero);
}

export function launch(hero: Hero, speed: number, canCutJump: boolean): void {
  hero.vy = -speed;
  hero.ticksInAir = COYOTE_TICKS;
  hero.canCutJump = canCutJump;
}

/** The physics handles slopes, planks and rafts. */
export function move({ hero, world }: State, { map }: Level, player: Player, report: Report): void {
  hero.vy = Math.min(MAX_FALL_SPEED, hero.vy + gravityOn(hero, player));
  const box = world.boxes[0]!;
  box.x = hero.x;
  box.y = hero.y - box.height / 2;
  const dx = clamp(hero.vx, box.width - hero.x, map.width - box.width - hero.x);
  const wanted = { dx, dy: hero.vy, stepHeight: 3, drop: player.move.y > 0.8 };
  const { onFloor, onWall, onCeiling } = moveCharacter(world, box, wanted);
  hero.x = box.x;
  hero.y = box.y + box.height / 2;
  if (onFloor && hero.vy > 3) report('land', hero);
  if (onFloor || onCeiling) hero.vy = 0;
  if (onWall) hero.vx = 0;
  hero.ticksInAir = onFloor ? 0 : hero.ticksInAir + 1;
}

function gravityOn({ vy, canCutJump }: Hero, player: Player): number {
  if (vy >= 0) return GRAVITY.falling;
  return canCutJump && !player.jump.held ? GRAVITY.cut : GRAVITY.rising;
}

/** Thorns and water are the tiles with the property `sensor`. */
export function isInDanger({ hero, world }: State, { map }: Level): boolean {
  const { cells, cellKinds } = world.grids[0]!;
  const isSensor = (cell: number): boolean => cellKinds?.[cells[cell]!]?.response === 'pass';
  return hero.y > map.height || overlaps(world, world.boxes[0]!).some(({ cell }) => isSensor(cell));
}
