import { readFileSync } from 'node:fs';
import { inlineCss, library } from '../../tsup.base.ts';

// The index then holds no code, and so imports nothing that only one of its exports needs.
const exported = readFileSync('src/index.ts', 'utf8').matchAll(/^export \{[^}]*\} from '\.(.*)'/gm);

// A bundle declares constants with `var`, which engines read anew each time. `minifySyntax` inlines them.
export default library({
  minifySyntax: true,
  esbuildPlugins: [inlineCss],
  splitAt: Array.from(exported, ([, file]) => `src${file}`),
});
