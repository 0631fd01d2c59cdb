import { join } from 'node:path';

/** The path of a file or folder that the build puts in dist/, beside this program. */
export function distPath(
  part: 'browser' | 'catalogue.json' | 'fonts' | 'scores-worker.js' | 'templates' | 'web',
  file = '',
): string {
  return join(import.meta.dirname, part, file);
}
