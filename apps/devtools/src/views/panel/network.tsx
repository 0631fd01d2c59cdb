import type { VNode } from 'preact';
import { seatCounts, type LocalMatch } from '../../online/local-match.ts';
import { ActionButton } from '../buttons.tsx';
import { useTools } from '../tools.ts';
import { OverlaySwitch } from './panel.tsx';

/** The network of an online match, and how each seat copes with it. */
export function NetworkPanel({ match }: { match: LocalMatch }): VNode {
  const { workspace } = useTools();
  const { conditions } = workspace;
  const { version, seats, replay } = match;
  const counts = seatCounts(version.build.cartridge, seats.length);
  return (
    <aside class="panel">
      <div class="tabs">
        <button aria-pressed>Network</button>
        <span class="spacer" />
        <OverlaySwitch state={seats[0]!.peer.state} />
      </div>
      <div class="form">
        <Slider
          label="Delay, there and back"
          unit=" ms"
          max={600}
          value={conditions.delay}
          onInput={(delay) => (conditions.delay = delay)}
        />
        <Slider
          label="Lost packets"
          unit="%"
          max={50}
          value={Math.round(100 * conditions.loss)}
          onInput={(percent) => (conditions.loss = percent / 100)}
        />
        <table>
          <thead>
            <tr>
              <th>Seat</th>
              <th>Tick</th>
              <th title="Ticks that are a guess, and that a rollback may play again">Predicted</th>
              <th>Round trip</th>
            </tr>
          </thead>
          <tbody>
            {match.shownSeats.map(({ peer }, seat) => (
              <tr>
                <th>{seat + 1}</th>
                <td>{peer.predictedTick}</td>
                <td>{Math.max(0, peer.predictedTick - peer.confirmedTick)}</td>
                <td>{Math.round((1000 * peer.roundTrip) / version.game.tickRate)} ms</td>
              </tr>
            ))}
          </tbody>
        </table>
        <h3>New match</h3>
        <div class="group">
          {counts.map((count) => (
            <ActionButton run={() => workspace.playOnline(count)}>{count} seats</ActionButton>
          ))}
        </div>
        <h3>This match</h3>
        <div class="group">
          <ActionButton disabled={!replay} run={() => workspace.openReplay(replay!())}>
            Open on the timeline
          </ActionButton>
        </div>
      </div>
    </aside>
  );
}

interface SliderProps {
  label: string;
  unit: string;
  max: number;
  value: number;
  onInput(value: number): void;
}

function Slider({ label, unit, max, value, onInput }: SliderProps): VNode {
  return (
    <div class="field">
      <span>{label}</span>
      <output>
        {value}
        {unit}
      </output>
      <input
        type="range"
        aria-label={label}
        {...{ max, value }}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
