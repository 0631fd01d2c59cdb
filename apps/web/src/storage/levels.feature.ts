import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeProgress, encodeProgress, withProgress } from '@arcade/shell';
import type { LevelProgress, Progress } from '@arcade/shell';
import type { Store } from './store.ts';
import type { StoredSignal } from './stored-signal.ts';

export { checkProgress, encodeProgress, exportedProgress } from '@arcade/shell';
export { levelStates, levelToPlay } from '@arcade/shell';

/** The progress in the levels of all games. */
export function progressIn(store: Store): StoredSignal<Progress> {
  return store.open<Progress>('progress', {
    empty: [],
    encode: encodeProgress,
    decode: decodeProgress,
  });
}

/** Stores an imported entry, and tells what became of it. */
export function addProgress(
  store: Store,
  entry: LevelProgress,
  cartridge: Cartridge,
): 'levels' | 'known' | 'unsaved' {
  const progress = progressIn(store);
  const add = (old: Progress): Progress => withProgress(old, [entry], cartridge);
  const before = progress.read();
  const isNew = add(before).some((each, at) => each !== before[at]);
  if (isNew) progress.update(JSON.stringify(entry), add);
  return !progress.isSaved() ? 'unsaved' : isNew ? 'levels' : 'known';
}
