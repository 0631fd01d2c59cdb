import { wrapText, type Painter } from '@arcade/loop/cartridge';
import { fonts } from './features.ts';
import type { Stage } from './stage.ts';
import { cssFont, toPixel } from './surface.ts';

/** Past this many wrapped texts, all are forgotten. */
const MAX_WRAPPED = 256;

/** Returns the painter's `text`. On a canvas that CSS turns, text is turned back. */
export function createTextPainter(stage: Stage, isTurned: boolean): Painter['text'] {
  const { groups, shape } = stage;
  const wrapped = new Map<string, string[]>();
  let ruler: OffscreenCanvasRenderingContext2D | undefined;

  function linesOf(text: string, font: string, width: number): string[] {
    const key = `${width} ${font} ${text}`;
    let lines = wrapped.get(key);
    if (lines) return lines;
    if (wrapped.size === MAX_WRAPPED) wrapped.clear();
    const context = (ruler ??= new OffscreenCanvas(1, 1).getContext('2d')!);
    context.font = font;
    wrapped.set(key, (lines = wrapText(text, width, (line) => context.measureText(line).width)));
    return lines;
  }

  return (text, x, y, style) => {
    const { size = 16, align = 'left', font, width = Infinity, lineHeight = 1.25 * size } = style;
    stage.flush();
    const pose = groups.at(x, y, 0, 1);
    groups.place(style.key, false);
    const family = font ? fonts.get()?.familyOf(font) : '';
    if (family === undefined) return stage.repaint();
    if (!(pose.scale > 0 && stage.paint(style.color, style.opacity))) return;
    const height = Math.max(1, toPixel(size * pose.scale));
    const isOneLine = width === Infinity && !text.includes('\n');
    const lines = isOneLine
      ? undefined
      : linesOf(text, cssFont(family, height), width * pose.scale);
    for (let at = 0; at < (lines?.length ?? 1); at++) {
      const line = lines?.[at] ?? text;
      const down = toPixel(at * lineHeight * pose.scale);
      shape.x = toPixel(pose.x) - (isTurned ? down : 0);
      shape.y = toPixel(pose.y) + (isTurned ? 0 : down);
      shape.width = 0;
      shape.height = height;
      shape.isTurned = isTurned;
      if (stage.shows(2 * height * line.length)) stage.surface.text(line, family, align, shape);
    }
  };
}
