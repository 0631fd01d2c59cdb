/** How many keys a slot tries, where earlier ones hold what it cannot read. */
const SPARES = 8;

/** How a value is kept as text. `decode` throws for a text that is damaged or newer. */
export interface Format<Value> {
  empty: Value;
  encode(value: Value): string;
  decode(text: string): Value;
}

/** `unreadable`: what is stored was left as it is. `unsaved`: a change lasts only as long as the tab. */
export type Fault = 'unreadable' | 'unsaved';

/** One stored value. It never throws, and never writes over what it could not read. */
export interface Slot<Value> {
  read(): Value;
  /**
   * Changes what is stored at this moment, so that another tab's changes stay. A change that
   * cannot be stored is made again with the next, unless that has the same `topic`.
   */
  update(topic: string, change: (value: Value) => Value): void;
}

/** @param storage - A function, because in a browser that blocks storage even naming it throws. */
export function openSlot<Value>(
  storage: () => Pick<Storage, 'getItem' | 'setItem'>,
  name: string,
  format: Format<Value>,
  onFault: (fault: Fault) => void,
): Slot<Value> {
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

  /** The first of the slot's keys that is free or readable. */
  function find(): { key?: string; value: Value } {
    try {
      for (let spare = 0; spare < SPARES; spare++) {
        const key = spare === 0 ? name : `${name}~${spare}`;
        const text = storage().getItem(key);
        if (text === null && spare > 0) onFault('unreadable');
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

  return {
    read: () => withUnsaved(find().value),
    update(topic, change) {
      unsaved.delete(topic);
      unsaved.set(topic, change);
      const { key, value } = find();
      if (key === undefined) return onFault('unsaved');
      const text = format.encode(withUnsaved(value));
      try {
        storage().setItem(key, text);
        unsaved.clear();
      } catch {
        onFault('unsaved');
      }
    },
  };
}
