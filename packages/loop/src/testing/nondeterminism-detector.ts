import { FaultError, type FaultKind } from './fault.ts';
import { findDifference } from './json-tree.ts';

/** A function that rules must not call. */
interface BannedFunction {
  name: string;
  kind: FaultKind;
  advice: string;
  /**
   * Moves a result down (−1) or up (1). Two runs that are biased in opposite directions differ in
   * the part of the state that depends on the function, which gives the path of the fault.
   */
  bias(result: number, direction: number): number;
}

// The language leaves the last digits of these to each engine. `@arcade/loop/math` has the first.
const REPLACED = 'sin cos tan asin acos atan atan2 exp log pow hypot';
const NOT_REPLACED = 'sinh cosh tanh asinh acosh atanh expm1 log1p log2 log10 cbrt';
/**
 * Later calls return true results. Otherwise a game that retries until a number fits could hang.
 */
const MAX_BIASED_CALLS = 100;

function bannedFunctions(): BannedFunction[] {
  const random: BannedFunction = {
    name: 'Math.random',
    kind: 'Math.random',
    advice:
      'which does not depend on the seed. Keep a createRandom(seed) in the state, and use that.',
    bias: (result, direction) => (direction < 0 ? 0 : 0.9999) + result / 1e5,
  };
  const clocks = ['Date.now', 'performance.now', 'Date'].map((name): BannedFunction => ({
    name,
    kind: 'clock',
    advice: 'and a replay runs at another time. Count ticks in the state.',
    bias: (result, direction) => result + direction * 61_667,
  }));
  const inexact = `${REPLACED} ${NOT_REPLACED}`.split(' ').map((name): BannedFunction => ({
    name: `Math.${name}`,
    kind: 'inexact math',
    advice: `whose last digits differ between JavaScript engines. ${
      REPLACED.split(' ').includes(name) ? `Import ${name} from` : 'Build it from the functions of'
    } @arcade/loop/math${name === 'pow' ? ', also in place of **' : ''}.`,
    bias: (result, direction) => result + direction / 1000,
  }));
  return [random, ...clocks, ...inexact];
}

/** Detects calls of the functions that make a game differ between runs or between engines. */
export interface NondeterminismDetector {
  /**
   * Runs `work`, and throws a `FaultError` if it calls a banned function.
   *
   * @param repeatOnCopy - Does the same work on a copy of the state, and returns that copy.
   */
  watch<Result>(
    caller: string,
    work: () => Result,
    repeatOnCopy?: () => unknown,
    root?: string,
  ): Result;
}

/**
 * Patches the banned globals while `run` runs. It is synchronous, so no other code sees the patch.
 */
export function withDetector<Result>(run: (detector: NondeterminismDetector) => Result): Result {
  const detector = createDetector();
  const restore = detector.patch();
  try {
    return run(detector);
  } finally {
    restore();
  }
}

/** A detector that sees nothing until the banned globals are patched. */
export interface PatchingDetector extends NondeterminismDetector {
  /** Patches them, and returns a function that undoes this. */
  patch(): () => void;
}

export function createDetector(): PatchingDetector {
  const calls: BannedFunction[] = [];
  let firstCall: Error | undefined;
  let direction = 0;

  function noteCall(banned: BannedFunction, result: unknown): unknown {
    if (calls.length >= MAX_BIASED_CALLS) return result;
    if (calls.length === 0) firstCall = new Error(`${banned.name} was called here.`);
    calls.push(banned);
    return direction !== 0 && typeof result === 'number' ? banned.bias(result, direction) : result;
  }

  const patchers = bannedFunctions().map((banned) =>
    interceptor(banned.name, (result) => noteCall(banned, result)),
  );
  function patch(): () => void {
    const restorers = patchers.map((each) => each());
    return () => restorers.forEach((restore) => restore());
  }

  function runBiased(to: number, repeatOnCopy: () => unknown): unknown {
    [direction, calls.length] = [to, 0];
    try {
      return repeatOnCopy();
    } finally {
      direction = 0;
    }
  }

  function watch<Value>(
    caller: string,
    work: () => Value,
    repeatOnCopy?: () => unknown,
    root = 'state',
  ): Value {
    calls.length = 0;
    const value = work();
    const [banned] = calls;
    if (!banned) return value;
    const cause = firstCall;
    const path =
      repeatOnCopy &&
      findDifference(runBiased(-1, repeatOnCopy), runBiased(1, repeatOnCopy), root)?.path;
    throw new FaultError(
      banned.kind,
      path ?? root,
      `${caller} calls ${banned.name}, ${banned.advice}`,
      { cause },
    );
  }

  return { watch, patch };
}

type Callable = (...given: unknown[]) => unknown;
type Owner = Record<string, Callable>;

/**
 * Returns a function that passes each result of a global function through `onResult`, and that
 * returns one to undo this. A monitor calls both in every tick, so they do little.
 */
function interceptor(name: string, onResult: (result: unknown) => unknown): () => () => void {
  const [first = '', second] = name.split('.');
  const owner = (second ? Reflect.get(globalThis, first) : globalThis) as Owner | undefined;
  if (!owner) return () => () => {};
  const key = second ?? first;
  const handler: ProxyHandler<Callable> = {
    apply: (target, self, given) => onResult(Reflect.apply(target, self, given)),
    construct: (target, given) => onResult(Reflect.construct(target, given)) as object,
  };
  return () => {
    const original = owner[key]!;
    const isInherited = !Object.hasOwn(owner, key);
    owner[key] = new Proxy(original, handler);
    return () => void (isInherited ? Reflect.deleteProperty(owner, key) : (owner[key] = original));
  };
}
