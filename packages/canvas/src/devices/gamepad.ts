import type { Role } from '@arcade/loop/cartridge';
import { controlFor, type Seats } from './seats.ts';

// Buttons of the W3C standard layout. The left stick counts as four more, after the last.
const [SOUTH, START, UP, DOWN, LEFT, RIGHT, STICK] = [0, 9, 12, 13, 14, 15, 20];
const DEAD_ZONE = 0.5;

/** For each button, the roles that it may take: the first that a game has. */
const ROLES: Readonly<Record<number, Role[]>> = {
  0: ['turn', 'action'],
  1: ['turnBack', 'turn', 'action'],
  2: ['action'],
  3: ['flip'],
  4: ['swap'],
  5: ['swap'],
  12: ['up', 'action'],
  13: ['down'],
  14: ['left'],
  15: ['right'],
  20: ['up'],
  21: ['down'],
  22: ['left'],
  23: ['right'],
};

/** What a gamepad does besides playing. */
export interface Menu {
  start(): void;
  confirm(): void;
  move(by: 1 | -1): void;
}

/** Gamepads send no events, so call the result before each tick. Each pad is the next player's. */
export function watchGamepads(seats: Seats, menu: Menu): () => void {
  const held = new Map<number, Set<number>>();

  function onPress(button: number, player: number, source: string): void {
    const direction = button >= STICK ? button - STICK + UP : button;
    if (button === START) menu.start();
    else if (seats.isLive()) {
      const control = controlFor(seats.controls, ...(ROLES[button] ?? []));
      if (control) seats.latches[player]?.press(control.button, source);
    } else if (button === SOUTH) menu.confirm();
    else if (direction === UP || direction === LEFT) menu.move(-1);
    else if (direction === DOWN || direction === RIGHT) menu.move(1);
  }

  function compare(index: number, player: number, now: Set<number>, before: Set<number>): void {
    const source = (button: number): string => `pad ${index} ${button}`;
    for (const button of before) {
      if (!now.has(button)) for (const latch of seats.latches) latch.release(source(button));
    }
    for (const button of now) if (!before.has(button)) onPress(button, player, source(button));
  }

  let isFirstLook = true;
  return () => {
    const pads = connectedPads();
    for (const [index, before] of held) {
      if (pads.some((pad) => pad.index === index)) continue;
      compare(index, 0, new Set(), before);
      held.delete(index);
    }
    pads.forEach((pad, order) => {
      const now = buttonsDown(pad);
      // What was down before this screen came is no press on it.
      const before = held.get(pad.index) ?? (isFirstLook ? now : new Set<number>());
      held.set(pad.index, now);
      compare(pad.index, Math.min(order, seats.latches.length - 1), now, before);
    });
    isFirstLook = false;
  };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame's permissions policy, or a page that is not secure, may forbid gamepads.
    return [];
  }
}

function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): Set<number> {
  const down = new Set(buttons.slice(0, STICK).flatMap(({ pressed }, at) => (pressed ? [at] : [])));
  [-y, y, -x, x].forEach((tilt, way) => tilt > DEAD_ZONE && down.add(STICK + way));
  return down;
}
