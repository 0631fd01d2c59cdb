import type { Feedback, Painter } from '@arcade/loop/cartridge';
import type { Field } from './field.ts';

/** What a terminal makes of a game's feedback: flashes, sparks and labels. It is silent. */
export interface Effects {
  readonly feedback: Feedback;
  /** Ages them by one tick. */
  update(): void;
  draw(painter: Painter, field: Field, inColor: boolean): void;
}

interface Effect {
  age: number;
  ticks: number;
  /** Without colour, a spark would pass for a ball. */
  needsColor?: boolean;
  /** `left` falls from 1 to 0. */
  draw(painter: Painter, field: Field, left: number): void;
}

const MOST_EFFECTS = 24;
const SPARKS = [0.4, 1.7, 2.9, 4.1, 5.4];
const SPARK_PIXELS = 4;

export function createEffects(): Effects {
  let effects: Effect[] = [];

  function add(effect: Omit<Effect, 'age'>): void {
    if (effects.length < MOST_EFFECTS) effects.push({ ...effect, age: 0 });
  }

  const feedback: Feedback = {
    sound() {},
    shake() {},
    flash({ x, y, width, height }, color = '#ffffff') {
      add({
        ticks: 12,
        draw: (painter, _, left) =>
          painter.rect(x, y, width, height, { color, opacity: 0.7 * left }),
      });
    },
    burst(x, y, color) {
      function draw(painter: Painter, { scaleX, scaleY }: Field, left: number): void {
        const flown = SPARK_PIXELS * (1 - left * left);
        for (const angle of SPARKS) {
          const [dx, dy] = [Math.cos(angle + x) * flown, Math.sin(angle + x) * flown];
          painter.circle(x + dx / scaleX, y + dy / scaleY, 0.5 / scaleX, {
            color,
            opacity: 0.5 * left,
          });
        }
      }
      add({ ticks: 14, needsColor: true, draw });
    },
    label(text, x, y, color = '#ffffff') {
      function draw(painter: Painter, { scaleY }: Field, left: number): void {
        const style = { color, opacity: 2 * left, align: 'center', size: 24 } as const;
        painter.text(text, x, y - (4 * (1 - left)) / scaleY, style);
      }
      add({ ticks: 50, draw });
    },
  };

  return {
    feedback,
    update() {
      effects = effects.filter((effect) => ++effect.age < effect.ticks);
    },
    draw(painter, field, inColor) {
      for (const { draw, age, ticks, needsColor } of effects) {
        if (inColor || !needsColor) draw(painter, field, 1 - age / ticks);
      }
    },
  };
}
