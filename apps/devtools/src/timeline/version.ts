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
export function nextVersion(version: Version, build: Build): Version {
  const { setup } = version;
  const [before, after] = [version.build.cartridge, build.cartridge];
  const level = levelIn(build, version);
  return createVersion(build, {
    ...setup,
    options: {
      ...validValues(setup.options, after.options, before.options),
      ...(level && { level }),
    },
    settings: setup.settings.map((each) => validValues(each, after.settings, before.settings)),
  });
}

/**
 * The name that a version's level has in the next build. It is `null` if the level was removed, and
 * `undefined` if there is no list to follow it in. A new name in its place is the same level.
 */
export function levelIn(next: Build, { build, setup }: Version): string | null | undefined {
  const [before, after] = [build, next].map(({ cartridge: { levels, options } }) =>
    // Presets have no option that names them.
    options.level?.hidden ? levels?.list.map(({ name }) => name) : undefined,
  );
  if (!before || !after) return undefined;
  const { name } = build.cartridge.levels!.of(setup.options)!;
  if (after.includes(name)) return name;
  const inItsPlace = after[before.indexOf(name)];
  return inItsPlace === undefined || before.includes(inItsPlace) ? null : inItsPlace;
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
