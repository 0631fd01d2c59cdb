import { readdirSync, readFileSync } from 'node:fs';
import { cartridges } from '@arcade/games';
import { parseOptions } from '@arcade/loop/options';
import { checkGame } from '@arcade/loop/testing';
import { playByBots } from '@arcade/shell';
import { describe, expect, it } from 'vitest';
import { present } from './present.ts';
import { templates } from './templates.ts';

const catalogue = cartridges.map((cartridge) => [cartridge.id, cartridge] as const);

describe.each([...catalogue, ...templates])('%s', (_, cartridge) => {
  it('conforms to the contract in its first two seconds', () => {
    const options = cartridge.levels?.of()?.options;
    expect(checkGame(cartridge, { seeds: [1], ticks: 120, options }).faults).toEqual([]);
  });

  it('is drawn, counted and heard while its bots play', () => {
    const game = cartridge.create();
    const bots = playByBots(cartridge, game, 1, 'human');
    const seen = present(cartridge, game, bots, { ticks: 1200, frameEvery: 20 });
    expect(seen.shapes).toBeGreaterThan(0);
    expect(seen.sounds).toBeGreaterThan(0);
  });

  it('takes its own defaults as they are', () => {
    for (const schema of [cartridge.options, cartridge.settings, cartridge.looks]) {
      const defaults = parseOptions(schema, {}, cartridge.id);
      expect(parseOptions(schema, defaults, cartridge.id)).toEqual(defaults);
    }
  });
});

describe('the catalogue', () => {
  it('has every file of the folder, under its own name', () => {
    const files = readdirSync(new URL('../src/cartridges', import.meta.url));
    expect(cartridges.map(({ id }) => `${id}.ts`).sort()).toEqual(files.sort());
  });

  it('leads with Tetris, Breakout and Pong, each before its variants', () => {
    const leaders = cartridges.filter(({ family }, at) => family !== cartridges[at - 1]?.family);
    expect(leaders.map(({ id }) => id).slice(0, 3)).toEqual(['tetris', 'breakout', 'pong']);
  });

  it.each([
    ...cartridges.map(({ id }) => `src/cartridges/${id}.ts`),
    ...templates.map(([path]) => path),
  ])('%s would work in any folder', (path) => {
    const source = readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
    const imported = Array.from(source.matchAll(/\bfrom '([^']+)';$/gm), ([, name]) => name);
    expect(imported).toContain('@arcade/loop/cartridge');
    expect(imported.filter((name) => !name?.startsWith('@arcade/'))).toEqual([]);
  });
});
