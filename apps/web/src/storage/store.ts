import { decodeSaves, decodeScores, decodeSettings, defaultSettings } from '@arcade/shell';
import { encodeSaves, encodeScores, encodeSettings } from '@arcade/shell';
import type { Result, Saves, Settings, StorageError, TextFormat } from '@arcade/shell';
import { draftsFormat, type StoredDrafts } from './drafts.ts';
import { collectOlderSaves } from './older-saves.ts';
import { openStoredSignal, type StoredSignal } from './stored-signal.ts';

/** What the app keeps in the browser. */
export interface Store {
  settings: StoredSignal<Settings>;
  scores: StoredSignal<Result[]>;
  saves: StoredSignal<Saves>;
  drafts: StoredSignal<StoredDrafts>;
  /** Opens one more value, for a part of the app that not every page has. */
  open<Value>(name: string, format: TextFormat<Value>): StoredSignal<Value>;
  /** Reads all values again. Call it when another tab may have changed them. */
  reload(): void;
}

/** The `prefix` separates the apps of one origin. Each kind of error is reported once. */
export function openStore(prefix: string, onError: (error: StorageError) => void): Store {
  const opened = new Map<string, StoredSignal<unknown>>();
  const reported = new Set<StorageError>();
  function report(error: StorageError): void {
    if (reported.has(error)) return;
    reported.add(error);
    onError(error);
  }
  function open<Value>(name: string, format: TextFormat<Value>): StoredSignal<Value> {
    if (!opened.has(name)) {
      const stored = openStoredSignal(() => localStorage, `${prefix}:${name}`, format, report);
      const update: typeof stored.update = (topic, change) => {
        stored.update(topic, change);
        if (stored.isSaved()) retryUnsaved();
      };
      opened.set(name, { ...stored, update } as StoredSignal<unknown>);
    }
    return opened.get(name) as StoredSignal<Value>;
  }
  /** A change of one value may have made room for another, as when a save is deleted. */
  function retryUnsaved(): void {
    for (const other of opened.values()) if (!other.isSaved()) other.update('', (same) => same);
  }
  const saves = open<Saves>('saves', {
    empty: { saves: [] },
    encode: encodeSaves,
    decode: decodeSaves,
  });
  collectOlderSaves(saves, `${prefix}:saves`);
  return {
    settings: open<Settings>('settings', {
      empty: defaultSettings,
      encode: encodeSettings,
      decode: decodeSettings,
    }),
    scores: open<Result[]>('scores', { empty: [], encode: encodeScores, decode: decodeScores }),
    saves,
    drafts: open('drafts', draftsFormat),
    open,
    reload: () => opened.forEach((stored) => stored.reload()),
  };
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the storage when space is short. Firefox asks the player first. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A page that is not secure has no `navigator.storage`.
  navigator.storage?.persist().catch(() => {});
}
