import type { TetrisRules, TetrisState } from '@arcade/tetris-core';
import { hint, type Advice, type BotStyle } from '@arcade/tetris-core/bot';

const given = /* @__PURE__ */ new WeakMap<object, { position: string; advice: Advice | null }>();

/**
 * The bot's move, searched for once a piece: a hint that followed every key would flicker. It is
 * sought again if the piece sinks past it.
 */
export function adviceFor(game: TetrisRules, state: TetrisState, style?: BotStyle): Advice | null {
  const { pieces, piece, held, wait, outcome, board } = state;
  if (wait > 0 || outcome !== null) return null;
  const position = [pieces, piece.name, held, state.queue, board.filled].join();
  let last = given.get(state);
  const isMissed = last?.advice?.hold === false && piece.y < last.advice.placement.y - 1;
  if (last?.position !== position || isMissed) {
    last = { position, advice: hint(game, state, { style }) };
    given.set(state, last);
  }
  return last.advice;
}
