import type { Feedback, View } from '@arcade/loop/cartridge';
import type { Session } from '@arcade/shell';
import type { Speaker } from '../audio/speaker.ts';

/** A sound loop outlasts its tick by this many seconds, so that a slow frame leaves no gap. */
const LOOP_GRACE = 0.06;

/** Returns a function that advances a session, plays its sounds and effects, and gives its events. */
export function createUpdater(
  session: Session,
  view: View,
  { burst, flash, label, shake }: Omit<Feedback, 'sound'>,
  speaker: Speaker | undefined,
): () => readonly unknown[] {
  const { cartridge } = session;
  const sound = speaker?.play ?? (() => {});
  const feedback: Feedback = { burst, flash, label, shake, sound };
  const giveFeedback = (event: unknown): void =>
    cartridge.feedback(event, feedback, session.state, view);
  let lastTick = session.tick;
  return () => {
    const before = session.tick;
    // After a seek, a long sound would be heard over its own repeat.
    if (before !== lastTick) speaker?.cutEffects();
    const events = session.update();
    lastTick = session.tick;
    events.forEach(giveFeedback);
    // In a lobby, no tick has been played.
    speaker?.music(cartridge.music?.(session.state, view), session.paused || lastTick === 0);
    if (!speaker || !cartridge.soundLoops || lastTick === before) return events;
    for (const loop of cartridge.soundLoops(session.state, view)) {
      speaker.sustain(loop, LOOP_GRACE + 1 / session.game.tickRate);
    }
    return events;
  };
}
