import type { Binding, Latch } from '@arcade/shell';
import type { Key } from '../terminal/input.ts';

/** Works the latches of the players at this keyboard. */
export interface Keyboard {
  /** Returns whether the key is bound. `releases` is whether the terminal reports them. */
  key(key: Key, releases: boolean): boolean;
  /** Call before each tick. */
  update(): void;
  clear(): void;
}

// Most terminals send a key once, wait about half a second, and then repeat it until it goes up,
// which they do not report. All times are in sixtieths of a second.

/** A key that comes again within this time is repeating. */
const REPEAT_GAP = 8;
/** A repeating key is held for its last gap and this much more. */
const REPEAT_SLACK = 3;
/** The wait before the first repeat, until this keyboard has shown its own. */
const USUAL_DELAY = 30;
const LONGEST_DELAY = 60;
/** A first press may be a tap or a hold. It pushes, and then glides until a repeat is due. */
const PUSH = 3;
const GLIDE_EVERY = 4;
/** After repeating for this long, a key's taps are dropped where the game cannot keep up. */
const STREAM = 12;

/** The last key of one player. */
interface Stroke {
  code: string;
  binding: Binding;
  at: number;
  /** The time since the same key came before. */
  gap: number;
  /** When it began to repeat. */
  since: number;
}

export function createKeyboard(
  bindings: readonly Binding[],
  latches: readonly Latch[],
  tickRate: number,
): Keyboard {
  const tickTime = 60 / tickRate;
  const strokes = new Map<number, Stroke>();
  /** The last stroke of each player on a continuous control. */
  const holds = new Map<number, Stroke>();
  /** When each player's taps so far will have been played: one takes a tick down and a tick up. */
  const busyUntil = latches.map(() => 0);
  let now = 0;
  let delay = USUAL_DELAY;

  function strike(binding: Binding, code: string): void {
    const { player, control } = binding;
    const last = strokes.get(player);
    const gap = last?.code === code ? now - last.at : Infinity;
    const repeats = last !== undefined && gap <= REPEAT_GAP;
    if (repeats && last.gap > REPEAT_GAP && last.gap <= LONGEST_DELAY)
      delay = last.gap + REPEAT_SLACK;
    const stroke = { code, binding, at: now, gap, since: repeats ? last.since : now };
    strokes.set(player, stroke);

    if (control.continuous) {
      holds.set(player, stroke);
    } else if (now - stroke.since < STREAM || busyUntil[player]! < now + 2 * tickTime) {
      busyUntil[player] = Math.max(now, busyUntil[player]!) + 2 * tickTime;
      latches[player]!.tap(control.button);
    }
  }

  function isDown({ at, gap }: Stroke): boolean {
    const age = now - at;
    if (gap <= REPEAT_GAP) return age < Math.max(gap, 2) + REPEAT_SLACK;
    return age < PUSH || (age < delay && Math.floor(age - PUSH) % GLIDE_EVERY === GLIDE_EVERY - 1);
  }

  return {
    key({ code, action }, releases) {
      const binding = bindings.find(({ keys }) => keys.includes(code));
      if (!binding) return false;
      const latch = latches[binding.player]!;
      if (!releases) strike(binding, code);
      else if (action === 'release') latch.release(code);
      else if (action === 'press') latch.press(binding.control.button, code);
      return true;
    },
    update() {
      for (const [player, stroke] of holds) {
        if (isDown(stroke)) latches[player]!.press(stroke.binding.control.button, 'held');
        else latches[player]!.release('held');
      }
      now += tickTime;
    },
    clear() {
      strokes.clear();
      holds.clear();
      for (const latch of latches) latch.clear();
    },
  };
}
