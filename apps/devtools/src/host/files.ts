import { decodeReplay, encodeReplay, replayLimits, type Replay } from '@arcade/loop/replay';
import type { Workspace } from '../session/workspace.ts';

export function saveReplay(replay: Replay): void {
  const href = URL.createObjectURL(new Blob([`${encodeReplay(replay)}\n`]));
  Object.assign(document.createElement('a'), { href, download: `${replay.id}.replay` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens a replay that is dropped on the page as a file, or pasted as a text or a link. */
export function listenForReplays(workspace: Workspace, onChange: () => void): void {
  async function open(data: DataTransfer | null): Promise<void> {
    const file = data?.files[0]?.slice(0, replayLimits.characters + 1);
    const text = file ? await file.text() : data?.getData('text');
    if (!text || !workspace.session) return;
    workspace.attempt(() => workspace.openReplay(decodeReplay(text)));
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
