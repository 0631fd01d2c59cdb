import { decodeSaves, type Saves } from '@arcade/shell';
import type { StoredSignal } from './stored-signal.ts';
import { newToken } from './token.ts';

/**
 * A tab that still runs an older release cannot read the saves of this one, so it puts its own under
 * the next key. This moves them to the others.
 */
export function collectOlderSaves(stored: StoredSignal<Saves>, key: string): void {
  try {
    const text = localStorage.getItem(`${key}~1`);
    if (text === null) return;
    // If this release cannot read the first key either, the next is its own.
    decodeSaves(localStorage.getItem(key) ?? text);
    const older = decodeSaves(text).saves;
    stored.update('older', (all) => {
      // That tab finds its round by the token, so another line of the same round gets a new one.
      const others = all.saves
        .filter(({ replay }) => !older.some((save) => save.replay === replay))
        .map((save) =>
          older.some(({ token }) => token === save.token) ? { ...save, token: newToken() } : save,
        );
      return { ...all, saves: [...older, ...others] };
    });
    if (stored.isSaved()) localStorage.removeItem(`${key}~1`);
  } catch {
    // Storage is blocked, or a text is damaged or newer, and is left as it is.
  }
}
