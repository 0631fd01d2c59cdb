// No bundler tells a plugin what a file imports before it is too late to change that file, so we
// parse it ourselves. That also gives the same answer in every bundler.

import { parse, type ParserPlugin } from '@babel/parser';

type Program = ReturnType<typeof parse>['program'];

/** What we need of any node of the syntax tree. */
interface Node {
  type: string;
  start: number;
  end: number;
  await?: boolean;
  argument?: Node;
  right?: Node;
}

type Insertion = [offset: number, text: string];

export const RUNTIME = '@arcade/loop/assets';

/** What a script names in its `import` and `export … from` statements, except for types. */
export function importsOf(code: string, path: string): string[] {
  return (parseScript(code, path)?.body ?? []).flatMap((statement) => {
    if (statement.type === 'ImportDeclaration')
      return statement.importKind === 'type' ? [] : [statement.source.value];
    const isExport =
      statement.type === 'ExportAllDeclaration' || statement.type === 'ExportNamedDeclaration';
    return isExport && statement.source && statement.exportKind !== 'type'
      ? [statement.source.value]
      : [];
  });
}

/**
 * Makes the cartridges that a script defines get this digest. While it waits in an `await`, other
 * files run, so the stamp is off. It moves no line, so that the script's source map stays right.
 * A script with a syntax error stays as it is, for the bundler to report.
 */
export function withStamp(code: string, path: string, digest: number): string {
  const body = (parseScript(code, path)?.body ?? []) as Node[];
  if (!body[0]) return code;
  const begin = `;__stamp(${digest});`;
  // Pragmas and directives count only above the first statement.
  const insertions: Insertion[] = [[body[0].start, begin]];
  for (const statement of body) {
    const pauses = pausesIn(statement, digest);
    if (pauses.length > 0) insertions.push(...pauses, [statement.end, begin]);
  }
  for (const [offset, text] of insertions.reverse()) {
    code = code.slice(0, offset) + text + code.slice(offset);
  }
  return `${code}\n;__stamp();import { stampCartridges as __stamp } from '${RUNTIME}';\n`;
}

/** For each wait outside a function, in the order of the text. */
function pausesIn(node: Node, digest: number): Insertion[] {
  if (/Function|Method/.test(node.type)) return [];
  const awaited = node.type === 'AwaitExpression' ? node.argument : node.await && node.right;
  const inside = childrenOf(node).flatMap((child): Insertion[] => {
    const pauses = pausesIn(child, digest);
    if (child !== awaited) return pauses;
    return [[child.start, ' __stamp(void 0,('], ...pauses, [child.end, '))']];
  });
  if (node.type !== 'AwaitExpression') return inside;
  return [[node.start, ` __stamp(${digest},`], ...inside, [node.end, ')']];
}

function childrenOf(node: Node): Node[] {
  const isNode = (value: unknown): value is Node => (value as Node | null)?.type !== undefined;
  return (Object.values(node) as unknown[])
    .flat()
    .filter(isNode)
    .sort((one, other) => one.start - other.start);
}

function parseScript(code: string, path: string): Program | undefined {
  const plugins: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors'];
  if (/\.[cm]?tsx?$/.test(path)) plugins.push('typescript');
  if (!path.endsWith('ts')) plugins.push('jsx');
  try {
    const options = { plugins, errorRecovery: true, attachComment: false };
    return parse(code, { ...options, sourceType: 'module' }).program;
  } catch {
    return undefined;
  }
}
