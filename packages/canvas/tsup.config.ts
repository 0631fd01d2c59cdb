import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { inlineCss, library } from '../../tsup.base.ts';

/** With their imports, what every game needs to be seen, heard and played. None of it needs Preact. */
const PARTS = [
  'src/audio/speaker.ts',
  'src/features/feature.ts',
  'src/input/gamepad.ts',
  'src/input/keyboard.ts',
  'src/input/local-players.ts',
  'src/input/pointer.ts',
  'src/renderer/canvas-renderer.ts',
  'src/renderer/frame-progress.ts',
];
/** With their imports, the screens around every game. */
const SCREENS = ['src/ui/root.tsx', 'src/ui/game-container.tsx'];

/**
 * esbuild makes a chunk for each set of entry points that share a file, here and again in a user's
 * build. That gives a page a dozen small files. With this, an entry point that may use some of the
 * parts or screens imports them all, so each group is one chunk. The imports add no code.
 */
const groupChunks: Plugin = {
  name: 'group-chunks',
  setup(build) {
    build.onLoad({ filter: /(\.feature|devices|gamepad-reader)\.tsx?$/ }, ({ path }) => {
      const group = path.endsWith('.tsx') ? SCREENS : PARTS;
      const imports = group.map((file) => `import ${JSON.stringify(resolve(file))};`);
      return { contents: readFileSync(path, 'utf8') + imports.join(''), loader: 'default' };
    });
  },
};

// The index then holds no code, and so imports nothing that only one of its exports needs.
const exported = readFileSync('src/index.ts', 'utf8').matchAll(/^export \{[^}]*\} from '\.(.*)'/gm);

// A bundle declares constants with `var`, which engines read anew each time. `minifySyntax` inlines them.
export default library({
  minifySyntax: true,
  esbuildPlugins: [inlineCss, groupChunks],
  splitAt: Array.from(exported, ([, file]) => `src${file}`).filter((file) => !PARTS.includes(file)),
});
