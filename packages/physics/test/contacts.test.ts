import { addBall, addBox, addGrid, addSegment, aimBall, createWorld } from '@arcade/physics';
import { removeBody, returnBall, stepWorld, type Contact } from '@arcade/physics';
import { describe, expect, it } from 'vitest';
import { dice, rounded, run, speedOf, stage, STAGES, viaJson } from './stage.ts';

describe.each(STAGES.filter(({ material }) => material !== 'segments'))('bricks: %o', (setting) => {
  it.each(['bounce', 'axis'])('reports both of two at once, and turns once: %s', (response) => {
    const at = stage(setting);
    at.block(100, 140, 100, 120, { response });
    at.block(140, 180, 100, 120, { response });
    const ball = at.ball(126, 140, 4, -4);
    const contacts = run(at.world, 5, ({ body }) => removeBody(at.world, body));
    expect(contacts.map(({ body }) => body.id)).toEqual([1, 2]);
    expect(at.velocity(ball)).toEqual([4, 4]);
  });

  it('takes no corner for a mirror with the axis response', () => {
    const at = stage(setting);
    at.block(0, 40, 0, 40, { response: 'axis' });
    // Each touches at (−3.6, −4.8) or (−4.8, −3.6).
    const balls = [
      at.ball(-5.6, -6.8, 4, 4),
      at.ball(-6.8, -5.6, 4, 4),
      at.ball(-6.6, -4.3, 6, -1),
    ];
    expect(run(at.world, 3)).toHaveLength(3);
    expect(balls.map(at.velocity)).toEqual([
      [4, -4],
      [-4, 4],
      [-6, -1],
    ]);
  });

  it('gives a brick to the ball that comes first, whatever their order', () => {
    const at = stage(setting);
    at.block(0, 100, 0, 10);
    const [late, early] = [at.ball(20, 25, 0, -10), at.ball(80, 17, 0, -10)];
    run(at.world, 1, ({ body }) => removeBody(at.world, body));
    expect([late, early].map(at.velocity)).toEqual([
      [0, -10],
      [0, 10],
    ]);
  });

  it('reports a sensor once for each entry, also twice in a step', () => {
    const at = stage(setting);
    at.block(20, 30, -50, 50, { response: 'pass' });
    at.block(56, 66, -50, 50);
    at.ball(0, 0, 1, 0);
    expect(run(at.world, 45).map(({ response }) => response)).toEqual(['pass']);
    at.world.balls = [];
    at.ball(0, 0, 100, 0);
    expect(rounded(run(at.world, 1).map(({ time }) => time))).toEqual([0.14, 0.5, 0.64]);
  });

  it('passes one of two at once and bounces off the other', () => {
    const at = stage(setting);
    at.room(100, 100);
    const ball = at.ball(16, 16, -4, -4);
    const contacts = run(at.world, 3, (contact) => {
      if (contact.body.id === 1) contact.response = 'pass';
    });
    expect(contacts).toHaveLength(2);
    expect(at.velocity(ball)).toEqual([4, -4]);
  });

  it('stops a ball, or sends it where the listener says', () => {
    const at = stage(setting);
    at.block(-50, 50, 16, 30);
    const [stopped, steered] = [at.ball(0, 0, 2, 20), at.ball(0, 0, 0, 20)];
    run(at.world, 1, (contact) => {
      if (contact.ball === stopped) contact.response = 'stop';
      else [steered.vx, steered.vy] = [steered.vx / 10, steered.vy / 10];
    });
    expect([stopped, steered].map(at.place)).toEqual([
      [1, 10],
      [0, 9],
    ]);
  });

  it('meets only the layers in its mask', () => {
    const at = stage(setting);
    at.block(10, 20, -50, 50, { layer: 4 });
    const balls = [3, 6].map((mask) => at.ball(0, 0, 10, 0, { mask }));
    run(at.world, 1);
    expect(balls.map(at.place)).toEqual([
      [10, 0],
      [-2, 0],
    ]);
  });
});

describe('a listener', () => {
  it('may keep its contacts, and sees a moving box where it is hit', () => {
    const at = stage();
    const box = at.mover(16, 26, -50, 50, -10, 0);
    at.ball(0, 0, 10, 0);
    at.ball(5, 0, 10, 0);
    const seen: number[] = [];
    const contacts = run(at.world, 1, () => seen.push(box.x));
    expect(contacts).toMatchObject([
      { time: 0.25, x: 7.5, vx: 10, nx: -1, ny: 0 },
      { time: 0.5, x: 5 },
    ]);
    expect([...seen, box.x]).toEqual([18.5, 16, 11]);
  });

  it('may turn the box round', () => {
    const at = stage();
    const box = at.mover(16, 26, -50, 50, -10, 0);
    at.ball(0, 0, 10, 0);
    run(at.world, 1, () => (box.vx = 4));
    expect(box.x).toBe(18);
  });

  it('may add and remove balls; a new one waits for the next step', () => {
    const at = stage({}, { ballsCollide: true });
    at.block(16, 26, -500, 500);
    const [first, second, third] = [0, 50, 100].map((y) => at.ball(-y / 50, y, 20, 0));
    const contacts = run(at.world, 1, ({ ball }) => {
      if (ball !== first) return;
      removeBody(at.world, first);
      removeBody(at.world, second);
      at.ball(0, 200, -5, 0);
    });
    expect(contacts.map(({ ball }) => ball)).toEqual([first, third]);
    expect(at.world.balls.map(at.place)).toEqual([
      [2, 100],
      [0, 200],
    ]);
  });

  it('may add a wall, which counts at once for every ball', () => {
    const at = stage();
    at.block(16, 26, -20, 20);
    at.ball(0, 0, 100, 0);
    const other = at.ball(0, 100, 100, 0);
    run(at.world, 1, ({ body }) => body.id === 1 && at.block(66, 76, 80, 120));
    expect(other.x).toBeCloseTo(20, 9);
  });

  it('cannot send another ball through a wall', () => {
    const at = stage();
    at.room(100, 100);
    const [first, other] = [at.ball(10, 50, -8, 0), at.ball(50, 50, 0, 1)];
    run(at.world, 1, ({ ball }) => ball === first && (other.vy = 60));
    expect([other.y, other.vy]).toEqual([78, -60]);
  });

  it('cannot make a step endless', () => {
    const tricks: ((contact: Contact, at: ReturnType<typeof stage>) => unknown)[] = [
      ({ ball }) => (ball.vx = 50),
      ({ ball }) => Object.assign(ball, { x: 105, vx: 0 }),
      ({ ball }, at) => at.ball(ball.x, ball.y, 50, 0),
      ({ ball }, at) => at.block(ball.x - 1, ball.x + 1, 0, 100, { response: 'pass' }),
    ];
    for (const trick of tricks) {
      const at = stage({}, { bounceBudget: 4 });
      at.room(100, 100);
      at.ball(90, 50, 50, 0);
      expect(run(at.world, 1, (contact) => trick(contact, at)).length).toBeLessThan(1000);
    }
  });

  it('may let two balls pass each other', () => {
    const at = stage({}, { ballsCollide: true });
    const balls = [at.ball(0, 0, 2, 0), at.ball(20, 0, -2, 0)];
    expect(run(at.world, 10, (contact) => (contact.response = 'pass'))).toHaveLength(1);
    expect(balls).toMatchObject([
      { x: 20, passing: null },
      { x: 0, passing: null },
    ]);
  });

  it('may step another world but not this one, and may throw', () => {
    const at = stage();
    at.room(100, 100);
    const ball = at.ball(90, 50, 8, 0);
    const other = viaJson(at.world);
    run(at.world, 1, () => run(other, 1));
    expect(other).toEqual(at.world);
    ball.vx = 8;
    expect(() => run(at.world, 1, () => stepWorld(at.world))).toThrow(/in a step/);
    run(at.world, 1);
    expect(ball.x).toBe(86);
  });
});

it('clears and sets the cells of a grid in play', () => {
  const world = createWorld();
  const spec = { left: 0, top: 0, cols: 3, rows: 2, cellWidth: 20, cellHeight: 10 };
  const grid = addGrid(world, { ...spec, cells: [1, 1, 1, 1, 2, 0] });
  const ball = addBall(world, { x: 20, y: 50, radius: 3, vy: -100 });
  const contacts = run(world, 1, (contact) => {
    grid.cells[contact.cell] = 0;
    contact.response = 'pass';
  });
  expect(contacts.map(({ cell }) => cell)).toEqual([3, 4, 0, 1]);
  grid.cells[1] = 1;
  Object.assign(ball, { x: 30, vy: 100 });
  expect(run(world, 1)).toMatchObject([{ cell: 1, ny: -1 }]);
});

describe.each(['fixed', 'grid', 'line'])('a one-way platform of %s pieces', (material) => {
  const platform = (gravityY: number) => {
    const at = stage({ material }, { gravityY });
    for (let left = -200; left < 200; left += 20) {
      if (material !== 'line') at.block(left, left + 20, 0, 10, { oneWay: 'top' });
      else addSegment(at.world, { x1: left, y1: 0, x2: left + 20, y2: 0, oneWay: 'top' });
    }
    return at;
  };

  it('lets a ball up and holds it there', () => {
    const at = platform(0.5);
    const ball = at.ball(7, 40, 0.3, -10, { restitution: 0 });
    run(at.world, 100);
    expect(rounded([ball.x, ball.y])).toEqual([37, -6]);
  });

  it('does not trip a ball that is halfway through', () => {
    const at = platform(0);
    at.ball(10, -3, 5, 0.01);
    expect(run(at.world, 30)).toEqual([]);
  });
});

describe('paddles', () => {
  const pong = (x: number, y: number, vx: number, vy: number) => {
    const at = stage();
    at.mover(20, 30, 210, 290);
    const ball = at.ball(x, y, vx, vy, { radius: 8 });
    const rule = { face: 'right', speedUp: 1.08, maxSpeed: 40, spin: 5 } as const;
    const returns: boolean[] = [];
    run(at.world, 6, (contact) => returns.push(returnBall(contact, rule)));
    return [returns.filter(Boolean).length, ...rounded([ball.vx, ball.vy])];
  };

  it.each([
    ['is faster, and aimed by its offset', [48, 270, -5, 0], [1, 5.4, 2.5]],
    ['is no faster than the limit', [48, 210, -39, 0], [1, 40, -5]],
    ['is returned if the paddle lands on it before the face', [33, 250, -5, 1], [1, 5.4, 0]],
    ['glances off the end with its vx', [35, 195, -3, 4], [0, -3, -4]],
    ['is not returned by the corner', [48, 205, -5, 0], [0, -5, 0]],
    ['is not returned from behind the face', [29, 250, -5, 1], [0, -5, 1]],
    ['is not returned on its way out', [33, 250, 5, 1], [0, 5, 1]],
  ])('in Pong a ball %s', (_, [x, y, vx, vy], expected) => {
    expect(pong(x, y, vx, vy)).toEqual(expected);
  });

  it.each([
    [0, [0, -5]],
    [50, [2.5 * Math.sqrt(3), -2.5]],
    [-54, [-2.5 * Math.sqrt(3), -2.5]],
    [50 / Math.sqrt(3), [5 / Math.SQRT2, -5 / Math.SQRT2]],
  ])('in Breakout a ball at %d from the middle keeps its speed', (x, expected) => {
    const at = stage();
    at.mover(-50, 50, 0, 14);
    const ball = at.ball(x, -20, 0, 5, { radius: 8 });
    run(at.world, 6, (contact) => aimBall(contact, { face: 'top', spread: Math.sqrt(3) }));
    expect(rounded([ball.vx, ball.vy])).toEqual(rounded(expected));
  });

  it('keeps the ball in the field and at its speed while a paddle jumps, moves and grows', () => {
    const at = stage();
    const roll = dice(9);
    at.room(200, 120);
    const paddle = addBox(at.world, { x: 100, y: 90, width: 60, height: 14 });
    const ball = at.ball(50, 50, 3, 4);
    for (let step = 0; step < 20_000; step++) {
      Object.assign(paddle, {
        x: roll(0, 200),
        vx: step % 2 && roll(-30, 30),
        width: roll(20, 150),
      });
      stepWorld(at.world, (contact) => {
        if (contact.body === paddle) aimBall(contact, { face: 'top', spread: Math.sqrt(3) });
      });
      const isInside = Math.abs(ball.x - 100) < 94.000001 && Math.abs(ball.y - 60) < 54.000001;
      if (!isInside) expect.fail(`The ball is outside in step ${step}.`);
    }
    expect(speedOf(ball)).toBeCloseTo(5, 9);
  });
});
