import type { Game, Json } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import { parseOptions, type Schema } from '@arcade/loop/options';
import { isEqual } from '../state/compare.ts';

export type Values = Readonly<Record<string, Json>>;

/** The author's files as they were at one save. */
export interface Build {
  cartridge: Cartridge;
  /** The size of their code and assets. */
  bytes: number;
}

/** What was chosen for a game, beside its code. It holds only values that were set. */
export interface Setup {
  seed: number;
  options: Values;
  /** For each player. */
  settings: readonly Values[];
  /** Set only for the replay of an older revision. */
  revision?: number;
}

/** The rules of a stretch of ticks: one build, with one setup. */
export interface Version {
  build: Build;
  setup: Setup;
  game: Game<unknown, unknown>;
}

/** Throws what the cartridge's `create` throws. */
export function createVersion(build: Build, setup: Setup): Version {
  return { build, setup, game: build.cartridge.create(setup.options, setup.revision) };
}

export function startOf({ game, setup }: Version): unknown {
  return game.init(setup.seed, setup.settings);
}

/** The same setup for the next build, without the values that an edit has outdated. */
export function nextVersion({ build: old, setup }: Version, build: Build): Version {
  const [before, after] = [old.cartridge, build.cartridge];
  return createVersion(build, {
    ...setup,
    options: validValues(setup.options, after.options, before.options),
    settings: setup.settings.map((each) => validValues(each, after.settings, before.settings)),
  });
}

/** Leaves out what the schema refuses, and what would hide a default that was edited just now. */
export function validValues(values: Values, schema: Schema, oldSchema = schema): Values {
  function isValid([key, value]: [string, Json]): boolean {
    try {
      parseOptions(schema, { [key]: value }, '');
      return isEqual(schema[key]?.default, oldSchema[key]?.default);
    } catch {
      return false;
    }
  }
  return Object.fromEntries(Object.entries(values).filter(isValid));
}
