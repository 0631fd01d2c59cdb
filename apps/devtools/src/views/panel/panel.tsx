import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shortcutOf } from '../../host/keyboard.ts';
import { findWorlds, hasWorlds } from '../../overlay/worlds.ts';
import { runCommand } from '../../session/commands.ts';
import { useSession, useTools } from '../tools.ts';
import { Inspector } from './inspector.tsx';
import { OptionsForm } from './options-form.tsx';

const TABS = ['State', 'Options'] as const;
const FRAME_MS = 1000 / 60;

export function Panel(): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>('State');
  const [opened] = useState(() => new Map<string, boolean>());
  const { run } = useSession();
  return (
    <aside class="panel">
      <div class="tabs">
        {TABS.map((each) => (
          <button aria-pressed={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
        <span class="spacer" />
        <OverlaySwitch state={run.playhead.state} />
      </div>
      {tab === 'State' ? <Inspector opened={opened} /> : <OptionsForm />}
      <MeterView />
    </aside>
  );
}

/** It shows only for a state with a physics world. */
export function OverlaySwitch({ state }: { state: unknown }): VNode | null {
  const { workspace, gameKeys } = useTools();
  if (!hasWorlds(findWorlds(state))) return null;
  return (
    <label title={`Show bodies and contacts (${shortcutOf('overlay', gameKeys)})`}>
      <input
        type="checkbox"
        checked={workspace.showsOverlay}
        onChange={() => runCommand('overlay', workspace)}
      />
      Physics
    </label>
  );
}

/** Each bar is full at one frame of 60 Hz. */
function MeterView(): VNode {
  const { step, draw, clone } = useSession().run.meter;
  return (
    <div class="meter" role="group" aria-label="Median times">
      {Object.entries({ step, draw, clone }).map(([name, { median }]) => {
        const share = median / FRAME_MS;
        return (
          <div
            title={`One ${name} takes ${(100 * share).toFixed(1)}% of a frame`}
            data-tone={share < 0.25 ? 'good' : share < 0.6 ? 'warning' : 'error'}
            style={{ '--share': `${Math.min(100, 100 * share)}%` }}
          >
            <span class="muted">{name}</span> <b>{formatDuration(median)}</b>
          </div>
        );
      })}
    </div>
  );
}

/** A browser's clock has steps of 5 µs or more. */
function formatDuration(ms: number): string {
  if (ms < 0.005) return '< 5 µs';
  return ms < 0.1 ? `${Math.round(1000 * ms)} µs` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}
