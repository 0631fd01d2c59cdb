// Each entry point with all that it imports, minified and gzipped.
const limits = {
  'physics/dist/index.js': '10 kB',
  'loop/dist/index.js': '2.5 kB',
  'loop/dist/cartridge.js': '5 kB',
  'loop/dist/replay.js': '12 kB',
  'loop/dist/rollback.js': '7 kB',
  'tetris-core/dist/index.js': '18 kB',
  'tetris-core/dist/bot.js': '18 kB',
  'games/dist/index.js': '55 kB',
  'canvas/dist/index.js': '35 kB',
};

export default Object.entries(limits).map(([file, limit]) => ({
  name: file,
  path: `../packages/${file}`,
  import: '*',
  gzip: true,
  limit,
}));
