import { oneOf, throwInvalid, throwUnknown } from '../../world/validate.ts';

/** Returns the value of a field if it is valid, and otherwise throws an error that names it. */
type Rule = (name: string, value: never) => unknown;

export type Rules = Readonly<Record<string, Rule>>;

export const boolean = (name: string, value: boolean): boolean => oneOf(name, value, [true, false]);

/** Checks each field that has a rule. */
export function checkFields(name: string, fields: object, rules: Rules): void {
  for (const key in rules) rules[key]!(`${name}.${key}`, (fields as Record<string, never>)[key]!);
}

/** Refuses anything but an object whose fields are all among `known`. */
export function checkKeys(name: string, spec: unknown, known: readonly string[]): void {
  if (typeof spec !== 'object' || !spec) throwInvalid(name, 'an object', spec);
  for (const key in spec) if (!known.includes(key)) throwUnknown(name, key, known);
}

/**
 * Writes the fields of `spec` that have a rule over their defaults in `target`, and checks them all.
 * The target is an object literal, because engines read those much faster than objects that grew.
 */
export function fill<Target extends object>(
  name: string,
  target: Target,
  spec: object,
  rules: Rules,
): Target {
  const [fields, given] = [target, spec] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in rules) {
    const value = given[key] === undefined ? fields[key] : given[key];
    fields[key] = rules[key]!(`${name}.${key}`, value as never);
  }
  return target;
}

/** The place of an id in a list that is sorted by id, or −1. */
export function indexOfId(list: readonly { id: number }[], id: number): number {
  let low = 0;
  let high = list.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = list[middle]!.id;
    if (found === id) return middle;
    if (found < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
