import { join } from 'node:path';

/** A path in a folder that the build puts beside this program. */
export function shipped(folder: 'browser' | 'templates' | 'web', file = ''): string {
  return join(import.meta.dirname, folder, file);
}
