import type { Direction, HostControl, PadButton, Role } from '@arcade/loop/cartridge';
import type { Vector } from '@arcade/loop/math';
import type { GamepadChange, GamepadMap } from './gamepad-changes.ts';

/** The buttons of the W3C standard layout, in the order in which controls get the free ones. */
// prettier-ignore
const BUTTONS: Readonly<Record<PadButton, string>> = {
  a: 'b0', b: 'b1', x: 'b2', y: 'b3', rb: 'b5', lb: 'b4', rt: 'b7', lt: 'b6', select: 'b8',
  ls: 'b10', rs: 'b11', up: 'b12', down: 'b13', left: 'b14', right: 'b15',
};
/** The button that a role cannot spare. */
const BUTTON_OF_ROLE: Readonly<Partial<Record<Role, PadButton>>> = {
  turn: 'a',
  turnBack: 'b',
  flip: 'y',
  swap: 'rb',
};
const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];

/** A stick rests within the first of these distances from its centre, and is at its rim past the second. */
const DEAD_ZONE = 0.2;
const RIM = 0.95;

/** The role by which a gamepad knows a control. The direction pad works the first stick too. */
function roleOf({ role, stick }: HostControl): Role | undefined {
  return stick?.index === 0 ? stick.direction : role;
}

/** The stick of a gamepad that moves the pointer: the first that the game has no other use for. */
export function pointerStick(controls: readonly HostControl[]): number | undefined {
  if (
    !controls.some(({ pointer }) => pointer) ||
    controls.some(({ stick }) => stick?.index === 1)
  ) {
    return undefined;
  }
  return controls.some((control) => DIRECTIONS.includes(roleOf(control) as Direction)) ? 1 : 0;
}

/** The buttons of the controls that ask for some, and a free one for each that has no role. */
function ownButtons(controls: readonly HostControl[]): Map<HostControl, readonly PadButton[]> {
  const roles = controls.map(roleOf);
  const taken = controls.flatMap((control) => {
    const role = roleOf(control);
    if (control.pad || !role) return control.pad ?? [];
    if (role === 'action') return roles.includes('turn') ? 'x' : 'a';
    return BUTTON_OF_ROLE[role] ?? (role as Direction);
  });
  const free = (Object.keys(BUTTONS) as PadButton[]).filter((name) => !taken.includes(name));
  const hasCursor = pointerStick(controls) !== undefined;
  const own = new Map<HostControl, readonly PadButton[]>();
  for (const control of controls.toSorted((one, other) => +!!one.pointer - +!!other.pointer)) {
    const needsOne = !roleOf(control) && !control.stick && (!control.pointer || hasCursor);
    if (control.pad || needsOne) own.set(control, control.pad ?? free.splice(0, 1));
  }
  return own;
}

/** The name of a control's button on a standard gamepad, for a legend. */
export function padButtonOf(
  controls: readonly HostControl[],
  control: HostControl,
): string | undefined {
  const hasTurn = controls.some(({ role }) => role === 'turn');
  const byRole = control.role === 'action' ? (hasTurn ? 'x' : 'a') : BUTTON_OF_ROLE[control.role!];
  return (ownButtons(controls).get(control) ?? [byRole])[0]?.toUpperCase();
}

/** The control that an input presses: the one that the player chose for it, or else the usual one. */
export function controlPressedBy(
  { input, roles }: GamepadChange,
  controls: readonly HostControl[],
  map: GamepadMap,
): HostControl | undefined {
  const own = ownButtons(controls);
  const usual = controls.filter(({ id }) => !map[id]);
  const byRole = (role: string): HostControl | undefined =>
    usual.find((control) => roleOf(control) === role && !own.has(control));
  const control =
    controls.find(({ id }) => map[id]?.includes(input)) ??
    usual.find((each) => own.get(each)?.some((name) => BUTTONS[name] === input)) ??
    roles.map(byRole).find(Boolean);
  // An axis that tilts a stick presses nothing. Some direction pads are the axes 6 and 7.
  const analog = map[control?.id ?? ''] ? /^a/ : /^a[01]/;
  return control?.stick && analog.test(input) ? undefined : control;
}

/**
 * How far a stick is tilted. The dead zone is round, so a slight tilt keeps its angle.
 *
 * @param chosen - The inputs that the player chose for each direction.
 */
export function readStick(
  { axes, mapping }: Gamepad,
  index: number,
  chosen: (direction: Direction) => readonly string[] | undefined = () => undefined,
): Vector {
  // On a gamepad that the browser does not know, the third axis is often a trigger.
  const isKnown = index === 0 || mapping !== '';
  const [left = 0, right = 0, up = 0, down = 0] = DIRECTIONS.map((direction, at) => {
    const usual = isKnown ? `a${2 * index + (at >> 1)}${at % 2 ? '+' : '-'}` : '';
    const [, axis, sign] = /^a(\d+)([+-])/.exec(chosen(direction)?.[0] ?? usual) ?? [];
    return Math.max(0, (axes[Number(axis)] ?? 0) * (sign === '-' ? -1 : 1));
  });
  return outsideDeadZone(right - left, down - up);
}

/** Stretches the ring between the dead zone and the rim to the lengths 0 to 1. */
export function outsideDeadZone(x: number, y: number): Vector {
  const length = Math.hypot(x, y);
  if (!(length > DEAD_ZONE)) return { x: 0, y: 0 };
  const scale = Math.min(1, (length - DEAD_ZONE) / (RIM - DEAD_ZONE)) / length;
  return { x: x * scale, y: y * scale };
}
