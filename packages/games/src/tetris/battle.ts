// The games of several boards. A duel and a battle differ only in their layout and their HUD.
import type { HudValue } from '@arcade/loop/cartridge';
import type { BattleEvent, BattleState, DuelEvent } from '@arcade/tetris-core';
import { createBot } from '@arcade/tetris-core/bot';
import { battleLayout, nameHeight } from './battle-layout.ts';
import type { DrawContext } from './block.ts';
import { showsDanger } from './board.ts';
import { drawPlayer } from './draw.ts';
import { tetrisHud } from './hud.ts';
import { layoutOf, type BoardLayout, type ScreenLayout } from './layout.ts';
import { UI_COLORS, type TetrisView } from './looks.ts';
import { drawPlayerStats, givePlayerFeedback, isLocalPlayer, shortName } from './players.ts';
import { tetrisPresentation, type TetrisPresentation } from './presentation.ts';

const SENT = { en: 'Sent', es: 'Ataque' };
const STANDING = { en: 'Standing', es: 'En pie' };
const THUMBNAIL_LETTERS = 7;

/** Presents `tetrisDuel(…)`: two players, or one and a bot that is seated second. */
export const tetrisDuelPresentation: TetrisPresentation<DuelEvent> = /* @__PURE__ */ presentBoards(
  (view) => layoutOf(view, 2),
  duelHud,
);

/** Presents `tetrisBattle(…)`. The boards of the people at the screen are the large ones. */
export const tetrisBattlePresentation: TetrisPresentation<BattleEvent> =
  /* @__PURE__ */ presentBoards(battleLayout, battleHud);

function presentBoards(
  screenLayout: (view: TetrisView) => ScreenLayout,
  hud: TetrisPresentation['hud'],
): TetrisPresentation<DuelEvent | BattleEvent> {
  return {
    ...tetrisPresentation,
    size: (view) => screenLayout(view).size,
    draw(painter, state, view) {
      drawBoards({ painter, view, skin: { style: 'attack' } }, screenLayout(view), state);
    },
    hud,
    feedback(event, feedback, state, view) {
      const target = 'target' in event ? event.target : 1 - event.player;
      givePlayerFeedback(event, target, feedback, screenLayout(view), state, view);
    },
    // All get the same pieces, so perfect bots would make the same moves and always draw.
    bot: (game, pace) => createBot(game, { pace, style: 'attack', strength: 'normal', nodes: 800 }),
  };
}

function duelHud(state: unknown, view: TetrisView): HudValue[] {
  const sent = [0, 1].map((player) => view.game.playerState(state, player).sent);
  return [...tetrisHud(state, view, ['time']), { label: SENT, value: sent.join(' – ') }];
}

function battleHud(state: unknown, view: TetrisView): HudValue[] {
  const { players } = state as BattleState;
  const standing = players.filter(({ outcome }) => outcome !== 'lost').length;
  // A board's clock stops when it is out.
  const longest = players.toSorted((one, other) => other.tick - one.tick);
  const time = tetrisHud({ players: longest }, view, ['time']);
  return [...time, { label: STANDING, value: `${standing}/${players.length}` }];
}

/** Only a battle has bare thumbnails, or more than two boards. */
function drawBoards(context: DrawContext, { boards }: ScreenLayout, state: unknown): void {
  const { view } = context;
  const hasFreeColumn = !view.looks.compact || !boards.some(({ isBare }) => isBare);
  boards.forEach((layout, player) => {
    const board = view.game.playerState(state, player);
    drawPlayer(context, layout, board, view.hints && isLocalPlayer(player, view));
    if (layout.isBare) drawName(context, layout, state as BattleState, player);
    else if (hasFreeColumn) drawPlayerStats(context, layout, board, player);
    if (boards.length <= 2) return;
    const place = view.places?.[player] ?? placeOf(state as BattleState, player);
    if (board.outcome === 'lost' || place > 1) drawPlace(context, layout, place);
  });
}

/**
 * The name over a thumbnail. It is marked if the player at this screen attacks that board next,
 * and red if its stack is near the top.
 */
function drawName(
  { painter, view }: DrawContext,
  { x, y, width, cell }: BoardLayout,
  { players, targets }: BattleState,
  player: number,
): void {
  const own = view.player ?? -1;
  const isTarget = targets[own] === player && players[own]!.outcome === null;
  const line = nameHeight(cell, view.looks.cellSize);
  // In the narrow column of a phone, the marks take the place of two letters.
  const letters = THUMBNAIL_LETTERS - (isTarget && view.looks.compact ? 2 : 0);
  const name = shortName(player, view, letters).toUpperCase();
  const isNearTop = showsDanger(players[player]!);
  const color = isNearTop ? UI_COLORS.danger : isTarget ? UI_COLORS.gold : UI_COLORS.caption;
  // A terminal cannot make its letters smaller.
  const detail = cell < view.looks.cellSize / 2;
  const style = { color, size: 0.75 * line, align: 'center', detail } as const;
  painter.text(isTarget ? `>${name}<` : name, x + width / 2, y - line / 2, style);
}

/** It is 1 for a board that has not lost. */
function placeOf({ players }: BattleState, player: number): number {
  const { tick, outcome } = players[player]!;
  if (outcome !== 'lost') return 1;
  return 1 + players.filter((other) => other.outcome !== 'lost' || other.tick > tick).length;
}

function drawPlace(
  { painter, view }: DrawContext,
  { x, y, width, height }: BoardLayout,
  place: number,
): void {
  painter.rect(x, y, width, height, { color: view.looks.well, opacity: 0.55 });
  const style = { color: UI_COLORS.bright, size: width / 3, align: 'center' } as const;
  painter.text(`#${place}`, x + width / 2, y + height / 2, style);
}
