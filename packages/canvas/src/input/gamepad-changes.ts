import type { Role } from '@arcade/loop/cartridge';

/**
 * The inputs that a player has chosen for one gamepad. An input is a button, such as `b3`, one way of
 * an axis, such as `a1-`, or a direction of a hat, such as `hup`. They are listed by the `id` of a
 * control, or under `start`.
 */
export type GamepadMap = Readonly<Partial<Record<string, readonly string[]>>>;

/** The maps that players have chosen, by the `id` of the gamepad. */
export type GamepadMaps = Readonly<Record<string, GamepadMap>>;

/** An input of a gamepad went down or up. */
export interface GamepadChange {
  gamepad: Pick<Gamepad, 'id' | 'index'>;
  input: string;
  isDown: boolean;
  /** What it may do in a game, best first. A game takes the first role that it has. */
  roles: readonly (Role | 'start')[];
  /** What it does in a menu. */
  menu: 'left' | 'right' | 'up' | 'down' | 'confirm' | 'back' | undefined;
}

const DEAD_ZONE = 0.5;
/** Chromium reports the hat of an unknown gamepad on this axis: clockwise from up, from −1 to 1. */
const HAT_AXIS = 9;
const HAT = ['up', 'up right', 'right', 'right down', 'down', 'down left', 'left', 'left up'];
const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

type Layout = Readonly<Record<string, GamepadChange['roles']>>;

const COMMON: Layout = {
  b0: ['turn', 'action'],
  b1: ['turnBack', 'turn', 'action'],
  b2: ['action'],
  b3: ['flip'],
  b4: ['swap'],
  b5: ['swap'],
  b9: ['start'],
  'a0-': ['left'],
  'a0+': ['right'],
  'a1-': ['up'],
  'a1+': ['down'],
};
/** The W3C standard layout. */
const STANDARD: Layout = {
  ...COMMON,
  b12: ['up', 'action'],
  b13: ['down'],
  b14: ['left'],
  b15: ['right'],
};
/** A guess for any other gamepad. Its direction pad is a hat, which Linux reports as two axes. */
const UNKNOWN: Layout = {
  ...COMMON,
  hup: ['up', 'action'],
  hdown: ['down'],
  hleft: ['left'],
  hright: ['right'],
  'a6-': ['left'],
  'a6+': ['right'],
  'a7-': ['up', 'action'],
  'a7+': ['down'],
};

/** Returns a function that takes the states of the gamepads, and gives the changes since its last call. */
export function createChangeFinder(): (
  connected: Gamepad[],
  maps?: GamepadMaps,
) => GamepadChange[] {
  const known = new Map<number, { gamepad: Gamepad; down: string[] }>();
  let isFirstCall = true;
  return (connected, maps = {}) => {
    const changes: GamepadChange[] = [];
    function compare(gamepad: Gamepad, before: string[], now: string[]): void {
      const map = mapOf(gamepad, maps);
      for (const input of before)
        if (!now.includes(input)) changes.push(changeOf(gamepad, map, input, false));
      for (const input of now)
        if (!before.includes(input)) changes.push(changeOf(gamepad, map, input, true));
    }
    for (const [index, { gamepad, down }] of known) {
      if (connected.some((other) => other.index === index)) continue;
      compare(gamepad, down, []);
      known.delete(index);
    }
    for (const gamepad of connected) {
      const down = inputsDown(gamepad);
      const atRest = down.filter((input) => isFirstCall || input.startsWith('a'));
      compare(gamepad, known.get(gamepad.index)?.down ?? atRest, down);
      known.set(gamepad.index, { gamepad, down });
    }
    isFirstCall = false;
    return changes;
  };
}

export function mapOf({ id }: Pick<Gamepad, 'id'>, maps: GamepadMaps = {}): GamepadMap {
  return Object.hasOwn(maps, id) ? maps[id]! : {};
}

function changeOf(
  gamepad: Gamepad,
  map: GamepadMap,
  input: string,
  isDown: boolean,
): GamepadChange {
  // A name with a dot is a control of one game, and no role.
  const chosen = Object.keys(map).filter(
    (id) => !id.includes('.') && map[id]?.includes(input),
  ) as Role[];
  const usual = (gamepad.mapping === '' ? UNKNOWN : STANDARD)[input] ?? [];
  const roles = chosen.length > 0 ? chosen : usual.filter((role) => !map[role]);
  const direction = DIRECTIONS.find((each) => [...chosen, ...usual][0] === each);
  const menu = direction ?? (input === 'b0' ? 'confirm' : input === 'b1' ? 'back' : undefined);
  return { gamepad, input, isDown, roles, menu };
}

function inputsDown({ buttons, axes, mapping }: Gamepad): string[] {
  const tilted = axes.flatMap((value, axis) => {
    if (axis === HAT_AXIS && mapping === '') {
      // Before its first report the hat is 0, and at rest it is above 1.
      const ways = value === 0 ? undefined : HAT[Math.round((value + 1) * 3.5)];
      return ways?.split(' ').map((way) => `h${way}`) ?? [];
    }
    return Math.abs(value) > DEAD_ZONE ? `a${axis}${value < 0 ? '-' : '+'}` : [];
  });
  return [...buttons.flatMap(({ pressed }, button) => (pressed ? `b${button}` : [])), ...tilted];
}
