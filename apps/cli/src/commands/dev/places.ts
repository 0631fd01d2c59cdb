import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import type { Place } from '@arcade/devtools/protocol';
import type { BuildFailure } from 'esbuild';
import type { GameBundle } from './bundle-game.ts';

/** How many lines are shown before the place, and after it. */
const CONTEXT = 1;
const MAX_LINE = 240;

/** Where the bundler stopped. */
export function placeOfFailure(error: unknown): Place | undefined {
  const location = ((error as Error).cause as Partial<BuildFailure>)?.errors?.[0]?.location;
  if (!location) return undefined;
  const { file, line, lineText } = location;
  // The bundler counts bytes.
  const column = Buffer.from(lineText).subarray(0, location.column).toString().length + 1;
  try {
    return { file, line, column, excerpt: excerptOf(readFileSync(file, 'utf8'), line) };
  } catch {
    return undefined;
  }
}

/** The first of a stack's frames, such as `/game/1a2b.js:12:5`, that is in the author's own files. */
export function placeOfFrames(
  frames: string,
  bundles: ReadonlyMap<string, GameBundle>,
): Place | undefined {
  const maps = new Map<GameBundle, SourceMap>();
  for (const [, id, line, column] of frames.matchAll(/\/game\/(\w+)\.js:(\d+):(\d+)/g)) {
    const bundle = bundles.get(id!);
    if (!bundle) continue;
    const map = maps.get(bundle) ?? new SourceMap(JSON.parse(bundle.map) as SourceMap['payload']);
    maps.set(bundle, map);
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1) as Partial<SourceMapping>;
    const { originalSource: source, originalLine = 0, originalColumn = 0 } = entry;
    if (!source || /node_modules\/|^<stdin>$/.test(source)) continue;
    const { sources, sourcesContent } = map.payload;
    const excerpt = excerptOf(sourcesContent[sources.indexOf(source)] ?? '', originalLine + 1);
    return { file: decodeURI(source), line: originalLine + 1, column: originalColumn + 1, excerpt };
  }
  return undefined;
}

function excerptOf(source: string, line: number): Place['excerpt'] {
  const first = Math.max(1, line - CONTEXT);
  return source
    .split(/\r\n?|\n/)
    .slice(first - 1, line + CONTEXT)
    .map((text, at) => ({ line: first + at, text: text.slice(0, MAX_LINE) }));
}
