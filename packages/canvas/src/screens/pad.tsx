import type { Cartridge, Control, Role } from '@arcade/loop/cartridge';
import { roleNames, type Latch } from '@arcade/shell';
import type { VNode } from 'preact';
import type { Seats } from '../devices/seats.ts';
import { Icon, icons } from './icons.tsx';
import { useSay } from './preferences.ts';

const DIRECTIONS: readonly Role[] = ['left', 'right', 'up', 'down'];

/** Buttons for thumbs: directions on the left and the rest on the right, or a side for each player. */
export function Pads({ seats, axes }: { seats: Seats; axes: Cartridge['pointer'] }): VNode | null {
  const [first, second] = seats.latches;
  const directions = seats.controls.filter(({ role }) => !axes && DIRECTIONS.includes(role));
  const others = seats.controls.filter(({ role }) => !DIRECTIONS.includes(role));
  if (!first) return null;
  const all = [...directions, ...others];
  return (
    <>
      <Pad side="left" controls={second ? all : directions} latch={first} seats={seats} />
      <Pad side="right" controls={second ? all : others} latch={second ?? first} seats={seats} />
    </>
  );
}

interface PadProps {
  side: 'left' | 'right';
  controls: readonly Control[];
  latch: Latch;
  seats: Seats;
}

function Pad({ side, controls, latch, seats }: PadProps): VNode | null {
  const say = useSay();
  if (controls.length === 0) return null;
  const release = ({ pointerId }: PointerEvent): void => latch.release(`button ${pointerId}`);
  const hasUp = controls.some(({ role }) => role === 'up');
  const layout = seats.latches.length > 1 ? 'all' : hasUp ? 'cross' : side;
  return (
    <div class="arcade-pad" data-side={side} data-layout={layout}>
      {controls.map(({ button, role, label }) => (
        <button
          type="button"
          tabIndex={-1}
          data-role={role}
          aria-label={say(label ?? roleNames[role])}
          onPointerDown={(event) => {
            event.preventDefault();
            if (seats.isLive()) latch.press(button, `button ${event.pointerId}`);
          }}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon path={icons[role]} />
        </button>
      ))}
    </div>
  );
}
