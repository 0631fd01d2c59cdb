// A build makes each file that imports assets name them while it runs, and `defineCartridge` takes
// note. So an author has no list to keep, and a game without assets carries no code for them.

import type { AssetStamp } from '../contract/game.ts';

let stamp: AssetStamp | undefined;

export function loadedAssets(): AssetStamp | undefined {
  return stamp;
}

export function setLoadedAssets(loaded: AssetStamp | undefined): void {
  stamp = loaded;
}
