import { evaluate, parse, type MemberNode, type ValueNode } from '@humanwhocodes/momoa';
import { UsageError } from '../errors.ts';

/** A key of a JSON object, with its value and where it stands. */
export interface Member {
  key: string;
  value: unknown;
  line: number;
}

/** JSON as people write it, with comments and trailing commas. */
export const AS_TYPED = { mode: 'jsonc', allowTrailingCommas: true } as const;

export function keyOf(name: MemberNode['name']): string {
  return name.type === 'String' ? name.value : name.name;
}

/** An error names its line. */
function parseTree(text: string, source: string): ValueNode {
  try {
    return parse(text, AS_TYPED).body;
  } catch (cause) {
    const { line, column, message } = cause as Error & { line?: number; column?: number };
    if (line === undefined)
      throw new UsageError(`${source} is nested too deeply. Flatten it.`, { cause });
    const fault = message.replace(/\.? \(\d+:\d+\)$/, '').slice(0, 80);
    throw new UsageError(
      `${source}, line ${line}, column ${column}, is not JSON: ${fault}. Fix that line.`,
      { cause },
    );
  }
}

export function readJson(text: string, source: string): unknown {
  return evaluate(parseTree(text, source));
}

export function readMembers(text: string, source: string): Member[] {
  const tree = text.trim() === '' ? undefined : parseTree(text, source);
  if (tree?.type !== 'Object') {
    const fault = tree ? 'holds no JSON object' : 'is empty';
    throw new UsageError(`${source} ${fault}. Write the options as { "name": value }.`);
  }
  return tree.members.map(({ name, value }) => ({
    key: keyOf(name),
    value: evaluate(value),
    line: name.loc.start.line,
  }));
}
