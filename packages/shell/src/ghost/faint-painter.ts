import type { RichPainter } from '@arcade/loop/cartridge';

const OPACITY = 0.4;

/** Keys of its own keep a ghost's shapes from gliding toward the player's. */
function ghostKey(key: string | number | undefined): string | undefined {
  return key === undefined ? undefined : `ghost ${key}`;
}

function faint<Style extends { opacity?: number; key?: string | number }>(style: Style): Style {
  const opacity = OPACITY * (style.opacity ?? 1);
  return { ...style, opacity, key: ghostKey(style.key), trail: false, shadow: false };
}

/** Paints all that it is given as a ghost. */
export function faintPainter(painter: RichPainter): RichPainter {
  return {
    ...painter,
    rect: (x, y, width, height, style) => painter.rect(x, y, width, height, faint(style)),
    circle: (x, y, radius, style) => painter.circle(x, y, radius, faint(style)),
    line: (x1, y1, x2, y2, style) => painter.line(x1, y1, x2, y2, faint(style)),
    text: (text, x, y, style) => painter.text(text, x, y, faint(style)),
    polygon: (points, style) => painter.polygon(points, faint(style)),
    sprite: (sprite, x, y, style = {}) => painter.sprite(sprite, x, y, faint(style)),
    group: (transform, draw) => painter.group({ ...transform, key: ghostKey(transform.key) }, draw),
  };
}
