import { mount } from '@arcade/canvas';
import { encodeReplay } from '@arcade/loop/replay';
import pegs from './src/pegs.ts';

mount(document.querySelector('#game')!, pegs, {
  onGameOver({ scores }, replay) {
    const proof = `${encodeReplay(replay).length} characters of replay prove it`;
    document.querySelector('#result')!.textContent = `You scored ${scores[0]}, and ${proof}.`;
  },
});
