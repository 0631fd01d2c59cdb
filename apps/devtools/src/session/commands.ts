import type { DevSession } from './session.ts';
import { SPEEDS, type Workspace } from './workspace.ts';

/** Something that a button and a key do. */
export interface Command {
  label: string;
  /** As in `KeyboardEvent.code`. */
  key: string;
  shift?: boolean;
  /** Whether a held key does it again and again. */
  repeats?: boolean;
  run(session: DevSession, workspace: Workspace): void;
}

export type CommandId = keyof typeof COMMANDS;

const second = ({ version }: DevSession): number => Math.round(version.game.tickRate);

function changeSpeed(workspace: Workspace, by: number): void {
  workspace.speed = SPEEDS[SPEEDS.indexOf(workspace.speed) + by] ?? workspace.speed;
}

export const COMMANDS = {
  playOrPause: {
    label: 'Play or pause',
    key: 'KeyP',
    run(session, { match }) {
      if (match) match.isPaused = !match.isPaused;
      else if (session.mode === 'playing') session.pause();
      else session.play();
    },
  },
  takeOver: {
    label: 'Play on from here, with new inputs',
    key: 'Enter',
    run: (session) => (session.isOver ? session.restart() : session.takeOver()),
  },
  back: {
    label: 'One tick back',
    key: 'Comma',
    repeats: true,
    run: (session) => session.stepBy(-1),
  },
  forward: {
    label: 'One tick forward',
    key: 'Period',
    repeats: true,
    run: (session) => session.stepBy(1),
  },
  secondBack: {
    label: 'One second back',
    key: 'Comma',
    shift: true,
    repeats: true,
    run: (session) => session.stepBy(-second(session)),
  },
  secondForward: {
    label: 'One second forward',
    key: 'Period',
    shift: true,
    repeats: true,
    run: (session) => session.seek(session.run.tick + second(session)),
  },
  toStart: { label: 'Go to the start', key: 'Home', run: (session) => session.seek(0) },
  toEnd: { label: 'Go to the end', key: 'End', run: (session) => session.seek(Infinity) },
  slower: { label: 'Slower', key: 'Minus', run: (_, workspace) => changeSpeed(workspace, -1) },
  faster: { label: 'Faster', key: 'Equal', run: (_, workspace) => changeSpeed(workspace, 1) },
  markStart: {
    label: 'Mark the start of a stretch',
    key: 'BracketLeft',
    run: ({ stretch, run }) => stretch.markStart(run.tick),
  },
  markEnd: {
    label: 'Mark the end of a stretch',
    key: 'BracketRight',
    run: ({ stretch, run }) => stretch.markEnd(run.tick),
  },
  clearMarks: {
    label: 'Remove the marks',
    key: 'Backslash',
    run(session) {
      session.stretch.clear();
      session.setLooping(false);
    },
  },
  loop: {
    label: 'Loop the stretch',
    key: 'KeyL',
    run: (session) => session.setLooping(!session.isLooping),
  },
  replay: {
    label: 'Replay the inputs under the newest rules',
    key: 'KeyR',
    run: (session) => session.replay(session.markedStart),
  },
  restart: {
    label: 'Start a new run',
    key: 'KeyN',
    shift: true,
    run: (session) => session.restart(),
  },
  overlay: {
    label: 'Show bodies and contacts',
    key: 'KeyO',
    run: (_, workspace) => void (workspace.showsOverlay = !workspace.showsOverlay),
  },
  mute: {
    label: 'Mute',
    key: 'KeyM',
    run: (_, workspace) => void (workspace.isMuted = !workspace.isMuted),
  },
} satisfies Record<string, Command>;

/** These also work during an online match, which has no timeline. */
const ONLINE: readonly CommandId[] = ['playOrPause', 'slower', 'faster', 'overlay', 'mute'];

export function runCommand(id: CommandId, workspace: Workspace): void {
  const { session, match } = workspace;
  const command: Command = COMMANDS[id];
  if (!session || (match && !ONLINE.includes(id))) return;
  workspace.attempt(() => command.run(session, workspace));
}

/** The command of a key press. A key of the game stays the game's, unless Alt is held. */
export function commandFor(
  press: Pick<KeyboardEvent, 'code' | 'shiftKey' | 'altKey'>,
  gameKeys: ReadonlySet<string>,
): CommandId | undefined {
  if (press.code === 'Space' && !gameKeys.has('Space')) return 'playOrPause';
  const matches = ({ key, shift = false }: Command): boolean =>
    key === press.code && shift === press.shiftKey;
  const id = (Object.keys(COMMANDS) as CommandId[]).find((each) => matches(COMMANDS[each]));
  return id && (press.altKey || !needsAlt(COMMANDS[id], gameKeys)) ? id : undefined;
}

export function needsAlt({ key, shift }: Command, gameKeys: ReadonlySet<string>): boolean {
  return gameKeys.has(key) || (shift === true && gameKeys.has('ShiftLeft'));
}
