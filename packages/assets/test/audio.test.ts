import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSample } from '../src/audio/read-sample.ts';

// The files are tones that oggenc, opusenc and LAME encoded from WAV files of the lengths below.
const file = (name: string) => readFileSync(new URL(`sounds/${name}`, import.meta.url));
const read = (bytes: Uint8Array) => readSample(bytes, 'sound');

function chunk(id: string, body: Buffer, size = body.length) {
  const head = Buffer.from(`${id}....`);
  head.writeUInt32LE(size, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}
const words = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer);
/** Stereo of 16 bits. */
const format = (encoding = 1, rate = 8000) =>
  chunk('fmt ', words(encoding | (2 << 16), rate, 4 * rate, 4 | (16 << 16)));
const data = (frames: number, size?: number) => chunk('data', Buffer.alloc(4 * frames), size);
const loop = (first: number, last: number) =>
  chunk('smpl', words(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0));
const wav = (...chunks: Buffer[]) => chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]));

describe('a sound file', () => {
  it.each([
    ['tone.ogg', { rate: 44_100, frames: 11_025 }],
    ['opus.ogg', { rate: 48_000, frames: 12_000 }],
    ['marked.ogg', { rate: 22_050, frames: 5000, loop: { start: 1000, end: 4000 } }],
    ['tone.mp3', { rate: 44_100, frames: 11_025, padding: { start: 1105, end: 542 } }],
    ['stereo-vbr.mp3', { rate: 22_050, frames: 5000, padding: { start: 1105, end: 231 } }],
    ['no-header.mp3', { rate: 44_100, frames: 11 * 1152, padding: 'unknown' }],
  ])('%s has the length that went into its encoder', (name, facts) => {
    const base64 = expect.stringContaining(file(name).toString('base64', 0, 1200));
    expect(readSample(file(name), name)).toEqual({ kind: 'sample', name, base64, ...facts });
  });

  it.each(['tone.ogg', 'tone.mp3'])('%s reads the same with a tag at its end', (name) => {
    const tagged = Buffer.concat([file(name), Buffer.from('TAG'), Buffer.alloc(125, 255)]);
    expect(read(tagged).frames).toBe(11_025);
  });

  it('may be a WAV with a loop and a chunk of odd length, or one that was written to a pipe', () => {
    const odd = chunk('LIST', Buffer.from('abc'));
    expect(read(wav(format(), odd, data(100), loop(20, 79)))).toMatchObject({
      rate: 8000,
      frames: 100,
      loop: { start: 20, end: 80 },
    });
    expect(read(wav(format(), data(100, 0xffffffff))).frames).toBe(100);
  });

  it.each([
    ['a cut Ogg', file('tone.ogg').subarray(0, -9), /cut short/],
    ['a cut MP3', file('tone.mp3').subarray(0, 1500), /cut short/],
    ['a cut WAV', wav(format(), data(100)).subarray(0, 99), /cut short/],
    [
      'two Ogg files in one',
      Buffer.concat([file('tone.ogg'), file('opus.ogg')]),
      /several streams/,
    ],
    ['an ADPCM WAV', wav(format(2), data(100)), /compressed WAV.*as PCM or Ogg/],
    ['an empty WAV', wav(format(), data(0)), /no sound/],
    ['a loop past the end', wav(format(), data(100), loop(100, 200)), /loop from frame 100/],
    ['16 minutes', wav(format(1, 1), data(960)), /16 minutes, and the most is 15/],
    ['text', Buffer.from('version 1\noid sha256:0'), /not an Ogg, MP3 or WAV/],
  ])('is refused with the cause: %s', (_, bytes, cause) => {
    expect(() => read(bytes)).toThrow(cause);
  });

  it.each(['marked.ogg', 'opus.ogg', 'tone.mp3'])(
    '%s fails in plain words wherever it is damaged',
    (name) => {
      const whole = file(name);
      for (let at = 0; at < 400; at++) {
        for (const bytes of [whole.subarray(0, at), Buffer.from(whole).fill(255, at, at + 1)]) {
          try {
            expect(read(bytes).frames).toBeGreaterThan(0);
          } catch (error) {
            expect(error.message).toMatch(/^Its? /);
          }
        }
      }
    },
  );
});
