import type { Seats } from './seats.ts';

/** Milliseconds after play stops in which a game's keys press no button of the screen that came. */
const GRACE = 600;
const SCROLLING = /^(Arrow|Space$)/;

/** What keys that no control has do, by `KeyboardEvent.code`. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** Hears the keys that are pressed while the focus is inside `root`, and no others. */
export function listenToKeys(
  root: HTMLElement,
  seats: Seats,
  shortcuts: () => Shortcuts,
  signal: AbortSignal,
): void {
  let lastPlayed = -Infinity;

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isOwnKey(event)) return;
    const binding = seats.bindings.find(({ keys }) => keys.includes(code));
    const isPressingButton = activates(event);

    if (binding && seats.isLive() && !isPressingButton) {
      event.preventDefault();
      lastPlayed = event.timeStamp;
      if (!repeat) seats.latches[binding.player]?.press(binding.control.button, code);
      return;
    }
    const isLeftOver = binding && event.timeStamp - lastPlayed < GRACE && isGameOver(root);
    if (isLeftOver || (isPressingButton && repeat)) return event.preventDefault();
    if (isPressingButton) return;

    const shortcut = shortcuts()[code];
    if (shortcut || (seats.isLive() && SCROLLING.test(code))) event.preventDefault();
    if (!repeat || code.startsWith('Arrow')) shortcut?.();
  }

  function onKeyUp({ code, key }: KeyboardEvent): void {
    // macOS reports no release of a key that goes up while Command is down.
    const released = key === 'Meta' ? seats.bindings.flatMap(({ keys }) => keys) : [code];
    for (const latch of seats.latches) released.forEach(latch.release);
  }

  root.addEventListener('keydown', onKeyDown, { signal });
  root.addEventListener('keyup', onKeyUp, { signal });
}

function isGameOver(root: HTMLElement): boolean {
  return root.dataset.screen === 'over';
}

function activates({ code, target }: KeyboardEvent): boolean {
  return /^(Space|(Numpad)?Enter)$/.test(code) && (target as Element).matches('button, a');
}

/** A field of a form keeps its keys, but a slider only those that move it. */
function isOwnKey({ code, target }: KeyboardEvent): boolean {
  const field = target as Element;
  if (field.matches('[type=range]')) return /^(Arrow|Page|Home|End)/.test(code);
  return field.matches('input, select, textarea');
}
