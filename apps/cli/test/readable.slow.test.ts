import { cartridges } from '@arcade/games';
import { bindKeys, legendRows, createRound, keyName } from '@arcade/shell';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { say } from '../src/screens/labels.ts';
import { roundScene } from '../src/screens/round.ts';
import { updateSettings } from '../src/storage/settings.ts';
import { CellBuffer } from '../src/terminal/cell-buffer.ts';
import { emptyFolder } from './folder.ts';

const COLS = [64, 71, 77, 80, 100, 140];
const ROWS = [22, 23, 24, 35, 46];

/** Every game with one person, with two, and with bots alone. A battle also with every number of seats. */
const setups = cartridges.flatMap((cartridge) => {
  const most = cartridge.options.players?.field.max;
  const counts = [2, 4, 6, 8].filter((players) => players <= most);
  const seats = most ? counts.map((players) => ({ players })) : [{}];
  const who = [{ people: 1 }, { bots: true }, ...(cartridge.players > 1 ? [{ people: 2 }] : [])];
  return seats.flatMap((options) => who.map((each) => [cartridge.id, { options, ...each }]));
});

/** A round in a scene. `shots` gives its screen at every size that it accepts. */
function open(id, config) {
  const original = cartridges.find((cartridge) => cartridge.id === id);
  const spy = { texts: [], isMute: false, view: undefined };
  function draw(painter, state, view) {
    function text(content, x, y, style) {
      if (!style.detail && style.opacity !== 0) spy.texts.push(String(content));
      if (!spy.isMute) painter.text(content, x, y, style);
    }
    spy.view = view;
    original.draw({ ...painter, text }, state, view);
  }
  const round = createRound({ ...original, draw, feedback() {} }, { seed: 1, ...config });
  const saver = { autosave() {}, finish: () => ({}) };
  const save = { replay: '' };
  const scene = roundScene({}, { round, saver, save, hasMenu: true, ghostCommands: [] }, () => {});

  function screenAt(cols, rows, isMute = false) {
    const buffer = new CellBuffer(cols, rows, 'none');
    Object.assign(spy, { texts: [], isMute });
    scene.draw(buffer, false);
    const lines = Array.from({ length: rows }, (_, row) =>
      buffer.chars.slice(row * cols, (row + 1) * cols).join(''),
    );
    return { lines, chars: buffer.chars, text: lines.join('\n'), drawn: spy.texts };
  }
  function* shots() {
    const { minSize } = scene;
    for (const cols of new Set([minSize.cols, ...COLS.filter((each) => each > minSize.cols)])) {
      for (const rows of ROWS.filter((each) => each >= minSize.rows)) {
        const shot = screenAt(cols, rows);
        const withoutText = () => screenAt(cols, rows, true).chars;
        yield { ...shot, withoutText, view: spy.view, place: `${cols} × ${rows}\n${shot.text}` };
      }
    }
  }
  const bindings = config.bots ? [] : bindKeys(original.controls(round.game), round.latches.length);
  return { cartridge: original, round, scene, bindings, shots };
}

const count = (text, part) => text.split(part).length - 1;

describe.each(['en', 'es'])('at every size that it accepts, in %s,', (language) => {
  beforeEach(() => {
    vi.stubEnv('ARCADE_HOME', emptyFolder());
    updateSettings((old) => ({ ...old, language }));
  });

  it.each(setups)('%s %j shows its texts, its HUD and its keys whole', (id, config) => {
    const { cartridge, round, scene, bindings, shots } = open(id, config);
    round.play();
    for (let tick = 0; tick < 30; tick++) scene.update();
    for (const { text, chars, drawn, withoutText, view, place } of shots()) {
      for (const each of new Set(drawn)) {
        const times = drawn.filter((other) => other === each).length;
        expect(count(text, each), `${each} at ${place}`).toBeGreaterThanOrEqual(times);
      }
      for (const { label, value } of cartridge.hud(round.state, view)) {
        expect(text, place).toContain(say(label).toUpperCase());
        expect(text, place).toContain(String(value));
      }
      const listsKeys = legendRows(bindings).every(({ label }) => text.includes(say(label)));
      expect(listsKeys || /\? (Keys|Teclas)/.test(text), place).toBe(true);
      expect(text, place).toMatch(/Q (Quit|Salir)/);
      if (!cartridge.size(view).cell) continue;
      // Only a piece may bear a mark.
      const covered = withoutText().filter((char, at) => char !== chars[at] && char !== ' ');
      expect(covered.join('').replaceAll('█', ''), `text covers the board at ${place}`).toBe('');
    }
  });

  it.each(setups.filter(([, { bots }]) => !bots))('%s %j has a whole start card', (id, config) => {
    const { cartridge, bindings, shots } = open(id, config);
    const words = say(cartridge.instructions).split(' ');
    const rows = legendRows(bindings, 1);
    const keys = rows.flatMap(({ label, keys }) => [say(label), say(keyName(keys[0]))]);
    expect(words.join(' ')).not.toMatch(/finger|phone|gamepad|dedo|móvil\b|mando/);
    for (const { text, place } of shots()) {
      expect(
        [...words, ...keys].filter((word) => !text.includes(word)),
        place,
      ).toEqual([]);
    }
  });
});

it.each(setups.filter(([id]) => id === 'tetris-battle'))(
  '%s %j has walls on every well',
  (id, config) => {
    const { round, shots } = open(id, config);
    round.play();
    for (const { lines, place } of shots()) {
      // A well is ten cells of one or more columns. One under another is parted from it by its name.
      const wellsIn = (line = '') =>
        [...line.matchAll(/▒(?=(?:[^▒]{10})+▒)/g)]
          .filter(({ index }) => !/\p{L}/u.test(line.slice(index + 1).split('▒')[0]))
          .map(({ index }) => index);
      const tops = lines.flatMap((line, row) =>
        wellsIn(line).filter((col) => (lines[row - 1] ?? '')[col] !== '▒'),
      );
      expect(tops.length, place).toBeGreaterThanOrEqual(round.game.players);
    }
  },
);

it.each(cartridges.map(({ id }) => id))('%s fits 80 × 24 for one person and for two', (id) => {
  for (const config of [{ people: 1 }, { people: 2 }, { bots: true }]) {
    const { cols, rows } = open(id, config).scene.minSize;
    expect([cols <= 80, rows <= 24]).toEqual([true, true]);
  }
});
