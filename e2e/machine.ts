import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, it } from 'vitest';

export const repo = fileURLToPath(new URL('..', import.meta.url));

/** The folders of the packages that go to npm. */
export const published = [
  ...['loop', 'physics', 'tetris-core', 'games', 'canvas'].map((name) => `packages/${name}`),
  'apps/cli',
];

function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** What `load` finds of an optional dependency, which a machine may have failed to install. */
function optional<Found>(load: (require: NodeJS.Require) => Found) {
  try {
    return load(createRequire(import.meta.url));
  } catch {
    return undefined;
  }
}

export const programs = {
  chromium: process.env.ARCADE_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
  firefox: process.env.ARCADE_FIREFOX ?? onPath('firefox-esr', 'firefox'),
  bun: optional((require) => join(dirname(require.resolve('bun/package.json')), 'bin/bun.exe')),
  pty: optional((require) => require('node-pty') as typeof import('node-pty')),
  actionlint: onPath('actionlint'),
};

export const chromiumLaunch = {
  executablePath: programs.chromium,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ],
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
