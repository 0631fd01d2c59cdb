import { say } from '@arcade/shell';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { seatCounts } from '../online/local-match.ts';
import { COMMANDS, type CommandId } from '../session/commands.ts';
import type { Workspace } from '../session/workspace.ts';
import { ActionButton, CommandButton, SaveReplayButton, Shortcut } from './buttons.tsx';
import { Icon } from './icons.tsx';
import { useSession, useTools } from './tools.ts';

export function Header(): VNode {
  const { workspace } = useTools();
  const { session, match, launch, isMuted } = workspace;
  const [tone, text] = saveStatus(workspace);
  return (
    <header class="bar">
      <h1>
        <span>arcade dev</span> {launch.name}
      </h1>
      {session && <ModeSwitch />}
      <span role="status">
        <span key={text} class="badge flash" data-tone={tone}>
          {text}
        </span>
      </span>
      <span class="spacer" />
      {session && (
        <>
          {!match && <LevelChoice />}
          {!match && <PeopleChoice />}
          <div class="group">
            {!match && <CommandButton command="restart">New run</CommandButton>}
            <SaveReplayButton />
            <CommandButton command="mute" icon={isMuted ? 'muted' : 'sound'} pressed={isMuted} />
            <Help />
          </div>
        </>
      )}
    </header>
  );
}

function saveStatus({ isConnected, loadError, session, saves }: Workspace): [string, string] {
  if (!isConnected) return ['error', 'The server has stopped'];
  if (loadError) return ['error', 'The last save has an error'];
  if (!session) return ['', 'Loading'];
  if (session.misfit) return ['warning', 'New rules are waiting'];
  return ['good', saves === 0 ? 'Watching for saves' : `Save ${saves} is running`];
}

function LevelChoice(): VNode | null {
  const { workspace } = useTools();
  const session = useSession();
  const { build, setup } = session.newest;
  const { levels } = build.cartridge;
  if (!levels) return null;
  function choose(name: string): void {
    const options = { ...setup.options, ...levels!.find(name).options };
    workspace.attempt(() => session.restart({ options }));
  }
  const chosen = levels.of(setup.options);
  return (
    <select aria-label="Level" onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {!chosen && <option>No level</option>}
      {levels.list.map((level, at) => (
        <option value={level.name} selected={level === chosen}>
          {at + 1}. {say(level.title, 'en')}
        </option>
      ))}
    </select>
  );
}

const PEOPLE = ['The bot plays', 'You play', 'Two people play'];

function PeopleChoice(): VNode | null {
  const session = useSession();
  const { build, game } = session.version;
  if (!build.cartridge.bot) return null;
  return (
    <select
      aria-label="Who plays"
      onChange={({ currentTarget }) => {
        session.setPeople(currentTarget.selectedIndex);
        session.waitForPlayer();
      }}
    >
      {PEOPLE.slice(0, game.players + 1).map((text, people) => (
        <option selected={people === Math.min(2, session.players.people)}>{text}</option>
      ))}
    </select>
  );
}

function ModeSwitch(): VNode {
  const { workspace } = useTools();
  const { build, game } = useSession().newest;
  const counts = seatCounts(build.cartridge, game.players);
  const isOnline = workspace.match !== undefined;
  return (
    <div class="group">
      <ActionButton pressed={!isOnline} run={() => (workspace.match = undefined)}>
        Timeline
      </ActionButton>
      <ActionButton
        pressed={isOnline}
        disabled={counts.length === 0}
        title={
          counts.length > 0
            ? 'Play all seats side by side, over a simulated network'
            : 'This needs a game for two or more players'
        }
        run={() => workspace.playOnline(game.players > 1 ? undefined : counts[0])}
      >
        Online
      </ActionButton>
    </div>
  );
}

function Help(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { stage } = useTools();
  return (
    <>
      <button
        class="icon"
        aria-label="Help"
        title="Help"
        onClick={() => dialog.current!.showModal()}
      >
        <Icon name="help" />
      </button>
      <dialog ref={dialog} aria-label="Help" onClose={() => stage.focus()}>
        <h2>Save a file, and the game goes on with the change</h2>
        <p class="muted">
          Drag on the timeline to go back in time. Drag with Shift to mark a stretch, and turn the
          wheel to zoom. Click a number in the state to edit it. Drop or paste a replay to open it.
        </p>
        <dl class="shortcuts">
          {(Object.keys(COMMANDS) as CommandId[]).map((id) => (
            <div>
              <dt>{COMMANDS[id].label}</dt>
              <dd>
                <Shortcut command={id} />
              </dd>
            </div>
          ))}
        </dl>
        <p class="muted">The game’s own keys come first. With Alt, each shortcut always works.</p>
        <form method="dialog">
          <button>Close</button>
        </form>
      </dialog>
    </>
  );
}
