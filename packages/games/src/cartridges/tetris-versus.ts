import { tetrisDuelPresentation } from '@arcade/games/tetris';
import { seatBot, type Seated } from '@arcade/loop';
import { byTime, defineCartridge, defineLevels } from '@arcade/loop/cartridge';
import { choice, pickOptions, withDefaults } from '@arcade/loop/options';
import { guideline, tetrisDuel, tetrisOptions, type DuelState } from '@arcade/tetris-core';
import { createBot, type BotOptions } from '@arcade/tetris-core/bot';

/** `pace` is the ticks from one key to the next. */
const COMPUTERS = {
  easy: { strength: 'easy', pace: 28 },
  normal: { strength: 'normal', style: 'attack', pace: 20 },
  hard: { strength: 'hard', style: 'attack', pace: 11 },
  expert: { strength: 'hard', style: 'versus', pace: 9 },
  champion: { strength: 'hard', style: 'champion', pace: 9 },
} satisfies Record<string, BotOptions>;

const TITLES = {
  easy: { en: 'Easy', es: 'Fácil' },
  normal: 'Normal',
  hard: { en: 'Hard', es: 'Difícil' },
  expert: { en: 'Expert', es: 'Experto' },
  champion: { en: 'Champion', es: 'Campeón' },
};

const options = {
  strength: choice('normal', {
    choices: ['easy', 'normal', 'hard', 'expert', 'champion'],
    label: { en: 'Computer', es: 'Ordenador' },
  }),
  // Gravity does not rise, because the bot would then have to press keys faster than its pace.
  ...withDefaults(tetrisOptions, { ...guideline, linesPerLevel: 0 }),
};

export default defineCartridge({
  ...tetrisDuelPresentation,
  id: 'tetris-versus',
  title: 'Tetris Versus',
  instructions: {
    en: 'Bury the computer, the sooner the better. Clear two lines or more to send garbage, or to cancel what the red bar threatens.',
    es: 'Entierra al ordenador cuanto antes. Borra dos líneas o más para enviar basura o anular la que anuncia la barra roja.',
  },
  options,
  levels: defineLevels(
    Object.entries(TITLES).map(([name, title]) => {
      return { name, title, open: true, options: { strength: name } };
    }),
  ),
  game(values) {
    const duel = tetrisDuel(pickOptions(tetrisOptions, values));
    return {
      ...seatBot(duel, createBot(duel, COMPUTERS[values.strength])),
      rules: duel.rules,
      movement: duel.movement,
      playerState: ({ game }: Seated<DuelState>, player: number) => game.players[player]!,
    };
  },
  ranking: byTime,
  // No number tells how near a win is, so a ghost gives only the time to beat.
  progress: () => 0,
});
