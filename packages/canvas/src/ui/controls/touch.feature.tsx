import type { HostControl } from '@arcade/loop/cartridge';
import { controlLabel, type Latch } from '@arcade/shell';
import type { VNode } from 'preact';
import { isDirection, type LocalPlayers } from '../../input/local-players.ts';
import touchStyles from '../../styles/touch-controls.css?inline';
import { useConfig, useSay } from '../config.ts';
import { Icon } from '../icons.tsx';
import { TouchStick } from './touch-stick.tsx';

type Side = 'left' | 'right';

/** With more buttons than this for the right thumb, the left one gets some of them. */
const MAX_RIGHT_BUTTONS = 6;
/** A stick takes the room of this many buttons. */
const BUTTONS_PER_STICK = 6;

const ROLE_ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  turn: 'M19.5 13a7.5 7.5 0 1 1-2.6-6.7L20 9M20 4v5h-5',
  turnBack: 'M4.5 13a7.5 7.5 0 1 0 2.6-6.7L4 9M4 4v5h5',
  flip: 'M6 20V11a5.5 5.5 0 0 1 11 0v8M13 15.5l4 4 4-4',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  action: 'M12 4v11M7 10l5 5 5-5M5 20h14',
};

interface ThumbsProps {
  players: LocalPlayers;
  /** The controls that get a stick or a button. */
  shown: readonly HostControl[];
}

/**
 * On-screen sticks and buttons. One player has the first stick and the directions under the left
 * thumb, and the rest under the right one. Two players have one side each.
 */
export function Thumbs({ players, shown }: ThumbsProps): VNode | null {
  const { styles } = useConfig();
  const [first, second] = players.keyboardSeats.map((seat) => players.latches[seat]);
  if (!first) return null;
  const spare = shown.filter(
    (control) => !control.stick && !control.touch && !isDirection(control),
  );
  const hasLoneStick = shown.filter(({ stick }) => stick).length === 1;
  const forRight = Math.ceil((spare.length + (hasLoneStick ? BUTTONS_PER_STICK : 0)) / 2);
  const forLeft = spare.length > MAX_RIGHT_BUTTONS ? spare.slice(forRight) : [];
  const sideOf = (control: HostControl): Side => {
    const isLeft = control.stick ? control.stick.index === 0 : isDirection(control);
    return control.touch || (isLeft || forLeft.includes(control) ? 'left' : 'right');
  };
  const group = (side: Side, latch: Latch): VNode => {
    const controls = second ? shown : shown.filter((control) => sideOf(control) === side);
    return <ThumbGroup {...{ side, controls, latch, players }} isShared={second !== undefined} />;
  };
  return (
    <>
      {styles !== false && <style>{touchStyles}</style>}
      {group('left', first)}
      {group('right', second ?? first)}
    </>
  );
}

interface ThumbGroupProps {
  side: Side;
  controls: readonly HostControl[];
  latch: Latch;
  players: LocalPlayers;
  /** Whether another player has the other side. */
  isShared: boolean;
}

function ThumbGroup({ side, controls, latch, players, isShared }: ThumbGroupProps): VNode | null {
  if (controls.length === 0) return null;
  const buttons = controls.filter(({ stick }) => !stick);
  // Each role has its place in a grid. Other buttons fill rows, from the thumb outward.
  const isByRole = controls.every(({ role, stick, touch }) => role && !stick && !touch);
  const hasUp = buttons.some(({ role }) => role === 'up');
  const layout = isShared ? 'all' : hasUp ? 'cross' : side;
  const isRoomy = !isShared && controls.length === 1;
  return (
    <div
      class="arcade-thumb"
      data-side={side}
      data-crowded={buttons.length > 4 || isShared || undefined}
    >
      <div
        class="arcade-touch-controls"
        data-layout={isByRole && !isRoomy ? layout : 'rows'}
        data-roomy={isRoomy || buttons.some(({ touch }) => touch) || undefined}
      >
        {buttons.map((control) => (
          <TouchButton {...{ control, latch, players }} />
        ))}
      </div>
      {controls.map(({ stick }) => stick && <TouchStick {...{ stick, latch, players }} />)}
    </div>
  );
}

interface TouchButtonProps {
  control: HostControl;
  latch: Latch;
  players: LocalPlayers;
}

function TouchButton({ control, latch, players }: TouchButtonProps): VNode {
  const say = useSay();
  const { button, role } = control;
  const label = say(controlLabel(control));
  const longestWord = Math.max(...label.split(' ').map((word) => word.length));
  const dropsPieces = players.controls.some((other) => other.role === 'turn');
  const hasIcon = role && (dropsPieces || (role !== 'action' && role !== 'swap'));

  function setDown({ pointerId, currentTarget }: PointerEvent, isDown: boolean): void {
    (currentTarget as Element).toggleAttribute('data-down', isDown);
    if (!isDown) latch.release(`button ${pointerId}`);
    else if (players.acceptsInput()) latch.press(button, `button ${pointerId}`);
  }

  function onDown(event: PointerEvent): void {
    event.preventDefault();
    // A browser ties a finger to the element where it landed. Freed, it can slide to the next button.
    if (event.isTrusted) (event.target as Element).releasePointerCapture(event.pointerId);
    setDown(event, true);
  }

  const release = (event: PointerEvent): void => setDown(event, false);
  return (
    <button
      type="button"
      tabIndex={-1}
      data-role={role}
      onPointerDown={onDown}
      onPointerEnter={(event) => event.buttons === 1 && setDown(event, true)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {hasIcon && <Icon path={ROLE_ICONS[role]} />}
      <span style={{ '--letters': `${longestWord}` }}>{label}</span>
    </button>
  );
}
