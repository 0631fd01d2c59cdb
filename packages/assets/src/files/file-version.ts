import { statSync } from 'node:fs';

/**
 * Returns a text that changes when a file is saved, replaced, made or removed. Use it to poll the
 * files that `onRead` names.
 */
export function versionOfFile(path: string): string {
  try {
    const { ino, size, ctimeMs, mtimeMs } = statSync(path);
    return [ino, size, ctimeMs, mtimeMs].join();
  } catch {
    return 'missing';
  }
}
