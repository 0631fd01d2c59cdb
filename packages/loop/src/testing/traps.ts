import { Finding, type FaultKind } from './fault.ts';
import { difference } from './tree.ts';

/** A function that rules must not call. */
interface Banned {
  name: string;
  kind: FaultKind;
  why: string;
  /** The function's result, pushed to one side (−1 or 1), to show which part of a state it reaches. */
  lean(result: number, side: number): number;
}

/** The language leaves the last digits of these to each engine. */
const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow cbrt hypot';
/** After this many, results are true again, lest a game that draws until it fits should hang. */
const LEANING_CALLS = 100;

function bannedFunctions(): Banned[] {
  const random: Banned = {
    name: 'Math.random',
    kind: 'Math.random',
    why: 'which the seed does not decide. Keep a createRandom(seed) in the state, and draw from that.',
    lean: (result, side) => (side < 0 ? 0 : 0.9999) + result / 1e5,
  };
  const clocks = ['Date.now', 'performance.now', 'Date'].map((name): Banned => ({
    name,
    kind: 'clock',
    why: 'and a replay runs at another time. Count ticks in the state.',
    lean: (result, side) => result + side * 61_667,
  }));
  const inexact = INEXACT.split(' ').map((name): Banned => ({
    name: `Math.${name}`,
    kind: 'inexact math',
    why: 'whose last digits differ between JavaScript engines. Use + - * /, Math.sqrt or a table.',
    lean: (result, side) => result + side / 1000,
  }));
  return [random, ...clocks, ...inexact];
}

/** Watches the functions that would make a game differ between runs or engines. */
export interface Traps {
  /**
   * Runs `work`, and throws a finding if it calls one.
   *
   * @param again - Does the same on a copy, and gives what comes of it.
   */
  watch<Result>(who: string, work: () => Result, again?: () => unknown, root?: string): Result;
}

/** Sets the traps for as long as `trial` runs. It is synchronous, so no other code meets them. */
export function withTraps<Result>(trial: (traps: Traps) => Result): Result {
  const sprung: Banned[] = [];
  let side = 0;
  const removals = bannedFunctions().map((banned) =>
    intercept(banned.name, (result) => {
      if (sprung.length >= LEANING_CALLS) return result;
      sprung.push(banned);
      return side !== 0 && typeof result === 'number' ? banned.lean(result, side) : result;
    }),
  );

  function leaning(to: number, again: () => unknown): unknown {
    [side, sprung.length] = [to, 0];
    try {
      return again();
    } finally {
      side = 0;
    }
  }

  function watch<Made>(who: string, work: () => Made, again?: () => unknown, root = 'state'): Made {
    sprung.length = 0;
    const made = work();
    const [banned] = sprung;
    if (!banned) return made;
    const path = again && difference(leaning(-1, again), leaning(1, again), root)?.path;
    throw new Finding(banned.kind, path ?? root, `${who} calls ${banned.name}, ${banned.why}`);
  }

  try {
    return trial({ watch });
  } finally {
    for (const remove of removals) remove();
  }
}

type Callable = (...given: unknown[]) => unknown;

/** Passes each result of a global function through `hear`. Returns what undoes that. */
function intercept(name: string, hear: (result: unknown) => unknown): () => void {
  const [first = '', second] = name.split('.');
  const owner = (second ? Reflect.get(globalThis, first) : globalThis) as object | undefined;
  if (!owner) return () => {};
  const key = second ?? first;
  const original = Reflect.get(owner, key) as Callable;
  const inherited = !Object.hasOwn(owner, key);
  const proxy = new Proxy(original, {
    apply: (target, self, given) => hear(Reflect.apply(target, self, given)),
    construct: (target, given) => hear(Reflect.construct(target, given)) as object,
  });
  Reflect.set(owner, key, proxy);
  return () =>
    void (inherited ? Reflect.deleteProperty(owner, key) : Reflect.set(owner, key, original));
}
