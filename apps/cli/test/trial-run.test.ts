import breakout from '@arcade/games/cartridges/breakout';
import { defineCartridge, defineRules } from '@arcade/loop/cartridge';
import { expect, it } from 'vitest';
import { drawsFewShapes } from '../src/bundler/trial-run.ts';

function gameWith(shapesAt) {
  const rules = { controls: {}, init: () => ({}), step() {}, outcome: () => null };
  function draw(painter, _, { tick }) {
    for (let at = 0; at < shapesAt(tick); at++) painter.rect(0, 0, 1, 1, { color: '#ffffff' });
  }
  const size = { width: 9, height: 9 };
  return defineCartridge({ id: 'test', size, controls: {}, game: () => defineRules(rules), draw });
}

it.each([
  ['Breakout', breakout, true],
  ['a game of 100 shapes', gameWith(() => 100), true],
  ['a game of 300 shapes', gameWith(() => 300), false],
  ['a game that gets another shape twice a second', gameWith((tick) => tick / 30), false],
  ['a game that throws', gameWith(() => null.count), false],
])('tells whether %s stays light', (_, cartridge, isLight) => {
  expect(drawsFewShapes(cartridge)).toBe(isLight);
});
