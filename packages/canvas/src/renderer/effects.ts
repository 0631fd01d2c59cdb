import type { Feedback, Painter, Size } from '@arcade/loop/cartridge';
import { CANVAS_COLOR } from '../styles/theme.ts';

/** Effects past these limits are left out, so that many hits at once do not slow the frames. */
const MAX_PARTICLES = 360;
const MAX_FLASHES_OR_LABELS = 48;
const PARTICLES_PER_BURST = 12;

/** How long each kind of effect lasts, in seconds. */
const PARTICLE_LIFE = 0.6;
const FLASH_LIFE = 0.28;
const LABEL_LIFE = 1.1;
const SHAKE_LIFE = 0.3;

/** A particle, a flash or a label. With one class for all, the loops over them allocate nothing. */
class Effect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  vx = 0;
  vy = 0;
  color = '';
  text = '';
  /** From 0 when it appears to 1 when it is gone. */
  age = 0;
}

function add(list: Effect[], fields: Partial<Effect>): void {
  list.push(Object.assign(new Effect(), fields));
}

/** Particles, flashes, labels and screen shake. They run in real time and never affect the rules. */
export interface Effects extends Omit<Feedback, 'sound'> {
  /** With reduced motion, only labels are shown, and they stand still. */
  reducedMotion: boolean;
  readonly isActive: boolean;
  advance(seconds: number): void;
  /** How far the screen shake moves the picture along one axis. Each call gives another offset. */
  shakeOffset(): number;
  paint(painter: Painter): void;
}

export function createEffects(size: Size): Effects {
  const unit = Math.max(size.width, size.height) / 640;
  const gravity = 480 * unit;
  const particles: Effect[] = [];
  const flashes: Effect[] = [];
  const labels: Effect[] = [];
  let shakeStrength = 0;
  /** The painter keeps no style, so all particles and flashes share one. */
  const look = { color: '', opacity: 1 };

  function paintFlash(painter: Painter, { x, y, width, height, color, age }: Effect): void {
    look.color = color;
    look.opacity = 0.8 * (1 - age) ** 2;
    painter.rect(x, y, width, height, look);
  }

  function paintParticle(painter: Painter, { x, y, color, age }: Effect): void {
    const side = (5 - 3.5 * age) * unit;
    look.color = color;
    look.opacity = 1 - age * age;
    painter.rect(x - side / 2, y - side / 2, side, side, look);
  }

  function paintLabel(painter: Painter, { text, x, y, color, age }: Effect): void {
    const fontSize = Math.min(20 * unit, (1.5 * size.width) / text.length);
    const half = fontSize * text.length * 0.31;
    const left = size.x ?? 0;
    const middle = Math.min(Math.max(x, left + half), left + size.width - half);
    const rise = effects.reducedMotion ? 0 : 36 * unit * (1 - (1 - age) ** 3);
    const height = Math.max(y - rise, (size.y ?? 0) + fontSize);
    const style = { size: fontSize, align: 'center', opacity: Math.min(1, 3 * (1 - age)) } as const;
    painter.text(text, middle + unit, height + 2 * unit, { ...style, color: CANVAS_COLOR });
    painter.text(text, middle, height, { ...style, color });
  }

  const effects: Effects = {
    reducedMotion: false,
    get isActive() {
      return particles.length + flashes.length + labels.length > 0 || shakeStrength > 0;
    },
    burst(x, y, color) {
      if (effects.reducedMotion) return;
      const count = Math.ceil(PARTICLES_PER_BURST * (1 - particles.length / MAX_PARTICLES));
      for (let particle = 0; particle < count; particle++) {
        const angle = Math.random() * 2 * Math.PI;
        const speed = (50 + Math.random() * 190) * unit;
        const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed - 50 * unit];
        add(particles, { x, y, vx, vy, color, age: Math.random() * 0.35 });
      }
    },
    flash({ x, y, width, height }, color = '#ffffff') {
      if (!effects.reducedMotion && flashes.length < MAX_FLASHES_OR_LABELS)
        add(flashes, { x, y, width, height, color });
    },
    label(text, x, y, color = '#ffffff') {
      if (labels.length < MAX_FLASHES_OR_LABELS) add(labels, { text, x, y, color });
    },
    shake(strength) {
      if (!effects.reducedMotion) shakeStrength = Math.max(shakeStrength, Math.min(1, strength));
    },
    advance(seconds) {
      advanceAll(particles, seconds, PARTICLE_LIFE, gravity);
      advanceAll(flashes, seconds, FLASH_LIFE, 0);
      advanceAll(labels, seconds, LABEL_LIFE, 0);
      shakeStrength = Math.max(0, shakeStrength - seconds / SHAKE_LIFE);
    },
    shakeOffset() {
      return shakeStrength && (Math.random() - 0.5) * 14 * unit * shakeStrength;
    },
    paint(painter) {
      for (let at = 0; at < flashes.length; at++) paintFlash(painter, flashes[at]!);
      for (let at = 0; at < particles.length; at++) paintParticle(painter, particles[at]!);
      for (let at = 0; at < labels.length; at++) paintLabel(painter, labels[at]!);
    },
  };
  return effects;
}

/** Moves and ages the effects of a list, and removes those that are gone. */
function advanceAll(list: Effect[], seconds: number, life: number, gravity: number): void {
  let kept = 0;
  for (let at = 0; at < list.length; at++) {
    const effect = list[at]!;
    effect.vy += gravity * seconds;
    effect.x += effect.vx * seconds;
    effect.y += effect.vy * seconds;
    if ((effect.age += seconds / life) < 1) list[kept++] = effect;
  }
  if (kept < list.length) list.length = kept;
}
