import type { Sample } from '@arcade/loop/cartridge';

/** What the headers of a sound file say. */
export type SoundFacts = Pick<Sample, 'rate' | 'frames' | 'padding' | 'loop'>;

export function cutShort(): Error {
  return new Error('It is cut short or damaged. Export or copy it again.');
}
