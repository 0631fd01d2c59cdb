import type { Emit, Game } from '../../contract/game.ts';
import { createRecorder } from '../../replay/recorder.ts';
import type { Replay } from '../../replay/replay.ts';
import { clone } from '../../contract/state/clone.ts';
import type { Json } from '../../contract/state/json.ts';
import { createEventDeduplicator } from './event-deduplicator.ts';
import type { InputQueue } from './input-queue.ts';

/**
 * Runs the game of one match, and rolls it back. It keeps two states:
 *
 * ```text
 * tick 0 ──── real inputs ────▶ confirmed ──── predicted inputs ────▶ predicted
 * ```
 *
 * The confirmed state is the only snapshot. After a misprediction, the predicted state starts again
 * from a clone of it. So while the predictions are right, no state is copied.
 */
export interface SyncLayer<State> {
  readonly predicted: State;
  readonly confirmed: State;
  /** The tick of the predicted state. It goes on counting after game over. */
  readonly tick: number;
  /** The tick of the confirmed state. It goes on counting after game over. */
  readonly confirmedTick: number;
  /** How many ticks `predicted` has played, up to game over. */
  readonly playedTicks: number;
  /** Applies the real inputs that have arrived, and then predicts `ticks` more. */
  update(ticks: number): void;
  /** Plays all real inputs that have arrived, with no events, and drops the prediction. */
  fastForward(): void;
  replay(): Replay;
}

export interface SyncLayerConfig<State, Event> {
  game: Game<State, Event>;
  seed: number;
  settings: readonly Json[];
  queue: InputQueue;
  emit: Emit<Event> | undefined;
  /** Is called after each confirmed tick. */
  onConfirm(state: State, confirmedTick: number): void;
}

export function createSyncLayer<State, Event>(
  config: SyncLayerConfig<State, Event>,
): SyncLayer<State> {
  const { game, seed, settings, queue, emit, onConfirm } = config;
  const confirmed = game.init(seed, settings);
  const recorder = createRecorder(game, seed, settings);
  const events = emit && createEventDeduplicator(emit);
  const layer = {
    predicted: clone(confirmed),
    confirmed,
    tick: 0,
    confirmedTick: 0,
    playedTicks: 0,
    update,
    fastForward,
    replay: () => recorder.replay(confirmed),
  };

  function update(ticks: number): void {
    if (queue.hasMisprediction(layer.confirmedTick, confirmableTicks())) rollBack();
    for (let left = ticks; left > 0; left--) predict(layer.tick++);
    confirm(false);
    events?.flush(layer.confirmedTick);
  }

  function rollBack(): void {
    events?.rollBack(layer.confirmedTick);
    confirm(true);
    restartPrediction();
    for (let tick = layer.confirmedTick; tick < layer.tick; tick++) predict(tick);
  }

  function fastForward(): void {
    layer.tick = queue.received;
    confirm(false);
    restartPrediction();
  }

  function restartPrediction(): void {
    // Let go of the old prediction first, or a garbage collection during the clone has to move it.
    layer.predicted = confirmed;
    layer.predicted = clone(confirmed);
    layer.playedTicks = recorder.ticks;
  }

  function predict(tick: number): void {
    const inputs = queue.inputsAt(tick);
    if (game.isOver(layer.predicted)) return;
    game.step(layer.predicted, inputs, events?.listenerFor(tick));
    layer.playedTicks++;
  }

  /** Events are needed only in a rollback. A tick that was predicted correctly has sent its own. */
  function confirm(withEvents: boolean): void {
    for (const end = confirmableTicks(); layer.confirmedTick < end;) {
      const tick = layer.confirmedTick;
      if (!game.isOver(confirmed)) {
        const inputs = queue.inputsAt(tick);
        recorder.record(inputs);
        game.step(confirmed, inputs, withEvents ? events?.listenerFor(tick) : undefined);
      }
      onConfirm(confirmed, ++layer.confirmedTick);
    }
  }

  /** How many ticks have been predicted and also have their real inputs. */
  function confirmableTicks(): number {
    return Math.min(layer.tick, queue.received);
  }

  return layer;
}
