import { fumenLink } from '@arcade/tetris-core/fumen';
import { match } from './match.ts';

for (const seed of [1, 2, 3]) {
  for (const [name, { outcome, lines, score, board }] of Object.entries(match(seed))) {
    console.log(`seed ${seed}, ${name}: ${outcome} with ${lines} lines and ${score} points`);
    console.log(`  ${fumenLink([board])}`);
  }
}
