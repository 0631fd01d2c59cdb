import { matrixFor, nestGroup, NO_GROUP } from './group.ts';
import type { Area, Painter, PolygonStyle, RichPainter, Size, Style } from './painter.ts';
import { boundsOf, cornersOf } from './polygon.ts';
import { createScreen } from './screen.ts';
import { wrapText } from './text.ts';
import { compose, IDENTITY, toMatrix, transformPoints } from './transform.ts';
import { transformX, transformY, type Matrix } from './transform.ts';

/**
 * Adds groups and wrapping to a host of six shapes. The host gets each shape at its place in the
 * game's plane, unless that is off the screen.
 */
export function addGroups(host: Painter, getSize: () => Size): RichPainter {
  const screen = createScreen(getSize);
  let group = NO_GROUP;

  function faded<Given extends { opacity?: number }>(style: Given): Given {
    if (group.opacity === 1) return style;
    return { ...style, opacity: (style.opacity ?? 1) * group.opacity };
  }

  function polygon(points: readonly number[], style: PolygonStyle): void {
    const bounds = boundsOf(points);
    const { x, y, width, height } = bounds;
    const matrix = matrixFor(group, host, style.key, x, y);
    const radius = (width + height) / 2 + (style.thickness ?? 1);
    if (screen.misses(matrix, x + width / 2, y + height / 2, radius)) return;
    const shown = interpolatePolygon(host, matrix, bounds, faded(style));
    host.polygon(transformPoints(shown, points), scaleStyle(faded(style), shown.scale));
  }

  return {
    rect(x, y, width, height, style) {
      if (group === NO_GROUP) return host.rect(x, y, width, height, style);
      if (group.exact.angle !== 0 && width > 0 && height > 0) {
        return polygon(cornersOf(x, y, width, height), style);
      }
      const matrix = matrixFor(group, host, style.key, x, y);
      if (screen.misses(matrix, x + width / 2, y + height / 2, (width + height) / 2)) return;
      const { scale } = matrix;
      const [left, top] = [transformX(matrix, x, y), transformY(matrix, x, y)];
      host.rect(left, top, width * scale, height * scale, scaleStyle(faded(style), scale));
    },

    circle(x, y, radius, style) {
      if (group === NO_GROUP) return host.circle(x, y, radius, style);
      const matrix = matrixFor(group, host, style.key, x, y);
      if (screen.misses(matrix, x, y, radius)) return;
      const [centreX, centreY] = [transformX(matrix, x, y), transformY(matrix, x, y)];
      host.circle(centreX, centreY, radius * matrix.scale, faded(style));
    },

    line(x1, y1, x2, y2, style) {
      if (group === NO_GROUP) return host.line(x1, y1, x2, y2, style);
      const matrix = matrixFor(group, host, style.key, x1, y1);
      const radius = (Math.abs(x2 - x1) + Math.abs(y2 - y1)) / 2 + (style.thickness ?? 1);
      if (screen.misses(matrix, (x1 + x2) / 2, (y1 + y2) / 2, radius)) return;
      const [fromX, fromY] = [transformX(matrix, x1, y1), transformY(matrix, x1, y1)];
      const [toX, toY] = [transformX(matrix, x2, y2), transformY(matrix, x2, y2)];
      host.line(fromX, fromY, toX, toY, scaleStyle(faded(style), matrix.scale));
    },

    text(text, x, y, style) {
      const { key, size = 16, width = Infinity, lineHeight = 1.25 * size } = style;
      const matrix = matrixFor(group, host, key, x, y);
      const { scale } = matrix;
      const isPlain = group === NO_GROUP;
      if (!isPlain && screen.misses(matrix, x, y, text.length * Math.max(size, lineHeight))) return;
      const scaled = isPlain ? style : { ...faded(style), size: size * scale };
      const measure = (line: string): number =>
        host.measureText?.(line, scaled).width ?? 0.6 * size * scale * line.length;
      const step = host.measureText?.('', scaled).lineHeight ?? lineHeight * scale;
      wrapText(text, width * scale, measure).forEach((line, at) => {
        const own = at && key !== undefined ? { ...scaled, key: `${key} line ${at}` } : scaled;
        host.text(line, transformX(matrix, x, y), transformY(matrix, x, y) + at * step, own);
      });
    },

    polygon,

    sprite(sprite, x, y, style = {}) {
      const { angle = 0, scale = 1 } = style;
      const matrix = matrixFor(group, host, style.key, x, y);
      const halfWidth = (sprite.width * scale) / 2;
      const halfHeight = (sprite.height * scale) / 2;
      const centreX = x + halfWidth;
      const centreY = y + halfHeight;
      if (screen.misses(matrix, centreX, centreY, halfWidth + halfHeight)) return;
      if (matrix === IDENTITY) return host.sprite(sprite, x, y, style);
      // A sprite turns about its centre, so the matrix moves the centre and not the corner.
      const left = transformX(matrix, centreX, centreY) - halfWidth * matrix.scale;
      const top = transformY(matrix, centreX, centreY) - halfHeight * matrix.scale;
      const isOnlyMoved = matrix.angle === 0 && matrix.scale === 1;
      const placed = isOnlyMoved
        ? style
        : { ...style, angle: angle + matrix.angle, scale: scale * matrix.scale };
      host.sprite(sprite, left, top, faded(placed));
    },

    group(transform, draw) {
      const outer = group;
      group = nestGroup(outer, transform, host);
      try {
        draw();
      } finally {
        group = outer;
      }
    },

    visibleArea: () => screen.areaIn(group.shown),
  };
}

/** Returns the matrix of a polygon in this frame. A keyed one glides and turns about its middle. */
function interpolatePolygon(
  host: Painter,
  matrix: Matrix,
  { x, y, width, height }: Area,
  style: PolygonStyle,
): Matrix {
  if (style.key === undefined || !host.interpolate) return matrix;
  const toMiddle = { x: x + width / 2, y: y + height / 2, angle: 0, scale: 1 };
  const fromMiddle = { ...toMiddle, x: -toMiddle.x, y: -toMiddle.y };
  const thickness = Math.min(width, height) * matrix.scale;
  const trail = style.trail ? { ...style, thickness } : undefined;
  const middle = host.interpolate(style.key, compose(matrix, toMiddle), trail);
  return toMatrix(compose(toMatrix(middle), fromMiddle));
}

function scaleStyle<Given extends Style>(style: Given, scale: number): Given {
  if (scale === 1) return style;
  return { ...style, thickness: (style.thickness ?? 1) * scale, round: (style.round ?? 0) * scale };
}
