import { formatTime } from '@arcade/loop/cartridge';
import {
  describeError,
  formatScores,
  viewerCommands,
  type Command,
  type Round,
  type Viewer,
  type ViewerCommandId,
} from '@arcade/shell';
import type { RefObject, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useSay } from './config.ts';
import { GameContainer, NO_LATCHES } from './game-container.tsx';
import { IconButton, icons } from './icons.tsx';
import { Button } from './overlay.tsx';
import { usePolled } from './use-polled.ts';

const VIEWER_FIELDS = ['tick', 'seekingTo', 'loaded', 'paused', 'speed', 'verdict'] as const;

const STEP_BACK_ICON = 'M18 6v12l-9-6zM6 6v12';
const STEP_FORWARD_ICON = 'M6 6v12l9-6zM18 6v12';

const POSITION = { en: 'Position', es: 'Posición' };
const SPEED = { en: 'Speed', es: 'Velocidad' };

interface ReplayScreenProps {
  viewer: Viewer;
  onTakeOver: ((round: Round) => void) | undefined;
  onRace: (() => void) | undefined;
}

/** A replay with its playback controls. */
export function ReplayScreen({ viewer, onTakeOver, onRace }: ReplayScreenProps): VNode {
  const poll = useRef<() => void>(undefined);
  const takeOver = onTakeOver && ((): void => onTakeOver(viewer.takeOver()));
  const commands = viewerCommands(viewer, { takeOver, race: onRace });
  return (
    <div class="arcade-viewport">
      <GameContainer
        session={viewer}
        latches={NO_LATCHES}
        getScreen={() => 'replay'}
        commands={commands}
        onFrame={() => poll.current?.()}
        footer={<PlaybackControls {...{ viewer, poll, commands }} />}
      />
    </div>
  );
}

interface PlaybackControlsProps {
  viewer: Viewer;
  /** Gets the function to call in each frame. Only the controls render again for a new tick. */
  poll: RefObject<(() => void) | undefined>;
  commands: readonly Command<ViewerCommandId>[];
}

/** The viewer's buttons and its seek bar. */
function PlaybackControls({ viewer, poll, commands }: PlaybackControlsProps): VNode {
  const say = useSay();
  poll.current = usePolled(viewer, VIEWER_FIELDS);
  const { ticks, game, tick: played } = viewer;
  const position = viewer.seekingTo ?? played;
  // An open list that is rewritten loses its selection.
  const speedSelect = useMemo(() => <SpeedSelect viewer={viewer} />, [viewer, viewer.speed]);
  const time = (tick: number): string => formatTime(tick, game.tickRate);
  const percent = (tick: number): string => `${(100 * tick) / (ticks || 1)}%`;
  const command = (id: ViewerCommandId): Command => commands.find((each) => each.id === id)!;
  const waysToPlay = commands.filter(({ id }) => id === 'takeOver' || id === 'race');

  function button(id: ViewerCommandId, icon: string): VNode {
    const { label, run } = command(id);
    return <IconButton icon={icon} label={say(label)} onClick={() => run()} />;
  }

  return (
    <div class="arcade-playback">
      <input
        type="range"
        max={ticks}
        value={position}
        aria-label={say(POSITION)}
        aria-valuetext={time(position)}
        style={{ '--played': percent(played), '--loaded': percent(viewer.loaded) }}
        onInput={({ currentTarget }) => viewer.seek(currentTarget.valueAsNumber)}
      />
      <div>
        {button('stepBack', STEP_BACK_ICON)}
        {viewer.paused ? button('play', icons.play) : button('pause', icons.pause)}
        {button('stepForward', STEP_FORWARD_ICON)}
        <span class="time">{`${time(position)} / ${time(ticks).slice(0, -3)}`}</span>
      </div>
      {speedSelect}
      <VerdictText viewer={viewer} />
      <div class="ways-to-play">
        {waysToPlay.map(({ label, isAvailable, run }) => (
          <Button disabled={!isAvailable()} onClick={() => run()}>
            {say(label)}
          </Button>
        ))}
      </div>
    </div>
  );
}

function SpeedSelect({ viewer }: { viewer: Viewer }): VNode {
  const say = useSay();
  return (
    <select
      aria-label={say(SPEED)}
      value={viewer.speed}
      onChange={({ currentTarget }) => (viewer.speed = Number(currentTarget.value))}
    >
      {viewer.speeds.map((speed) => (
        <option value={speed}>{`${speed}×`}</option>
      ))}
    </select>
  );
}

/** Shows what the verifier found. */
function VerdictText({ viewer }: { viewer: Viewer }): VNode {
  const say = useSay();
  const { verdict } = viewer;
  let text = say({ en: 'Verifying…', es: 'Verificando…' });
  if (verdict?.valid === false) text = say(describeError(verdict));
  else if (verdict) {
    const result = formatScores(verdict.status, verdict.ticks, viewer.cartridge);
    const rules = verdict.standard ? '' : say({ en: ', other rules', es: ', otras reglas' });
    text = say({ en: '✓ Verified: ', es: '✓ Verificada: ' }) + say(result) + rules;
  }
  return (
    <p class="verdict" role="status" data-valid={`${verdict?.valid}`}>
      {text}
    </p>
  );
}
