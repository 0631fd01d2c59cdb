import { bindKeys, type Binding, type Latch, type Showing } from '@arcade/shell';
import { fractionsAt } from '../picture/field.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import type { Line } from '../terminal/line.ts';
import type { Display } from './display.ts';
import { createKeyboard } from './keyboard.ts';
import { controlTable } from './legend.ts';
import type { Stage } from './stage.ts';
import { say, terminalWords } from './words.ts';

/** Seconds after the end in which a player may still be hammering, so that no key starts anew. */
export const DAZE = 0.6;

/** The keyboard and the mouse of the players at this terminal. The mouse is the first one's. */
export interface Hands {
  readonly bindings: readonly Binding[];
  /** Every control, for a card. */
  readonly table: readonly Line[];
  key(key: Key): boolean;
  mouse(mouse: Mouse): void;
  update(): void;
  clear(): void;
}

export function createHands(
  stage: Stage,
  { cartridge, game }: Showing,
  display: Display,
  latches: readonly Latch[],
): Hands {
  const controls = cartridge.controls(game);
  const bindings = bindKeys(controls, latches.length);
  const keyboard = createKeyboard(bindings, latches, game.tickRate);
  const click = controls.find(({ role }) => role === 'action')?.button;
  const steering = { keys: say(terminalWords.mouse), label: terminalWords.steer };
  return {
    bindings,
    table: controlTable(bindings, cartridge.pointer && bindings.length > 0 ? [steering] : []),
    key: (key) => keyboard.key(key, stage.releases),
    mouse({ action, col, row }) {
      const [latch] = latches;
      if (!latch || !display.field || !cartridge.pointer) return;
      if (click && action === 'press') latch.press(click, 'mouse');
      if (action === 'release') latch.release('mouse');
      const [x, y] = fractionsAt(display.field, col, row);
      latch.point(cartridge.pointer === 'y' ? y : x, cartridge.pointer === 'xy' ? y : undefined);
    },
    update: keyboard.update,
    clear: keyboard.clear,
  };
}
