/** What a user's cartridge file can import with nothing installed. */
export const libraries = new Map<string, () => Promise<object>>([
  ['@arcade/games', () => import('@arcade/games')],
  ['@arcade/games/breakout', () => import('@arcade/games/breakout')],
  ['@arcade/games/pong', () => import('@arcade/games/pong')],
  ['@arcade/games/tetris', () => import('@arcade/games/tetris')],
  ['@arcade/loop', () => import('@arcade/loop')],
  ['@arcade/loop/assets', () => import('@arcade/loop/assets')],
  ['@arcade/loop/cartridge', () => import('@arcade/loop/cartridge')],
  ['@arcade/loop/math', () => import('@arcade/loop/math')],
  ['@arcade/loop/png', () => import('@arcade/loop/png')],
  ['@arcade/loop/options', () => import('@arcade/loop/options')],
  ['@arcade/loop/recorder', () => import('@arcade/loop/recorder')],
  ['@arcade/loop/replay', () => import('@arcade/loop/replay')],
  ['@arcade/loop/rollback', () => import('@arcade/loop/rollback')],
  ['@arcade/loop/testing', () => import('@arcade/loop/testing')],
  ['@arcade/physics', () => import('@arcade/physics')],
  ['@arcade/physics/rigid', () => import('@arcade/physics/rigid')],
  ['@arcade/tetris-core', () => import('@arcade/tetris-core')],
  ['@arcade/tetris-core/bot', () => import('@arcade/tetris-core/bot')],
  ['@arcade/tetris-core/fumen', () => import('@arcade/tetris-core/fumen')],
  ['@arcade/tetris-core/solver', () => import('@arcade/tetris-core/solver')],
  ['valibot', () => import('valibot')],
]);

/** Each built-in cartridge can be imported alone, under this path and its id. */
export const CARTRIDGES = '@arcade/games/cartridges/';

/** What a page can import: those, and the web app. Each is built into dist/browser. */
export const pageLibraries = [
  ...libraries.keys(),
  '@arcade/web',
  '@arcade/web/fumen',
  '@arcade/web/leaderboard',
];

/** The page of `arcade dev`. It is built into dist/browser too, but no other page can import it. */
export const DEVTOOLS = '@arcade/devtools';

/** The name of a library's module in dist/browser, with no extension. */
export function browserModule(library: string): string {
  return library.replace('@', '').replaceAll('/', '-');
}
