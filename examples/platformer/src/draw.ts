import { drawLevel, frameOf } from '@arcade/loop/assets';
import type { GhostView, RichPainter, SpriteStyle } from '@arcade/loop/cartridge';
import { clamp, type Vector } from '@arcade/loop/math';
import fox from './art/hero.aseprite';
import things from './art/things.aseprite';
import { WIDTH } from './camera.ts';
import type { Level } from './levels.ts';
import type { Event, State } from './state.ts';
import { beetlesOf, RAFT_SIZE, raftAt } from './things.ts';

const COLORS = { flame: '#ffc860', firefly: '#e8ff80', spores: '#60d0ff' };
const PARTICLES: Partial<Record<Event['type'], string>> = {
  jump: 'dust',
  land: 'dust',
  firefly: 'sparkle',
  lantern: 'sparkle',
  stomp: 'sparkle',
  hurt: 'sparkle',
};
const PARTICLE_TICKS = 18;

export function draw(
  painter: RichPainter,
  state: State,
  level: Level,
  ghost: GhostView<State> | undefined,
): void {
  const { camera } = state;
  painter.group({ x: -camera.x, y: -camera.y, key: 'camera' }, () => {
    drawLevel(painter, level.map, state.tick);
    drawLights(painter, state, level);
    drawCreatures(painter, state, level);
    ghost?.draw(painter, drawHero);
    drawHero(painter, state);
    drawParticles(painter, state);
  });
  drawSign(painter, state, level);
}

function drawHero(painter: RichPainter, state: State): void {
  const { hero, tick, respawnIn } = state;
  if (respawnIn > 0) return;
  const frame = frameOf(fox, poseOf(state), tick);
  const style = { flipX: hero.facing < 0, key: 'hero' };
  painter.sprite(frame, hero.x - frame.width / 2, hero.y - frame.height, style);
}

function poseOf({ hero, cheering, recent, tick }: State): string {
  if (hero.ticksInAir > 0) return hero.vy < 0 ? 'jump' : 'fall';
  if (cheering !== null) return 'cheer';
  if (recent.some((event) => event.type === 'land' && tick - event.tick < 5)) return 'land';
  return hero.vx === 0 ? 'idle' : 'run';
}

function drawLights(painter: RichPainter, state: State, level: Level): void {
  const { tick, lit, caught, cheering } = state;
  const glow = (tag: string, x: number, y: number, tint: string): void =>
    drawThing(painter, tag, tick, { x, y }, { tint, detail: true });
  for (const { id, x, y } of level.lanterns) {
    if (lit.includes(id)) glow('glow', x + 1, y - 1, COLORS.flame);
    drawThing(painter, lit.includes(id) ? 'lantern lit' : 'lantern', tick, { x, y });
  }
  for (const { id, x, y } of level.fireflies) {
    if (caught.includes(id)) continue;
    glow('small glow', x, y, COLORS.firefly);
    drawThing(painter, 'firefly', tick + x, { x, y });
  }
  for (const { x, y } of level.mushrooms) {
    const bounce = state.recent.findLast((event) => event.type === 'bounce' && event.x === x);
    glow('glow', x, y + 8, COLORS.spores);
    drawThing(painter, 'mushroom', bounce ? tick - bounce.tick : 60, { x, y });
  }
  const { x, y } = level.beacon;
  if (cheering !== null) {
    const light = { tint: COLORS.flame, detail: true };
    painter.group({ x, y: y - 32, scale: Math.min(4, cheering / 5) }, () =>
      drawThing(painter, 'glow', tick, { x: 0, y: 16 }, light),
    );
  }
  drawThing(painter, cheering === null ? 'beacon' : 'beacon lit', tick, { x, y });
}

function drawCreatures(painter: RichPainter, state: State, level: Level): void {
  for (const raft of level.rafts) {
    const { x, y } = raftAt(raft, state.tick);
    drawThing(
      painter,
      'raft',
      0,
      { x, y: y + RAFT_SIZE.height / 2 + 1 },
      { key: `raft ${raft.id}` },
    );
  }
  for (const beetle of beetlesOf(state, level)) {
    const style = { flipX: beetle.facing < 0, key: `beetle ${beetle.id}` };
    drawThing(painter, 'beetle', state.tick, beetle, style);
  }
}

function drawParticles(painter: RichPainter, { recent, tick }: State): void {
  for (const { type, x, y, tick: since } of recent) {
    const [tag, age] = [PARTICLES[type], tick - since];
    if (tag && age < PARTICLE_TICKS) drawThing(painter, tag, age, { x, y }, { detail: true });
    if (type !== 'stomp') continue;
    // The beetle tumbles off the screen.
    const place = { x: x + age / 2, y: y + 38 - 2.5 * age + 0.14 * age * age };
    drawThing(painter, 'beetle', age, place, { flipY: true, opacity: clamp(3 - age / 10, 0, 1) });
  }
}

/** The text of a sign fades in as the hero comes near. */
function drawSign(painter: RichPainter, { hero }: State, { signs }: Level): void {
  for (const { x, properties } of signs) {
    const opacity = Math.min(1, (64 - Math.abs(hero.x - x)) / 12);
    if (opacity <= 0) continue;
    const text = typeof properties.text === 'string' ? properties.text : '';
    const width = 5 * text.length + 14;
    const plate = { color: '#1d1428', opacity: 0.75 * opacity, round: 4, detail: true };
    painter.rect((WIDTH - width) / 2, 8, width, 16, plate);
    painter.text(text, WIDTH / 2, 16, { color: '#fff4dc', size: 8, align: 'center', opacity });
  }
}

/** Draws a frame of the sheet `things`, standing on a point. */
function drawThing(
  painter: RichPainter,
  tag: string,
  tick: number,
  { x, y }: Vector,
  style?: SpriteStyle,
): void {
  const frame = frameOf(things, tag, tick);
  painter.sprite(frame, x - frame.width / 2, y - frame.height, style);
}
