import { join } from 'node:path';

/** The path of something that the build puts beside this program. */
export function shipped(
  part: 'browser' | 'catalogue.json' | 'templates' | 'web',
  file = '',
): string {
  return join(import.meta.dirname, part, file);
}
