import { button, defineCartridge, defineRules, stick } from '@arcade/loop/cartridge';
import { bindKeys, createLatch, createRound } from '@arcade/shell';
import { describe, expect, it } from 'vitest';
import { findCartridge } from '../src/find-cartridge.ts';
import { createKeyboard } from '../src/screens/keyboard.ts';

/** For each tick, `#` where the game is given a button. ← and → come at the ticks listed. */
function inputsFor(id: string, ticks: number, left: number[], right: number[] = []) {
  const { cartridge, game, latches } = createRound(findCartridge(id)!);
  const keyboard = createKeyboard(bindKeys(cartridge.controls(game), 1), latches, 60);
  const press = (code: string) =>
    keyboard.key(
      { kind: 'key', action: 'press', code, printed: code, ctrl: false, alt: false },
      false,
    );
  return Array.from({ length: ticks }, (_, tick) => {
    for (const at of left) if (at === tick) press('ArrowLeft');
    for (const at of right) if (at === tick) press('ArrowRight');
    keyboard.update();
    return '.<>'[latches[0]!.take()];
  }).join('');
}

const every = (gap: number, from: number, to: number) =>
  Array.from({ length: (to - from) / gap + 1 }, (_, index) => from + index * gap);

describe('a keyboard that reports no releases', () => {
  it('gives a piece one tick for each tap, even for five at once', () => {
    expect(inputsFor('tetris', 24, [0, 10, 10, 10, 10, 10])).toBe('<.........<.<.<.<.<.....');
  });

  it('stops a piece at once after a key that repeats faster than the game can take', () => {
    expect(inputsFor('tetris', 130, every(1, 0, 120)).slice(116)).toBe('<.<.<.........');
  });

  it('pushes a paddle for nine ticks on a tap', () => {
    expect(inputsFor('breakout', 40, [0])).toBe('<<<...<...<...<...<...<...<.............');
  });

  it.each([2, 3, 5])('never lets go of a paddle whose key repeats every %i ticks', (gap) => {
    const ticks = inputsFor('breakout', 110, [0, ...every(gap, 30, 90)]);
    expect(ticks.slice(0, 35)).not.toContain('....');
    expect(ticks.slice(35, 91)).toBe('<'.repeat(56));
    expect(ticks.slice(90 + gap + 3)).not.toContain('<');
  });

  it('learns a longer wait before the first repeat, and bridges it from then on', () => {
    const ticks = inputsFor('breakout', 260, [0, ...every(2, 40, 60), 200, ...every(2, 240, 260)]);
    expect(ticks.slice(0, 40)).toContain('.'.repeat(10));
    expect(ticks.slice(200)).not.toContain('....');
  });

  it('turns a paddle round at once', () => {
    expect(inputsFor('breakout', 8, [0], [2])).toBe('<<>>>...');
  });
});

describe('a held control on a keyboard that reports no releases', () => {
  function inputsOf(ticks: number, strokes: Record<string, number[]>) {
    const latch = createLatch();
    const roles = ['left', 'right', 'action'] as const;
    const controls = roles.map((role, bit) => ({ button: 1 << bit, role, held: true }));
    const keyboard = createKeyboard(bindKeys(controls, 1), [latch], 60);
    return Array.from({ length: ticks }, (_, tick) => {
      for (const [code, times] of Object.entries(strokes)) {
        if (times.includes(tick)) keyboard.key({ kind: 'key', action: 'press', code }, false);
      }
      keyboard.update();
      return '.<>?#\\/'[latch.take()];
    }).join('');
  }
  const presses = (ticks: string) => ticks.match(/#+/g).length;

  it('is pressed once by one tap', () => {
    expect(inputsOf(40, { Space: [0] })).toBe('#'.repeat(31) + '.'.repeat(9));
  });

  it.each([10, 20, 30, 45, 80])('is pressed twice by two taps, %i ticks apart', (gap) => {
    expect(presses(inputsOf(130, { Space: [0, gap] }))).toBe(2);
  });

  it.each([15, 30])('stays down through a key that repeats after %i ticks', (delay) => {
    const ticks = inputsOf(100, { Space: [0, ...every(3, delay, 90)] });
    expect(ticks).toBe('#'.repeat(96) + '.'.repeat(4));
  });

  it('can be down with another, but not with its opposite', () => {
    expect(inputsOf(6, { ArrowLeft: [0], Space: [2], ArrowRight: [4] })).toBe('<<\\\\//');
  });
});

describe('a stick on such a keyboard, when a held button takes the repeats from it', () => {
  /** For each tick, where the stick points. The keys come at the ticks listed. */
  function directions(ticks: number, keys: Record<string, number[]>) {
    const controls = { move: stick(), jump: button({ held: true }) };
    const rules = defineRules({
      controls,
      init: () => ({ seen: '' }),
      step: (state, [{ move }]) => void (state.seen += '<.>'[move.x + 1]),
    });
    const round = createRound(defineCartridge({ id: 'jumper', controls, game: () => rules }));
    const bindings = bindKeys(round.cartridge.controls(round.game), 1);
    const keyboard = createKeyboard(bindings, round.latches, 60);
    round.play();
    for (let tick = 0; tick < ticks; tick++) {
      for (const [code, times] of Object.entries(keys)) {
        const key = { kind: 'key', action: 'press', code, printed: code, ctrl: false, alt: false };
        if (times.includes(tick)) keyboard.key(key, false);
      }
      keyboard.update();
      round.update();
    }
    return round.state.seen;
  }

  it('runs on through a jump, and then stops', () => {
    const seen = directions(90, { ArrowRight: [0, ...every(2, 30, 40)], Space: [41] });
    expect(seen.slice(30)).toMatch(/^>{41,45}\.+$/);
  });

  it('steers fully in a jump, and turns at once', () => {
    const seen = directions(20, { Space: [0], ArrowRight: [5], ArrowLeft: [15] });
    expect(seen).toBe('.....>>>>>>>>>><<<<<');
  });

  it('stays still if its key was let go before', () => {
    expect(directions(80, { ArrowRight: [0], Space: [40] }).slice(30)).toBe('.'.repeat(50));
  });
});
