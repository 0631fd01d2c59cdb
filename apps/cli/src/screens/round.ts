import { formatResult, headline, helpNotes, words, type Round } from '@arcade/shell';
import type { Standing } from '../files/scores.ts';
import { palette } from '../terminal/colors.ts';
import type { Line } from '../terminal/line.ts';
import { button, drawCard, figures, heading, paragraph, type Card } from './card.ts';
import { createDisplay } from './display.ts';
import { createHands, DAZE } from './hands.ts';
import { entry, legendLine, type Entry } from './legend.ts';
import type { Scene, Stage } from './stage.ts';
import { say, terminalWords } from './words.ts';

export type AfterRound = 'again' | 'watch' | 'back';

export interface RoundScene {
  round: Round;
  looks: object | undefined;
  /** Whether Escape leads anywhere. */
  hasMenu: boolean;
  /** Keeps the round once it is over, and gives its place among the results. */
  keep(): Standing;
}

/** A round from its start card to its result. */
export function roundScene(
  stage: Stage,
  config: RoundScene,
  finish: (next: AfterRound) => void,
): Scene {
  const { round, hasMenu } = config;
  const { cartridge, game } = round;
  const isBots = round.help === 'bots';
  const display = createDisplay(round, config.looks);
  const hands = createHands(stage, round, display, isBots ? [] : round.latches);
  const leaving = [
    ...(hasMenu ? [entry('Escape', terminalWords.menu)] : []),
    entry('KeyQ', terminalWords.quit),
  ];
  const hinting = cartridge.hints && !isBots ? [entry('KeyH', terminalWords.hint)] : [];
  let standing: Standing | undefined;
  let ticksOver = 0;

  function pause(): void {
    hands.clear();
    round.pause();
  }

  function goOn(): void {
    if (round.screen !== 'over') round.play();
    else if (ticksOver > DAZE * game.tickRate) finish('again');
  }

  function command(code: string): void {
    const isPlaying = round.screen === 'playing';
    if (code === 'KeyH') round.showHints(!round.hints && !isBots);
    else if (isPlaying && (code === 'KeyP' || code === 'Escape' || (isBots && code === 'Space')))
      pause();
    else if (code === 'KeyR' && round.screen !== 'start' && !isPlaying) finish('again');
    else if (code === 'KeyP' || (code === 'Escape' && !hasMenu)) round.play();
    else if (code === 'Escape') finish('back');
    else if (code === 'Enter' || code === 'Space') goOn();
    else if (code === 'KeyV' && round.screen === 'over') finish('watch');
  }

  function commands(...entries: Entry[]): Line[] {
    return [legendLine([...entries, ...leaving])];
  }

  function card(): Card | undefined {
    if (round.screen === 'playing') return undefined;
    if (round.screen === 'start') {
      const opening = [heading(cartridge.title), paragraph(cartridge.instructions)];
      return [
        ...opening,
        hands.table,
        button(words.start),
        commands(entry('KeyP', words.pause), ...hinting),
      ];
    }
    if (round.screen === 'paused') {
      return [
        heading(words.paused),
        hands.table,
        button(words.resume),
        commands(entry('KeyR', terminalWords.restart)),
      ];
    }
    const title = heading(headline(game.status(round.state)));
    return [
      title,
      figures(display.hud()),
      verdict(),
      button(words.again),
      commands(entry('KeyV', words.watch)),
    ];
  }

  function verdict(): Line[] {
    if (round.help) return paragraph(helpNotes[round.help], palette.muted);
    if (standing?.isRecord) return heading(words.newRecord, palette.accent);
    if (!standing?.best) return [];
    return paragraph(
      `${say(words.best)}: ${formatResult(standing.best, cartridge)}`,
      palette.muted,
    );
  }

  return {
    tickRate: game.tickRate,
    room: display.room,
    wantsMouse: cartridge.pointer !== undefined && !isBots,
    update() {
      hands.update();
      display.update();
      if (round.screen === 'over' && ticksOver++ === 0) standing = config.keep();
    },
    draw(grid) {
      const shown = card();
      const playing = [entry('KeyP', words.pause), ...hinting, entry('KeyQ', terminalWords.quit)];
      display.draw(grid, shown ? {} : { bindings: hands.bindings, commands: playing });
      if (shown) drawCard(grid, shown);
    },
    key(key) {
      if (round.screen === 'playing' && hands.key(key)) return true;
      if (key.action === 'press') command(key.printed);
      return false;
    },
    mouse(mouse) {
      if (round.screen === 'playing') hands.mouse(mouse);
      else if (mouse.action === 'press') goOn();
    },
    away() {
      if (!isBots) pause();
    },
  };
}
