import { cartridges } from '@arcade/games';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Option, Schema } from '@arcade/loop/options';
import { families, say } from '@arcade/shell';
import { openCartridge } from '../files/games.ts';
import { print, printJson } from '../printable.ts';

export async function list(name: string | undefined, flags: { json?: boolean }): Promise<void> {
  const listed =
    name === undefined
      ? families(cartridges).flatMap(({ members }) => members)
      : [await openCartridge(name)];
  if (flags.json) printJson(listed.map(describe));
  else if (name === undefined) printGames(listed);
  else listed.forEach(printChoices);
}

function describe(cartridge: Cartridge): object {
  const { id, players, family, revision, title } = cartridge;
  const fields = (schema: Schema): object =>
    Object.fromEntries(
      Object.entries(schema).map(([key, option]) => [
        key,
        { ...option.field, default: option.default },
      ]),
    );
  const [options, settings, looks] = [cartridge.options, cartridge.settings, cartridge.looks].map(
    fields,
  );
  return { id, players, family, revision, title: say(title, 'en'), options, settings, looks };
}

function printGames(listed: readonly Cartridge[]): void {
  const width = Math.max(...listed.map(({ id }) => id.length)) + 4;
  for (const { id, family, title, players } of listed) {
    const name = id === family ? id : `  ${id}`;
    print(`${name.padEnd(width)}${say(title, 'en')}${players > 1 ? ` (${players} players)` : ''}`);
  }
}

function printChoices({ title, instructions, options, settings, looks }: Cartridge): void {
  print(`${say(title, 'en')}. ${say(instructions, 'en')}`);
  const groups = { Options: options, "A player's settings": settings, Looks: looks };
  for (const [heading, schema] of Object.entries(groups)) {
    const pairs = Object.entries(schema).map(
      ([key, option]) => [`${key}=${shortValue(option.default)}`, range(option)] as const,
    );
    if (pairs.length === 0) continue;
    const width = Math.max(...pairs.map(([pair]) => pair.length)) + 2;
    print();
    print(heading);
    for (const [pair, values] of pairs) print(`  ${pair.padEnd(width)}${values}`);
  }
}

function shortValue(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > 24 || text.includes('\n') ? '…' : text;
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
