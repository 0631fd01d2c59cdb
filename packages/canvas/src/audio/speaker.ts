import type { Sample, Sound, ZzfxParameters } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { say } from '@arcade/shell/round';
import { feature } from '../features/feature.ts';
import type { SamplePlayer } from './samples.feature.ts';
import type { ZzfxPlayer } from './zzfx.feature.ts';

/** How a sound is synthesised. `notes` and `slide` are in semitones from `hertz`. */
type Voice = [
  waveform: OscillatorType,
  hertz: number,
  secondsPerNote: number,
  loudness: number,
  notes: number[],
  slide?: number,
];

const VOICES: Record<Sound, Voice> = {
  move: ['triangle', 330, 0.03, 0.35, [0]],
  turn: ['triangle', 520, 0.05, 0.4, [0], 4],
  lock: ['triangle', 160, 0.08, 0.9, [0], -7],
  drop: ['triangle', 220, 0.14, 1, [0], -24],
  clear: ['square', 523, 0.06, 0.3, [0, 4, 7, 12]],
  bounce: ['square', 247, 0.05, 0.25, [0]],
  hit: ['square', 440, 0.07, 0.3, [0]],
  break: ['square', 660, 0.08, 0.25, [0], 5],
  score: ['square', 659, 0.07, 0.28, [0, 7]],
  miss: ['sawtooth', 220, 0.4, 0.35, [0], -19],
  bonus: ['triangle', 784, 0.055, 0.7, [0, 5, 9, 12, 17]],
  level: ['square', 392, 0.09, 0.3, [0, 4, 7, 12, 7, 12]],
  alarm: ['sawtooth', 466, 0.11, 0.25, [0, -6, 0, -6]],
};

const VOLUME = 0.22;
/** A sound is not repeated within this many seconds. Many at once would only be louder. */
const MIN_REPEAT_INTERVAL = 0.035;
/** How long paused music plays after its volume has changed. */
const PREVIEW_SECONDS = 1.5;

const zzfxFeature = feature(() => import('./zzfx.feature.ts'));
const samplesFeature = feature(() => import('./samples.feature.ts'));

/** Plays sounds and music through Web Audio. */
export interface Speaker {
  muted: boolean;
  /** Each is from 0 to 1, which is the default. A change in a pause plays a preview. */
  setVolumes(music?: number, effects?: number): void;
  /** Browsers allow sound only after a click or a key, so call this from one. */
  unlock(): void;
  /** Plays a sound once. An unknown name is silent. */
  play(sound: Sound | ZzfxParameters | Sample, semitones?: number): void;
  /** Starts a sound as a loop, or keeps it going. It ends unless this is called within `seconds`. */
  sustain(sound: ZzfxParameters | Sample, seconds: number): void;
  /** Says which music is due. Call it in every update. Paused music keeps its place. */
  music(sample: Sample | null | undefined, isPaused: boolean): void;
  /** Ends the sound files that `play` began. */
  cutEffects(): void;
  /** Frees the audio. `unlock` opens it again. */
  close(): void;
}

/** The open audio. All sound passes through one of the two volumes. */
interface Output {
  audio: AudioContext;
  music: GainNode;
  effects: GainNode;
  loadingZzfx?: Promise<ZzfxPlayer | undefined>;
  samples?: SamplePlayer;
  loadingSamples?: Promise<SamplePlayer | undefined>;
  previewEnd: number;
}

function openOutput(musicGain: number, effectsGain: number): Output {
  const audio = new AudioContext();
  // The first use of a waveform takes milliseconds, so each is used once before play begins.
  for (const [type] of Object.values(VOICES)) audio.createOscillator().type = type;
  const music = new GainNode(audio, { gain: musicGain });
  const effects = new GainNode(audio, { gain: effectsGain });
  for (const volume of [music, effects]) volume.connect(audio.destination);
  return { audio, music, effects, previewEnd: 0 };
}

function loadZzfx(open: Output): Promise<ZzfxPlayer | undefined> {
  return (open.loadingZzfx ??= zzfxFeature
    .load()
    .then(({ createZzfxPlayer }) => createZzfxPlayer(open.effects))
    // If the module cannot be fetched, the game goes on in silence.
    .catch(() => undefined));
}

function playNote(output: AudioNode, voice: Voice, semitones: number, start: number): void {
  const [type, hertz, seconds, loudness, , slide = 0] = voice;
  const pitch = (steps: number): number => Math.min(8000, hertz * 2 ** (steps / 12));
  const oscillator = new OscillatorNode(output.context, { type });
  const envelope = new GainNode(output.context, { gain: 0 });
  const end = start + seconds * 1.6;
  oscillator.frequency.setValueAtTime(pitch(semitones), start);
  oscillator.frequency.linearRampToValueAtTime(pitch(semitones + slide), end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness * VOLUME, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(end);
}

/** With the square, the middle of a slider sounds about half as loud as its end. */
function gainOf(volume = 1): number {
  return volume > 0 ? Math.min(1, volume) ** 2 : 0;
}

/**
 * Creates a speaker. It opens no audio until `unlock` is called. `onProblem` is told once of each
 * file that the browser cannot play. The default writes to the console.
 */
export function createSpeaker(
  onProblem = (problem: Text): void => console.warn(say(problem, 'en')),
): Speaker {
  const lastPlayed = new Map<string, number>();
  let output: Output | undefined;
  let [musicGain, effectsGain] = [1, 1];
  let isMuted = false;
  let isMusicPaused = false;
  /** A muted speaker opens no audio, but does so as soon as it is unmuted. */
  let isUnlockPending = false;

  const audibleOutput = (): Output | undefined =>
    !isMuted && output?.audio.state === 'running' ? output : undefined;

  function loadSamples(open: Output): Promise<SamplePlayer | undefined> {
    return (open.loadingSamples ??= samplesFeature.load().then(
      ({ createSamplePlayer }) => {
        if (open === output) open.samples = createSamplePlayer(open.effects, open.music, onProblem);
        return open.samples;
      },
      () => undefined,
    ));
  }

  const speaker: Speaker = {
    get muted() {
      return isMuted;
    },
    set muted(muted) {
      isMuted = muted;
      if (muted) speaker.cutEffects();
      if (isUnlockPending) speaker.unlock();
    },
    setVolumes(music, effects) {
      if (output && gainOf(music) !== musicGain) {
        output.music.gain.setTargetAtTime(gainOf(music), output.audio.currentTime, 0.01);
        if (isMusicPaused) output.previewEnd = output.audio.currentTime + PREVIEW_SECONDS;
      }
      if (output && gainOf(effects) !== effectsGain) {
        output.effects.gain.value = gainOf(effects);
        if (isMusicPaused && !document.hidden) speaker.play('hit');
      }
      [musicGain, effectsGain] = [gainOf(music), gainOf(effects)];
    },
    unlock() {
      isUnlockPending = isMuted;
      if (isMuted || navigator.userActivation?.hasBeenActive === false) return;
      const { audio } = (output ??= openOutput(musicGain, effectsGain));
      // A browser may refuse, and the game then goes on in silence.
      if (audio.state !== 'running') audio.resume().catch(() => {});
    },
    play(sound, semitones = 0) {
      const open = audibleOutput();
      if (!open) return;
      const now = open.audio.currentTime;
      for (const [name, time] of lastPlayed) {
        if (now - time >= MIN_REPEAT_INTERVAL) lastPlayed.delete(name);
      }
      const name = (sound as Sample).base64 ?? (sound as ZzfxParameters).toString();
      if (lastPlayed.has(name)) return;
      lastPlayed.set(name, now);
      if (typeof sound !== 'string') {
        if ('kind' in sound) void loadSamples(open).then((files) => files?.play(sound, semitones));
        else void loadZzfx(open).then((zzfx) => zzfx?.play(sound, semitones));
      } else if (Object.hasOwn(VOICES, sound)) {
        const voice = VOICES[sound];
        for (const [at, note] of voice[4].entries()) {
          playNote(open.effects, voice, semitones + note, now + at * voice[2]);
        }
      }
    },
    sustain(sound, seconds) {
      const open = audibleOutput();
      if (!open) return;
      if ('kind' in sound) void loadSamples(open).then((files) => files?.sustain(sound, seconds));
      else void loadZzfx(open).then((zzfx) => zzfx?.sustain(sound, seconds));
    },
    music(sample, isPaused) {
      isMusicPaused = isPaused;
      if (!output) return;
      if (sample) void loadSamples(output);
      const isDue = !isPaused || output.audio.currentTime < output.previewEnd;
      output.samples?.music.follow(sample, !isDue || !audibleOutput());
    },
    cutEffects: () => output?.samples?.cut(),
    close() {
      output?.samples?.music.close();
      void output?.audio.close();
      output = undefined;
      isUnlockPending = false;
      lastPlayed.clear();
    },
  };
  return speaker;
}
