/**
 * A part of the host that only some games or devices need, such as sprites or touch controls.
 *
 * Its code is in a file named `<name>.feature.ts`, which the rest of the host imports only with
 * `import()`. A bundler makes that a chunk, which a page fetches when it needs it. `arcade build`
 * leaves the file out for a game that does not use it.
 */
export interface Feature<Module> {
  /** The module, if it has arrived. */
  readonly loaded: Module | undefined;
  /** Fetches the module once. After a failure, the next call tries again. */
  load(): Promise<Module>;
  /**
   * For code that cannot wait, such as a painter: returns the module if it has arrived, and else
   * begins to fetch it.
   *
   * @throws The error of the last fetch, if that failed.
   */
  get(): Module | undefined;
}

let pending = 0;

/** Whether a feature is on its way. A frame that is painted now may lack a part, so paint it again. */
export function isLoadingFeature(): boolean {
  return pending > 0;
}

/** Declares a feature: `const sprites = feature(() => import('./sprites.feature.ts'))`. */
/* @__NO_SIDE_EFFECTS__ */
export function feature<Module>(importModule: () => Promise<Module>): Feature<Module> {
  let loading: Promise<Module> | undefined;
  let failures: unknown[] = [];

  async function fetchModule(): Promise<Module> {
    pending++;
    try {
      return (self.loaded = await importModule());
    } catch (error) {
      loading = undefined;
      throw error;
    } finally {
      pending--;
    }
  }

  const self = {
    loaded: undefined as Module | undefined,
    load: () => (loading ??= fetchModule()),
    get() {
      if (self.loaded || loading) return self.loaded;
      if (failures.length > 0) throw failures.pop();
      self.load().catch((error: unknown) => (failures = [error]));
      return undefined;
    },
  };
  return self;
}
