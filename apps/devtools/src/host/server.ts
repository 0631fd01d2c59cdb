// The page's side of the server: the builds that it announces, and the places of errors.

import type { Cartridge } from '@arcade/loop/cartridge';
import { monitorLoad } from '@arcade/loop/testing';
import type { BuildMessage, GameModule, Launch, Place } from '../protocol.ts';
import type { Workspace } from '../session/workspace.ts';
import { isEqual } from '../state/compare.ts';

const RETRY_MS = 1000;

/** A stack names a build by the address of its blob, and the server by its path. */
const pathsOfBlobs = new Map<string, string>();

export async function fetchLaunch(): Promise<Launch> {
  return (await fetch('/launch')).json() as Promise<Launch>;
}

/** The first place in an error's stack that is in the author's files. */
export async function fetchPlace(error: unknown): Promise<Place | undefined> {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const frames = [...stack.matchAll(/(blob:\S+?)(:\d+:\d+)\)?$/gm)]
    .slice(0, 20)
    .map(([, blob, position]) => `${pathsOfBlobs.get(blob!)}${position}`);
  if (frames.length === 0) return undefined;
  const response = await fetch(`/place?${new URLSearchParams({ frames: frames.join() })}`);
  return ((await response.json()) as Place | null) ?? undefined;
}

/** Gives each save to the workspace, also after the server was started again. */
export function followBuilds(workspace: Workspace, onChange: () => void): void {
  /** One save is loaded at a time. Of those that come meanwhile, only the last counts. */
  let queue = Promise.resolve();
  let newest: BuildMessage | undefined;
  let running: string | undefined;

  async function take(message: BuildMessage): Promise<void> {
    if (message !== newest) return;
    if (message.type === 'failed') return workspace.setLoadError(message);
    // An edit that was undone leaves the running code as it is.
    if (message.script === running) return workspace.setLoadError(undefined);
    try {
      const cartridge = await loadCartridge(message, workspace.launch.name);
      workspace.load({ cartridge, bytes: message.bytes });
      if (!workspace.loadError) running = message.script;
    } catch (error) {
      workspace.setLoadError({ error });
    }
  }

  function setConnected(isConnected: boolean): void {
    workspace.isConnected = isConnected;
    onChange();
  }

  function connect(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/builds`);
    socket.onopen = async () => {
      const wasLost = !workspace.isConnected;
      setConnected(true);
      // Another command line may have taken the port.
      if (wasLost && !isEqual(await fetchLaunch(), workspace.launch)) location.reload();
    };
    socket.onmessage = ({ data }) => {
      const message = (newest = JSON.parse(data as string) as BuildMessage);
      queue = queue.then(() => take(message)).then(onChange);
    };
    socket.onclose = () => {
      setConnected(false);
      setTimeout(connect, RETRY_MS);
    };
  }
  connect();
}

async function loadCartridge(
  build: { script: string; libraries: string[] },
  name: string,
): Promise<Cartridge> {
  const [module, ...libraries] = await Promise.all([
    loadScript(build.script),
    ...build.libraries.map(async (library) => [library, await import(library)] as const),
  ]);
  let exported: unknown;
  await monitorLoad(() =>
    withExactPowers(() =>
      module(Object.fromEntries(libraries), (exports) => (exported = exports.default)),
    ),
  );
  const { id, create, draw } = (exported ?? {}) as Partial<Cartridge>;
  if (id && create && draw) return exported as Cartridge;
  throw new Error(
    `${name} exports no cartridge. End it with: export default defineCartridge({ … });`,
  );
}

/**
 * A page keeps each module that it imports for ever, and Chromium also each script that it fetches
 * by itself. A plain script from a blob is freed once nothing uses it.
 */
async function loadScript(path: string): Promise<GameModule> {
  const response = await fetch(path);
  if (!response.ok) throw new Error('The server no longer has this build. Save again.');
  const sourceMap = `//# sourceMappingURL=${response.url}.map`;
  const src = URL.createObjectURL(
    new Blob([await response.blob(), sourceMap], { type: 'text/javascript' }),
  );
  pathsOfBlobs.set(src, path);
  const script = document.createElement('script');
  return new Promise<GameModule>((define, reject) => {
    const fail = (): void =>
      reject(new Error('The browser could not run the game. See its console.'));
    document.head.append(Object.assign(script, { src, define, onload: fail, onerror: fail }));
  }).finally(() => {
    script.remove();
    URL.revokeObjectURL(src);
  });
}

/** A build turns `**` into the `Math.pow` of its loading time. As in `arcade check`, 2 ** 10 is no fault. */
async function withExactPowers(load: () => Promise<void>): Promise<void> {
  const watched = Math.pow;
  Math.pow = (base, exponent) => {
    const result = base ** exponent;
    const isExact =
      typeof base === 'bigint' || [base, exponent, result].every(Number.isSafeInteger);
    return isExact ? result : watched(base, exponent);
  };
  try {
    await load();
  } finally {
    Math.pow = watched;
  }
}
