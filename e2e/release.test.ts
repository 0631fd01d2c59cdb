import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { emptyFolder, run } from './commands.ts';
import { describeWith, programs, published, repo } from './machine.ts';

const clone = emptyFolder();
const manifest = (folder) => JSON.parse(readFileSync(join(clone, folder, 'package.json'), 'utf8'));

it('versions the packages together, and publishes them in a dry run', async () => {
  await run(repo, 'git', 'clone', '--quiet', '.', clone);
  for (const folder of published) {
    cpSync(join(repo, folder, 'dist'), join(clone, folder, 'dist'), { recursive: true });
    symlinkSync(join(repo, folder, 'node_modules'), join(clone, folder, 'node_modules'));
  }
  const before = manifest('packages/loop').version;
  const changeset = "---\n'@arcade/physics': patch\n---\n\nA trial.\n";
  writeFileSync(join(clone, '.changeset/trial.md'), changeset);
  await run(clone, join(repo, 'tools/node_modules/.bin/changeset'), 'version');

  const { version } = manifest('packages/loop');
  expect(version).not.toBe(before);
  expect(readFileSync(join(clone, 'packages/physics/CHANGELOG.md'), 'utf8')).toContain('A trial.');
  // --force skips the question to the registry of what it has already.
  const said = await run(clone, 'pnpm', 'publish', '-r', '--dry-run', '--no-git-checks', '--force');
  const sent = [...said.matchAll(/^\+ (\S+)/gm)].map(([, name]) => name);
  expect(sent.sort()).toEqual(
    published.map((folder) => `${manifest(folder).name}@${version}`).sort(),
  );
});

describeWith(['actionlint'], 'the workflows', () => {
  it('pass actionlint', async () => {
    expect(await run(repo, programs.actionlint)).toBe('');
  });
});
