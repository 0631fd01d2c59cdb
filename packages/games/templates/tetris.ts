// A Tetris of your own. The twist: every tenth piece raises a row of garbage, unless it clears.
import { tetrisPresentation } from '@arcade/games/tetris';
import { defineCartridge } from '@arcade/loop/cartridge';
import { addGarbage, guideline, tetris, type TetrisHooks } from '@arcade/tetris-core';

const PIECES_A_ROW = 10;

// What the twist remembers. It is `state.variant`, and must be plain JSON: replays, rewind and
// online play copy the state and nothing else.
interface Tide {
  piecesLeft: number;
}

// Hooks run inside a tick. There are also start, deal, beforeSpawn, beforeClear and afterTick.
const hooks: TetrisHooks<Tide> = {
  variant: () => ({ piecesLeft: PIECES_A_ROW }),
  afterLock(play, lock) {
    const tide = play.state.variant;
    if (--tide.piecesLeft > 0) return;
    tide.piecesLeft = PIECES_A_ROW;
    // Try clearRows, clearCells, fillCells, swapPiece, setGravity or endGame.
    if (lock.rows.length === 0) addGarbage(play, 1);
  },
};

export default defineCartridge({
  // Drawing, keys, sounds, hints and a bot. Any part can be replaced below, as `hud` is.
  ...tetrisPresentation,
  id: 'my-game',
  instructions: {
    en: 'Every tenth piece raises the floor, unless it clears a line.',
    es: 'Cada décima pieza sube el suelo, salvo que borre una línea.',
  },
  // `guideline` is the modern rules. Leave it out for the classic ones, or try `cols: 8`.
  game: () => tetris({ ...guideline, lineGoal: 100 }, hooks),
  hud: (state, view) => [
    ...tetrisPresentation.hud(state, view),
    { label: { en: 'Tide in', es: 'Marea en' }, value: state.variant.piecesLeft },
  ],
});
