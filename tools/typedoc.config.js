import { join } from 'node:path';
import { libraries, repo } from './libraries.js';

export default {
  name: 'Arcade',
  entryPoints: libraries.flatMap(({ entries }) => entries.map(({ source }) => source)),
  tsconfig: join(repo, 'tools/tsconfig.reference.json'),
  readme: 'none',
  out: join(repo, '.reports/reference'),
  disableSources: true,
  skipErrorChecking: true,
  validation: { notExported: true, invalidLink: true, notDocumented: true },
  requiredToBeDocumented: ['Module', 'Variable', 'Function', 'Class', 'Interface', 'TypeAlias'],
  treatWarningsAsErrors: true,
};
