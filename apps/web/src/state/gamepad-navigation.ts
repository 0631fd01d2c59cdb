// Moves through the gallery, the records and the settings with a gamepad. A game's own screens read
// the gamepad themselves, except for the button that goes back.
import { createGamepadReader, type GamepadChange, type GamepadMaps } from '@arcade/canvas';

const POLL_INTERVAL = 30;
const FOCUSABLE = 'a[href], button:enabled, input:not([hidden]), select, textarea';
const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

export function navigateByGamepad(getMaps: () => GamepadMaps | undefined): void {
  const read = createGamepadReader();
  let hadLevelMenu = false;
  setInterval(() => {
    for (const { isDown, menu } of read(getMaps())) if (isDown && menu && !hadLevelMenu) act(menu);
    // The game closes that menu by itself, and may have seen the button first.
    hadLevelMenu =
      !!document.querySelector('.arcade-level-menu') && !document.querySelector('dialog[open]');
  }, POLL_INTERVAL);
}

function act(action: NonNullable<GamepadChange['menu']>): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  const game = document.querySelector<HTMLElement>('.arcade-game');
  const focused = document.activeElement as HTMLElement;
  if (game && !dialog) {
    const mayLeave = game.dataset.screen !== 'playing' && !game.hasAttribute('data-locked');
    if (action === 'back' && mayLeave) goBack();
    return;
  }
  // The settings are waiting for the button that is to be bound.
  if (document.querySelector('[data-waiting="gamepad"]')) return;
  if (action === 'back') return dialog ? dialog.close() : goBack();
  if (action === 'confirm') return focused.click();
  const [dx, dy] = DIRECTIONS[action];
  if (dx !== 0 && adjust(focused, dx)) return;
  const next = nearest(dialog ?? document.body, focused, dx, dy);
  next?.focus({ focusVisible: true } as FocusOptions);
  next?.scrollIntoView({ block: 'center' });
}

function goBack(): void {
  document.querySelector<HTMLElement>('.heading a')?.click();
}

/** Left and right change a number or a choice. Returns whether the element is one. */
function adjust(field: Element, by: number): boolean {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = (field.selectedIndex + by + field.length) % field.length;
  } else if (field instanceof HTMLInputElement && field.type === 'number') {
    const value = Math.min(
      Number(field.max),
      Math.max(Number(field.min), Number(field.value) + by),
    );
    field.value = String(Number(value.toFixed(6)));
  } else return false;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** The element that is nearest in a direction. Being off to the side counts as being far. */
function nearest(within: Element, from: Element, dx: number, dy: number): HTMLElement | undefined {
  const all = [...within.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (each) => each.offsetParent,
  );
  if (!all.includes(from as HTMLElement))
    return within.querySelector('main')?.querySelector(FOCUSABLE) ?? all[0];
  const boxOf = (element: Element): DOMRect =>
    (element.closest('.card, .row') ?? element).getBoundingClientRect();
  const start = boxOf(from);
  function cost(element: Element): number {
    const box = boxOf(element);
    const x = box.x + box.width / 2 - start.x - start.width / 2;
    const y = box.y + box.height / 2 - start.y - start.height / 2;
    const ahead = x * dx + y * dy;
    const aside =
      dx === 0
        ? Math.max(0, Math.abs(x) - (box.width + start.width) / 2)
        : Math.max(0, Math.abs(y) - (box.height + start.height) / 2);
    return ahead > 4 ? ahead + 4 * aside + Math.abs(x * dy + y * dx) / 100 : Infinity;
  }
  return all
    .filter((each) => cost(each) < Infinity)
    .sort((one, other) => cost(one) - cost(other))[0];
}
