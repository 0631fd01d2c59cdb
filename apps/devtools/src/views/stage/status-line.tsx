import { keyName, legendRows, say } from '@arcade/shell';
import type { ComponentChildren, VNode } from 'preact';
import type { LocalMatch } from '../../online/local-match.ts';
import { listPaths } from '../../session/fit.ts';
import type { DevSession } from '../../session/session.ts';
import type { Workspace } from '../../session/workspace.ts';
import { formatPath } from '../../state/path.ts';
import { preview } from '../../state/preview.ts';
import type { Comparison } from '../../timeline/comparison.ts';
import { ActionButton, Shortcut } from '../buttons.tsx';
import { useSession, useTools } from '../tools.ts';

type Status = [tone: string, name: string, hint?: ComponentChildren];

/** What the game is doing, what the last change did, and the game's keys. */
export function StatusLine(): VNode {
  const { workspace, stage } = useTools();
  const session = useSession();
  const { match } = workspace;
  const [tone, name, hint] = match ? matchStatus(match) : sessionStatus(session);
  const news = !match && newsOf(workspace, session);
  return (
    <div class="status">
      <span class="badge" data-tone={tone}>
        {name}
      </span>
      {news || <p class="muted">{hint}</p>}
      <div class="legend">
        <span />
        {legendRows(stage.bindings, 1).map(({ label, keys }) => (
          <span>
            <kbd>{keys.map((key) => say(keyName(key), 'en')).join('')}</kbd> {say(label, 'en')}
          </span>
        ))}
      </div>
    </div>
  );
}

function sessionStatus(session: DevSession): Status {
  const { mode, isAtPresent, players } = session;
  const enter = <Shortcut command="takeOver" />;
  const play = <Shortcut command="playOrPause" />;
  if (session.isHeld || session.misfit) return ['warning', 'Waiting', 'Nothing is lost.'];
  const { isCatchingUp, tick } = session.run;
  if (isCatchingUp) return ['past', 'Catching up', `Playing the inputs up to tick ${tick}.`];
  if (session.crash)
    return ['error', 'Crashed', 'Fix it and save, and the game goes on from here.'];
  if (session.isLooping && mode === 'playing')
    return ['past', 'Looping', 'Each save plays this stretch again with the same inputs.'];
  if (session.isOver)
    return ['warning', 'Game over', <>Go back in time, or {enter} for a new run.</>];
  if (!isAtPresent) {
    const name = mode === 'playing' ? 'Replaying' : 'In the past';
    return ['past', name, <>{enter} plays on from here.</>];
  }
  if (mode === 'waiting') return ['warning', 'Ready', <>Press a key of the game, or {play}.</>];
  if (mode === 'paused') return ['', 'Paused', <>{play} goes on.</>];
  return ['good', players.areAllBots ? 'The bot plays' : 'Playing', <>{play} pauses.</>];
}

function matchStatus({ seats, played, isPaused }: LocalMatch): Status {
  const play = <Shortcut command="playOrPause" />;
  if (isPaused) return ['', 'Paused', <>{play} goes on.</>];
  const { phase } = seats[played]!.peer;
  if (phase === 'playing')
    return ['good', 'Online', <>Click a seat to play in it. {play} pauses.</>];
  if (phase === 'connecting') return ['warning', 'Connecting'];
  return phase === 'over' ? ['warning', 'Game over'] : ['error', 'Stopped'];
}

function newsOf(workspace: Workspace, session: DevSession): VNode | undefined {
  const { comparison, inputs } = session.run;
  const { runBeforeReload } = workspace;
  if (runBeforeReload && inputs.length === 0) {
    return (
      <p class="muted">
        Press a key of the game, or{' '}
        <ActionButton look="link" run={() => workspace.open(runBeforeReload)}>
          replay the run from before the reload
        </ActionButton>
        .
      </p>
    );
  }
  if (comparison) return <ComparisonResult comparison={comparison} />;
  if (session.kept.length === 0) return undefined;
  return (
    <>
      <p>The running game keeps its old {listPaths(session.kept)}.</p>
      <ActionButton look="link" run={() => session.replay(0)}>
        Replay from the start
      </ActionButton>
    </>
  );
}

function ComparisonResult({ comparison }: { comparison: Comparison }): VNode {
  const session = useSession();
  const { parting, from, tick, isDone } = comparison;
  if (!isDone) return <p>Comparing the two runs, at tick {tick}…</p>;
  if (!parting) {
    return (
      <p>
        Both runs are the same, from tick {from} to {tick}.
      </p>
    );
  }
  const { path, values } = parting;
  const detail = path
    ? `${formatPath(path)} was ${preview(values![0])}, and is now ${preview(values![1])}.`
    : 'the new one stops before it.';
  return (
    <p title={detail}>
      The runs part at{' '}
      <ActionButton look="link" run={() => session.seek(parting.tick)}>
        tick {parting.tick}
      </ActionButton>
      : {detail}
    </p>
  );
}
