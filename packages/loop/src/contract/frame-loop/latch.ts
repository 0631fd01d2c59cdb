import { axis, type Input } from '../input.ts';
import { encodeInput, POINTER_BUTTONS, STICK_STEPS } from '../input-layout.ts';

/** With this many changes queued, further presses are dropped, as they would come seconds late. */
const MAX_QUEUED = 64;
/** A wheel that spins must not hold up the keys for long. */
const MAX_QUEUED_FOR_WHEEL = 12;
const WHEEL = POINTER_BUTTONS.wheelUp | POINTER_BUTTONS.wheelDown;
/** A stick must move this many steps to count, or a resting thumb would flicker between two. */
const STICK_HYSTERESIS = 0.8;

/** Turns one player's presses, which come at any moment, into what is held in each tick. */
export interface Latch {
  /** `source` names the key or finger, so that two of them may hold one button. */
  press(button: number, source: string): void;
  release(source: string): void;
  /** A press and its release. */
  tap(button: number): void;
  /** How far the stick 0 or 1 of named controls is tilted, from −1 to 1. */
  tilt(stick: number, x: number, y: number): void;
  /**
   * Where the pointer of named controls is, in the game's units. Call it before the press of a click.
   * `extent` is the largest coordinate in the game.
   */
  pointAt(x: number, y: number, extent?: number): void;
  /** For rules that read bits: where the pointer is, as fractions, until a button is pressed. */
  point(first: number | undefined, second?: number): void;
  /** Releases everything. Call it when the focus is lost. */
  clear(): void;
  /** Returns the input for the next tick. Call it once for each tick. */
  take(): Input;
  /** Whether a button was down in the input that was taken last. */
  readonly isHolding: boolean;
}

/**
 * A tap shorter than a tick is held for one. Each tick takes one new press at most, so a game sees
 * presses in their order. If one button is pressed twice, the game sees it up for a tick in between.
 * A tick with a press or a release has the pointer where it was at that moment.
 */
export function createLatch(): Latch {
  const sources = new Map<string, number>();
  /** The buttons that were down after each change that no tick has seen yet. */
  const queue: { buttons: number; place: Place | undefined }[] = [];
  const sticks = [0, 1].map(() => ({ x: 0, y: 0 }));
  let held = 0;
  let axes = 0;
  let place: Place | undefined;
  /** The last input and what it was made of. Most ticks have the same, and need no new objects. */
  let last: { held: number; place: Place | undefined; input: Input } | undefined;

  function queueChange(): void {
    let buttons = 0;
    for (const button of sources.values()) buttons |= button;
    if (buttons !== (queue.at(-1)?.buttons ?? held)) queue.push({ buttons, place });
  }

  function press(button: number, source: string): void {
    if (queue.length >= (button & WHEEL ? MAX_QUEUED_FOR_WHEEL : MAX_QUEUED)) return;
    axes = 0;
    sources.set(source, button);
    queueChange();
  }

  function release(source: string): void {
    sources.delete(source);
    queueChange();
  }

  /** Takes the changes that one tick can show, and returns where the pointer was at them. */
  function takeChanges(): Place | undefined {
    const before = held;
    let shown = place;
    for (let next = queue[0]; next !== undefined; next = queue[0]) {
      const undoesAChange = ((held ^ before) & (held ^ next.buttons)) !== 0;
      const isSecondPress = (held & ~before) !== 0 && (next.buttons & ~held) !== 0;
      if (undoesAChange || isSecondPress || (held !== before && next.place !== shown)) break;
      ({ buttons: held, place: shown } = next);
      queue.shift();
    }
    return shown;
  }

  return {
    press,
    release,
    tap(button) {
      press(button, '');
      release('');
    },
    tilt(index, x, y) {
      const stick = sticks[index];
      if (stick) Object.assign(stick, { x: follow(stick.x, x), y: follow(stick.y, y) });
      last = undefined;
    },
    pointAt(x, y, extent) {
      if (x !== place?.pointer.x || y !== place.pointer.y) place = { pointer: { x, y }, extent };
    },
    point(first, second) {
      axes = axis(first, second);
    },
    clear() {
      sources.clear();
      queue.length = held = axes = 0;
      for (const stick of sticks) stick.x = stick.y = 0;
      last = undefined;
    },
    get isHolding() {
      return held !== 0;
    },
    take() {
      const shown = takeChanges();
      if (axes !== 0) return held | axes;
      if (last?.held !== held || last.place !== shown) {
        last = { held, place: shown, input: encodeInput({ buttons: held, sticks, ...shown }) };
      }
      return last.input;
    },
  };
}

interface Place {
  pointer: { x: number; y: number };
  extent: number | undefined;
}

/** The step that an axis goes to. The centre and the ends are always reached. */
function follow(shown: number, value: number): number {
  const isNear = Math.abs(value - shown) * STICK_STEPS < STICK_HYSTERESIS;
  return isNear && value % 1 !== 0 ? shown : Math.round(value * STICK_STEPS) / STICK_STEPS || 0;
}
