import { isTree } from './path.ts';

const MAX_TEXT = 200;
const MAX_ITEMS = 6;

/** A value in one short line. Its time does not grow with the size of a list. */
export function preview(value: unknown): string {
  if (!isTree(value)) return previewLeaf(value);
  if (Array.isArray(value)) {
    const items = value.slice(0, MAX_ITEMS).map(previewPart);
    return `(${value.length}) [${joinItems(items, value.length)}]`;
  }
  const keys = Object.keys(value);
  const fields = keys.slice(0, MAX_ITEMS).map((key) => `${key}: ${previewPart(value[key])}`);
  return `{${joinItems(fields, keys.length)}}`;
}

function joinItems(items: string[], count: number): string {
  return [...items, ...(count > items.length ? ['…'] : [])].join(', ');
}

function previewPart(value: unknown): string {
  if (typeof value === 'number') return shortNumber(value);
  if (!isTree(value)) return previewLeaf(value);
  return Array.isArray(value) ? '[…]' : '{…}';
}

function previewLeaf(value: unknown): string {
  if (typeof value !== 'string') return String(value).slice(0, MAX_TEXT);
  return JSON.stringify(value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value);
}

/** A whole number in full, and any other with about four digits. */
export function shortNumber(value: number): string {
  if (Number.isInteger(value)) return String(value);
  return String(Number(Math.abs(value) >= 100 ? value.toFixed(1) : value.toPrecision(4)));
}
