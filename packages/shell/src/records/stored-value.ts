/** If a key holds a text that cannot be read, the next one is tried, up to this many keys. */
const MAX_KEYS = 8;

/** How a value is kept as text. `decode` throws for a text that is damaged or newer. */
export interface TextFormat<Value> {
  empty: Value;
  encode(value: Value): string;
  decode(text: string): Value;
}

/**
 * `unreadable` means that a stored text could not be read, and was left as it is. `unsaved` means
 * that a change could not be stored, and lasts only as long as the tab.
 */
export type StorageError = 'unreadable' | 'unsaved';

/** One stored value. It never throws, and never writes over what it could not read. */
export interface StoredValue<Value> {
  /** What is stored at this moment, with the changes that could not be stored. */
  read(): Value;
  /**
   * Changes what is stored at this moment, so that another tab's changes stay. A change that
   * cannot be stored is tried again with the next change, unless that one has the same `topic`.
   */
  update(topic: string, change: (value: Value) => Value): void;
  /** Whether every change has reached the storage. */
  isSaved(): boolean;
}

/**
 * Keeps a value under one key of a storage such as `localStorage`, which several tabs may share.
 *
 * @param storage - A function, because reading `localStorage` throws where storage is blocked.
 */
export function openStoredValue<Value>(
  storage: () => { getItem(key: string): string | null; setItem(key: string, text: string): void },
  name: string,
  format: TextFormat<Value>,
  onError: (error: StorageError) => void = () => {},
): StoredValue<Value> {
  const unsaved = new Map<string, (value: Value) => Value>();
  const decoded = new Map<string, { text: string; value: Value | undefined }>();

  function decode(key: string, text: string): Value | undefined {
    if (decoded.get(key)?.text !== text) {
      try {
        decoded.set(key, { text, value: format.decode(text) });
      } catch {
        decoded.set(key, { text, value: undefined });
      }
    }
    return decoded.get(key)?.value;
  }

  /** Finds the first key that is free or readable. */
  function find(): { key?: string; value: Value } {
    try {
      for (let attempt = 0; attempt < MAX_KEYS; attempt++) {
        const key = attempt === 0 ? name : `${name}~${attempt}`;
        const text = storage().getItem(key);
        if (text === null && attempt > 0) onError('unreadable');
        const value = text === null ? format.empty : decode(key, text);
        if (value !== undefined) return { key, value };
      }
    } catch {
      // Storage is blocked. The player is told when there is something to keep.
    }
    return { value: format.empty };
  }

  function withUnsaved(stored: Value): Value {
    return [...unsaved.values()].reduce((value, change) => change(value), stored);
  }

  function writeUnsaved(): void {
    const { key, value } = find();
    if (key === undefined) return onError('unsaved');
    const text = format.encode(withUnsaved(value));
    try {
      storage().setItem(key, text);
      unsaved.clear();
    } catch {
      onError('unsaved');
    }
  }

  return {
    read: () => withUnsaved(find().value),
    isSaved: () => unsaved.size === 0,
    update(topic, change) {
      unsaved.delete(topic);
      unsaved.set(topic, change);
      writeUnsaved();
    },
  };
}
