import { button, defineCartridge, defineLevels, defineRules } from '@arcade/loop/cartridge';
import { integer } from '@arcade/loop/options';
import { expect } from 'vitest';
import { DevSession } from '../src/session/session.ts';

const controls = { go: button() };

/** A build of a game in which `x` rises by `speed` in each tick with the button held. */
export function walker({
  speed = 1,
  init = () => ({}),
  step = (_) => {},
  isLost = (_) => false,
  bytes = 1000,
  players = 1,
  usualBonus = 0,
  levels = undefined,
} = {}) {
  const cartridge = defineCartridge({
    id: 'walker',
    size: { width: 10, height: 10 },
    controls,
    options: { bonus: integer(usualBonus, { min: 0, max: 9 }) },
    levels: levels && defineLevels([...levels]),
    game: ({ bonus }) =>
      defineRules({
        controls,
        players,
        init: () => ({ x: 0, ticks: 0, ...init() }),
        step(state, all, emit) {
          state.ticks++;
          for (const { go } of all) {
            if (go.held) state.x += speed + bonus;
            if (go.pressed) emit({ type: 'start' });
          }
          step(state);
        },
        score: ({ x }) => x,
        outcome: (state) => (isLost(state) ? 'lost' : null),
      }),
    draw() {},
    bot: () => (state) => ({ go: state.ticks % 20 < 10 }),
  });
  return { cartridge, bytes };
}

export const setup = { seed: 1, options: {}, settings: [] };

/** Does all that the session would do in the next frames. */
export function settle(session) {
  while (session.work(1000));
  expect(session.run.playhead.target).toBeUndefined();
  return session.run.playhead.state;
}

export function play(session, ticks, { held = true } = {}) {
  settle(session);
  session.play();
  if (held) session.players.latches[0].press(1, 'key');
  else session.players.latches[0].release('key');
  for (let left = ticks; left > 0; left--) {
    session.update();
    if (session.run.playhead.target !== undefined) settle(session);
  }
  return settle(session);
}

export function stateAt(session, tick) {
  session.seek(tick);
  return settle(session);
}

/** A session in which the button was held for so many ticks. */
export function played(ticks, build = walker()) {
  const session = new DevSession(build, setup);
  play(session, ticks);
  return session;
}
