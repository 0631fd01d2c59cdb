import { createFrameProgress, createSpeaker } from '@arcade/canvas';
import { createLoop, type Loop } from '@arcade/loop';
import { bindKeys, say, type Binding } from '@arcade/shell';
import type { LocalMatch } from '../online/local-match.ts';
import type { DevSession } from '../session/session.ts';
import type { Workspace } from '../session/workspace.ts';
import { GameScreen, type Shown } from './game-screen.ts';

/** Runs the workspace in the frame loop, and shows it on one screen, or on one for each seat. */
export class Stage {
  screens: readonly GameScreen[] = [];
  readonly speaker = createSpeaker((problem) => {
    this.#workspace.refusal = new Error(say(problem, 'en'));
  });
  readonly #workspace: Workspace;
  readonly #onFrame: (hasWorked: boolean) => void;
  readonly #progressOf = createFrameProgress();
  #loop: Loop | undefined;
  #tickRate = 0;
  #match: LocalMatch | undefined;

  constructor(workspace: Workspace, onFrame: (hasWorked: boolean) => void) {
    this.#workspace = workspace;
    this.#onFrame = onFrame;
    this.#keepPace();
  }

  /** The keys of the game that is being played. */
  get bindings(): Binding[] {
    const { session, match } = this.#workspace;
    if (!session) return [];
    const { build, game } = match?.version ?? session.version;
    const people = match ? 1 : Math.min(2, new Set(session.players.latches).size);
    try {
      return bindKeys(build.cartridge.controls(game), people, {}, game.players);
    } catch {
      // The screen meets the same error, and shows it.
      return [];
    }
  }

  /** Gives the keys to the game. */
  focus(): void {
    this.screens[this.#workspace.match?.played ?? 0]?.element.focus({ preventScroll: true });
  }

  #update(): void {
    const { session, match, loadError } = this.#workspace;
    if (!session || match !== this.#match) return;
    this.screens[match?.played ?? 0]?.pollDevices();
    if (match && loadError) return;
    match?.update();
    const events = match ? match.shownSeats.map((seat) => seat.events) : [session.update()];
    this.#eachScreen((screen, at) => screen.update(events[at]!));
  }

  #render(alpha: number): void {
    const { session, match, speed, isMuted } = this.#workspace;
    this.speaker.muted = isMuted;
    this.#keepScreens();
    const hasWorked = !match && (session?.work() ?? false);
    const progress = speed < 1 ? alpha : this.#progressOf(alpha);
    this.#eachScreen((screen) => screen.paint(progress, session?.run.meter.draw));
    try {
      this.#onFrame(hasWorked);
      this.#keepPace();
    } catch (error) {
      // The loop must outlive whatever a half-written game does, so that the next save can mend it.
      reportError(error);
    }
  }

  #eachScreen(work: (screen: GameScreen, at: number) => void): void {
    const { session, match } = this.#workspace;
    try {
      this.screens.forEach(work);
    } catch (error) {
      (match ?? session)?.fail(error);
    }
  }

  #keepPace(): void {
    const { session, match, speed } = this.#workspace;
    const tickRate = Math.min(10_000, speed * ((match ?? session)?.version.game.tickRate ?? 60));
    if (tickRate === this.#tickRate) return;
    this.#tickRate = tickRate;
    const loop = createLoop({
      tickRate,
      update: () => this.#update(),
      render: (alpha) => this.#render(alpha),
    });
    this.#loop?.stop();
    this.#loop = loop;
    loop.start();
  }

  #keepScreens(): void {
    const { session, match } = this.#workspace;
    if (!session || (this.screens.length > 0 && match === this.#match)) return;
    for (const screen of this.screens) screen.destroy();
    this.#match = match;
    this.screens = match
      ? match.shownSeats.map((_, seat) => new GameScreen(() => this.#seatOf(match, seat)))
      : [new GameScreen(() => this.#shownTickOf(session))];
  }

  #shownTickOf({ run, players, isRunning, version: newest }: DevSession): Shown {
    const { version, state, tick } = run.playhead;
    const { looks, showsOverlay } = this.#workspace;
    const { player, names, bots, latches } = players.seats;
    const shown = { version, state, tick, looks, showsOverlay, player, names, bots, latches };
    return {
      ...shown,
      isOutdated: version.build !== newest.build,
      paused: !isRunning,
      speaker: this.speaker,
    };
  }

  #seatOf({ version, seats, played, latch, crash, isPaused }: LocalMatch, player: number): Shown {
    const { state, predictedTick: tick } = seats[player]!.peer;
    const { looks, showsOverlay, loadError } = this.#workspace;
    const paused = isPaused || (crash ?? loadError) !== undefined;
    const speaker = player === played ? this.speaker : undefined;
    return { version, state, tick, looks, showsOverlay, player, paused, speaker, latches: [latch] };
  }
}
