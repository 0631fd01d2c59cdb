import { cartridges } from '@arcade/games';
import {
  createSprite,
  defineCartridge,
  drawTiles,
  type Painter,
  type Size,
} from '@arcade/loop/cartridge';
import { createRound, say } from '@arcade/shell';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createSnapper } from '../src/renderer/snap.ts';
import { placeViewport } from '../src/renderer/viewport.ts';
import { paintViewport } from '../src/renderer/painter.ts';
import { createDisplay } from '../src/screens/display.ts';
import { currentLanguage } from '../src/screens/labels.ts';
import { colorDepth, nearestOf256, type ColorDepth } from '../src/terminal/colors.ts';
import { CellBuffer } from '../src/terminal/cell-buffer.ts';
import { redraw } from '../src/terminal/redraw.ts';
import { emptyFolder } from './folder.ts';

beforeEach(() => void vi.stubEnv('ARCADE_HOME', emptyFolder()));

const white = { color: '#ffffff' };

function rowsOf({ chars, cols, rows }: CellBuffer) {
  return Array.from({ length: rows }, (_, row) =>
    chars.slice(row * cols, (row + 1) * cols).join(''),
  );
}

/** Eight columns by two rows, for a plane of 80 × 40: a pixel is ten units. */
function picture(
  draw: (painter: Painter) => void,
  depth: ColorDepth = 'none',
  size: Partial<Size> = {},
) {
  const buffer = new CellBuffer(8, 2, depth);
  paintViewport(buffer, placeViewport({ width: 80, height: 40, ...size }, buffer), draw);
  return buffer;
}

describe('the painter', () => {
  it.each<[string, (painter: Painter) => void, string[]]>([
    ['half blocks', (p) => p.rect(10, 10, 20, 20, white), [' ▄▄     ', ' ▀▀     ']],
    ['a speck as one pixel', (p) => p.circle(35, 5, 0.01, white), ['   ▀    ', '        ']],
    ['a speck on the far edge', (p) => p.rect(79.5, 39.5, 1, 1, white), ['        ', '       ▄']],
    [
      'the later of two texts in one place',
      (p) => ['LINES', '0'].forEach((text) => p.text(text, 40, 10, { ...white, align: 'center' })),
      ['    0   ', '        '],
    ],
    ['a line', (p) => p.line(0, 0, 40, 40, white), ['▀▄      ', '  ▀▄    ']],
    [
      'no detail',
      (p) => p.rect(0, 0, 80, 40, { ...white, detail: true }),
      ['        ', '        '],
    ],
    [
      'a ghost shaded',
      (p) => p.rect(0, 0, 20, 20, { ...white, opacity: 0.2 }),
      ['░░      ', '        '],
    ],
    ['text', (p) => p.text('hi', 80, 30, { ...white, align: 'right' }), ['        ', '      hi']],
    [
      'no gap for a hairline',
      (p) => [0, 26].forEach((x) => p.rect(x, 0, 24, 20, white)),
      ['█████   ', '        '],
    ],
  ])('draws %s', (_, draw, rows) => {
    expect(rowsOf(picture(draw))).toEqual(rows);
  });

  it('keeps the size of a moving shape wherever it is', () => {
    for (let x = 0; x < 60; x++) {
      const [top] = rowsOf(picture((p) => p.rect(x, 0, 16, 20, { ...white, key: 1 })));
      expect(top!.trim()).toBe('██');
    }
  });

  it('draws only what is in sight of huge shapes, and nothing for NaN', () => {
    const buffer = picture((p) => {
      p.line(-1e15, 35, 1e15, 35, white);
      p.circle(-1e12, 0, 1e11, white);
      p.rect(-1e15, -1e15, 2e15, 1e15 + 10, white);
      p.rect(NaN, 20, 10, 10, white);
      p.text('x', NaN, NaN, white);
    });
    expect(rowsOf(buffer)).toEqual(['▀▀▀▀▀▀▀▀', '▄▄▄▄▄▄▄▄']);
  });

  it("blends with the background, from the plane's own origin", () => {
    const buffer = picture((p) => p.rect(-40, -20, 10, 20, { ...white, opacity: 0.5 }), 'true', {
      x: -40,
      y: -20,
    });
    // Halfway from 0b 0d 17 to ff.
    expect([...buffer.backgrounds.slice(0, 2)]).toEqual([0x85868b, 0x0b0d17]);
  });
});

describe.each(cartridges)('$id', (cartridge) => {
  it.each([
    [80, 24],
    [80, 23],
    [200, 60],
  ])('fits %i × %i with its HUD, and two pixels or more for a cell', (cols, rows) => {
    const display = createDisplay(createRound(cartridge, { seed: 1 }));
    const buffer = new CellBuffer(cols, rows, 'true');
    const viewport = display.draw(buffer, {});
    expect(
      Math.min(
        viewport.col,
        viewport.row,
        cols - viewport.col - viewport.cols,
        rows - 1 - viewport.row - viewport.rows,
      ),
    ).toBeGreaterThanOrEqual(0);
    expect(viewport.scaleX * (viewport.size.cell ?? Infinity)).toBeGreaterThan(1.999);
    for (const { label } of display.hud())
      expect(rowsOf(buffer).join()).toContain(say(label, currentLanguage()).toUpperCase());
  });
});

describe('redrawing', () => {
  it('sends only the cells that changed', () => {
    const at = (x: number) => picture((p) => p.rect(x, 20, 10, 10, { color: '#ff0000' }), 'true');
    expect(redraw(at(20), at(20))).toBe('');
    expect(redraw(at(20), at(30))).toBe('\x1b[2;3H\x1b[0;48;2;11;13;23m \x1b[38;2;255;0;0m▀');
  });

  it('never leaves half of a wide character', () => {
    const buffer = new CellBuffer(5, 1, 'none');
    buffer.write(0, 0, [{ text: '積木積' }]);
    buffer.write(1, 0, [{ text: 'x' }]);
    expect(buffer.chars).toEqual([' ', 'x', '木', '', ' ']);
  });

  it.each([
    [0xff0000, 196],
    [0x5f87af, 67],
    [0x808080, 244],
    [0x000000, 16],
    [0x4dd0e1, 80],
  ])('finds for %i the colour %i of 256', (color, index) =>
    expect(nearestOf256(color)).toBe(index),
  );

  it('lets NO_COLOR overrule, unless it is empty', () => {
    const depths = ['1', ''].map((NO_COLOR) => colorDepth({ NO_COLOR, COLORTERM: 'truecolor' }));
    expect([...depths, colorDepth({ TERM: 'xterm-256color' })]).toEqual(['none', 'true', '256']);
  });
});

describe('the rich painter', () => {
  const arrow = createSprite(['w.', 'ww'], { w: '#ffffff' });
  const square = [10, 0, 50, 0, 50, 40, 10, 40];

  it.each([
    ['a filled polygon', (p) => p.polygon([0, 0, 42, 0, 0, 42], white), ['███▀    ', '█▀      ']],
    ['an outline', (p) => p.polygon(square, { ...white, outline: true }), [' █▀▀▀█  ', ' █▄▄▄█  ']],
    ['a tiny polygon', (p) => p.polygon([31, 1, 33, 1, 31, 3], white), ['   ▀    ', '        ']],
    ['a sprite', (p) => p.sprite(arrow, 0, 0, { scale: 20 }), ['██      ', '████    ']],
    [
      'a flipped one',
      (p) => p.sprite(arrow, 0, 0, { scale: 20, flipX: true }),
      ['  ██    ', '████    '],
    ],
    [
      'a turned one',
      (p) => p.sprite(arrow, 0, 0, { scale: 20, angle: Math.PI / 2 }),
      ['████    ', '██      '],
    ],
    ['a tiny one', (p) => p.sprite(arrow, 34, 14), ['   ▄    ', '        ']],
    [
      'a group',
      (p) => p.group({ x: 60, scale: 10 }, () => p.sprite(arrow, 0, 0)),
      ['      █▄', '        '],
    ],
  ])('shows %s', (_, draw, expected) => {
    const size = { width: 80, height: 40 };
    const cartridge = defineCartridge({ id: 'test', game() {}, size, controls: [], draw });
    expect(rowsOf(picture((painter) => cartridge.draw(painter, {}, {})))).toEqual(expected);
  });
});

describe('a game with pictures', () => {
  const size = { width: 80, height: 40 };
  const solid = createSprite(Array(8).fill('w'.repeat(8)), { w: '#ffffff' });

  /** Draws the frames of one game, on a terminal of so many columns. */
  function framesOf(states, draw, cols = 8, depth: ColorDepth = 'none') {
    const cartridge = defineCartridge({ id: 'test', game() {}, size, controls: [], draw });
    const snapper = createSnapper();
    return states.map((state) => {
      const buffer = new CellBuffer(cols, cols / 4, depth);
      const paint = (painter) => cartridge.draw(painter, state, {});
      paintViewport(buffer, placeViewport(size, buffer), paint, snapper);
      return buffer;
    });
  }
  const glide = Array.from({ length: 40 }, (_, frame) => frame * 0.75);

  it.each([12, 20, 28, 36, 100])('has no holes between turned tiles in %i columns', (cols) => {
    const tileOf = (cell) => ({ sprite: solid, angle: (cell * Math.PI) / 2, flipX: cell > 3 });
    const cells = Array.from({ length: 128 }, (_, at) => 1 + ((at * at) % 7));
    const grid = { cols: 16, rows: 8, cellWidth: 8, cellHeight: 8, cells, tileOf };
    const draw = (painter, x) => drawTiles(painter, grid, -x, -x);
    for (const frame of framesOf([0, 1, 2, 3, 4], draw, cols)) {
      expect(new Set(frame.chars)).toEqual(new Set('█'));
    }
  });

  it.each([undefined, 'crate'])('keeps a still sprite with the key %s among the tiles', (key) => {
    const draw = (painter, x) =>
      painter.group({ x: -x, key: 'camera' }, () => {
        painter.sprite(solid, 32, 0);
        painter.sprite(solid, 61, 0, { key });
      });
    const pictures = framesOf(glide, draw, 16).map((frame) => rowsOf(frame)[0].trim());
    expect(new Set(pictures).size).toBe(1);
  });

  it('keeps a hero whom the camera follows in one place', () => {
    const draw = (painter, x) =>
      painter.group({ x: 33 - x, key: 'camera' }, () => painter.sprite(solid, x, 0, { key: 1 }));
    const pictures = framesOf(glide, draw, 16).map((frame) => rowsOf(frame)[0]);
    expect(new Set(pictures.slice(1)).size).toBe(1);
  });

  it('multiplies a sprite by its tint', () => {
    const grey = createSprite(['g'], { g: '#ff8040' });
    const draw = (painter) => painter.sprite(grey, 0, 0, { scale: 80, tint: '#80ff00' });
    expect(framesOf([0], draw, 8, 'true')[0].backgrounds[0]).toBe(0x808000);
  });

  it('wraps text by columns, with a row for each line', () => {
    const draw = (painter) =>
      painter.text('go to the old well', 0, 0, { ...white, size: 2, width: 45 });
    expect(rowsOf(framesOf([0], draw, 16)[0]).map((row) => row.trim())).toEqual([
      'go to the',
      'old well',
      '',
      '',
    ]);
  });
});
