import { cartridges } from '@arcade/games';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Option, Schema } from '@arcade/loop/options';
import { families, say } from '@arcade/shell';
import { openCartridge } from './arguments/cartridge.ts';
import { shortValue } from '../option-text.ts';
import { print, printJson } from '../output.ts';

/** A game as `arcade list --json` gives it. */
export interface Listing extends Record<'options' | 'settings' | 'looks', object> {
  id: string;
  players: number;
  family: string;
  revision: number;
  title: string;
  levels?: string[];
}

export function listAll(): Listing[] {
  return families(cartridges).flatMap(({ members }) => members.map(listingOf));
}

export async function listOne(name: string, json = false): Promise<void> {
  const cartridge = await openCartridge(name);
  if (json) printJson([listingOf(cartridge)]);
  else printSchemas(cartridge);
}

function listingOf(cartridge: Cartridge): Listing {
  const { id, players, family, revision, title, options, settings, looks } = cartridge;
  const schemas = { options: fields(options), settings: fields(settings), looks: fields(looks) };
  const levels = cartridge.levels?.list.map(({ name }) => name);
  return { id, players, family, revision, title: say(title, 'en'), levels, ...schemas };
}

function shownEntries(schema: Schema): [string, Option][] {
  return Object.entries(schema).filter(([, { hidden }]) => !hidden);
}

function fields(schema: Schema): object {
  return Object.fromEntries(
    shownEntries(schema).map(([key, option]) => [
      key,
      { ...option.field, default: option.default },
    ]),
  );
}

function printSchemas({ title, instructions, levels, options, settings, looks }: Cartridge): void {
  print(`${say(title, 'en')}. ${say(instructions, 'en')}`);
  if (levels) {
    print();
    print('Levels, for --level');
    levels.list.forEach(({ name }, at) => print(`  ${at + 1}. ${name}`));
  }
  const groups = { Options: options, "A player's settings": settings, Looks: looks };
  for (const [heading, schema] of Object.entries(groups)) {
    const pairs = shownEntries(schema).map(
      ([key, option]) => [`${key}=${shortValue(option.default)}`, range(option)] as const,
    );
    if (pairs.length === 0) continue;
    const width = Math.max(...pairs.map(([pair]) => pair.length)) + 2;
    print();
    print(heading);
    for (const [pair, values] of pairs) print(`  ${pair.padEnd(width)}${values}`);
  }
}

function range({ field, label }: Option): string {
  const name = label === undefined ? '' : `${say(label, 'en')}: `;
  switch (field.kind) {
    case 'integer':
    case 'number':
      return `${name}${field.min} to ${field.max}`;
    case 'flag':
      return `${name}true or false`;
    case 'choice':
      return name + field.choices.join(', ');
    case 'text':
      return name + (field.multiline ? 'text, or a file with --load' : 'text');
    case 'color':
      return `${name}#rrggbb`;
    case 'data':
      return `${name}JSON`;
  }
}
