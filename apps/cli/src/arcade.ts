#!/usr/bin/env node
import { reportFailure } from './mistake.ts';
import { createProgram } from './program.ts';

// Whoever closed the pipe, such as `head`, has all that they want.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE' || error.code === 'EIO') process.exit();
  reportFailure(error);
});
process.stderr.on('error', () => {});

await createProgram().parseAsync(process.argv).catch(reportFailure);
