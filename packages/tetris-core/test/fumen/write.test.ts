import { parseBoard } from '@arcade/tetris-core';
import { fumenFromPages, pagesFromFumen } from '@arcade/tetris-core/fumen';
import fc from 'fast-check';
import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import { expect, it } from 'vitest';

const ROTATIONS = ['spawn', 'right', 'reverse', 'left'];
const empty = parseBoard([]);

const row = fc.string({ unit: fc.constantFrom(...'..IOTSZJLX'), minLength: 10, maxLength: 10 });
const page = fc.record({
  rows: fc.oneof(fc.constant([]), fc.array(row, { maxLength: 23, size: 'max' })),
  operation: fc.option(
    fc
      .record({
        type: fc.constantFrom(...'IOTSZJL'),
        rotation: fc.constantFrom(...ROTATIONS),
        x: fc.integer({ min: 0, max: 9 }),
        y: fc.integer({ min: 0, max: 22 }),
      })
      .filter((operation) =>
        Mino.from(operation)
          .positions()
          .every(({ x, y }) => x >= 0 && x < 10 && y >= 0 && y < 23),
      ),
    { nil: undefined, freq: 2 },
  ),
  comment: fc.oneof(fc.constant(''), fc.string({ unit: 'grapheme', maxLength: 9 })),
});

it('writes the same text as tetris-fumen', () => {
  fc.assert(
    fc.property(fc.array(page, { minLength: 1, maxLength: 6 }), (pages) => {
      const ours = pages.map(({ rows, operation, comment }) => ({
        board: parseBoard(rows),
        piece: operation && {
          name: operation.type,
          facing: ROTATIONS.indexOf(operation.rotation),
          cells: Mino.from(operation).positions(),
        },
        comment,
      }));
      const theirs = pages.map(({ rows, ...rest }) => ({
        field: Field.create(rows.join('').replaceAll('.', '_')),
        ...rest,
      }));
      expect(fumenFromPages(ours)).toBe(encoder.encode(theirs));
    }),
    { seed: 1, numRuns: 60 },
  );
});

it.each([1, 12, 13, 14, 64, 65, 130])('writes %i equal pages as tetris-fumen does', (length) => {
  expect(fumenFromPages(Array.from({ length }, () => ({ board: empty })))).toBe(
    encoder.encode(Array.from({ length }, () => ({}))),
  );
});

it('writes the pages of a quiz back as they were read', () => {
  const text = encoder.encode([
    { comment: '#Q=[T](O)ISZ', operation: { type: 'T', rotation: 'spawn', x: 1, y: 0 } },
    { operation: { type: 'I', rotation: 'spawn', x: 7, y: 0 } },
    {},
  ]);
  expect(fumenFromPages(pagesFromFumen(text))).toBe(text);
});

it('keeps a comment on the pages that have none', () => {
  const text = fumenFromPages([{ board: empty, comment: 'PCO' }, { board: empty }]);
  expect(decoder.decode(text).map(({ comment }) => comment)).toEqual(['PCO', 'PCO']);
});

it('cuts a long comment between two characters', () => {
  const [{ comment }] = decoder.decode(
    fumenFromPages([{ board: empty, comment: 'テ'.repeat(700) }]),
  );
  // Each takes 6 of the 4,095 places.
  expect(comment).toBe('テ'.repeat(682));
});
