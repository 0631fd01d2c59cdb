import { createWorld } from '@arcade/physics';
import { expect, it } from 'vitest';

it('refuses an option that a world does not have', () => {
  expect(() => createWorld({ gravity: 1 })).toThrow('no option "gravity". Use gravityX, gravityY');
});
