import type { Game } from '@arcade/loop';
import { createBots, type Cartridge, type Feedback, type Painter } from '@arcade/loop/cartridge';
import { createPlayer, createRecorder, findGame } from '@arcade/loop/replay';
import { createView, type Session } from '../play/session.ts';
import type { CrashReport } from './report.ts';

/** A crash that was made to happen again. */
export interface Crash {
  /** What the game threw. Its stack leads to the faulty line. */
  error: unknown;
  /** The tick that failed, or that could not be shown. */
  tick: number;
  /** The function of the cartridge that threw. `step` stands for all of the rules. */
  source: 'step' | 'bot' | 'feedback' | 'draw' | 'hud' | 'soundLoops' | 'music';
  /** Returns the state that this function was given. It plays the replay once more. */
  state(): unknown;
}

const ignore = (): void => {};
// prettier-ignore
const NO_PAINTER: Painter = {
  rect: ignore, circle: ignore, line: ignore, text: ignore, polygon: ignore, sprite: ignore,
};
// prettier-ignore
const NO_FEEDBACK: Feedback = {
  sound: ignore, burst: ignore, flash: ignore, label: ignore, shake: ignore,
};

/**
 * Plays a report's replay with no screen, shows its last tick to nobody, and asks its bots for their
 * next move. It returns what was thrown, or `undefined` if the game no longer fails.
 *
 * @param onProgress - Is called for each tick, with a number from 0 to 1.
 * @throws ReplayError for an unknown game or revision, or bad options.
 */
export function reproduceCrash(
  report: CrashReport,
  cartridges: readonly Cartridge[],
  onProgress?: (done: number) => void,
): Crash | undefined {
  const { replay, bots } = report;
  const game = findGame(replay, cartridges);
  const cartridge = cartridges.find(({ id }) => id === replay.id)!;
  const player = createPlayer(game, replay, { snapshotBytes: 0 });
  const askBots = bots && botsOf(cartridge, game, replay.seed, bots.seats);
  const events: unknown[] = [];
  const session: Session = {
    ...{ cartridge, game, hints: false, ...report.view, update: () => [] },
    state: player.state,
    get tick() {
      return player.tick;
    },
  };
  // The game may have lost a look since.
  const looks = Object.entries(report.view?.looks ?? {}).filter(([key]) => key in cartridge.looks);
  const language = report.view?.language ?? 'en';
  const view = createView(session, { language, looks: Object.fromEntries(looks) });
  let source: Crash['source'] = 'step';
  let played = 0;

  function playBots(): void {
    source = 'bot';
    if (askBots && played >= bots.since) askBots(player.state);
  }

  function present(state: unknown): void {
    source = 'feedback';
    for (const event of events) cartridge.feedback(event, NO_FEEDBACK, state, view);
    source = 'draw';
    cartridge.size(view);
    cartridge.draw(NO_PAINTER, state, view);
    for (source of ['hud', 'soundLoops', 'music'] as const) cartridge[source]?.(state, view);
  }

  try {
    for (; played < player.ticks; played++) {
      onProgress?.(played / player.ticks);
      playBots();
      source = 'step';
      events.length = 0;
      player.step((event) => events.push(event));
      if (played === player.ticks - 1) game.status(player.state);
    }
    present(player.state);
    playBots();
    return undefined;
  } catch (error) {
    function state(): unknown {
      const again = createPlayer(game, replay, { snapshotBytes: 0 });
      again.seek(played);
      return again.state;
    }
    return { error, tick: played + (['step', 'bot'].includes(source) ? 1 : 0), source, state };
  }
}

/** Returns a function that asks these seats' bots for an input, and checks it as a round does. */
function botsOf(
  cartridge: Cartridge,
  game: Game<unknown, unknown>,
  seed: number,
  seats: readonly number[],
): (state: unknown) => void {
  const botInput = createBots(cartridge, game, seed, 'human');
  const recorder = createRecorder(game, seed);
  const inputOf = (state: unknown, seat: number): ReturnType<typeof botInput> =>
    seats.includes(seat) ? botInput(state, seat) : 0;
  return (state) =>
    recorder.record(Array.from({ length: game.players }, (_, seat) => inputOf(state, seat)));
}
