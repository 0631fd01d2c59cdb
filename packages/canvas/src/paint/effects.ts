import type { Area, Feedback, Painter, Size } from '@arcade/loop/cartridge';
import { FIELD_COLOR } from '../theme.ts';

/** Past these, new ones are left out: a swarm of hits must not cost the frame rate. */
const MOST_SPARKS = 360;
const MOST_OTHERS = 48;
const SPARKS_A_BURST = 12;

/** Seconds. */
const SPARK_LIFE = 0.6;
const FLASH_LIFE = 0.28;
const LABEL_LIFE = 1.1;
const SHAKE_LIFE = 0.3;

interface Fading {
  x: number;
  y: number;
  color: string;
  /** From 0 when it appears to 1 when it is gone. */
  age: number;
}

/** What a game's feedback sets in motion. It runs on the clock, and never reaches the rules. */
export interface Effects extends Omit<Feedback, 'sound'> {
  /** For reduced motion: only labels show, and they stand still. */
  calm: boolean;
  readonly isActive: boolean;
  advance(seconds: number): void;
  /** How far the field is shaken in this frame. */
  shift(): [x: number, y: number];
  paint(painter: Painter): void;
}

export function createEffects(size: Size): Effects {
  const unit = Math.max(size.width, size.height) / 640;
  let sparks: (Fading & { vx: number; vy: number })[] = [];
  let flashes: (Fading & Area)[] = [];
  let labels: (Fading & { text: string })[] = [];
  let shaking = 0;

  function aged<Thing extends Fading>(things: Thing[], by: number): Thing[] {
    return things.length === 0 ? things : things.filter((thing) => (thing.age += by) < 1);
  }

  function paintLabel(painter: Painter, { text, x, y, color, age }: (typeof labels)[0]): void {
    const letters = Math.min(20 * unit, (1.5 * size.width) / text.length);
    const half = letters * text.length * 0.31;
    const left = size.x ?? 0;
    const middle = Math.min(Math.max(x, left + half), left + size.width - half);
    const rise = effects.calm ? 0 : 36 * unit * (1 - (1 - age) ** 3);
    const height = Math.max(y - rise, (size.y ?? 0) + letters);
    const style = { size: letters, align: 'center', opacity: Math.min(1, 3 * (1 - age)) } as const;
    painter.text(text, middle + unit, height + 2 * unit, { ...style, color: FIELD_COLOR });
    painter.text(text, middle, height, { ...style, color });
  }

  const effects: Effects = {
    calm: false,
    get isActive() {
      return sparks.length + flashes.length + labels.length > 0 || shaking > 0;
    },
    burst(x, y, color) {
      if (effects.calm) return;
      const count = Math.ceil(SPARKS_A_BURST * (1 - sparks.length / MOST_SPARKS));
      for (let spark = 0; spark < count; spark++) {
        const angle = Math.random() * 2 * Math.PI;
        const speed = (50 + Math.random() * 190) * unit;
        const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed - 50 * unit];
        sparks.push({ x, y, vx, vy, color, age: Math.random() * 0.35 });
      }
    },
    flash(area, color = '#ffffff') {
      if (!effects.calm && flashes.length < MOST_OTHERS) flashes.push({ ...area, color, age: 0 });
    },
    label(text, x, y, color = '#ffffff') {
      if (labels.length < MOST_OTHERS) labels.push({ text, x, y, color, age: 0 });
    },
    shake(strength) {
      if (!effects.calm) shaking = Math.max(shaking, Math.min(1, strength));
    },
    advance(seconds) {
      for (const spark of sparks) {
        spark.vy += 480 * unit * seconds;
        spark.x += spark.vx * seconds;
        spark.y += spark.vy * seconds;
      }
      sparks = aged(sparks, seconds / SPARK_LIFE);
      flashes = aged(flashes, seconds / FLASH_LIFE);
      labels = aged(labels, seconds / LABEL_LIFE);
      shaking = Math.max(0, shaking - seconds / SHAKE_LIFE);
    },
    shift() {
      const reach = 14 * unit * shaking;
      return [(Math.random() - 0.5) * reach, (Math.random() - 0.5) * reach];
    },
    paint(painter) {
      for (const { x, y, width, height, color, age } of flashes) {
        painter.rect(x, y, width, height, { color, opacity: 0.8 * (1 - age) ** 2 });
      }
      for (const { x, y, color, age } of sparks) {
        const side = (5 - 3.5 * age) * unit;
        painter.rect(x - side / 2, y - side / 2, side, side, { color, opacity: 1 - age * age });
      }
      for (const label of labels) paintLabel(painter, label);
    },
  };
  return effects;
}
