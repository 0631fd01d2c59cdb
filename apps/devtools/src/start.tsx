import { render } from 'preact';
import { keepRunOverReload, listenForReplays } from './host/files.ts';
import { gameKeysOf, listenToKeyboard } from './host/keyboard.ts';
import { fetchLaunch, followBuilds } from './host/server.ts';
import { Stage } from './host/stage.ts';
import { Workspace } from './session/workspace.ts';
import { addStyles } from './styles/styles.ts';
import { now } from './timeline/meter.ts';
import { App } from './views/app.tsx';
import { ToolsContext } from './views/tools.ts';

/** While the game runs, the tools are drawn again after this long, and the game in every frame. */
const REFRESH_MS = 66;
/** They wait this long at most for a tick whose changes are known, and when nothing happens. */
const SLOWEST_REFRESH_MS = 500;
const AUTHOR_EVENTS = 'keydown pointerdown pointermove click input change wheel resize focusin';

/** Shows the game of an `arcade dev` server, with the tools around it. */
export async function startDevtools(root: Element): Promise<void> {
  const workspace = new Workspace(await fetchLaunch());
  let refreshedAt = 0;
  let isStale = true;
  let shown: unknown;
  const invalidate = (): void => void (isStale = true);

  function onFrame(hasWorked: boolean): void {
    const { session, match } = workspace;
    const age = now() - refreshedAt;
    const isRunning = session?.isRunning ?? false;
    const knowsChanges = session?.run.playhead.previous !== undefined;
    const isBusy = match !== undefined || (isRunning ? knowsChanges : hasWorked);
    const showing = isRunning || match ? stage.screens : session?.run.playhead.tick;
    const isUrgent = showing !== shown || (isStale && (!isRunning || knowsChanges));
    if (!isUrgent && age < (isBusy || isStale ? REFRESH_MS : SLOWEST_REFRESH_MS)) return;
    // The last piece of work is shown in the frame after it.
    [refreshedAt, isStale, shown] = [now(), hasWorked && !isUrgent, showing];
    render(
      <ToolsContext.Provider value={{ workspace, stage, gameKeys: gameKeysOf(stage), invalidate }}>
        <App />
      </ToolsContext.Provider>,
      root,
    );
  }

  const stage = new Stage(workspace, onFrame);
  document.title = `${workspace.launch.name} · arcade dev`;
  addStyles();
  keepRunOverReload(workspace);
  listenToKeyboard(workspace, stage);
  listenForReplays(workspace, invalidate);
  followBuilds(workspace, invalidate);
  for (const type of AUTHOR_EVENTS.split(' ')) {
    addEventListener(type, ({ target }) => {
      const isInGame = target instanceof Element && target.closest('.screen') !== null;
      if (type !== 'pointermove' || !isInGame) invalidate();
    });
  }
}
