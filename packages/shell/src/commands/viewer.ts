import type { Viewer } from '../play/viewer.ts';
import { supported, type Command } from './command.ts';

const SEEK_SECONDS = 5;
const DIGITS = Array.from({ length: 10 }, (_, digit) => `Digit${digit}`);

/** The commands of a replay viewer. */
export type ViewerCommandId =
  | 'play'
  | 'pause'
  | 'seekBack'
  | 'seekForward'
  | 'faster'
  | 'slower'
  | 'stepBack'
  | 'stepForward'
  | 'seekToStart'
  | 'seekToEnd'
  | 'seekToTenth'
  | 'takeOver'
  | 'race'
  | 'leave';

/** What only the host can do for a viewer. If it omits a function, that command is left out. */
export interface ViewerHost {
  /** Shows the round that `viewer.takeOver()` creates. */
  takeOver?(): void;
  /** Starts a round against the replay. It is offered for a run with a time, once that is verified. */
  race?(): void;
  /** Closes the viewer. */
  leave?(): void;
}

/** The command table of a replay viewer. */
export function viewerCommands(viewer: Viewer, host: ViewerHost = {}): Command<ViewerCommandId>[] {
  const always = (): boolean => true;

  function seekBy(seconds: number): void {
    viewer.seek((viewer.seekingTo ?? viewer.tick) + Math.round(seconds * viewer.game.tickRate));
  }

  function changeSpeed(steps: number): void {
    viewer.speed = viewer.speeds[viewer.speeds.indexOf(viewer.speed) + steps] ?? viewer.speed;
  }

  return supported<ViewerCommandId>([
    {
      id: 'play',
      keys: ['Space', 'KeyP'],
      label: { en: 'Play', es: 'Reproducir' },
      isAvailable: () => viewer.paused,
      run: viewer.togglePause,
    },
    {
      id: 'pause',
      keys: ['Space', 'KeyP'],
      label: { en: 'Pause', es: 'Pausa' },
      isAvailable: () => !viewer.paused,
      run: viewer.togglePause,
    },
    {
      id: 'seekBack',
      keys: ['ArrowLeft'],
      label: { en: 'Five seconds back', es: 'Cinco segundos atrás' },
      repeats: true,
      isAvailable: always,
      run: () => seekBy(-SEEK_SECONDS),
    },
    {
      id: 'seekForward',
      keys: ['ArrowRight'],
      label: { en: 'Five seconds on', es: 'Cinco segundos adelante' },
      repeats: true,
      isAvailable: always,
      run: () => seekBy(SEEK_SECONDS),
    },
    {
      id: 'faster',
      keys: ['ArrowUp'],
      label: { en: 'Faster', es: 'Más rápido' },
      repeats: true,
      isAvailable: always,
      run: () => changeSpeed(1),
    },
    {
      id: 'slower',
      keys: ['ArrowDown'],
      label: { en: 'Slower', es: 'Más lento' },
      repeats: true,
      isAvailable: always,
      run: () => changeSpeed(-1),
    },
    {
      id: 'stepBack',
      keys: ['Comma'],
      label: { en: 'One tick back', es: 'Un tick atrás' },
      repeats: true,
      isAvailable: always,
      run: () => viewer.stepBy(-1),
    },
    {
      id: 'stepForward',
      keys: ['Period'],
      label: { en: 'One tick on', es: 'Un tick adelante' },
      repeats: true,
      isAvailable: always,
      run: () => viewer.stepBy(1),
    },
    {
      id: 'seekToStart',
      keys: ['Home'],
      label: { en: 'Go to the start', es: 'Ir al principio' },
      isAvailable: always,
      run: () => viewer.seek(0),
    },
    {
      id: 'seekToEnd',
      keys: ['End'],
      label: { en: 'Go to the end', es: 'Ir al final' },
      isAvailable: always,
      run: () => viewer.seek(viewer.ticks),
    },
    {
      id: 'seekToTenth',
      keys: DIGITS,
      label: { en: 'Go to 0–90%', es: 'Ir al 0–90 %' },
      isAvailable: always,
      run: (key = 'Digit0') => viewer.seek(Math.round((DIGITS.indexOf(key) / 10) * viewer.ticks)),
    },
    {
      id: 'takeOver',
      keys: ['Enter'],
      label: { en: 'Play on from here', es: 'Jugar desde aquí' },
      isAvailable: () => viewer.seekingTo === undefined && !viewer.game.isOver(viewer.state),
      run: host.takeOver,
    },
    {
      id: 'race',
      keys: ['KeyR'],
      label: { en: 'Race', es: 'Competir' },
      isAvailable: () => canRace(viewer),
      run: viewer.cartridge.ranking.unit === 'ticks' ? host.race : undefined,
    },
    {
      id: 'leave',
      keys: ['Escape'],
      label: { en: 'Back', es: 'Volver' },
      isAvailable: always,
      run: host.leave,
    },
  ]);
}

function canRace({ cartridge: { ranking }, verdict }: Viewer): boolean {
  if (!verdict?.valid || !verdict.status.over) return false;
  const isOneResult = verdict.status.scores.length === 1 || ranking.team === true;
  return isOneResult && ranking.value(verdict.status, verdict.ticks) !== null;
}
