import type { Emit } from '@arcade/loop';
import { stepWorld, type Contact, type World } from '@arcade/physics';

/** The layer of paddles, which a bot leaves out when it follows a ball's path. */
export const PADDLE_LAYER = 2;

/**
 * Makes a function that steps a state's world and tells `onContact` of the state too. One listener
 * serves every tick, because a closure for each would be garbage.
 */
export function createMotion<State extends { world: World }, Event>(
  onContact: (state: State, contact: Contact, emit?: Emit<Event>) => void,
): (state: State, emit?: Emit<Event>) => void {
  let moving: State | undefined;
  let listener: Emit<Event> | undefined;
  const hear = (contact: Contact): void => onContact(moving!, contact, listener);
  return (state, emit) => {
    // A listener may step another state of the same game.
    const outerState = moving;
    const outerListener = listener;
    moving = state;
    listener = emit;
    try {
      stepWorld(state.world, hear);
    } finally {
      moving = outerState;
      listener = outerListener;
    }
  };
}
