import { encodeReplay, replayLimits, type Replay } from '@arcade/loop/replay';
import { encodeCrashReport } from '@arcade/shell';
import type { Workspace } from '../session/workspace.ts';
import { recordInputs, toReplay } from '../timeline/to-replay.ts';

/** Saves the run or the match. At a crash, the file is a crash report, which also opens as a replay. */
export function saveReplay({ session, match }: Workspace): void {
  if (match && !match.replay)
    throw new Error('The rules were changed during this match, so it has no replay.');
  const crash = match ? undefined : session!.crash;
  const replay: Replay = match?.replay?.() ?? toReplay(session!.run.timeline, crash?.tick);
  const text = crash ? encodeCrashReport({ tick: crash.tick, replay }) : encodeReplay(replay);
  const href = URL.createObjectURL(new Blob([`${text}\n`]));
  const download = `${replay.id}${crash ? '-crash' : ''}.replay`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Keeps the inputs in the tab whenever the author leaves it, as they do before each save. So not even
 * an endless loop, which only a reload ends, loses the run.
 */
export function keepRunOverReload(workspace: Workspace): void {
  const key = `arcade:dev:${workspace.launch.name}`;
  function keep(): void {
    const run = workspace.session?.run;
    if (!run || run.inputs.length === 0) return;
    try {
      sessionStorage.setItem(key, encodeReplay(recordInputs(run.timeline, run.inputs.length)));
    } catch (error) {
      console.warn('This run will not outlast a reload.', error);
    }
  }
  try {
    workspace.runBeforeReload = sessionStorage.getItem(key) ?? undefined;
  } catch {
    return;
  }
  addEventListener('blur', keep);
  addEventListener('pagehide', keep);
}

/** Opens a replay that is dropped on the page as a file, or pasted as a text or a link. */
export function listenForReplays(workspace: Workspace, onChange: () => void): void {
  async function open(data: DataTransfer | null): Promise<void> {
    const file = data?.files[0]?.slice(0, replayLimits.characters + 1);
    const text = file ? await file.text() : data?.getData('text');
    if (!text || !workspace.session) return;
    workspace.attempt(() => workspace.open(text));
    onChange();
  }
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void open(event.dataTransfer);
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    if (!(target as Element).matches('input, textarea')) void open(clipboardData);
  });
}
