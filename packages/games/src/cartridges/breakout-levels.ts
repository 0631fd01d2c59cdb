import { breakout, breakoutOptions, breakoutPresentation } from '@arcade/games/breakout';
import { parseLevels, slantBall, tidyLevels } from '@arcade/games/breakout';
import type { BreakoutContext, BreakoutHooks, Level } from '@arcade/games/breakout';
import { createRandom, randomFraction, type Random } from '@arcade/loop';
import { defineCartridge, defineLevels } from '@arcade/loop/cartridge';
import { OptionError, text, withDefaults, type Text } from '@arcade/loop/options';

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

/** After this many ticks with no return and no broken brick, the ball is stuck and gets a turn. */
const STUCK_TICKS = 480;

// The text of a level gives its rows and columns.
// eslint-disable-next-line @typescript-eslint/no-unused-vars
const { rows, cols, ...baseOptions } = breakoutOptions;

const options = {
  levels: text(LEVELS, {
    maxLength: 60_000,
    multiline: true,
    tidy: tidyLevels,
    label: { en: 'Levels', es: 'Niveles' },
  }),
  ...withDefaults(baseOptions, {
    width: 640,
    brickHeight: 29,
    lives: 5,
    baseSpeed: 4.75,
    levelSpeed: 0.25,
  }),
};

const TITLES: Record<string, Text> = {
  pyramid: { en: 'Pyramid', es: 'Pirámide' },
  invader: { en: 'Invader', es: 'Invasor' },
  heart: { en: 'Heart', es: 'Corazón' },
  castle: { en: 'Castle', es: 'Castillo' },
  vault: { en: 'Vault', es: 'Cámara' },
};

/** Each picture can also be played by itself, with a record of its own. */
const singleLevels = LEVELS.split(/\n(?=\[)/).map((levels) => {
  const name = /\w+/.exec(levels)![0].toLowerCase();
  return { name, title: TITLES[name], options: { levels } };
});

interface Progress {
  name: string;
  idleTicks: number;
  nudges: Random;
}

function resetIdleTicks({ state }: BreakoutContext<Progress>): void {
  state.variant.idleTicks = 0;
}

function levelHooks(levels: Level[]): BreakoutHooks<Progress> {
  return {
    variant: (seed) => ({ name: '', idleTicks: 0, nudges: createRandom(seed, 'nudges') }),
    beforeLevel({ state: { variant } }, number) {
      const level = levels[number - 1];
      if (!level) return null;
      variant.name = level.name;
      return level.layout;
    },
    beforeMove({ state }) {
      const { variant, world } = state;
      if (++variant.idleTicks < STUCK_TICKS) return;
      variant.idleTicks = STUCK_TICKS / 2;
      for (const ball of world.balls) slantBall(ball, 2 * randomFraction(variant.nudges) - 1);
    },
    afterServe: resetIdleTicks,
    afterReturn: resetIdleTicks,
    afterBreak: resetIdleTicks,
  };
}

export default defineCartridge({
  ...breakoutPresentation,
  id: 'breakout-levels',
  revision: 3,
  title: { en: 'Paddle Ball Levels', es: 'Paddle Ball por niveles' },
  instructions: {
    en: 'Clear every level to win. A numbered brick takes that many hits, and a gray one never breaks. Draw levels of your own as text, in the settings.',
    es: 'Supera todos los niveles para ganar. Un ladrillo con número aguanta tantos golpes como indica, y uno gris no se rompe. Dibuja tus propios niveles con texto, en los ajustes.',
  },
  options,
  levels: defineLevels([
    ...singleLevels,
    { name: 'all', title: { en: 'All in a row', es: 'Todos seguidos' }, open: true, options: {} },
  ]),
  game({ levels: levelText, ...rules }, revision) {
    const levels = parseLevels(levelText);
    if (rules.level > levels.length) {
      const advice = `Set "level" from 1 to ${levels.length}.`;
      throw new OptionError(`There is no level ${rules.level} to start at. ${advice}`, 'level');
    }
    const tallest = Math.max(...levels.map(({ layout }) => layout.length));
    return breakout({ ...rules, rows: tallest }, levelHooks(levels), { revision });
  },
  draw(painter, state, view) {
    breakoutPresentation.draw(painter, state, view);
    const y = 30 - view.game.options.height / 2;
    const style = { color: view.looks.ball, size: 20, align: 'center', opacity: 0.6 } as const;
    painter.text(state.variant.name, 0, y, style);
  },
});
