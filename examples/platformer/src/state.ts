import { button, stick, type PlayerControls } from '@arcade/loop/cartridge';
import type { Vector } from '@arcade/loop/math';
import type { World } from '@arcade/physics';

export const controls = { move: stick(), jump: button({ held: true }) };
export type Player = PlayerControls<typeof controls>;

/** Lengths are in pixels and times in ticks. Things are named by their ids in the map. */
export interface State {
  tick: number;
  hero: Hero;
  /** The ground, the hero's box, and then a box for each raft. */
  world: World;
  /** The top left corner of the screen. */
  camera: Vector;
  /** Where the hero comes back after a fall. */
  checkpoint: Vector;
  /** Until the hero comes back. It is 0 while the hero plays. */
  respawnIn: number;
  lit: Id[];
  caught: Id[];
  chasedOff: Id[];
  /** The events of the last moments, which are drawn as dust and sparkles. */
  recent: (Event & { tick: number })[];
  /** Since the beacon was lit, or `null` before that. */
  cheering: number | null;
}

type Id = number | string;

/** Its place is the middle of its feet. */
export interface Hero extends Vector {
  vx: number;
  vy: number;
  facing: number;
  ticksInAir: number;
  ticksSinceJumpPress: number;
  /** Whether letting go of Jump ends the rise early. */
  canCutJump: boolean;
}

export interface Event extends Vector {
  type: 'jump' | 'land' | 'firefly' | 'stomp' | 'bounce' | 'lantern' | 'hurt' | 'beacon';
}

/** Says that something happened at a place. */
export type Report = (type: Event['type'], place: Vector) => void;
