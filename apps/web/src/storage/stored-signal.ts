import { openStoredValue, type StoredValue } from '@arcade/shell';
import { signal, type Signal } from '@preact/signals';

/** A stored value whose `read` reads a signal, so a component renders again when it changes. */
export interface StoredSignal<Value> extends StoredValue<Value> {
  /** Reads the storage again. Call it when another tab may have changed it. */
  reload(): void;
}

export function openStoredSignal<Value>(
  ...source: Parameters<typeof openStoredValue<Value>>
): StoredSignal<Value> {
  const stored = openStoredValue(...source);
  /** Storage is not read, and no error is reported, until the value is first needed. */
  let current: Signal<Value> | undefined;

  function reload(): void {
    if (current) current.value = stored.read();
  }

  return {
    read: () => (current ??= signal(stored.read())).value,
    reload,
    isSaved: stored.isSaved,
    update(topic, change) {
      stored.update(topic, change);
      reload();
    },
  };
}
