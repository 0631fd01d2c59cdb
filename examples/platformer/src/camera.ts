import { clamp, lerp, type Vector } from '@arcade/loop/math';
import type { Level } from './levels.ts';
import type { State } from './state.ts';

export const [WIDTH, HEIGHT] = [304, 176];

/** The camera looks this far ahead of a hero who stands, and this many ticks more ahead of a run. */
const LEAD = { pixels: 16, ticks: 26 };
/** In the air, the hero moves freely between these heights on the screen. */
const [CEILING, FLOOR] = [40, 106];

export function cameraAt({ x, y }: Vector, { map }: Level): Vector {
  return {
    x: clamp(x - WIDTH / 2, 0, map.width - WIDTH),
    y: clamp(y - FLOOR, 0, map.height - HEIGHT),
  };
}

/** The camera leads a run and a fall. It does not bob with each jump. */
export function followHero({ hero, camera, respawnIn }: State, level: Level): void {
  const x = hero.x + LEAD.pixels * hero.facing + LEAD.ticks * hero.vx;
  const isFalling = hero.y > camera.y + FLOOR;
  const y =
    hero.ticksInAir === 0 || isFalling
      ? hero.y + 8 * Math.max(0, hero.vy)
      : Math.min(camera.y, hero.y - CEILING) + FLOOR;
  const target = cameraAt({ x, y }, level);
  camera.x = lerp(camera.x, target.x, respawnIn > 0 ? 0.2 : 0.06);
  camera.y = lerp(camera.y, target.y, hero.ticksInAir === 0 && respawnIn === 0 ? 0.07 : 0.16);
}
