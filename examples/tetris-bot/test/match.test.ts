import { expect, it } from 'vitest';
import { match } from '../src/match.ts';

it('plays a marathon to its end with both bots, and the attacker scores more', () => {
  const { flat, builtIn } = match(1);
  expect([flat.outcome, builtIn.outcome]).toEqual(['won', 'won']);
  expect(builtIn.score).toBeGreaterThan(flat.score);
});
