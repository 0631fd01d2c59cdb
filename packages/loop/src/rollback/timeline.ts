import { clone } from '../clone.ts';
import type { Emit, Game, Json } from '../game.ts';
import { createRecorder } from '../replay/recorder.ts';
import type { Replay } from '../replay/replay.ts';
import { digest } from './handshake.ts';
import { createHerald } from './herald.ts';
import { createStream, type Stream } from './stream.ts';

/**
 * Two states of one match. The confirmed one takes only real inputs. The predicted one runs ahead
 * on the guess that the other player still holds the same, and starts over from a clone of the
 * confirmed one when that proves wrong. So a right guess costs no snapshot at all.
 */
export interface Timeline<State> {
  readonly inputs: Stream;
  /** A digest of the confirmed state before the first tick and after each, up to game over. */
  readonly hashes: Stream;
  readonly predicted: State;
  readonly confirmed: State;
  /** How far each of the two has come. Both go on counting after game over. */
  readonly tick: number;
  readonly confirmedTick: number;
  /** How many ticks `predicted` has played, up to game over. */
  readonly played: number;
  /** Takes in the inputs that have come, and with `onward` plays one more tick. */
  update(onward: boolean): void;
  replay(): Replay;
}

export function createTimeline<State, Event>(
  game: Game<State, Event>,
  seed: number,
  settings: readonly Json[],
  player: number,
  emit: Emit<Event> | undefined,
): Timeline<State> {
  const confirmed = game.init(seed, settings);
  const recorder = createRecorder(game, seed, settings);
  const herald = emit && createHerald(emit);
  const inputs = createStream();
  const hashes = createStream();
  const held = [0, 0];
  const line = {
    inputs,
    hashes,
    predicted: clone(confirmed),
    confirmed,
    tick: 0,
    confirmedTick: 0,
    played: 0,
    update,
    replay,
  };
  /** The other player's last real input. Every unconfirmed tick was predicted with it. */
  let guess = 0;
  hashes.push(digest(confirmed));

  function update(onward: boolean): void {
    if (guessedWrong()) rollBack();
    if (onward) predict(line.tick++);
    confirm(false);
    herald?.announce(line.confirmedTick);
  }

  function guessedWrong(): boolean {
    for (let tick = line.confirmedTick; tick < Math.min(line.tick, inputs.received); tick++) {
      if (inputs.theirs(tick) !== guess) return true;
    }
    return false;
  }

  function rollBack(): void {
    herald?.takeBack(line.confirmedTick);
    confirm(true);
    line.predicted = clone(confirmed);
    line.played = recorder.ticks;
    for (let tick = line.confirmedTick; tick < line.tick; tick++) predict(tick);
  }

  function predict(tick: number): void {
    if (game.isOver(line.predicted)) return;
    game.step(line.predicted, inputsOf(tick), herald?.listen(tick));
    line.played++;
  }

  function confirm(aloud: boolean): void {
    for (; line.confirmedTick < Math.min(line.tick, inputs.received); line.confirmedTick++) {
      const tick = line.confirmedTick;
      guess = inputs.theirs(tick);
      if (game.isOver(confirmed)) continue;
      recorder.record(inputsOf(tick));
      game.step(confirmed, held, aloud ? herald?.listen(tick) : undefined);
      hashes.push(digest(confirmed));
    }
  }

  function inputsOf(tick: number): number[] {
    held[player] = inputs.ours(tick);
    held[1 - player] = tick < inputs.received ? inputs.theirs(tick) : guess;
    return held;
  }

  function replay(): Replay {
    return recorder.replay(confirmed);
  }

  return line;
}
