// Imports run one way: between packages, and between the folders inside a package.

/** For each package: the packages that it may import, and its folders from first to last. */
export const LAYERS = {
  'packages/loop': {
    imports: [],
    folders: 'contract math options cartridge assets png replay rollback testing',
  },
  'packages/physics': {
    imports: [],
    folders: 'world broad-phase narrow-phase solver queries character paddle rigid',
  },
  'packages/assets': {
    imports: ['loop'],
    folders: 'files pixels aseprite map tiled ldtk audio font plugin',
  },
  'packages/tetris-core': {
    imports: ['loop'],
    folders: 'board pieces options rules wasm movegen game search versus bot fumen solver',
  },
  'packages/games': {
    imports: ['loop', 'physics', 'tetris-core', 'games'],
    folders: 'paddle pong breakout tetris cartridges',
  },
  'packages/online': { imports: ['loop'], folders: 'room match webrtc' },
  'packages/shell': {
    imports: ['loop', 'online'],
    folders: 'i18n input play records leaderboard commands levels ghost crash',
  },
  'packages/relay': { imports: ['online'], folders: '' },
  'packages/scores': { imports: ['loop'], folders: 'verify store http' },
  'packages/canvas': {
    imports: ['loop', 'online', 'shell'],
    folders: 'features styles audio input renderer ui',
  },
  'packages/elements': { imports: ['loop', 'canvas', 'games'], folders: '' },
  'apps/web': {
    imports: ['loop', 'shell', 'canvas', 'games'],
    // The one file of the app that knows a game.
    exceptions: { 'src/fumen.ts': ['tetris-core'] },
    folders: 'styles storage state components settings pages leaderboard',
  },
  'apps/devtools': {
    imports: ['loop', 'physics', 'shell', 'canvas'],
    folders: 'styles state timeline online overlay session host views',
  },
  'apps/cli': {
    // It hands every library to a user's own cartridge file.
    imports: [
      'loop',
      'assets',
      'physics',
      'tetris-core',
      'games',
      'online',
      'shell',
      'relay',
      'scores',
      'canvas',
      'web',
      'devtools',
    ],
    folders: 'terminal renderer bundler storage check screens commands',
  },
};

const RUN_IN_NODE = ['apps/cli', 'packages/assets', 'packages/relay', 'packages/scores'];

export const importRules = Object.entries(LAYERS).flatMap(([root, layer]) => {
  const { imports, folders, exceptions = {} } = layer;
  const packagePatterns = forbiddenPackages(root, imports);
  const order = folders.split(' ');
  return [
    restrict(`${root}/{src,templates}/**`, packagePatterns),
    ...Object.entries(exceptions).map(([file, more]) =>
      restrict(`${root}/${file}`, forbiddenPackages(root, [...imports, ...more])),
    ),
    ...order.slice(0, -1).map((folder, index) =>
      restrict(`${root}/src/${folder}/**`, [
        ...packagePatterns,
        {
          regex: `^(\\.\\./)+(${order.slice(index + 1).join('|')})/`,
          message: `A folder may import only from those before it: ${order.join(', ')}.`,
        },
      ]),
    ),
  ];
});

function forbiddenPackages(root, allowed) {
  const patterns = [
    {
      regex: `^@arcade/(?!(${allowed.join('|') || '$'})(/|$))`,
      message: `${root} may import ${allowed.join(', ') || 'no other package'}.`,
    },
    {
      regex: `^(@arcade/[^/]+/(src|dist)/|(\\.\\./)+(packages/|apps/|[^/]+/(src|dist)/))`,
      message: 'Packages meet only through their exports.',
    },
  ];
  if (!RUN_IN_NODE.includes(root))
    patterns.push({ regex: '^node:', message: 'This runs in browsers.' });
  return patterns;
}

function restrict(files, patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}
