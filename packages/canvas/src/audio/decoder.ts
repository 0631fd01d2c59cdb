import type { Sample } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { trueRange } from './padding.ts';

/** Decoded sound is large: a minute of stereo takes 21 MB. Past this, the least recently used goes. */
const MAX_CACHED_BYTES = 200e6;
/** Every browser decodes at these rates. */
const [MIN_RATE, MAX_RATE] = [8000, 96_000];

/** A sample that is ready to play. The times are seconds into the buffer. */
export interface Clip {
  buffer: AudioBuffer;
  start: number;
  end: number;
  loopStart: number;
  loopEnd: number;
}

/** Gives `undefined` for a file that the browser cannot decode. */
export type Decoder = (sample: Sample) => Promise<Clip | undefined>;

interface Entry {
  clip: Promise<Clip | undefined>;
  bytes: number;
}

/** Decodes each file once, and reports each that fails once. */
export function createDecoder(report: (problem: Text) => void): Decoder {
  // By content, since an edit in `arcade dev` makes new objects of the same files.
  const entries = new Map<string, Entry>();

  function load(sample: Sample): Entry {
    const entry: Entry = {
      bytes: 0,
      clip: decode(sample).then(
        (clip) => {
          entry.bytes = 4 * clip.buffer.length * clip.buffer.numberOfChannels;
          evictFor(entry);
          return clip;
        },
        () => void report(cannotPlay(sample)),
      ),
    };
    return entry;
  }

  function evictFor(kept: Entry): void {
    let total = [...entries.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    for (const [content, entry] of entries) {
      if (total <= MAX_CACHED_BYTES || entry === kept || entry.bytes === 0) continue;
      entries.delete(content);
      total -= entry.bytes;
    }
  }

  return (sample) => {
    const entry = entries.get(sample.base64) ?? load(sample);
    entries.delete(sample.base64);
    entries.set(sample.base64, entry);
    return entry.clip;
  };
}

async function decode(sample: Sample): Promise<Clip> {
  const text = atob(sample.base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  // At any other rate than the file's, resampling would blur its ends, and a loop would click.
  const rate = Math.min(MAX_RATE, Math.max(MIN_RATE, sample.rate));
  const scaled = (frames: number): number => Math.round((frames * rate) / sample.rate);
  const buffer = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer);
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, channel) =>
    buffer.getChannelData(channel),
  );
  const { frames, padding, loop } = sample;
  const [start, end] = trueRange({ frames: scaled(frames), padding }, channels);
  const loopEnd = Math.min(end, start + scaled(loop?.end ?? frames));
  const marked = start + scaled(loop?.start ?? 0);
  const loopStart = marked < loopEnd ? marked : start;
  return {
    buffer,
    start: start / rate,
    end: end / rate,
    loopStart: loopStart / rate,
    loopEnd: loopEnd / rate,
  };
}

function cannotPlay({ name }: Sample): Text {
  return {
    en: `This browser cannot play ${name}: the file is damaged, or its format is not supported. The game goes on without it.`,
    es: `Este navegador no puede reproducir ${name}: el archivo está dañado o su formato no es compatible. El juego sigue sin él.`,
  };
}
