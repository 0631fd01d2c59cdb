import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, it } from 'vitest';
import { chromiumLaunch, findOnPath } from '../bench/src/apps/chromium.ts';

export { chromiumLaunch };

export const repo = fileURLToPath(new URL('..', import.meta.url));

/** The folders of the packages that go to npm. */
export const published = [
  ...[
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
    'elements',
  ].map((name) => `packages/${name}`),
  'apps/cli',
];

/** What `load` finds of an optional dependency, which a machine may have failed to install. */
function optional<Found>(load: (require: NodeJS.Require) => Found) {
  try {
    return load(createRequire(import.meta.url));
  } catch {
    return undefined;
  }
}

export const programs = {
  chromium: chromiumLaunch.executablePath,
  firefox: process.env.ARCADE_FIREFOX ?? findOnPath('firefox-esr', 'firefox'),
  bun: optional((require) => join(dirname(require.resolve('bun/package.json')), 'bin/bun.exe')),
  pty: optional((require) => require('node-pty') as typeof import('node-pty')),
  actionlint: findOnPath('actionlint'),
  prlimit: findOnPath('prlimit'),
  unzip: findOnPath('unzip'),
  /** Debian keeps it off the PATH, in a folder for each version. */
  postgres:
    findOnPath('postgres') ??
    optional(() =>
      readdirSync('/usr/lib/postgresql')
        .map((version) => `/usr/lib/postgresql/${version}/bin/postgres`)
        .find(existsSync),
    ),
};

/** A suite that needs programs. Without one it is skipped; under CI that is a failure. */
export function describeWith(needs: (keyof typeof programs)[], name: string, suite: () => void) {
  const missing = needs.filter((need) => programs[need] === undefined);
  if (missing.length > 0 && process.env.CI) {
    it(name, () => {
      throw new Error(`CI must run this suite, but found no ${missing.join(' or ')}.`);
    });
  } else {
    describe.skipIf(missing.length > 0)(name, suite);
  }
}
