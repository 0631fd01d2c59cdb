import { headline, playerName, words, type Match } from '@arcade/shell';
import { Mistake } from '../mistake.ts';
import { palette } from '../terminal/colors.ts';
import type { Grid } from '../terminal/grid.ts';
import { wrap } from '../terminal/line.ts';
import { button, drawCard, figures, heading, paragraph, type Card } from './card.ts';
import { createDisplay } from './display.ts';
import { createHands, DAZE } from './hands.ts';
import { entry, legendLine } from './legend.ts';
import { keepReplay, type Sitting } from './sitting.ts';
import type { Scene, Stage } from './stage.ts';
import { say, terminalWords } from './words.ts';

type Manner = Pick<Sitting, 'looks' | 'out' | 'file'>;

/** Plays online until the player quits. Each game of the match is a scene, and leaves a replay. */
export async function playMatch(stage: Stage, match: Match, manner: Manner): Promise<never> {
  for (;;) {
    const { game } = match;
    let isKept = false;
    const keep = (): void => {
      const replay = isKept || match.game !== game ? undefined : match.replay();
      if (!replay?.ticks) return;
      isKept = true;
      keepReplay(stage, replay, manner);
    };
    await stage
      .show<undefined>((finish) =>
        matchScene(stage, match, manner.looks, keep, () => finish(undefined)),
      )
      .finally(keep);
  }
}

function matchScene(
  stage: Stage,
  match: Match,
  looks: object | undefined,
  keep: () => void,
  finish: () => void,
): Scene {
  const { cartridge, game } = match;
  const display = createDisplay(match, looks);
  const hands = createHands(stage, match, display, [match.latch]);
  const quit = entry('KeyQ', terminalWords.quit);
  const you = (): string => `${say(terminalWords.you)} ${say(playerName(match.player))}`;
  let ticksOver = 0;

  function card(cols: number): Card | undefined {
    const { phase, invitation = '', notice = '' } = match;
    if (phase === 'playing') return notice ? [paragraph(notice)] : undefined;
    const told = paragraph(notice, phase === 'failed' ? palette.alarm : palette.text);
    const link =
      invitation && invitation.length <= cols - 2
        ? [[{ text: invitation, color: palette.accent }]]
        : [];
    const ending = [
      told,
      link,
      match.canRematch ? button(words.rematch) : [],
      [legendLine([quit])],
    ];
    if (phase === 'over')
      return [heading(headline(match.status, match.player)), figures(display.hud()), ...ending];
    if (phase !== 'countdown') return [heading(cartridge.title), ...ending];
    return [heading(you(), palette.text), hands.table, heading(String(match.countdown)), told];
  }

  return {
    tickRate: game.tickRate,
    room: display.room,
    get wantsMouse() {
      return cartridge.pointer !== undefined && match.phase === 'playing';
    },
    update() {
      if (match.game !== game) return finish();
      hands.update();
      display.update();
      if (match.phase === 'failed' && match.tick === 0) throw new Mistake(say(match.notice ?? ''));
      if (match.phase !== 'playing' && match.phase !== 'countdown') keep();
      if (match.phase === 'over') ticksOver++;
    },
    draw(grid) {
      match.setAway(false);
      const shown = card(grid.cols);
      const ping = match.ping === undefined ? [] : [{ keys: `${match.ping} ms`, label: 'Ping' }];
      const seat = { keys: '', label: you() };
      display.draw(
        grid,
        shown ? {} : { bindings: hands.bindings, commands: [seat, ...ping, quit] },
      );
      if (shown) drawCard(grid, shown);
      if (match.invitation && match.invitation.length > grid.cols - 2)
        drawLongLink(grid, match.invitation);
    },
    key(key) {
      const isOver = match.phase === 'over';
      if ((!isOver || key.action === 'release') && hands.key(key)) return true;
      const accepts = key.action === 'press' && (key.code === 'Enter' || key.code === 'Space');
      if (accepts && ticksOver > DAZE * game.tickRate) match.rematch();
      return false;
    },
    mouse: hands.mouse,
    away(isHidden) {
      hands.clear();
      if (isHidden) match.setAway(true);
    },
  };
}

/** On the last rows, from edge to edge, so that no frame gets into a copy of it. */
function drawLongLink(grid: Grid, link: string): void {
  const lines = wrap(link, grid.cols);
  const row = grid.rows - lines.length;
  grid.fill({ col: 0, row, cols: grid.cols, rows: lines.length }, palette.card);
  lines.forEach((text, at) => grid.write(0, row + at, [{ text, color: palette.accent }]));
}
