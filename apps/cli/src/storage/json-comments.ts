import { parse, tokenize, type ValueNode } from '@humanwhocodes/momoa';
import { AS_TYPED, keyOf } from './json.ts';

/**
 * Copies the comments of a file into the indented JSON that replaces it. Each stands above the key
 * that it stood above or beside. If that key is gone, it stands at the top.
 */
export function keepComments(old: string, json: string): string {
  const comments = tokenize(old, AS_TYPED).filter(({ type }) => type.endsWith('Comment'));
  if (comments.length === 0) return json;
  const { body } = parse(old, AS_TYPED);
  const oldKeys = keysOf(body);
  const newLines = new Map(keysOf(parse(json).body).map(({ path, line }) => [path, line]));
  const lines = json.split('\n');
  const above = lines.map(() => '');
  for (const { loc } of comments) {
    const isTitle = loc.start.offset < body.loc.start.offset;
    const key =
      oldKeys.findLast(({ line }) => line === loc.start.line) ??
      oldKeys.find(({ line }) => line > loc.start.line);
    const at = isTitle || !key ? 0 : (newLines.get(key.path) ?? 1) - 1;
    const [indent] = /^ */.exec(lines[at]!)!;
    above[at] += `${indent}${old.slice(loc.start.offset, loc.end.offset)}\n`;
  }
  return lines.map((line, at) => above[at] + line).join('\n');
}

/** The keys of an object and of the objects in it, in the order of the text. */
function keysOf(node: ValueNode, parent = ''): { path: string; line: number }[] {
  if (node.type !== 'Object') return [];
  return node.members.flatMap(({ name, value }) => {
    const path = parent + JSON.stringify(keyOf(name));
    return [{ path, line: name.loc.start.line }, ...keysOf(value, path)];
  });
}
