// Adds up the test reports. Each argument is a report's name and its command's exit status, such
// as quick=0. A command that failed outside any test, as in a build or a lint, is one failure.
import { existsSync, readFileSync } from 'node:fs';

let [passed, failed, skipped] = [0, 0, 0];
for (const argument of process.argv.slice(2)) {
  const [name, status] = argument.split('=');
  const file = `.reports/${name}.json`;
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  passed += report?.numPassedTests ?? 0;
  skipped += (report?.numPendingTests ?? 0) + (report?.numTodoTests ?? 0);
  failed += Math.max(report?.numFailedTests ?? 1, status === '0' ? 0 : 1);
}
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed > 0 ? 1 : 0;
