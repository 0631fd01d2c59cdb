// Breakout with a twist: a streak of broken bricks splits the ball in two.
import { breakout, breakoutOptions, breakoutPresentation, splitBall } from '@arcade/games/breakout';
import { defineCartridge } from '@arcade/loop/cartridge';
import { integer } from '@arcade/loop/options';

const MOST_BALLS = 8;

export default defineCartridge({
  // The size, controls, drawing, HUD, sounds and bot of Breakout. Any of them can be replaced below.
  ...breakoutPresentation,
  id: 'my-game',
  instructions: 'Break a streak of bricks without losing a ball, and the ball splits in two.',

  // Options are rules that a player can change. Replays carry them, so each has bounds.
  options: {
    streak: integer(4, { min: 1, max: 30, label: 'Bricks for a split' }),
    ...breakoutOptions,
  },

  // Hooks run inside a tick. They keep all that they change in the state, and never read the clock
  // or Math.random. There are also layout, onTick, onServe, onReturn, onContact and onNewBall.
  game: ({ streak, ...options }) =>
    breakout(options, {
      // What this returns is `state.variant`. It must be plain JSON.
      variant: () => ({ streak: 0 }),
      onBreak(state, _brick, { ball }) {
        if (++state.variant.streak < streak) return;
        state.variant.streak = 0;
        if (state.world.balls.length < MOST_BALLS) splitBall(state, ball, ball.vx > 0 ? -1 : 1);
      },
      onLostBall(state) {
        state.variant.streak = 0;
      },
    }),

  hud: (state) => [
    ...breakoutPresentation.hud(state),
    { label: 'Streak', value: state.variant.streak },
  ],
});
