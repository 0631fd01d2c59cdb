import { cartridges } from '@arcade/games';
import { hash } from '@arcade/loop';
import { Key } from '@arcade/tetris-core';
import { describe, expect, it } from 'vitest';
import { startGame } from './harness.ts';

const ids = cartridges.filter(({ family }) => family === 'tetris').map(({ id }) => id);
const BOARD_COLOR = '#151a30';

describe('the classic look', () => {
  it('is a grid of 300 × 600, with the panel beside it', () => {
    const run = startGame('tetris');
    expect(run.frame().findLast(({ color }) => color === BOARD_COLOR)?.at).toEqual([
      0, 0, 300, 600,
    ]);
    expect(run.frame().filter(({ kind }) => kind === 'line')).toHaveLength(9 + 19);
    expect(run.cartridge.size(run.view).panel?.x).toBeGreaterThan(300);
    expect(run.hud()).toEqual(['Score 0', 'Lines 0', 'Level 1']);
  });

  it('follows the columns, the rows and the cell size', () => {
    const run = startGame('tetris', { cols: 14, rows: 24 }, { looks: { cellSize: 20 } });
    expect(run.frame().findLast(({ color }) => color === BOARD_COLOR)?.at).toEqual([
      0, 0, 280, 480,
    ]);
    expect(run.cartridge.size(run.view)).toMatchObject({ cell: 20, height: 26 * 20 });
  });

  it('has the piece in play, its ghost at 0.2, and the next piece', () => {
    const run = startGame('tetris', { sequence: 'OT' }, { looks: { pieceT: '#123456' } });
    expect(run.blockAt(4, 19)).toMatchObject({ color: '#ffd54f', opacity: 1 });
    expect(run.blockAt(4, 0)).toMatchObject({ color: '#ffd54f', opacity: 0.2 });
    expect(run.frame().filter(({ color }) => color === '#123456')).toHaveLength(4);
  });

  it('colours a piece that has no look', () => {
    const run = startGame('tetris', { pieces: { q: '##/##' }, specialChance: 0 });
    expect(run.blockAt(4, 19)?.color).toMatch(/^#[0-9a-f]{6}$/);
  });
});

describe.each(ids)('%s', (id) => {
  it.each([false, true])('fits 40 × 22 cells, and draws inside them (compact: %s)', (compact) => {
    const run = startGame(id, {}, { looks: { compact } });
    run.tap(Key.hold, Key.hardDrop);
    const { x = 0, y = 0, width, height } = run.cartridge.size(run.view);
    expect(width).toBeLessThanOrEqual((compact && run.game.players === 1 ? 19 : 40) * 30);
    expect(height).toBeLessThanOrEqual(22 * 30);
    const outside = run.frame().filter(({ kind, at: [left, top, across, down] }) => {
      const [right, bottom] = [left! + across!, top! + down!];
      return kind === 'rect' && (left! < x || top! < y || right > x + width || bottom > y + height);
    });
    expect(outside).toEqual([]);
  });
});

it('offers only the keys that act', () => {
  const roles = (id: string) => {
    const { cartridge, game } = startGame(id);
    return cartridge.controls(game).map(({ role }) => role);
  };
  expect(roles('tetris')).toEqual(['left', 'right', 'down', 'action', 'turn']);
  expect(roles('tetris-marathon').slice(5)).toEqual(['turnBack', 'flip', 'swap']);
});

it('hints at the place that clears, and changes nothing', () => {
  const run = startGame(
    'tetris',
    { board: '..XXXXXXXX\n..XXXXXXXX', sequence: 'O' },
    { hints: true },
  );
  const before = hash(run.state);
  const dots = run.frame().filter(({ kind }) => kind === 'circle');
  expect(dots.map(({ at }) => at.join()).sort()).toEqual(['15,555', '15,585', '45,555', '45,585']);
  expect(hash(run.state)).toBe(before);
});

describe('labels', () => {
  it.each([
    [false, ['TETRIS', 'ALL CLEAR', 'BACK-TO-BACK', 'TETRIS', 'COMBO 1']],
    [true, ['TETRIS', 'TODO LIMPIO', 'CONSECUTIVA', 'TETRIS', 'COMBO 1']],
  ])('name each feat (Spanish: %s)', (spanish, labels) => {
    const board = Array(8).fill('XXXXX.XXXX').join('\n');
    const run = startGame('tetris-marathon', { board, sequence: 'I' }, { spanish });
    run.tap(Key.cw, Key.hardDrop, Key.cw, Key.hardDrop);
    expect(run.labels).toEqual(labels);
  });

  it('name a T-spin', () => {
    const board = 'XXXX......\nXXX...XXXX\nXXXX.XXXXX';
    const run = startGame('tetris-marathon', { board, sequence: 'T' });
    run.tap(Key.cw);
    for (let tick = 0; tick < 60; tick++) run.step(Key.softDrop);
    run.tap(Key.cw, Key.hardDrop);
    expect(run.labels).toEqual(['T-SPIN DOUBLE']);
  });
});

it("names an online player's own board, and keeps the other's keys silent", () => {
  const run = startGame('tetris-duel');
  Object.assign(run.view, { player: 1 });
  const names = run.frame().filter(({ text }) => /^(P\d|YOU)$/.test(text ?? ''));
  expect(names.map(({ text }) => text)).toEqual(['P1', 'YOU']);
  run.step(Key.left, 0);
  expect(run.sounds).toEqual([]);
  run.step(0, Key.left);
  expect(run.sounds).toEqual(['move']);
});

describe('the boards of several players', () => {
  /** The cells of each board's side, from the widest to the narrowest, and the whole size in cells. */
  function layout(id: string, options: object, compact: boolean, seating: object) {
    const run = startGame(id, options, { looks: { compact }, seating });
    const { x = 0, y = 0, width, height } = run.cartridge.size(run.view);
    const rects = run.frame().filter(({ kind }) => kind === 'rect');
    const areas = rects.filter(({ color }) => color === BOARD_COLOR).map(({ at }) => at);
    const boards = rects.filter(({ color, round }) => color === BOARD_COLOR && !round);
    const overlap = ([x1, y1, w1, h1]: number[], [x2, y2, w2, h2]: number[]) =>
      x1! < x2! + w2! && x2! < x1! + w1! && y1! < y2! + h2! && y2! < y1! + h1!;
    expect(areas.filter((one) => areas.some((two) => two !== one && overlap(one, two)))).toEqual(
      [],
    );
    for (const { at } of rects) {
      const [left, top, across, down] = at as [number, number, number, number];
      const margins = [left - x, top - y, x + width - left - across, y + height - top - down];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
    }
    const boxes = areas.length - boards.length;
    return {
      widths: boards.map(({ at }) => at[2]! / 30),
      boxes,
      cols: width / 30,
      rows: height / 30,
    };
  }

  it.each([2, 3, 4, 5, 6, 7, 8])('keep the own board large among %i', (players) => {
    for (const compact of [false, true]) {
      const { widths, cols, rows } = layout('tetris-battle', { players }, compact, { player: 1 });
      expect(widths).toHaveLength(players);
      expect(widths.splice(1, 1)).toEqual([10]);
      expect(Math.max(...widths)).toBeLessThanOrEqual(5);
      expect(cols).toBeLessThanOrEqual(compact ? 19 : 40);
      expect(rows).toBe(22);
    }
  });

  it.each([3, 4, 5, 6, 7, 8])('fit a terminal with any number of people among %i', (players) => {
    for (let people = 1; people <= players; people++) {
      const bots = [...Array(players).keys()].slice(people);
      const sizes = [false, true].map((compact) =>
        layout('tetris-battle', { players }, compact, { bots }),
      );
      expect(Math.min(...sizes.map(({ cols }) => cols))).toBeLessThanOrEqual(40);
      expect(sizes[0]!.boxes, 'a hold and a queue for each person').toBeGreaterThanOrEqual(
        2 * people,
      );
    }
  });

  it.each([3, 5, 8])('name the rivals in letters that a phone shows, among %i', (players) => {
    const names = Array.from({ length: players }, () => 'Rival');
    const seating = { player: 0, names };
    const run = startGame('tetris-battle', { players }, { looks: { compact: true }, seating });
    const texts = run.frame().filter(({ text }) => text?.includes('RIVAL'));
    expect(texts).toHaveLength(players - 1);
    const pixelsPerUnit = 360 / run.cartridge.size(run.view).width;
    for (const { size } of texts) expect(size * pixelsPerUnit).toBeGreaterThan(11);
  });

  it.each([0, 1])('keep the board of player %i large in a duel on a phone', (player) => {
    const { widths, cols } = layout('tetris-duel', {}, true, { player });
    expect(widths[player]).toBe(10);
    expect(cols).toBeLessThanOrEqual(19);
  });
});

it('gives the boards of a battle the places of the host, which knows who resigned', () => {
  const run = startGame(
    'tetris-battle',
    { players: 4 },
    { seating: { places: [undefined, 4, 3] } },
  );
  run.playerState(2).outcome = 'lost';
  const places = run.frame().flatMap(({ text }) => text?.match(/^#\d$/) ?? []);
  expect(places).toEqual(['#4', '#3']);
});
