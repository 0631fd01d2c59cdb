import type { Bot, Seated } from '@arcade/loop';
import type {
  Control,
  Feedback,
  HudValue,
  Pace,
  Painter,
  Size,
  View,
} from '@arcade/loop/cartridge';
import { playerBot } from './bot.ts';
import type { PongEvent } from './events.ts';
import { pongLooks, type PongOptions } from './options.ts';
import { Key } from './rules.ts';
import { paddleOf, type PongState } from './state.ts';

/** The part of a host's view that the presentation of Pong reads. */
export type PongView = View<
  { readonly options: PongOptions; readonly players: number },
  typeof pongLooks
>;

/** Every part of a cartridge except its id, texts, options and rules. Spread it into yours. */
export interface PongPresentation<State> {
  looks: typeof pongLooks;
  controls: readonly Control[];
  pointer: 'y';
  size: (view: PongView) => Size;
  draw: (painter: Painter, state: State, view: PongView) => void;
  hud: (state: State) => HudValue[];
  feedback: (event: PongEvent, feedback: Feedback, state: State, view: PongView) => void;
  bot: (game: { readonly options: PongOptions }, pace: Pace) => Bot<State>;
}

const SIDES = ['left', 'right'] as const;
const NET_DASHES = 11;
const YOU = { en: 'YOU', es: 'TÚ' };
const SCORE = { en: 'Score', es: 'Puntos' };
const GOALS = { en: 'Goals', es: 'Goles' };
const RALLY = { en: 'Rally', es: 'Peloteo' };

const controls: readonly Control[] = [
  { button: Key.up, role: 'up', label: { en: 'Up', es: 'Subir' }, continuous: true },
  { button: Key.down, role: 'down', label: { en: 'Down', es: 'Bajar' }, continuous: true },
];

/** Presents `pong(…)` for two players. */
export const pongPresentation: PongPresentation<PongState> = {
  looks: pongLooks,
  controls,
  pointer: 'y',
  size,
  draw,
  hud: (state) => [goalsHud(state), rallyHud(state)],
  feedback: giveFeedback,
  bot: (game, pace) => playerBot(game.options, pace),
};

/** Presents `seatBot(pong(…), pongBot(…))`: one player on the left, against the computer. */
export const soloPongPresentation: PongPresentation<Seated<PongState>> = {
  looks: pongLooks,
  controls,
  pointer: 'y',
  size,
  draw: (painter, { game }, view) => draw(painter, game, view),
  hud: ({ game }) => [{ label: SCORE, value: game.scores[0] }, goalsHud(game), rallyHud(game)],
  feedback: (event, feedback, { game }, view) => giveFeedback(event, feedback, game, view),
  bot(game, pace) {
    const bot = playerBot(game.options, pace);
    return { ...bot, input: (state, memory, player) => bot.input(state.game, memory, player) };
  },
};

function size({ game: { options } }: PongView): Size {
  return { width: options.width, height: options.height };
}

function goalsHud({ goals }: PongState): HudValue {
  return { label: GOALS, value: `${goals[0]} – ${goals[1]}` };
}

function rallyHud({ rally }: PongState): HudValue {
  return { label: RALLY, value: rally };
}

function draw(painter: Painter, state: PongState, view: PongView): void {
  const { looks } = view;
  drawCourt(painter, state, view);
  SIDES.forEach((side, player) => {
    const { x, y, width, height } = paddleOf(state, player);
    const style = { color: looks[side], key: side, gradient: true, shadow: true, round: 4 };
    painter.rect(x - width / 2, y - height / 2, width, height, style);
  });
  // The ball gets a new key after each goal, so that it does not glide back to the centre.
  const point = state.goals[0] + state.goals[1];
  for (const { id, x, y, radius } of state.world.balls) {
    const key = `ball ${id} ${point}`;
    painter.circle(x, y, radius, { color: looks.ball, key, trail: true, shadow: true });
  }
}

function drawCourt(painter: Painter, state: PongState, view: PongView): void {
  const { game, looks } = view;
  const { width, height } = game.options;
  painter.rect(0, 0, width, height, { color: looks.court });
  const dash = height / NET_DASHES;
  const net = { color: looks.ball, opacity: 0.14 };
  for (let y = dash / 4; y < height; y += dash) painter.rect(width / 2 - 1.5, y, 3, dash / 2, net);
  SIDES.forEach((side, player) => {
    const x = width / 2 + (player === 0 ? -80 : 80);
    const style = { color: looks[side], size: 64, align: 'center', opacity: 0.8 } as const;
    painter.text(String(state.goals[player]), x, 60, style);
    if (player === view.player) painter.text(view.say(YOU), x, 112, { ...style, size: 20 });
  });
  if (state.serveIn === 0 || Math.max(...state.goals) >= game.options.goalsToWin) return;
  const toward = state.serveTo === 0 ? -1 : 1;
  for (let dot = 1; dot <= 3; dot++) {
    const x = width / 2 + toward * (game.options.ballRadius + dot * 22);
    painter.circle(x, height / 2, 3, { color: looks.ball, opacity: 0.6 - dot * 0.15 });
  }
}

function giveFeedback(
  event: PongEvent,
  feedback: Feedback,
  state: PongState,
  view: PongView,
): void {
  if (event.type === 'serve') feedback.sound('move');
  else if (event.type === 'bounce') feedback.sound('bounce');
  else if (event.type === 'return') {
    feedback.sound('hit', Math.min(12, Math.floor(state.rally / 2)));
    feedback.burst(event.x, event.y, view.looks[SIDES[event.player]!]);
  } else if (event.type === 'goal') {
    const { width, height } = view.game.options;
    const color = view.looks[SIDES[event.player]!];
    const isConceded = view.game.players === 1 && event.player === 1;
    feedback.sound(isConceded ? 'miss' : 'score');
    feedback.burst(event.x, event.y, color);
    feedback.flash({ x: event.player === 0 ? width - 24 : 0, y: 0, width: 24, height }, color);
    feedback.shake(isConceded ? 0.5 : 0.25);
  }
}
