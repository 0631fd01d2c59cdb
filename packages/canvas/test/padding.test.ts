import { expect, it } from 'vitest';
import { trueRange } from '../src/audio/padding.ts';

const silence = (length: number) => [new Float32Array(length)];
const mp3 = { frames: 5000, padding: { start: 1105, end: 807 } };

it.each([
  ['both ends', 5000, [0, 5000]],
  ['the start alone', 5807, [0, 5000]],
  ['neither end', 6912, [1105, 6105]],
])('finds the sound in an MP3 of which the decoder cut %s', (_, length, range) => {
  expect(trueRange(mp3, silence(length))).toEqual(range);
});

it('cuts what a decoder adds after the last frame of an Ogg file', () => {
  expect(trueRange({ frames: 5000 }, silence(5120))).toEqual([0, 5000]);
});

it('listens for the padding of an MP3 that does not state it, in either channel', () => {
  const right = new Float32Array(9000).fill(0.001).fill(0.5, 1105, 8200);
  const channels = [new Float32Array(9000), right];
  expect(trueRange({ frames: 9000, padding: 'unknown' }, channels)).toEqual([1105, 8200]);
  expect(trueRange({ frames: 9000, padding: 'unknown' }, silence(9000))).toEqual([0, 9000]);
});
