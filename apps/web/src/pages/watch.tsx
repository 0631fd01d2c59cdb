import { Button, icons, Stage, Tool, useSay } from '@arcade/canvas/parts';
import { formatTime } from '@arcade/loop/cartridge';
import { decodeReplay } from '@arcade/loop/replay';
import { createViewer, replayLink, viewerSpeeds, words, type Viewer } from '@arcade/shell';
import type { RefObject, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useArcade } from '../arcade.ts';
import { COPY_LINK, copyLink, SAVE_FILE, saveReplay } from '../sharing.tsx';
import { changesFor } from '../storage/settings.ts';
import { symbols } from '../symbols.ts';
import { Heading } from './page.tsx';

/** Seconds that an arrow key skips. */
const SKIP = 5;
const NOBODY: never[] = [];

const PLAY = { en: 'Play', es: 'Reproducir' };
const STEP_BACK = { en: 'One tick back', es: 'Un tick atrás' };
const STEP_ON = { en: 'One tick on', es: 'Un tick adelante' };
const POSITION = { en: 'Position', es: 'Posición' };
const SPEED = { en: 'Speed', es: 'Velocidad' };

/** The replay viewer. It throws a ReplayError for a text that it cannot open. */
export function Watch({ text }: { text: string }): VNode {
  const arcade = useArcade();
  const say = useSay();
  const viewer = useMemo(() => createViewer(decodeReplay(text), arcade.cartridges), [text]);
  const { cartridge, replay } = viewer;
  const follow = useRef(() => {});

  const skip = (seconds: number) => (): void =>
    viewer.seek((viewer.seekingTo ?? viewer.tick) + Math.round(seconds * viewer.game.tickRate));
  const shift = (by: number) => (): void => {
    viewer.speed = viewerSpeeds[viewerSpeeds.indexOf(viewer.speed) + by] ?? viewer.speed;
  };
  const copy = (): void => void copyLink(arcade, replayLink(location.href, replay));

  return (
    <main class="arcade-cabinet">
      <Stage
        focus
        showing={viewer}
        looks={changesFor(arcade.settings, cartridge, 'looks')}
        latches={NOBODY}
        screen={() => 'replay'}
        shortcuts={{
          Space: viewer.togglePause,
          KeyP: viewer.togglePause,
          ArrowLeft: skip(-SKIP),
          ArrowRight: skip(SKIP),
          ArrowUp: shift(1),
          ArrowDown: shift(-1),
          Comma: () => viewer.stepBy(-1),
          Period: () => viewer.stepBy(1),
        }}
        onFrame={() => follow.current()}
        heading={<Heading title={cartridge.title} />}
        tools={
          <>
            <Tool icon={symbols.link} label={say(COPY_LINK)} onClick={copy} />
            <Tool icon={symbols.save} label={say(SAVE_FILE)} onClick={() => saveReplay(replay)} />
          </>
        }
        footer={<Transport viewer={viewer} follow={follow} />}
      />
    </main>
  );
}

/** The viewer's buttons and its seek bar. The stage calls `follow` in each frame. */
function Transport({ viewer, follow }: { viewer: Viewer; follow: RefObject<() => void> }): VNode {
  const { takeOver } = useArcade();
  const say = useSay();
  const [, setShown] = useState('');
  follow.current = () => {
    const { tick, seekingTo, loaded, paused, speed, verdict } = viewer;
    setShown([tick, seekingTo, loaded, paused, speed, verdict?.valid].join());
  };
  const { ticks, paused, game } = viewer;
  const tick = viewer.seekingTo ?? viewer.tick;
  const time = (at: number): string => formatTime(at, game.tickRate);
  const percent = (at: number): string => `${(100 * at) / (ticks || 1)}%`;

  return (
    <div class="transport">
      <input
        type="range"
        max={ticks}
        value={tick}
        aria-label={say(POSITION)}
        aria-valuetext={time(tick)}
        style={{ '--played': percent(viewer.tick), '--loaded': percent(viewer.loaded) }}
        onInput={({ currentTarget }) => viewer.seek(currentTarget.valueAsNumber)}
      />
      <div>
        <Tool icon={symbols.stepBack} label={say(STEP_BACK)} onClick={() => viewer.stepBy(-1)} />
        <Tool
          icon={paused ? icons.play : icons.pause}
          label={say(paused ? PLAY : words.pause)}
          onClick={viewer.togglePause}
        />
        <Tool icon={symbols.stepOn} label={say(STEP_ON)} onClick={() => viewer.stepBy(1)} />
        <span class="clock">{`${time(tick)} / ${time(ticks).slice(0, -3)}`}</span>
      </div>
      <Speed viewer={viewer} speed={viewer.speed} />
      <Proof viewer={viewer} />
      <Button
        disabled={game.isOver(viewer.state) || viewer.seekingTo !== undefined}
        onClick={() => takeOver(viewer.playOn())}
      >
        {say(words.playOn)}
      </Button>
    </div>
  );
}

function Speed({ viewer, speed }: { viewer: Viewer; speed: number }): VNode {
  const label = useSay()(SPEED);
  // Left alone between changes: a list that is written to in each frame loses the player's place.
  return useMemo(
    () => (
      <select
        aria-label={label}
        value={speed}
        onChange={({ currentTarget }) => (viewer.speed = Number(currentTarget.value))}
      >
        {viewerSpeeds.map((each) => (
          <option value={each}>{`${each}×`}</option>
        ))}
      </select>
    ),
    [speed, label],
  );
}

/** What the verifier found. */
function Proof({ viewer: { verdict } }: { viewer: Viewer }): VNode {
  const say = useSay();
  let text = say({ en: 'Verifying…', es: 'Verificando…' });
  if (verdict?.valid === false) text = verdict.message;
  else if (verdict) {
    const rules = verdict.standard ? '' : say({ en: ', other options', es: ', otras opciones' });
    text = say({ en: '✓ Verified: ', es: '✓ Verificada: ' }) + verdict.status.scores.join(' – ');
    text += rules;
  }
  return (
    <p class="proof" role="status" data-valid={`${verdict?.valid}`}>
      {text}
    </p>
  );
}
