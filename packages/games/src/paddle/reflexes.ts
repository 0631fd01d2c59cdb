import { axis, createRandom, randomFraction, type Random } from '@arcade/loop';
import { suggestName } from '@arcade/loop/options';
import type { Ball, Box } from '@arcade/physics';
import type { Rail } from './steering.ts';

/** How well a bot handles a paddle. */
export interface Skill {
  /** The paddle's top speed, as a multiple of what the keys give. */
  speed: number;
  /** The ticks from one look at the ball to the next. */
  reaction: number;
  /** The most pixels by which it misjudges a ball, for each pixel a tick of the ball's speed. */
  error: number;
}

export function skillOf(level: string | Skill, skills: Readonly<Record<string, Skill>>): Skill {
  if (typeof level === 'object') return level;
  if (Object.hasOwn(skills, level)) return skills[level]!;
  const wayOut = suggestName(String(level), Object.keys(skills));
  throw new RangeError(`A bot has no level "${level}". ${wayOut}`);
}

/** What a paddle bot has in mind. */
export interface Reflexes {
  random: Random;
  lookIn: number;
  /** Where it takes the paddle's centre; `null` before its first look. */
  target: number | null;
  /** The id of the ball that it waits for, or 0. */
  ball: number;
  /** That ball's velocity at the last look. While it holds, so does the forecast. */
  vx: number;
  vy: number;
  /** How it misjudges that ball, from −1 to 1. */
  slip: number;
}

/** A hand slows as it arrives: it covers this share of the rest in a tick. */
const EASE = 0.35;

export function createReflexes(seed: number): Reflexes {
  const random = createRandom(seed, 'paddle');
  return { random, lookIn: 0, target: null, ball: 0, vx: 0, vy: 0, slip: 0 };
}

/** Whether it is time for the next look at the field. */
export function looksNow(reflexes: Reflexes, skill: Skill): boolean {
  if (--reflexes.lookIn > 0) return false;
  reflexes.lookIn = skill.reaction;
  return true;
}

/** Fixes its eyes on a ball, and says whether that ball's path is news. */
export function watch(reflexes: Reflexes, ball: Ball): boolean {
  const isNew = ball.id !== reflexes.ball;
  if (!isNew && ball.vx === reflexes.vx && ball.vy === reflexes.vy) return false;
  // Two draws make small slips likelier than large ones.
  if (isNew) reflexes.slip = randomFraction(reflexes.random) - randomFraction(reflexes.random);
  reflexes.ball = ball.id;
  reflexes.vx = ball.vx;
  reflexes.vy = ball.vy;
  return true;
}

/** The input that takes a paddle a tick's way toward the target. */
export function reach({ target }: Reflexes, skill: Skill, rail: Rail, paddle: Box): number {
  if (target === null) return 0;
  const centre = rail.upright ? paddle.y : paddle.x;
  const rest = target - centre;
  // A pointer has about a thousand steps: closer than a few, it would only tremble.
  if (Math.abs(rest) < rail.length / 400) return 0;
  const most = skill.speed * rail.keySpeed;
  const move = Math.max(-most, Math.min(most, rest * Math.max(EASE, 1 / skill.reaction)));
  return axis((centre + move - rail.start) / rail.length);
}
