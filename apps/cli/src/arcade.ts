#!/usr/bin/env node
import { CommanderError } from 'commander';
import { exitStatus, reportFailure } from './errors.ts';
import { createProgram, runProgram } from './program.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // Whoever closed the pipe, such as `head`, has all that they want.
  if (error.code === 'EPIPE') process.exit();
  if (error.code !== 'EIO') return reportFailure(error);
  // The terminal is closed, and its signal has not come yet. A game must still be saved.
  if (!process.emit('SIGHUP', 'SIGHUP')) process.exit();
});
process.stderr.on('error', () => {});

try {
  if (process.argv.length > 2) await runProgram(process.argv.slice(2));
  else if (process.stdin.isTTY && process.stdout.isTTY)
    await (await import('./commands/menu.ts')).menu();
  else createProgram().help({ error: true });
} catch (error) {
  // Commander has said what was wrong, or has shown the help.
  if (error instanceof CommanderError) process.exitCode = error.exitCode && exitStatus.usage;
  else reportFailure(error);
}
