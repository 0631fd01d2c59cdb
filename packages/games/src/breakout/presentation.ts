import type { Bot } from '@arcade/loop';
import type { Control, Feedback, HudValue, Pace, Painter, Size } from '@arcade/loop/cartridge';
import { breakoutBot } from './bot.ts';
import { draw, type BreakoutView } from './draw.ts';
import type { BreakoutEvent } from './events.ts';
import { breakoutLooks, type PlayfieldOptions } from './options.ts';
import { Key } from './rules.ts';
import type { BreakoutState } from './state.ts';

/** Every part of a cartridge except its id, texts, options and rules. Spread it into yours. */
export interface BreakoutPresentation {
  looks: typeof breakoutLooks;
  controls: readonly Control[];
  pointer: 'x';
  size: (view: BreakoutView) => Size;
  draw: (painter: Painter, state: BreakoutState, view: BreakoutView) => void;
  hud: (state: BreakoutState) => HudValue[];
  feedback: (
    event: BreakoutEvent,
    feedback: Feedback,
    state: BreakoutState,
    view: BreakoutView,
  ) => void;
  bot: (game: { readonly options: PlayfieldOptions }, pace: Pace) => Bot<BreakoutState>;
}

const SCORE = { en: 'Score', es: 'Puntos' };
const LIVES = { en: 'Lives', es: 'Vidas' };
const LEVEL = { en: 'Level', es: 'Nivel' };

/** A major scale, in semitones: the higher the brick, the higher its note. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

export const presentationWithoutBot: Omit<BreakoutPresentation, 'bot'> = {
  looks: breakoutLooks,
  controls: [
    { button: Key.left, role: 'left', label: { en: 'Left', es: 'Izquierda' }, continuous: true },
    { button: Key.right, role: 'right', label: { en: 'Right', es: 'Derecha' }, continuous: true },
  ],
  pointer: 'x',
  size({ game }) {
    const { width, height } = game.options;
    return { x: -width / 2, y: -height / 2, width, height };
  },
  draw,
  hud: ({ score, lives, level }) => [
    { label: SCORE, value: score },
    { label: LIVES, value: lives },
    { label: LEVEL, value: level },
  ],
  feedback: giveFeedback,
};

/** Presents `breakout(…)`. With very many bricks or balls, it draws them with less detail. */
export const breakoutPresentation: BreakoutPresentation = /* @__PURE__ */ Object.assign(
  { bot: (game, pace) => breakoutBot(game.options, pace) } as Pick<BreakoutPresentation, 'bot'>,
  presentationWithoutBot,
);

function giveFeedback(
  event: BreakoutEvent,
  feedback: Feedback,
  state: BreakoutState,
  view: BreakoutView,
): void {
  const { looks, game } = view;
  const { width, height } = game.options;
  switch (event.type) {
    case 'serve':
      return feedback.sound('move');
    case 'bounce':
      return feedback.sound('bounce');
    case 'return':
      return feedback.sound('hit');
    case 'crack':
      return feedback.sound('lock');
    case 'break':
      feedback.sound('break', SCALE[Math.floor((-event.y / height) * 2 * SCALE.length)] ?? 0);
      return feedback.burst(event.x, event.y, looks[event.color]);
    case 'miss':
      feedback.sound('miss');
      feedback.burst(event.x, event.y, looks.ball);
      feedback.flash({ x: -width / 2, y: height / 2 - 24, width, height: 24 }, looks.red);
      return feedback.shake(0.5);
    case 'clear':
      feedback.sound('level');
      if (state.outcome !== null) return;
      return feedback.label(`${view.say({ en: 'LEVEL', es: 'NIVEL' })} ${state.level}`, 0, 100);
  }
}
