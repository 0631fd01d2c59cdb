// Each entry point with all that it imports, minified and gzipped.
const limits = {
  // The aim is 20 kB; see docs/benchmarks.md.
  'physics/dist/index.js': '34.3 kB',
  // The aim is 25 kB.
  'physics/dist/rigid.js': '25.4 kB',
  'loop/dist/index.js': '6 kB',
  'loop/dist/cartridge.js': '13.8 kB',
  'loop/dist/replay.js': '19.5 kB',
  'loop/dist/rollback.js': '17.2 kB',
  'tetris-core/dist/index.js': '30.2 kB',
  'tetris-core/dist/bot.js': '47.2 kB',
  // With room for a few more cartridges.
  'games/dist/index.js': '180 kB',
  'online/dist/index.js': '32.9 kB',
  // With every feature, the viewer and online play, which has the room, trystero and the QR code.
  'canvas/dist/index.js': '149.3 kB',
};

// What a program pays that imports only these names.
const partLimits = [
  ['loop/dist/math.js', '{ sin }', '2.5 kB'],
  ['canvas/dist/index.js', '{ mount }', '40 kB'],
];

/** A page fetches a feature only when it needs it. e2e/shipping measures what it really loads. */
const withoutFeatures = {
  name: 'without-features',
  setup: (build) => build.onResolve({ filter: /\.feature-\w+\.js$/ }, () => ({ external: true })),
};

export default [
  ...Object.entries(limits).map(([file, limit]) => [file, '*', limit]),
  ...partLimits,
].map(([file, names, limit]) => ({
  name: `${names} from ${file}`,
  path: `../packages/${file}`,
  import: names,
  modifyEsbuildConfig: (config) => ({ ...config, plugins: names === '*' ? [] : [withoutFeatures] }),
  gzip: true,
  limit,
}));
