// The tools play many ticks again, to seek and to check. An author's `console.log` in `step` should
// print only for the ticks that they watch.

const realConsole = console;
const silentConsole = new Proxy(realConsole, { get: () => () => {} });

function withConsole<Result>(chosen: Console, work: () => Result): Result {
  const before = globalThis.console;
  globalThis.console = chosen;
  try {
    return work();
  } finally {
    globalThis.console = before;
  }
}

export function quietly<Result>(work: () => Result): Result {
  return withConsole(silentConsole, work);
}

/** Returns a function that runs `work` with the console of this moment, also inside `quietly`. */
export function withThisConsole(work: () => void): () => void {
  const current = globalThis.console;
  return () => withConsole(current, work);
}
