/** What a user's cartridge file can import with nothing installed. */
export const libraries: Readonly<Record<string, () => Promise<object>>> = {
  '@arcade/games': () => import('@arcade/games'),
  '@arcade/loop': () => import('@arcade/loop'),
  '@arcade/loop/cartridge': () => import('@arcade/loop/cartridge'),
  '@arcade/loop/options': () => import('@arcade/loop/options'),
  '@arcade/loop/replay': () => import('@arcade/loop/replay'),
  valibot: () => import('valibot'),
};
