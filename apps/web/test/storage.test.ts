import { cartridges } from '@arcade/games';
import {
  changesFor,
  decodeSettings,
  defaultSettings,
  encodeSettings,
  withChanges,
  type TextFormat,
} from '@arcade/shell';
import { effect } from '@preact/signals';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openStore } from '../src/storage/store.ts';
import { openStoredSignal } from '../src/storage/stored-signal.ts';

const sample = (name: string) =>
  readFileSync(new URL(`../../../goldens/data/samples/${name}`, import.meta.url), 'utf8');
const cartridge = (name: string) => cartridges.find(({ id }) => id === name)!;

const settingsFormat = { empty: defaultSettings, encode: encodeSettings, decode: decodeSettings };
const list: TextFormat<string[]> = { empty: [], encode: JSON.stringify, decode: JSON.parse };

function browser(stored: Record<string, string> = {}) {
  const state = { stored, isFull: false, errors: [] as string[] };
  const storage = {
    getItem: (key: string) => stored[key] ?? null,
    setItem(key: string, text: string) {
      if (state.isFull) throw new Error('QuotaExceededError');
      stored[key] = text;
    },
  };
  const tab = <Value>(format: TextFormat<Value>) =>
    openStoredSignal(
      () => storage,
      'key',
      format,
      (error) => state.errors.push(error),
    );
  return Object.assign(state, { tab });
}

const add = (item: string) => [item, (items: string[]) => [...items, item]] as const;

describe('a stored value', () => {
  it('keeps what two tabs add in turn', () => {
    const { tab, stored } = browser();
    const [one, other] = [tab(list), tab(list)];
    one.read();
    other.update(...add('a'));
    one.update(...add('b'));
    expect(stored).toEqual({ key: '["a","b"]' });
  });

  it('tells its readers of its own changes, and of another tab’s after a reload', () => {
    const { tab } = browser();
    const [one, other] = [tab(list), tab(list)];
    const seen: string[][] = [];
    effect(() => void seen.push(one.read()));
    one.update(...add('a'));
    other.update(...add('b'));
    one.reload();
    one.reload();
    expect(seen).toEqual([[], ['a'], ['a', 'b']]);
  });

  it('holds a change while storage is full, and stores it later beside another tab’s', () => {
    const state = browser({ key: '["old"]' });
    const value = state.tab(list);
    state.isFull = true;
    value.update(...add('a'));
    expect([value.read(), state.stored.key]).toEqual([['old', 'a'], '["old"]']);
    expect(state.errors).toEqual(['unsaved']);
    state.isFull = false;
    state.tab(list).update(...add('theirs'));
    value.update(...add('b'));
    expect(state.stored.key).toBe('["old","theirs","a","b"]');
  });

  it('works in memory where storage is blocked', () => {
    const blocked = () => {
      throw new Error('SecurityError');
    };
    const value = openStoredSignal(blocked, 'key', list, () => {});
    value.update(...add('a'));
    expect(value.read()).toEqual(['a']);
  });

  it.each([
    ['cut short', sample('settings-1.json').slice(0, 60)],
    ['empty', ''],
    ['of another shape', '[1]'],
    ['newer', sample('settings-1.json').replace(/"version": ?1/, '"version":2')],
  ])('leaves a text that is %s as it is, and still keeps changes', (_, text) => {
    const { tab, stored, errors } = browser({ key: text });
    tab(settingsFormat).update('muted', (old) => ({ ...old, muted: true }));
    expect(stored.key).toBe(text);
    expect(errors).toContain('unreadable');
    expect(tab(settingsFormat).read()).toMatchObject({ muted: true, keymaps: {} });
  });

  it('carries along a field that a later release added', () => {
    const later = JSON.stringify({ ...JSON.parse(sample('settings-1.json')), volume: 3 });
    const { tab, stored } = browser({ key: later });
    tab(settingsFormat).update('muted', (old) => ({ ...old, muted: false }));
    expect(JSON.parse(stored.key)).toMatchObject({ volume: 3, muted: false });
  });
});

describe('the store', () => {
  afterEach(() => void vi.unstubAllGlobals());

  /** Opens the store over a storage that holds so many characters. */
  function openOver(stored: Record<string, string>, room = Infinity) {
    vi.stubGlobal('localStorage', {
      getItem: (key: string) => stored[key] ?? null,
      removeItem: (key: string) => Reflect.deleteProperty(stored, key),
      setItem(key: string, text: string) {
        if (Object.values({ ...stored, [key]: text }).join('').length > room) throw new Error();
        stored[key] = text;
      },
    });
    return openStore('arcade', () => {});
  }
  const savesText = (version: number, ...saves: [token: number, replay: string][]) =>
    JSON.stringify({
      format: 'arcade-saves',
      version,
      saves: saves.map(([token, replay]) => ({ id: 'tetris', token, replay, played: 0 })),
    });

  it('finds the saves that a tab of an older release has made meanwhile', () => {
    const stored = {
      'arcade:saves': savesText(2, [1, 'new'], [2, 'begun'], [3, 'same']),
      'arcade:saves~1': savesText(1, [2, 'played on'], [3, 'same'], [4, 'old']),
    };
    const { saves } = openOver(stored).saves.read();
    expect(saves.map(({ replay }) => replay)).toEqual(['played on', 'same', 'old', 'new', 'begun']);
    expect([saves[0].token, new Set(saves.map(({ token }) => token)).size]).toEqual([2, 5]);
    expect(Object.keys(stored)).toEqual(['arcade:saves']);
  });

  it.each([
    ['the first key is newer', savesText(9), savesText(1, [2, 'old']), Infinity],
    ['they are damaged', savesText(2), '{', Infinity],
    ['storage is full', savesText(2), savesText(1, [2, 'old']), 0],
  ])('leaves those saves where they are if %s', (_, first, next, room) => {
    const stored = { 'arcade:saves': first, 'arcade:saves~1': next };
    openOver(stored, room);
    expect(Object.values(stored)).toEqual([first, next]);
  });

  it('stores what did not fit, once a deleted save has made room', () => {
    const stored = { 'arcade:saves': savesText(2, [1, 'x'.repeat(900)]) };
    const { settings, saves } = openOver(stored, 1000);
    settings.update('name', (old) => ({ ...old, name: 'Ana' }));
    expect(settings.isSaved()).toBe(false);
    saves.update('1', () => ({ saves: [] }));
    expect(decodeSettings(stored['arcade:settings']).name).toBe('Ana');
  });
});

describe('settings', () => {
  const stored = (looks: object) => ({ ...settingsFormat.empty, looks: { tetris: { ...looks } } });

  it('share looks within a family, and keep rules to one game', () => {
    let settings = withChanges(settingsFormat.empty, cartridge('tetris'), 'looks', {
      cellSize: 20,
    });
    settings = withChanges(settings, cartridge('tetris'), 'options', { cols: 6 });
    expect(changesFor(settings, cartridge('tetris-sprint'), 'looks')).toEqual({ cellSize: 20 });
    expect(changesFor(settings, cartridge('tetris-sprint'), 'options')).toEqual({});
  });

  it('pass over a value that the game does not take, and keep one that it does not know', () => {
    const settings = stored({ cellSize: -1, pieceI: '#112233', sparkle: true });
    expect(changesFor(settings, cartridge('tetris'), 'looks')).toEqual({ pieceI: '#112233' });
    expect(withChanges(settings, cartridge('tetris'), 'looks', {})).toEqual(
      stored({ sparkle: true }),
    );
  });
});
