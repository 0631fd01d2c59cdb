import { workerData } from 'node:worker_threads';
import { verifyScores } from '../src/worker.ts';
import { games, renamedWorld, tallies } from './games.ts';

verifyScores(workerData === 'renamed' ? [renamedWorld] : [...tallies, ...Object.values(games)]);
