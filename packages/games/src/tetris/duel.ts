import type { Feedback } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { tetrisSettings, type DuelEvent, type TetrisState } from '@arcade/tetris-core';
import { createBot } from '@arcade/tetris-core/bot';
import type { Easel } from './block.ts';
import { controlsOf } from './controls.ts';
import { drawStation } from './draw.ts';
import { react } from './feedback.ts';
import { LABELS, piecesASecond, tetrisHud } from './figures.ts';
import { layoutOf, type Station } from './layout.ts';
import { INK, tetrisLooks, type TetrisView } from './looks.ts';
import type { TetrisPresentation } from './presentation.ts';

const SENT = { en: 'Sent', es: 'Ataque' };

/** Presents a game of two boards: two players, or one and a bot that is seated second. */
export const tetrisDuelPresentation: TetrisPresentation<DuelEvent> = {
  family: 'tetris',
  settings: tetrisSettings,
  looks: tetrisLooks,
  hints: true,
  size: (view) => layoutOf(view, 2).size,
  controls: controlsOf,
  draw(painter, state, view) {
    const easel: Easel = { painter, view, skin: { style: 'attack' } };
    layoutOf(view, 2).stations.forEach((station, player) => {
      const own = view.game.playerState(state, player);
      drawStation(easel, station, own, view.hints && player < view.game.players);
      drawCard(easel, station, own, player);
    });
  },
  hud(state, view) {
    const sent = [0, 1].map((player) => view.game.playerState(state, player).sent);
    return [...tetrisHud(state, view, ['time']), { label: SENT, value: sent.join(' – ') }];
  },
  feedback(event, feedback, state, view) {
    const { player } = event;
    const { stations } = layoutOf(view, 2);
    const station = stations[player]!;
    if (event.type === 'attack') {
      const { x, y, width, height, cell } = stations[1 - player]!;
      feedback.label(`+${event.rows}`, x + Math.min(width / 2, cell), y + height / 2, INK.danger);
      return feedback.sound(isAtThisScreen(player, view) ? 'score' : 'alarm');
    }
    const felt = isAtThisScreen(player, view) ? feedback : fromAfar(feedback, station);
    react(event, felt, station, view.game.playerState(state, player), view);
  },
  // Both get the same pieces, so two bots that never slipped would mirror each other to a draw.
  bot: (game, pace) => createBot(game, { pace, style: 'attack', strength: 'normal', nodes: 800 }),
};

/** The board of the computer, or of a player elsewhere, is seen and not heard, and a thumbnail of it only flashes. */
function fromAfar(feedback: Feedback, { next }: Station): Feedback {
  const nothing = (): void => {};
  return {
    sound: nothing,
    shake: nothing,
    flash: (area, color) => feedback.flash(area, color),
    burst: next ? (x, y, color) => feedback.burst(x, y, color) : nothing,
    label: next ? (text, x, y, color) => feedback.label(text, x, y, color) : nothing,
  };
}

/** Whose board it is, and its figures, at the foot of the hold's column. */
function drawCard(easel: Easel, station: Station, state: TetrisState, player: number): void {
  const { painter, view } = easel;
  const column = station.hold ?? station.next;
  const { cell, height } = station;
  if (!column || height - column.height < 7 * cell) return;

  function write(text: Text, rowsUp: number, size: number, color: string): void {
    const style = { color, size: size * cell, align: 'center' } as const;
    const x = column!.x + column!.width / 2;
    painter.text(view.say(text).toUpperCase(), x, height - (rowsUp + 0.5) * cell, style);
  }

  write(nameOf(player, view), 6, 1, player === 0 ? view.looks.pieceI : view.looks.pieceL);
  write(LABELS.lines, 4, 0.5, INK.caption);
  write(String(state.lines), 3, 0.9, INK.bright);
  write('PPS', 1, 0.5, INK.caption);
  write(piecesASecond(state), 0, 0.8, INK.bright);
}

function isAtThisScreen(player: number, view: TetrisView): boolean {
  return view.player === undefined ? player < view.game.players : player === view.player;
}

function nameOf(player: number, view: TetrisView): Text {
  if (player >= view.game.players) return 'CPU';
  if (player === view.player || view.game.players === 1) return { en: 'You', es: 'Tú' };
  return { en: `P${player + 1}`, es: `J${player + 1}` };
}
