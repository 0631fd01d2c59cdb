import type { Sample } from '@arcade/loop/cartridge';
import type { Clip, Decoder } from './decoder.ts';

const CROSSFADE_SECONDS = 1;
/** A start or a stop is a fade this short, so that it does not click. */
const CUT_SECONDS = 0.02;
/** With no call for this long, the game's loop has stopped, and the music stops too. */
const TIMEOUT_MS = 1500;
const CURVE_STEPS = 8;

/** Plays one track in a loop, and fades from one to the next. */
export interface MusicPlayer {
  /** Call this in every update. While it is paused, the track keeps its place. */
  follow(sample: Sample | null | undefined, isPaused: boolean): void;
  close(): void;
}

interface Track {
  sample: Sample;
  isLoading: boolean;
  /** It stays missing if the file cannot be decoded. */
  clip?: Clip | undefined;
  /** Seconds that were played before the current voice, with all repeats. */
  played: number;
  voice?: Voice | undefined;
}

interface Voice {
  source: AudioBufferSourceNode;
  volume: GainNode;
  startedAt: number;
  /** The latest fade. Levels are from 0 to 1, and times are on the audio clock. */
  fade: { from: number; to: number; start: number; end: number };
}

export function createMusicPlayer(output: AudioNode, decode: Decoder): MusicPlayer {
  const audio = output.context;
  let current: Track | undefined;
  /** Earlier tracks, while they fade out. One that is wanted again, as after a rollback, goes on. */
  let leaving: Track[] = [];
  let timeout: ReturnType<typeof setTimeout> | undefined;

  function start(track: Track, clip: Clip): Voice {
    const { buffer, loopStart, loopEnd } = clip;
    const source = new AudioBufferSourceNode(audio, { buffer, loop: true, loopStart, loopEnd });
    const volume = new GainNode(audio, { gain: 0 });
    const now = audio.currentTime;
    source.connect(volume).connect(output);
    source.start(now, placeAfter(track.played, clip));
    return { source, volume, startedAt: now, fade: { from: 0, to: 0, start: 0, end: now } };
  }

  function fadeTo({ volume: { gain }, fade }: Voice, to: number, seconds: number): void {
    const now = audio.currentTime;
    const done = now >= fade.end ? 1 : (now - fade.start) / (fade.end - fade.start);
    const from = fade.from + (fade.to - fade.from) * done;
    Object.assign(fade, { from, to, start: now, end: now + seconds });
    gain.cancelScheduledValues(now);
    gain.setValueAtTime(equalPower(from), now);
    for (let step = 1; step <= CURVE_STEPS; step++) {
      const share = step / CURVE_STEPS;
      gain.linearRampToValueAtTime(equalPower(from + (to - from) * share), now + seconds * share);
    }
  }

  function stop(track: Track): void {
    const { voice } = track;
    if (!voice) return;
    fadeTo(voice, 0, CUT_SECONDS);
    voice.source.stop(voice.fade.end);
    track.played += voice.fade.end - voice.startedAt;
    track.voice = undefined;
  }

  function pause(): void {
    for (const track of leaving.splice(0)) stop(track);
    if (current) stop(current);
  }

  function change(sample: Sample | null | undefined): void {
    const returning = leaving.find((track) => track.sample.base64 === sample?.base64);
    leaving = leaving.filter((track) => track !== returning);
    if (current?.voice) leaving.push(current);
    current = returning ?? (sample ? load(sample) : undefined);
  }

  function load(sample: Sample): Track {
    const track: Track = { sample, isLoading: true, played: 0 };
    void decode(sample).then((clip) => Object.assign(track, { clip, isLoading: false }));
    return track;
  }

  function mix(): void {
    // The old track plays on until the new one is ready, so that no silence lies between them.
    if (current?.isLoading) return;
    if (current?.clip) {
      const voice = (current.voice ??= start(current, current.clip));
      if (voice.fade.to === 0) fadeTo(voice, 1, leaving[0] ? CROSSFADE_SECONDS : CUT_SECONDS);
    }
    for (const track of leaving) {
      const voice = track.voice!;
      if (voice.fade.to === 1) fadeTo(voice, 0, CROSSFADE_SECONDS);
      else if (audio.currentTime >= voice.fade.end) stop(track);
    }
    if (leaving[0]) leaving = leaving.filter(({ voice }) => voice);
  }

  // A hidden tab gets no frames, so no call would tell of it.
  document.addEventListener('visibilitychange', pause);
  return {
    follow(sample, isPaused) {
      if (sample?.base64 !== current?.sample.base64) change(sample);
      clearTimeout(timeout);
      if (isPaused || document.hidden) return pause();
      timeout = setTimeout(pause, TIMEOUT_MS);
      mix();
    },
    close() {
      clearTimeout(timeout);
      document.removeEventListener('visibilitychange', pause);
    },
  };
}

/** The gain at which two tracks together stay equally loud through a cross-fade. */
function equalPower(level: number): number {
  return Math.sin((level * Math.PI) / 2);
}

/** Where in its buffer a clip is after so many seconds of looping. */
function placeAfter(seconds: number, { buffer, start, loopStart, loopEnd }: Clip): number {
  const time = start + seconds;
  const place = time < loopEnd ? time : loopStart + ((time - loopStart) % (loopEnd - loopStart));
  // Between two frames, the browser would interpolate every frame, which dulls the sound.
  return Math.floor(place * buffer.sampleRate + 1e-6) / buffer.sampleRate;
}
