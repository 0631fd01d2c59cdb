import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

let screens = 0;

interface OverlayProps {
  title: string;
  /** What the screen says. A screen reader reads it when the screen comes. */
  children?: ComponentChildren;
  /** Its buttons. The first takes the focus, if the game has it. */
  actions?: ComponentChildren;
}

/** A screen over the blurred game. */
export function Overlay({ title, children, actions }: OverlayProps): VNode {
  // Preact's `useId` counts within one root, and a page may hold several games.
  const id = useMemo(() => `arcade-screen-${screens++}`, []);
  const overlay = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = overlay.current!.closest<HTMLElement>('.arcade-stage');
    if (stage?.matches(':focus-within')) focusScreen(stage);
    const screen = overlay.current!;
    // The focus must not go with the screen's buttons, or the game would hear no more keys.
    return () => {
      if (screen.matches(':focus-within')) stage?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <div class="arcade-overlay" ref={overlay}>
      <div class="arcade-card" role="dialog" aria-labelledby={id} aria-describedby={`${id}-text`}>
        <div class="arcade-story">
          <h2 id={id}>{title}</h2>
          <div id={`${id}-text`}>{children}</div>
        </div>
        <div class="arcade-actions">{actions}</div>
      </div>
    </div>
  );
}

function choices(stage: Element): HTMLElement[] {
  return [...stage.querySelectorAll<HTMLElement>('.arcade-actions :is(button, a):not(:disabled)')];
}

/** Focuses the first button of the screen on show, or with no screen the game itself. */
export function focusScreen(stage: Element): void {
  (choices(stage)[0] ?? (stage as HTMLElement)).focus({ preventScroll: true });
}

export function moveFocus(stage: Element, by: 1 | -1): void {
  const all = choices(stage);
  const at = all.findIndex((choice) => choice.matches(':focus'));
  all.at(at < 0 ? 0 : (at + by) % all.length)?.focus({ focusVisible: true } as FocusOptions);
}

interface ButtonProps {
  /** Whether it is the one that most players want. */
  main?: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({ main, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={`arcade-button${main ? ' arcade-main' : ''}`} {...rest}>
      {children}
    </button>
  );
}
