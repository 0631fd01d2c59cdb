import type { HostControl, Role } from '@arcade/loop/cartridge';
import type { Binding, Latch } from '@arcade/shell';
import type { Key } from '../terminal/input.ts';

/** Turns key events into presses on the players' latches. */
export interface Keyboard {
  /** Returns whether the key is bound. `reportsReleases` says if key-up events arrive. */
  key(key: Key, reportsReleases: boolean): boolean;
  /** Call before each tick. */
  update(): void;
  clear(): void;
}

// Most terminals send a key once, wait about half a second, and then repeat it until it goes up,
// which they do not report. All times are in sixtieths of a second.

/** A key that comes again within this time is repeating. */
const REPEAT_GAP = 8;
/** A repeating key is held for its last gap and this much more. */
const REPEAT_MARGIN = 3;
/** The wait before the first repeat, until this keyboard has shown its own. */
const DEFAULT_REPEAT_DELAY = 30;
const MAX_REPEAT_DELAY = 60;
/** A first press may be a tap or a hold. It is held briefly, then pulsed until a repeat is due. */
const FIRST_PRESS_TIME = 3;
const PULSE_INTERVAL = 4;
/** After repeating for this long, a key's taps are dropped where the game cannot keep up. */
const DROP_TAPS_AFTER = 12;
/** No keyboard begins to repeat sooner, so a key that comes again before this was pressed again. */
const MIN_REPEAT_DELAY = 12;

const OPPOSITES: Partial<Record<Role, Role>> = {
  left: 'right',
  right: 'left',
  up: 'down',
  down: 'up',
};

function areOpposite(one: HostControl, other: HostControl): boolean {
  const [first, second] = [one, other].map(({ stick, role }) => stick?.direction ?? role);
  return (
    !!first && !!second && OPPOSITES[first] === second && one.stick?.index === other.stick?.index
  );
}

/** The last key of one player. */
interface Keystroke {
  code: string;
  binding: Binding;
  at: number;
  /** The time since the same key came before. */
  gap: number;
  /** When it began to repeat. */
  since: number;
  /** It may be a second press or the first repeat. If no repeat follows, it was a press. */
  isDoubtful?: boolean;
}

export function createKeyboard(
  bindings: readonly Binding[],
  latches: readonly Latch[],
  tickRate: number,
): Keyboard {
  const tickTime = 60 / tickRate;
  const strokes = new Map<number, Keystroke>();
  /** The last stroke of each player on a continuous control. */
  const holds = new Map<number, Keystroke>();
  /** The last stroke of each key that is down on a `held` control. Several can be down at once. */
  const heldKeys = new Map<string, Keystroke>();
  /** When each player's taps so far will have been played: one takes a tick down and a tick up. */
  const busyUntil = latches.map(() => 0);
  /**
   * A terminal repeats only the last key, so a jump would end a run. After a `held` button is
   * pressed, each player's stick stays where it is until this time.
   */
  const stickHeldUntil = latches.map(() => 0);
  let now = 0;
  let delay = DEFAULT_REPEAT_DELAY;

  function onKeystroke(binding: Binding, code: string): void {
    const { player, control } = binding;
    const last = strokes.get(player);
    const gap = last?.code === code ? now - last.at : Infinity;
    const repeats = last !== undefined && gap <= REPEAT_GAP;
    if (repeats && last.gap > REPEAT_GAP && last.gap <= MAX_REPEAT_DELAY)
      delay = last.gap + REPEAT_MARGIN;
    const stroke = { code, binding, at: now, gap, since: repeats ? last.since : now };
    strokes.set(player, stroke);

    if (control.held) {
      hold(stroke);
    } else if (control.continuous) {
      holds.set(player, stroke);
    } else if (now - stroke.since < DROP_TAPS_AFTER || busyUntil[player]! < now + 2 * tickTime) {
      busyUntil[player] = Math.max(now, busyUntil[player]!) + 2 * tickTime;
      latches[player]!.tap(control.button);
    }
  }

  function hold(stroke: Keystroke): void {
    const { code, binding, gap } = stroke;
    // Left ends right, and up ends down.
    for (const other of heldKeys.values()) {
      if (
        areOpposite(other.binding.control, binding.control) &&
        other.binding.player === binding.player
      )
        letGo(other);
    }
    const isDownAlready = heldKeys.has(code);
    const isNewPress = gap > REPEAT_GAP && (gap < MIN_REPEAT_DELAY || gap > MAX_REPEAT_DELAY);
    if (isNewPress || !isDownAlready) pressAgain(stroke);
    if (gap > REPEAT_GAP && !binding.control.stick) holdStick(binding.player);
    heldKeys.set(code, { ...stroke, isDoubtful: isDownAlready && !isNewPress && gap > REPEAT_GAP });
  }

  function holdStick(player: number): void {
    const last = holds.get(player);
    const mayBeDown = last && (isDown(last) || (last.gap > REPEAT_GAP && now - last.at < delay));
    if (last && !mayBeDown) {
      holds.delete(player);
      latches[player]!.release('held');
    }
    stickHeldUntil[player] = now + delay;
  }

  function pressAgain({ code, binding }: Keystroke): void {
    latches[binding.player]!.release(code);
    latches[binding.player]!.press(binding.control.button, code);
  }

  function letGo({ code, binding }: Keystroke): void {
    latches[binding.player]!.release(code);
    heldKeys.delete(code);
  }

  function updateHeldKey(stroke: Keystroke): void {
    const age = now - stroke.at;
    if (stroke.isDoubtful && age > REPEAT_GAP) {
      stroke.isDoubtful = false;
      pressAgain(stroke);
    }
    if (stroke.gap <= REPEAT_GAP ? !isDown(stroke) : age > delay) letGo(stroke);
  }

  function isDown({ at, gap, binding }: Keystroke): boolean {
    if (binding.control.stick && now < stickHeldUntil[binding.player]!) return true;
    const age = now - at;
    if (gap <= REPEAT_GAP) return age < Math.max(gap, 2) + REPEAT_MARGIN;
    return (
      age < FIRST_PRESS_TIME ||
      (age < delay && Math.floor(age - FIRST_PRESS_TIME) % PULSE_INTERVAL === PULSE_INTERVAL - 1)
    );
  }

  return {
    key({ code, action }, reportsReleases) {
      const binding = bindings.find(({ keys }) => keys.includes(code));
      if (!binding) return false;
      const latch = latches[binding.player]!;
      if (!reportsReleases) onKeystroke(binding, code);
      else if (action === 'release') latch.release(code);
      // A key that was down as play began arrives as a repeat. Space and Enter are what began it.
      else if (action === 'press' || !/^(Space|Enter)$/.test(code))
        latch.press(binding.control.button, code);
      return true;
    },
    update() {
      for (const [player, stroke] of holds) {
        if (isDown(stroke)) latches[player]!.press(stroke.binding.control.button, 'held');
        else latches[player]!.release('held');
      }
      heldKeys.forEach(updateHeldKey);
      now += tickTime;
    },
    clear() {
      strokes.clear();
      holds.clear();
      heldKeys.clear();
      stickHeldUntil.fill(0);
      for (const latch of latches) latch.clear();
    },
  };
}
