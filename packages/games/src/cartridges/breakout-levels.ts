import { breakout, breakoutOptions, breakoutPresentation } from '@arcade/games/breakout';
import { parseLevels, slantBall, tidyLevels } from '@arcade/games/breakout';
import type { BreakoutHooks, Level } from '@arcade/games/breakout';
import { createRandom, randomFraction, type Random } from '@arcade/loop';
import { defineCartridge } from '@arcade/loop/cartridge';
import { OptionError, text, withDefaults } from '@arcade/loop/options';

const LEVELS = `[PYRAMID]
.....R.....
....OOO....
...YYYYY...
..GGGGGGG..
.BBBB2BBBB.
[INVADER]
..G.....G..
...G...G...
..GGGGGGG..
.GG2GGG2GG.
G.GGGGGGG.G
G.G.....G.G
...GG.GG...
[HEART]
..RR...RR..
.RWPR.RPPR.
.RPPPRPPPR.
..RPP3PPR..
...RPPPR...
....R2R....
.....R.....
[PINBALL]
.YY..O..YY.
.YY.O3O.YY.
.....O.....
..#.....#..
CC..PPP..CC
CC...#...CC
[CASTLE]
Y.Y..R..Y.Y
OOO.RRR.OOO
O2O.R3R.O2O
OOOBBBBBOOO
##..222..##
[VAULT]
PP.......PP
P..#YYY#..P
...#Y4Y#...
C..#YYY#..C
CC.#222#.CC`;

/** A ball that has met no paddle and no breakable brick for so long is caught in a loop. */
const LOOP_TICKS = 480;

// A level's own drawing gives its rows and columns.
// eslint-disable-next-line @typescript-eslint/no-unused-vars
const { rows, cols, ...fieldOptions } = breakoutOptions;

const options = {
  levels: text(LEVELS, {
    maxLength: 60_000,
    multiline: true,
    tidy: tidyLevels,
    label: { en: 'Levels', es: 'Niveles' },
  }),
  ...withDefaults(fieldOptions, {
    width: 640,
    brickHeight: 29,
    lives: 5,
    baseSpeed: 4.75,
    levelSpeed: 0.25,
  }),
};

interface Progress {
  name: string;
  idleTicks: number;
  nudges: Random;
}

function play(levels: Level[]): BreakoutHooks<Progress> {
  const wake = ({ variant }: { variant: Progress }): void => void (variant.idleTicks = 0);
  return {
    variant: (seed) => ({ name: '', idleTicks: 0, nudges: createRandom(seed, 'nudges') }),
    layout({ variant }, number) {
      const level = levels[number - 1];
      if (!level) return null;
      variant.name = level.name;
      return level.layout;
    },
    onTick({ variant, world }) {
      if (++variant.idleTicks < LOOP_TICKS) return;
      variant.idleTicks = LOOP_TICKS / 2;
      for (const ball of world.balls) slantBall(ball, 2 * randomFraction(variant.nudges) - 1);
    },
    onServe: wake,
    onReturn: wake,
    onBreak: wake,
  };
}

export default defineCartridge({
  ...breakoutPresentation,
  id: 'breakout-levels',
  title: { en: 'Paddle Ball Levels', es: 'Paddle Ball por niveles' },
  instructions: {
    en: 'Clear every level to win. A numbered brick takes that many hits, and a gray one never breaks. Draw levels of your own as text, in the options.',
    es: 'Supera todos los niveles para ganar. Un ladrillo con número aguanta tantos golpes como indica, y uno gris no se rompe. Dibuja tus propios niveles con texto, en las opciones.',
  },
  options,
  game({ levels: drawn, ...rules }) {
    const levels = parseLevels(drawn);
    if (rules.level > levels.length) {
      const wayOut = `Set "level" from 1 to ${levels.length}.`;
      throw new OptionError(`There is no level ${rules.level} to start at. ${wayOut}`, 'level');
    }
    const tallest = Math.max(...levels.map(({ layout }) => layout.length));
    return breakout({ ...rules, rows: tallest }, play(levels));
  },
  draw(painter, state, view) {
    breakoutPresentation.draw(painter, state, view);
    const y = 30 - view.game.options.height / 2;
    const style = { color: view.looks.ball, size: 20, align: 'center', opacity: 0.6 } as const;
    painter.text(state.variant.name, 0, y, style);
  },
});
