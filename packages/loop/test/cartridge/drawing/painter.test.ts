import { describe, expect, it, vi } from 'vitest';
import { createSprite, defineCartridge, drawTiles } from '../../../src/cartridge/index.ts';
import { checkGame } from '../../../src/testing/index.ts';

const white = { color: '#ffffff' };
const ship = createSprite(['.g.', 'ggr'], { g: '#00ff00', r: '#F00' });
const triangle = [10, 10, 30, 10, 10, 30];

function cartridgeWith(parts) {
  return defineCartridge({
    id: 'test',
    game: () => ({
      init: () => ({ n: 0 }),
      step: (state, _, emit) => void (state.n < 5 && (state.n++, emit?.({}))),
      isOver: ({ n }) => n >= 5,
      status: ({ n }) => ({ over: n >= 5, scores: [n], outcomes: [null], stats: {} }),
    }),
    size: { width: 100, height: 100 },
    controls: [],
    draw() {},
    ...parts,
  });
}

/** What a host is asked to draw. */
function shapesOf(draw, more?) {
  const calls: unknown[][] = [];
  const round = (value) => {
    if (Array.isArray(value)) return value.map(round);
    return typeof value === 'number' ? Math.round(value * 1e6) / 1e6 + 0 : value;
  };
  const record =
    (shape) =>
    (...given) =>
      void calls.push([shape, ...given.map(round)]);
  const shapes = ['rect', 'circle', 'line', 'text', 'polygon', 'sprite'];
  const host = Object.fromEntries(shapes.map((shape) => [shape, record(shape)]));
  cartridgeWith({ draw }).draw({ ...host, ...more }, {}, {});
  return calls;
}
const geometry = (calls) => calls.map((call) => call.slice(0, -1).join(' '));

describe('a host', () => {
  it('gets a sprite and a polygon as they were drawn', () => {
    const style = { flipX: true, scale: 2, angle: 1 };
    const calls = shapesOf((painter) => {
      painter.sprite(ship, 10, 20, style);
      painter.polygon(triangle, { ...white, outline: true });
    });
    expect(calls).toEqual([
      ['sprite', ship, 10, 20, style],
      ['polygon', triangle, { ...white, outline: true }],
    ]);
  });

  it('gets a sprite with the turn and the scale of its group', () => {
    const style = { flipY: true, opacity: 0.5, key: 'ship', detail: true, angle: 1, scale: 2 };
    const calls = shapesOf((painter) =>
      painter.group({ x: 50, y: 10, angle: Math.PI / 2, scale: 3 }, () =>
        painter.sprite(ship, 1, 0, style),
      ),
    );
    // Its centre (4, 2) goes to (44, 22), and it is 18 by 12 units.
    const placed = { ...style, angle: 1 + Math.PI / 2, scale: 6 };
    expect(calls).toEqual([['sprite', ship, 35, 16, placed]]);
  });

  it('gets a turned rectangle as a polygon', () => {
    const calls = shapesOf((painter) =>
      painter.group({ x: 50, angle: Math.PI / 2 }, () => painter.rect(0, 0, 4, 2, white)),
    );
    expect(geometry(calls)).toEqual(['polygon 50,0,50,4,48,4,48,0']);
  });
});

describe('a host of six shapes', () => {
  it('gets wrapped text one line at a time', () => {
    const style = { ...white, size: 10, width: 45 };
    const calls = shapesOf((p) =>
      p.group({ scale: 2 }, () => p.text('one two three', 1, 5, style)),
    );
    expect(geometry(calls)).toEqual(['text one two 2 10', 'text three 2 35']);
  });

  it('gets the visible tiles of a grid as sprites', () => {
    const cells = new Uint8Array(1000 * 1000).fill(1);
    cells[2 * 1000 + 11] = 0;
    const tileOf = () => ({ sprite: ship, y: -1, flipX: true });
    const grid = { cols: 1000, rows: 1000, cellWidth: 50, cellHeight: 100, cells, tileOf };
    const calls = shapesOf((p) =>
      p.group({ x: -510, y: -200 }, () => drawTiles(p, grid, 0, 0, { opacity: 0.5 })),
    );
    expect(calls).toEqual([
      ['sprite', ship, -10, -1, { flipX: true, opacity: 0.5 }],
      ['sprite', ship, 90, -1, { flipX: true, opacity: 0.5 }],
    ]);
  });
});

describe('groups', () => {
  it('fade all that is in them', () => {
    const calls = shapesOf((p) =>
      p.group({ opacity: 0.5 }, () =>
        p.group({ opacity: 0.5 }, () => {
          p.rect(0, 0, 1, 1, { ...white, opacity: 0.5 });
          p.circle(0, 0, 1, white);
          p.line(0, 0, 1, 1, white);
          p.text('a', 0, 0, white);
          p.polygon(triangle, white);
          p.sprite(ship, 0, 0);
        }),
      ),
    );
    expect(calls.map((call) => call.at(-1).opacity)).toEqual([0.125, 0.25, 0.25, 0.25, 0.25, 0.25]);
  });

  it('scale, turn and move, from the inside out, and then end', () => {
    const calls = shapesOf((painter) => {
      painter.group({ x: 50, y: 50, angle: Math.PI / 2, scale: 2 }, () => {
        painter.group({ x: 10 }, () => painter.circle(5, 0, 3, white));
        painter.line(0, 0, 0, 10, white);
        painter.text('a', 1, 0, white);
      });
      painter.rect(1, 2, 3, 4, white);
    });
    expect(geometry(calls)).toEqual([
      'circle 50 80 6',
      'line 50 50 30 50',
      'text a 50 52',
      'rect 1 2 3 4',
    ]);
    expect([calls[1].at(-1).thickness, calls[2].at(-1).size]).toEqual([2, 32]);
  });

  it('draw nothing of a world that is off the screen', () => {
    const calls = shapesOf((painter) =>
      painter.group({ x: -5000 }, () => {
        expect(painter.visibleArea()).toEqual({ x: 5000, y: 0, width: 100, height: 100 });
        painter.sprite(ship, 0, 0);
        painter.polygon(triangle, white);
        painter.circle(0, 0, 9, white);
        painter.line(0, 0, 9, 9, white);
        painter.text('a', 0, 0, white);
        for (let x = 0; x < 10_000; x += 1000) painter.rect(x, 0, 10, 10, white);
      }),
    );
    expect(geometry(calls)).toEqual(['rect 0 0 10 10']);
  });

  it('hold a cartridge that is drawn by another', () => {
    const inner = cartridgeWith({ draw: (painter) => painter.rect(0, 0, 3, 1, white) });
    const outer = cartridgeWith({ draw: (p) => p.group({ x: 7 }, () => inner.draw(p, {}, {})) });
    const host = { rect: vi.fn() };
    outer.draw(host, {}, {});
    expect(host.rect.mock.calls).toEqual([[7, 0, 3, 1, white]]);
  });
});

describe('on a host that interpolates', () => {
  const behind = { interpolate: (_, target) => ({ ...target, x: target.x - 4 }) };

  it('a shape glides with its group, but a keyed one is left to the host', () => {
    const draw = (painter) =>
      painter.group({ x: 20, key: 'camera' }, () => {
        painter.group({ x: 1 }, () => painter.circle(0, 0, 1, white));
        painter.circle(0, 0, 1, { ...white, key: 'ball' });
      });
    expect(geometry(shapesOf(draw, behind))).toEqual(['circle 17 0 1', 'circle 20 0 1']);
  });

  it('a keyed polygon glides as a whole, and a keyed sprite is left to the host', () => {
    const draw = (painter) => {
      painter.polygon(triangle, { ...white, key: 1 });
      painter.sprite(ship, 10, 20, { key: 2 });
    };
    const [polygon, sprite] = shapesOf(draw, behind);
    expect(polygon[1]).toEqual([6, 10, 26, 10, 6, 30]);
    expect(sprite).toEqual(['sprite', ship, 10, 20, { key: 2 }]);
  });
});

describe('a mistake gets one line that names it', () => {
  const recurse = (painter) => painter.group({}, () => recurse(painter));
  it.each([
    [
      () => createSprite(['gg', 'g'], { g: '#fff' }),
      'Row 2 of a sprite, "g", has 1 pixels, but row 1 has 2',
    ],
    [() => createSprite(['gx'], { g: '#fff' }), 'Row 1 of a sprite, "gx", has "x"'],
    [() => createSprite(['g'], { g: 'green' }), 'The colour of "g" in a sprite must be like'],
    [() => createSprite([], {}), 'has 0 × 0 pixels'],
    [() => createSprite(['.'.repeat(4097)], {}), 'has 4097 × 1 pixels'],
    [() => createSprite('g', {}), 'must be a list of texts'],
    [() => shapesOf((p) => p.sprite(undefined, 0, 0)), 'sprite needs what createSprite returns'],
    [() => shapesOf((p) => p.sprite(ship, NaN, 0)), 'A sprite has x NaN'],
    [
      () => shapesOf((p) => p.polygon([0, 0, 1, 1, 2], white)),
      'The polygon [0, 0, 1, 1, 2] has 5 numbers',
    ],
    [() => shapesOf((p) => p.polygon([[0, 0], 1, 1, 2, 2, 3], white)), 'has a list at index 0'],
    [() => shapesOf((p) => p.polygon(Array(20_002).fill(0), white)), '3 to 10000 corners'],
    [() => shapesOf((p) => p.group({ scale: -1 }, () => {})), 'and scale -1'],
    [() => shapesOf((p) => p.text('a', 0, 0, { font: 'Arial' })), 'woff2 file, not "Arial"'],
    [() => shapesOf((p) => drawTiles(p, { cols: 2, rows: 2, cells: [1] })), 'has 1 cells'],
    [() => shapesOf(recurse), 'nested more than 100 deep'],
  ])('%#: %2$s', (make, message) => expect(make).toThrow(message));

  it.each([
    ['laser', /^bad sound .*"laser".*move, turn, lock/],
    [[1, 0, 'high'], /The sound \[1,0,"high"\] has the frequency "high"/],
    [[1, 0, 220, 0, 60], /lasts 60 seconds. The most is 10/],
    [[1, 0, 220, -1], /has the attack -1/],
    [[99], /has the volume 99/],
    [Array(22).fill(0), /has 22 parameters/],
  ])('from checkGame, for the sound %j', (sound, message) => {
    const cartridge = cartridgeWith({ feedback: (_, feedback) => feedback.sound(sound) });
    expect(checkGame(cartridge).faults[0].message).toMatch(message);
  });

  it('from checkGame, for a tint that is a number', () => {
    const draw = (painter) => painter.sprite(ship, 1, 2, { tint: 255 });
    expect(checkGame(cartridgeWith({ draw })).faults[0].message).toContain(
      'sprite(1, 2) with the color 255',
    );
  });

  it('from checkGame, for a loop that is no list of sounds', () => {
    const { faults } = checkGame(cartridgeWith({ soundLoops: () => [1, 0, 220] }));
    expect(faults[0].message).toContain(
      'A sound of your own is a list of numbers or an imported file, not 1.',
    );
  });
});

it('gives the host the common sounds, and those of the cartridge', () => {
  const laser = [undefined, 0, 900];
  const cartridge = cartridgeWith({
    feedback: (_, feedback) => [feedback.sound(laser, 2), feedback.sound('hit', 1)],
  });
  const sound = vi.fn();
  cartridge.feedback({}, { sound }, {}, {});
  expect(sound.mock.calls).toEqual([
    [laser, 2],
    ['hit', 1],
  ]);
});
