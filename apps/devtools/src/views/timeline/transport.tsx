import { formatTime } from '@arcade/loop/cartridge';
import type { VNode } from 'preact';
import { SPEEDS } from '../../session/workspace.ts';
import { CommandButton } from '../buttons.tsx';
import { useSession, useTools } from '../tools.ts';

/** The buttons above the timeline. */
export function Transport(): VNode {
  const { workspace } = useTools();
  const session = useSession();
  const { run, stretch, version, mode } = session;
  const { tick } = run.playhead;
  const { editedAt } = run.timeline;
  const hasInputs = run.inputs.length > 0;
  const replayFrom = session.markedStart > 0 ? 'the mark' : 'the start';
  return (
    <div class="bar">
      <div class="group">
        <CommandButton command="toStart" icon="toStart" />
        <CommandButton command="back" icon="back" />
        <CommandButton command="playOrPause" icon={mode === 'playing' ? 'pause' : 'play'} primary />
        <CommandButton command="forward" icon="forward" />
        <CommandButton command="toEnd" icon="toEnd" />
        <select
          aria-label="Speed"
          onChange={({ currentTarget }) => (workspace.speed = SPEEDS[currentTarget.selectedIndex]!)}
        >
          {SPEEDS.map((speed) => (
            <option selected={speed === workspace.speed}>{speed}×</option>
          ))}
        </select>
      </div>
      <div class="position">
        <span class="muted">tick</span> <b data-tick>{tick}</b>{' '}
        <span class="muted">{formatTime(tick, version.game.tickRate)}</span>
      </div>
      <CommandButton command="takeOver" disabled={session.isAtPresent || session.isOver}>
        Play on from here
      </CommandButton>
      <div class="group">
        <CommandButton command="markStart" icon="markStart" pressed={stretch.start !== undefined} />
        <CommandButton command="markEnd" icon="markEnd" pressed={stretch.end !== undefined} />
        <CommandButton command="loop" icon="loop" pressed={session.isLooping} disabled={!hasInputs}>
          Loop
        </CommandButton>
        <CommandButton command="clearMarks" icon="close" disabled={!stretch.isMarked} />
      </div>
      <span class="spacer" />
      {editedAt !== undefined && (
        <span class="badge" data-tone="past" title="This run is no record, and has no replay">
          Edited
        </span>
      )}
      <div class="group">
        <CommandButton command="replay" icon="replay" disabled={!hasInputs}>
          Replay from {replayFrom}
        </CommandButton>
      </div>
      <label title={`After each save, play the same inputs again from ${replayFrom}`}>
        <input
          type="checkbox"
          checked={session.replaysOnChange}
          onChange={() => (session.replaysOnChange = !session.replaysOnChange)}
        />
        on each save
      </label>
    </div>
  );
}
