import type { Painter, RichPainter, Size, SpriteStyle } from './painter.ts';
import { addGroups } from './add-groups.ts';
import { checkPolygon } from './polygon.ts';
import { checkSprite } from './sprite.ts';
import { checkFont } from './text.ts';
import { checkTransform } from './transform.ts';

const MAX_DEPTH = 100;
const PLAIN: SpriteStyle = {};

/** A host's own rich painter is wrapped once, so that a frame leaves no garbage. */
const checked = /* @__PURE__ */ new WeakMap<RichPainter, RichPainter>();

/**
 * Returns the painter for a cartridge's `draw`. It checks what it gets, and has groups.
 *
 * @param cartridge - Is asked for its size only if that is needed, because it may take time to work out.
 */
export function enrichPainter<View>(
  host: Painter | RichPainter,
  cartridge: { size(view: View): Size },
  view: View,
): RichPainter {
  if (!('visibleArea' in host))
    return addChecks(addGroups(host, cartridge.size.bind(cartridge, view)));
  let painter = checked.get(host);
  if (!painter) checked.set(host, (painter = addChecks(host)));
  return painter;
}

function addChecks(host: RichPainter): RichPainter {
  let depth = 0;
  return {
    // Engines inline these sooner than bound functions.
    rect: (x, y, width, height, style) => host.rect(x, y, width, height, style),
    circle: (x, y, radius, style) => host.circle(x, y, radius, style),
    line: (x1, y1, x2, y2, style) => host.line(x1, y1, x2, y2, style),
    visibleArea: host.visibleArea.bind(host),
    tiles: host.tiles?.bind(host),
    text(text, x, y, style) {
      checkFont(style.font);
      host.text(String(text), x, y, style);
    },
    polygon(points, style) {
      checkPolygon(points);
      host.polygon(points, style);
    },
    sprite(sprite, x, y, given) {
      const style = given ?? PLAIN;
      checkSprite(sprite);
      checkTransform('sprite', x, y, style.angle, style.scale);
      host.sprite(sprite, x, y, style);
    },
    group(transform, draw) {
      const { x = 0, y = 0, angle, scale } = transform;
      checkTransform('group', x, y, angle, scale);
      if (depth === MAX_DEPTH) {
        throw new RangeError(`Groups are nested more than ${MAX_DEPTH} deep. Use fewer.`);
      }
      depth++;
      try {
        host.group(transform, draw);
      } finally {
        depth--;
      }
    },
  };
}
