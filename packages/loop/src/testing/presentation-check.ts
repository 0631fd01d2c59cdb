import type { Cartridge, View } from '../cartridge/cartridge.ts';
import type { Feedback, Sound } from '../cartridge/feedback.ts';
import type { Game } from '../contract/game.ts';
import type { Painter } from '../cartridge/drawing/painter.ts';
import { parseOptions } from '../options/parse.ts';
import { clone } from '../contract/state/clone.ts';
import { quote } from '../contract/text/sanitize.ts';
import { FaultError } from './fault.ts';
import { assertReadOnly, type TestCase } from './test-case.ts';

/** Ticks without events are drawn only once in this many. */
const DRAW_INTERVAL = 15;

// prettier-ignore
const SOUNDS: readonly Sound[] = [
  'move', 'turn', 'lock', 'drop', 'clear', 'bounce', 'hit', 'break', 'score', 'miss', 'bonus',
  'level', 'alarm',
];

/** Draws a cartridge as a host does, on a painter that only checks its arguments. */
export function createPresentationCheck(
  cartridge: Cartridge,
  game: Game<unknown, unknown>,
  interval = DRAW_INTERVAL,
): NonNullable<TestCase['checkPresentation']> {
  const looks = parseOptions(cartridge.looks, {}, cartridge.id, 'look');
  const ignore = (): void => {};
  const feedback: Feedback = {
    sound: checkSound,
    burst: ignore,
    flash: ignore,
    label: ignore,
    shake: ignore,
  };
  const painter: Painter = {
    rect: (x, y, width, height, style) => checkShape('rect', [x, y, width, height], style),
    circle: (x, y, radius, style) => checkShape('circle', [x, y, radius], style),
    line: (x1, y1, x2, y2, style) => checkShape('line', [x1, y1, x2, y2], style),
    text: (_, x, y, style) => checkShape('text', [x, y], style),
    polygon: (points, style) => checkShape('polygon', points.slice(0, 6), style),
    sprite: (_, x, y, { tint: color = '#ffffff' } = {}) => checkShape('sprite', [x, y], { color }),
  };
  return (state, tick, events) => {
    if (events.length === 0 && (tick - 1) % interval !== 0 && !game.isOver(state)) return;
    const say: View['say'] = (text) => (typeof text === 'string' ? text : text.en);
    const view: View = { game, looks, tick, hints: false, say };
    const copy = clone(state);
    assertReadOnly('feedback', state, copy, () => {
      for (const event of events) cartridge.feedback(event, feedback, state, view);
    });
    assertReadOnly('draw or hud', state, copy, () => {
      cartridge.controls(game);
      cartridge.size(view);
      const hasExtras = tick % 60 === 1;
      const ghost: View['ghost'] =
        hasExtras && cartridge.ranking.unit === 'ticks'
          ? { draw: (rich, draw) => draw(rich, state) }
          : undefined;
      cartridge.draw(painter, state, { ...view, ghost, hints: cartridge.hints && hasExtras });
      cartridge.progress?.(state);
      cartridge.hud(state, view);
      cartridge.soundLoops?.(state, view);
      cartridge.music?.(state, view);
    });
  };
}

function checkShape(shape: string, numbers: number[], style?: { color?: unknown }): void {
  if (numbers.every(Number.isFinite) && typeof style?.color === 'string') return;
  throw new FaultError(
    'bad drawing',
    'state',
    `draw calls ${shape}(${numbers.map(quote).join(', ')}) with the color ${quote(style?.color)}. Give finite numbers and a color.`,
  );
}

function checkSound(sound: Parameters<Feedback['sound']>[0]): void {
  if (typeof sound !== 'string' || SOUNDS.includes(sound)) return;
  throw new FaultError(
    'bad sound',
    'state',
    `feedback plays ${quote(sound)}, which no host knows. Use one of ${SOUNDS.join(', ')}, a ZzFX parameter list, or the import of a sound file.`,
  );
}
