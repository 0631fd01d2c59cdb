import { cutShort, type SoundFacts } from './sound-facts.ts';

/** PCM, floating point, A-law and μ-law. No browser decodes the others, such as ADPCM. */
const ENCODINGS = [1, 3, 6, 7];
const EXTENSIBLE = 0xfffe;
/** A program that writes to a pipe does not know the size yet, and states one at least this large. */
const UNKNOWN_SIZE = 0x7fff0000;

export function readWav(file: Buffer): SoundFacts {
  const chunks = readChunks(file);
  const [format, data, sampler] = ['fmt ', 'data', 'smpl'].map((id) => chunks.get(id));
  if (!format || format.length < 16 || !data) throw cutShort();
  const isExtensible = format.readUInt16LE(0) === EXTENSIBLE && format.length >= 26;
  if (!ENCODINGS.includes(format.readUInt16LE(isExtensible ? 24 : 0))) {
    throw new Error('It is a compressed WAV, which browsers do not play. Export it as PCM or Ogg.');
  }
  const bytesPerFrame = format.readUInt16LE(12);
  if (bytesPerFrame === 0) throw cutShort();
  const facts = { rate: format.readUInt32LE(4), frames: Math.floor(data.length / bytesPerFrame) };
  if (!sampler || sampler.length < 60 || sampler.readUInt32LE(28) === 0) return facts;
  // The chunk names the last frame of its first loop.
  return { ...facts, loop: { start: sampler.readUInt32LE(44), end: sampler.readUInt32LE(48) + 1 } };
}

function readChunks(file: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = 12; at + 8 <= file.length;) {
    const [id, size] = [file.toString('latin1', at, at + 4), file.readUInt32LE(at + 4)];
    const body = file.subarray(at + 8, at + 8 + size);
    if (id === 'data' && body.length < size && size < UNKNOWN_SIZE) throw cutShort();
    if (['fmt ', 'data', 'smpl'].includes(id)) chunks.set(id, body);
    at += 8 + size + (size % 2);
  }
  return chunks;
}
