// The hero stands still until the field is full, and then the page shows the round.
import { mount } from '@arcade/canvas';
import horde from '@arcade/games/cartridges/horde';
import { createRound } from '@arcade/shell';

const ENEMIES = 5000;
const round = createRound(horde, { seed: 1, options: { enemies: ENEMIES, lives: 999 } });
round.play();
// Enemies come quickly in the tenth wave.
round.state.ticks = 10_800;
while (round.state.enemies.length < ENEMIES) {
  if (round.screen === 'over') throw new Error('The game ended before the field was full.');
  round.update();
}

document.body.style.height = '100vh';
mount(document.body, horde, { round }).play();
