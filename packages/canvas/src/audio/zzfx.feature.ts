// The reference lets other packages compile this source with no types of their own for zzfx.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./zzfx.d.ts" />
import type { ZzfxParameters } from '@arcade/loop/cartridge';

type Synthesizer = (typeof import('zzfx'))['ZZFX'];

/** ZzFX itself plays its samples at this volume. */
const VOLUME = 0.3;
const MAX_CACHED_SOUNDS = 64;
/** The end of a loop fades into its start over this many samples, so that it does not click. */
const CROSSFADE = 512;

/** Plays a cartridge's own sounds. */
export interface ZzfxPlayer {
  play(sound: ZzfxParameters, semitones: number): void;
  /** Starts a loop, or keeps it going. It fades out unless this is called again within `seconds`. */
  sustain(sound: ZzfxParameters, seconds: number): void;
}

interface Voice {
  source: AudioBufferSourceNode;
  volume: GainNode;
}

let loading: Promise<Synthesizer> | undefined;

/** Importing zzfx opens an AudioContext, which fails in Node. So it is imported at its first use. */
function loadSynthesizer(): Promise<Synthesizer> {
  return (loading ??= import('zzfx').then(({ ZZFX }) => {
    void ZZFX.audioContext.close();
    return ZZFX;
  }));
}

export async function createZzfxPlayer(output: AudioNode): Promise<ZzfxPlayer> {
  const audio = output.context;
  const synthesizer = await loadSynthesizer();
  const buffers = new Map<string, AudioBuffer>();
  const loops = new Map<string, Voice & { endsAt: number }>();

  function start(sound: ZzfxParameters, loop: boolean): Voice {
    const name = `${loop} ${sound.join()}`;
    if (buffers.size >= MAX_CACHED_SOUNDS && !buffers.has(name)) buffers.clear();
    const buffer = buffers.get(name) ?? synthesize(synthesizer, sound, loop);
    buffers.set(name, buffer);
    const source = new AudioBufferSourceNode(audio, { buffer, loop });
    const volume = new GainNode(audio, { gain: VOLUME });
    source.connect(volume).connect(output);
    source.start();
    return { source, volume };
  }

  return {
    play(sound, semitones) {
      // The samples are cached, so the random pitch is applied here.
      const [, randomness = 0.05] = sound;
      const pitch = 2 ** (semitones / 12) * (1 + randomness * (2 * Math.random() - 1));
      start(sound, false).source.playbackRate.value = pitch;
    },
    sustain(sound, seconds) {
      const now = audio.currentTime;
      for (const [name, { endsAt }] of loops) if (endsAt <= now) loops.delete(name);
      const { source, volume } = loops.get(sound.join()) ?? start(sound, true);
      const [, , , attack = 0, , release = 0.1] = sound;
      if (!loops.has(sound.join())) volume.gain.value = 0;
      volume.gain.cancelScheduledValues(now);
      volume.gain.setTargetAtTime(VOLUME, now, 0.003 + attack / 3);
      volume.gain.setTargetAtTime(0, now + seconds, 0.003 + release / 4);
      // A later call of `stop` replaces an earlier one. So a hidden tab falls silent by itself.
      source.stop(now + seconds + release + 0.05);
      loops.set(sound.join(), { source, volume, endsAt: now + seconds + release });
    },
  };
}

/** A loop is the sustained part of a sound, or all of it if that part is very short. */
function synthesize(synthesizer: Synthesizer, sound: ZzfxParameters, loop: boolean): AudioBuffer {
  const { sampleRate } = synthesizer;
  const [volume, , ...rest] = sound;
  let samples = synthesizer.buildSamples(volume, 0, ...rest);
  const [attack = 0, sustain = 0, decay = 0] = [sound[3], sound[4], sound[18]];
  if (loop && sustain * sampleRate > 2 * CROSSFADE) {
    samples = samples.slice((attack + decay) * sampleRate, (attack + decay + sustain) * sampleRate);
    samples.splice(-CROSSFADE).forEach((tail, at) => {
      samples[at] = tail + ((samples[at]! - tail) * at) / CROSSFADE;
    });
  }
  const buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate });
  buffer.getChannelData(0).set(samples.map((sample) => sample || 0));
  return buffer;
}
