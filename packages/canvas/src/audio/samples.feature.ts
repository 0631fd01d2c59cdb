import type { Sample } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { createDecoder } from './decoder.ts';
import { createMusicPlayer, type MusicPlayer } from './music-player.ts';

/** With more effects than this at once, the oldest is cut. */
const MAX_VOICES = 32;
/** An effect is left out if its file takes longer than this to decode, since its moment has passed. */
const MAX_DELAY_SECONDS = 0.5;
/** The time constant of a fade that is only there to avoid a click. */
const CUT_SECONDS = 0.005;

/** Plays a cartridge's sound files. */
export interface SamplePlayer {
  play(sample: Sample, semitones: number): void;
  /** Starts a loop, or keeps it going. It ends unless this is called again within `seconds`. */
  sustain(sample: Sample, seconds: number): void;
  /** Ends the effects that still sound. */
  cut(): void;
  music: MusicPlayer;
}

interface Voice {
  source: AudioBufferSourceNode;
  volume: GainNode;
}

export function createSamplePlayer(
  effects: AudioNode,
  music: AudioNode,
  report: (problem: Text) => void,
): SamplePlayer {
  const audio = effects.context;
  const decode = createDecoder(report);
  const voices = new Set<Voice>();
  const loops = new Map<string, Voice & { endsAt: number }>();
  let cuts = 0;

  function createVoice(options: AudioBufferSourceOptions): Voice {
    const source = new AudioBufferSourceNode(audio, options);
    const volume = new GainNode(audio);
    source.connect(volume).connect(effects);
    return { source, volume };
  }

  function endAt({ source, volume }: Voice, time: number): void {
    volume.gain.setTargetAtTime(0, time, CUT_SECONDS);
    // A later call of `stop` replaces an earlier one.
    source.stop(time + 10 * CUT_SECONDS);
  }

  function cutVoice(voice: Voice): void {
    voices.delete(voice);
    endAt(voice, audio.currentTime);
  }

  async function play(sample: Sample, semitones: number): Promise<void> {
    const [askedAt, cutsBefore] = [audio.currentTime, cuts];
    const clip = await decode(sample);
    if (!clip || cuts !== cutsBefore || audio.currentTime > askedAt + MAX_DELAY_SECONDS) return;
    if (voices.size === MAX_VOICES) cutVoice([...voices][0]!);
    const voice = createVoice({ buffer: clip.buffer, playbackRate: 2 ** (semitones / 12) });
    voices.add(voice);
    voice.source.onended = () => voices.delete(voice);
    voice.source.start(0, clip.start, clip.end - clip.start);
  }

  async function sustain(sample: Sample, seconds: number): Promise<void> {
    const endsAt = audio.currentTime + seconds;
    const clip = await decode(sample);
    const now = audio.currentTime;
    if (!clip || endsAt <= now) return;
    for (const [content, loop] of loops) if (loop.endsAt <= now) loops.delete(content);
    const { buffer, loopStart, loopEnd } = clip;
    const running = loops.get(sample.base64);
    const voice = running ?? createVoice({ buffer, loop: true, loopStart, loopEnd });
    if (!running) voice.source.start(0, clip.start);
    voice.volume.gain.cancelScheduledValues(now);
    endAt(voice, endsAt);
    loops.set(sample.base64, { ...voice, endsAt });
  }

  return {
    play: (sample, semitones) => void play(sample, semitones),
    sustain: (sample, seconds) => void sustain(sample, seconds),
    cut() {
      cuts++;
      voices.forEach(cutVoice);
    },
    music: createMusicPlayer(music, decode),
  };
}
