import { button, defineCartridge, defineRules } from '@arcade/loop/cartridge';
import { createRound } from '@arcade/shell';
import { beforeEach, expect, it, vi } from 'vitest';
import { roundScene } from '../src/screens/round.ts';
import { CellBuffer } from '../src/terminal/cell-buffer.ts';
import { readInputs } from '../src/terminal/input.ts';
import { emptyFolder } from './folder.ts';

beforeEach(() => void vi.stubEnv('ARCADE_HOME', emptyFolder()).stubEnv('LC_ALL', 'en'));

/** A game in play whose buttons have the keys that otherwise quit and pause. Q ends it. */
function playing() {
  const controls = { dive: button({ keys: ['KeyQ'] }), peck: button({ keys: ['KeyP'] }) };
  const cartridge = defineCartridge({
    id: 'bird',
    size: { width: 320, height: 240 },
    controls,
    game: () =>
      defineRules({
        controls,
        init: () => ({ isDown: false }),
        step: (state, [player]) => void (state.isDown ||= player.dive.pressed),
        score: () => 0,
        outcome: ({ isDown }) => (isDown ? 'lost' : null),
      }),
    draw() {},
  });
  const round = createRound(cartridge);
  round.play();
  const config = { round, saver: { finish: () => ({ isRecord: false }) }, ghostCommands: [] };
  return { round, scene: roundScene({ runCommand() {} } as never, config as never, () => {}) };
}

it('does not offer a key for a command while a control has it', () => {
  const buffer = new CellBuffer(80, 24, 'none');
  playing().scene.draw(buffer, false);
  expect(buffer.chars.join('')).toContain('Esc Pause');
  expect(buffer.chars.join('')).not.toContain('Quit');
});

it('swallows a late press of a control at the end, and then lets the key quit', () => {
  const { round, scene } = playing();
  const [q] = readInputs('q');
  scene.key(q);
  scene.update();
  expect([round.screen, scene.key(q)]).toEqual(['over', true]);
  for (let tick = 0; tick < 60; tick++) scene.update();
  expect(scene.key(q)).toBe(false);
});
