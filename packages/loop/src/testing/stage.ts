import type { Cartridge, View } from '../cartridge/cartridge.ts';
import type { Feedback } from '../cartridge/feedback.ts';
import type { Painter } from '../cartridge/painter.ts';
import { clone } from '../clone.ts';
import type { Game } from '../game.ts';
import { quote } from '../quote.ts';
import { parseOptions } from '../options/parse.ts';
import { Finding } from './fault.ts';
import { onlyReads, type Trial } from './trial.ts';

/** A tick with no event is drawn once in this many. */
const QUIET_TICKS = 15;

/** Presents a cartridge as a host does, on a painter that only checks what it is given. */
export function createStage(cartridge: Cartridge, game: Game<unknown, unknown>): Trial['show'] {
  const looks = parseOptions(cartridge.looks, {}, cartridge.id, 'look');
  const nothing = (): void => {};
  const feedback: Feedback = {
    sound: nothing,
    burst: nothing,
    flash: nothing,
    label: nothing,
    shake: nothing,
  };
  const painter: Painter = {
    rect: (x, y, width, height, style) => checkShape('rect', [x, y, width, height], style),
    circle: (x, y, radius, style) => checkShape('circle', [x, y, radius], style),
    line: (x1, y1, x2, y2, style) => checkShape('line', [x1, y1, x2, y2], style),
    text: (_, x, y, style) => checkShape('text', [x, y], style),
  };
  return (state, tick, events) => {
    if (events.length === 0 && tick % QUIET_TICKS !== 1 && !game.isOver(state)) return;
    const say: View['say'] = (text) => (typeof text === 'string' ? text : text.en);
    const view: View = { game, looks, tick, hints: false, say };
    const copy = clone(state);
    onlyReads('feedback', state, copy, () => {
      for (const event of events) cartridge.feedback(event, feedback, state, view);
    });
    onlyReads('draw or hud', state, copy, () => {
      cartridge.controls(game);
      cartridge.size(view);
      cartridge.draw(painter, state, { ...view, hints: cartridge.hints && tick % 60 === 1 });
      cartridge.hud(state, view);
    });
  };
}

function checkShape(shape: string, numbers: number[], style?: { color?: unknown }): void {
  if (numbers.every(Number.isFinite) && typeof style?.color === 'string') return;
  throw new Finding(
    'bad drawing',
    'state',
    `draw calls ${shape}(${numbers.map(quote).join(', ')}) with the color ${quote(style?.color)}. Give finite numbers and a color.`,
  );
}
