import { suggestName } from '@arcade/loop/options';
import { expect, it } from 'vitest';

const NAMES = ['rows', 'cols', 'paddleSpeed', 'paddleWidth'];

it.each([
  ['a wrong letter', 'rowz', 'rows'],
  ['a lost first letter', 'ols', 'cols'],
  ['two more letters', 'xcolsx', 'cols'],
  ['two swapped letters', 'clos', 'cols'],
  ['other capitals', 'PADDLEWIDTH', 'paddleWidth'],
  ['three faults in a long name', 'padleSpid', 'paddleSpeed'],
  ['a tie', 'cows', 'rows'],
])('suggests a name after %s', (_, typed, meant) => {
  expect(suggestName(typed, NAMES)).toBe(`Did you mean "${meant}"?`);
});

it.each(['', 'xxcolsx', 'gravity'])('lists the names when none is like "%s"', (typed) => {
  expect(suggestName(typed, NAMES)).toBe('Use one of: rows, cols, paddleSpeed, paddleWidth.');
});
