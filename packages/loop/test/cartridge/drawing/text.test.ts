import { expect, it } from 'vitest';
import { wrapText } from '../../../src/cartridge/index.ts';

const letters = (line) => [...new Intl.Segmenter().segment(line)].length;

it.each([
  ['one two three', 7, ['one two', 'three']],
  ['one two three', 6, ['one', 'two', 'three']],
  ['one  two', Infinity, ['one  two']],
  ['one\r\n\ntwo three', 5, ['one', '', 'two', 'three']],
  ['  in two', 5, ['  in', 'two']],
  ['10\u00a0km away', 6, ['10\u00a0km', 'away']],
  ['abcdefgh i', 3, ['abc', 'def', 'gh', 'i']],
  ['日本語の文章', 4, ['日本語の', '文章']],
  ['e\u0301👩🏽‍🚀👍🏽', 1, ['e\u0301', '👩🏽‍🚀', '👍🏽']],
  ['ab', 0, ['a', 'b']],
  ['', 5, ['']],
])('wraps %j at %d letters', (text, width, lines) => {
  expect(wrapText(text, width, letters)).toEqual(lines);
});
