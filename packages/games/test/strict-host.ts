import type { Game } from '@arcade/loop';
import type { Cartridge, Feedback, Painter, Style, View } from '@arcade/loop/cartridge';
import { parseOptions } from '@arcade/loop/options';

function demand(holds: boolean, fault: string, value: unknown) {
  if (!holds) throw new Error(`${fault}: ${JSON.stringify(value) ?? String(value)}`);
}

function finite(...numbers: (number | undefined)[]) {
  demand(numbers.every(Number.isFinite), 'Not finite', numbers.map(String));
}

function sized(...lengths: number[]) {
  finite(...lengths);
  demand(Math.min(...lengths) >= 0, 'A negative size', lengths);
}

function colored(color = '#ffffff') {
  demand(/^#[0-9a-f]{6}$/i.test(color), 'Not a colour', color);
}

function fraction(value = 1) {
  demand(value >= 0 && value <= 1, 'Not from 0 to 1', value);
}

function readable(text: string) {
  demand(typeof text === 'string' && !/undefined|NaN|\[object/.test(text), 'Not a text', text);
}

/** A host that shows nothing, and throws at whatever a real one could not show. */
export function createStrictHost(cartridge: Cartridge, game: Game<unknown, unknown>) {
  const looks = parseOptions(cartridge.looks, {}, cartridge.id, 'look');
  const seen = { shapes: 0, sounds: 0 };
  const keys = new Set<Style['key']>();

  function viewAt(tick: number): View {
    const say: View['say'] = (text) => (typeof text === 'string' ? text : (text.es ?? text.en));
    return { game, looks, tick, hints: cartridge.hints, say };
  }

  function styled(style: Style) {
    seen.shapes++;
    colored(style.color ?? 'none');
    fraction(style.opacity);
    sized(style.round ?? 0, style.thickness ?? 1);
    demand(!style.trail || style.key !== undefined, 'A trail without a key', style);
    demand(style.key === undefined || !keys.has(style.key), 'A key twice in a frame', style.key);
    keys.add(style.key);
  }

  const painter: Painter = {
    rect(x, y, width, height, style) {
      finite(x, y);
      sized(width, height);
      styled(style);
    },
    circle(x, y, radius, style) {
      finite(x, y);
      sized(radius);
      styled(style);
    },
    line(x1, y1, x2, y2, style) {
      finite(x1, y1, x2, y2);
      styled(style);
    },
    text(text, x, y, style) {
      readable(text);
      finite(x, y, style.size ?? 16);
      styled(style);
    },
  };

  const feedback: Feedback = {
    sound(_, semitones = 0) {
      seen.sounds++;
      demand(Math.abs(semitones) <= 48, 'Out of hearing', semitones);
    },
    burst(x, y, color) {
      finite(x, y);
      colored(color ?? 'none');
    },
    flash({ x, y, width, height }, color) {
      finite(x, y);
      sized(width, height);
      colored(color);
    },
    label(text, x, y, color) {
      readable(text);
      finite(x, y);
      colored(color);
    },
    shake: fraction,
  };

  return {
    seen,
    frame(state: unknown, tick: number) {
      const view = viewAt(tick);
      const { x = 0, y = 0, width, height } = cartridge.size(view);
      finite(x, y);
      sized(width - 1, height - 1);
      keys.clear();
      cartridge.draw(painter, state, view);
      for (const { label, value } of cartridge.hud(state, view)) {
        readable(`${view.say(label)} ${value}`);
      }
    },
    react(event: unknown, state: unknown, tick: number) {
      cartridge.feedback(event, feedback, state, viewAt(tick));
    },
  };
}
