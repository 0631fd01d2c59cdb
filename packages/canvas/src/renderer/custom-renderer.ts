import type { View } from '@arcade/loop/cartridge';
import type { Session } from '@arcade/shell';
import type { Speaker } from '../audio/speaker.ts';
import type { CanvasRenderer } from './canvas-renderer.ts';
import { createUpdater } from './updater.ts';

/** Your own way to draw a game, such as with PixiJS, three.js or the DOM. */
export interface Renderer<State = unknown> {
  /** Is called in every frame. Do not change the state. */
  draw(state: State, frame: Frame<State>): void;
  /** Is called before the first frame, and when the container changes. The size is in CSS pixels. */
  resize?(width: number, height: number): void;
  /** Is called when the game is unmounted. */
  destroy?(): void;
}

/** What a {@link Renderer} needs besides the state. */
export interface Frame<State = unknown> {
  /** The state one tick earlier. It is copied only if you read it. */
  readonly previous: State;
  /** How far this frame is from `previous` to the state, from 0 to 1. */
  readonly progress: number;
  /** The game, the tick, the looks and the language. */
  readonly view: View;
}

/** Creates a renderer inside an empty element that has the game's shape. It may take time. */
export type RendererFactory<State = unknown> = (
  container: HTMLElement,
) => Renderer<State> | Promise<Renderer<State>>;

/** A renderer that lasts for as long as its container, through all rounds. */
export interface CustomRenderer {
  /** Lets it stand in for the canvas in one session. */
  adapt(session: Session, view: View, speaker: Speaker): CanvasRenderer;
  destroy(): void;
}

function ignore(): void {}

/** `clone` would add 2 kB to every page. Numbers, texts and constant data are frozen, and so shared. */
function copy(value: unknown): unknown {
  if (Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return value.map(copy);
  const fields: Record<string, unknown> = { ...(value as object) };
  for (const key in fields) fields[key] = copy(fields[key]);
  return fields;
}

export function startCustomRenderer(
  container: HTMLElement,
  create: RendererFactory,
): CustomRenderer {
  let renderer: Renderer | undefined;
  let failure: { error: unknown } | undefined;
  let isDestroyed = false;
  let needsResize = true;

  function adopt(created: Renderer): void {
    if (typeof created?.draw !== 'function') {
      throw new TypeError('The renderer must return an object with a "draw" function.');
    }
    if (isDestroyed) created.destroy?.();
    else renderer = created;
  }
  const fail = (error: unknown): void => void (failure = { error });
  try {
    const created = create(container);
    if (created instanceof Promise) created.then(adopt).catch(fail);
    else adopt(created);
  } catch (error) {
    fail(error);
  }

  function adapt(session: Session, view: View, speaker: Speaker): CanvasRenderer {
    const effects = { burst: ignore, flash: ignore, label: ignore, shake: ignore };
    const advance = createUpdater(session, view, effects, speaker);
    let readsPrevious = false;
    let previous: { tick: number; state: unknown } | undefined;
    return {
      destroy: ignore,
      resize: () => void (needsResize = true),
      update() {
        // A game must not run while nobody can see it.
        if (!renderer) return [];
        if (readsPrevious) previous = { tick: session.tick, state: copy(session.state) };
        return advance();
      },
      paint(progress) {
        if (failure) throw failure.error;
        if (!renderer) return;
        if (needsResize) renderer.resize?.(container.clientWidth, container.clientHeight);
        needsResize = false;
        const earlier = previous?.tick === session.tick - 1 ? previous : undefined;
        renderer.draw(session.state, {
          get previous() {
            readsPrevious = true;
            return earlier ? earlier.state : session.state;
          },
          progress: earlier || !readsPrevious ? progress : 1,
          view,
        });
      },
    };
  }

  return {
    adapt,
    destroy() {
      isDestroyed = true;
      renderer?.destroy?.();
    },
  };
}
