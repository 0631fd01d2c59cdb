import type { Sample } from '@arcade/loop/cartridge';
import { findFirstBlock, readMp3 } from './mp3.ts';
import { readOgg } from './ogg.ts';
import type { SoundFacts } from './sound-facts.ts';
import { readWav } from './wav.ts';

/** A browser holds the whole sound decoded, which is 21 MB for a minute of stereo. */
const MAX_MINUTES = 15;

/**
 * Reads the length and the loop of an Ogg, MP3 or WAV file, whatever its name says. The browser
 * decodes the sound itself.
 *
 * @throws Error that gives the cause and the way out.
 */
export function readSample(bytes: Uint8Array, name: string): Sample {
  const file = Buffer.from(bytes);
  const { loop, ...facts } = readFacts(file);
  const { rate, frames } = facts;
  if (!(rate > 0 && frames > 0)) throw new Error('It holds no sound. Export it again.');
  const minutes = frames / rate / 60;
  if (minutes > MAX_MINUTES) {
    throw new Error(
      `It lasts ${Math.ceil(minutes)} minutes, and the most is ${MAX_MINUTES}. Cut it into parts.`,
    );
  }
  if (loop && loop.start >= Math.min(loop.end, frames)) {
    throw new Error(
      `Its loop from frame ${loop.start} to ${loop.end} is empty, in a sound of ${frames} frames. Correct or remove the loop.`,
    );
  }
  const marked = loop && { loop: { start: loop.start, end: Math.min(loop.end, frames) } };
  return { kind: 'sample', name, ...facts, ...marked, base64: file.toString('base64') };
}

function readFacts(file: Buffer): SoundFacts {
  const start = file.toString('latin1', 0, 12);
  if (start.startsWith('OggS')) return readOgg(file);
  if (start.startsWith('RIFF') && start.endsWith('WAVE')) return readWav(file);
  const firstBlock = findFirstBlock(file);
  if (firstBlock !== undefined) return readMp3(file, firstBlock);
  throw new Error(
    'It is not an Ogg, MP3 or WAV file, or it is damaged. Export it as one of these.',
  );
}
