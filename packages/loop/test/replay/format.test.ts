import { readFileSync } from 'node:fs';
import { axis, createRandom, randomFraction, randomInt } from '@arcade/loop';
import {
  anyGame,
  decodeReplay,
  encodeReplay,
  replayLimits,
  verifyReplay,
} from '@arcade/loop/replay';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tug, tugDuel } from '../tug.ts';
import { forge, forgePayload, forgeText, record, refusalOf, times, varint } from './helpers.ts';

const { replay } = record(
  tugDuel.create({ length: 300, motto: 'ñ ✓ 🕹' }),
  times(300, (tick) => [((tick * tick) >> 9) & 3, axis((tick % 37) / 36, 0.5)]),
  4_000_000_000,
  [{ strength: 3 }, {}],
);
const text = encodeReplay(replay);
const link = `https://example.com/arcade/?from=chat#/replay/${text}`;
const header = (ticks: number) => ['tug', 1, {}, [], 7, ticks, [0], [null]];

describe('the replay format', () => {
  it('gives back what was encoded, for any inputs', () => {
    const input = fc.oneof(fc.nat(3), fc.nat(2 ** 30 - 1), fc.constant(2 ** 30 - 1));
    const game = tugDuel.create();
    fc.assert(
      fc.property(
        fc.array(fc.tuple(input, input), { maxLength: 80 }),
        fc.nat(2 ** 31),
        (ticks, seed) => {
          const { replay } = record(game, ticks, seed * 2 - Math.sign(seed));
          expect(decodeReplay(encodeReplay(replay))).toEqual(replay);
        },
      ),
      { seed: 1 },
    );
  });

  it('is URL-safe, and starts and ends with a letter or digit', () => {
    expect(text).toMatch(/^[a-z][\w-]+[a-f\d]$/);
    expect(encodeURIComponent(text)).toBe(text);
  });

  it('reads what another writer made from the documentation', () => {
    // Axis 1 goes 512, 510, 0 and axis 2 goes 0, 0, 1023: deltas −512, −2, −510 and 0, 0, −1.
    const columns = [
      [2, ...varint(300), 1],
      [0, 5, ...varint(512)],
      [1023, 3, 1019].flatMap(varint),
      [0, 0, 1],
    ];
    expect(decodeReplay(forge(header(303), ...columns)).inputs).toEqual([
      [512 << 10, 2, (510 << 10) | 5, 300, (1023 << 20) | 512, 1],
    ]);
  });

  it('reads an axis that is written as second-order deltas', () => {
    // Axis 1 goes 10, 22, 33, 1020: deltas 10, 12, 11, −37, and changes 10, 2, −1, −48.
    const secondOrder = [1024, 20, 4, 1, 95].flatMap(varint);
    expect(decodeReplay(forge(header(4), [1, 1, 1, 1], [], secondOrder, [])).inputs).toEqual([
      [10, 22, 33, 1020].flatMap((position) => [position << 10, 1]),
    ]);
    expect(refusalOf(forge(header(4), [1, 1, 1, 1], secondOrder, [], []))).toBe('damaged');
  });

  it('gives back a pointer that sweeps along both axes', () => {
    const sweep = times(900, (tick) => [axis(((tick * tick) / 9e4) % 1, 1 - (tick % 50) / 49)]);
    const { replay } = record(tug.create(), sweep);
    expect(decodeReplay(encodeReplay(replay))).toEqual(replay);
  });

  it('opens the sample of format 1', () => {
    const sample = readFileSync(new URL('../samples/format-1.replay', import.meta.url), 'utf8');
    expect(decodeReplay(sample)).toEqual(replay);
    expect(verifyReplay(sample, [tugDuel], anyGame).valid).toBe(true);
  });

  it('stores only the options that differ from the defaults, or all where none are known', () => {
    const game = tug.create({ length: 5 });
    expect(record(game, []).replay.options).toEqual({ length: 5 });
    expect(record({ ...game, defaults: undefined }, []).replay.options).toEqual({
      length: 5,
      motto: '',
    });
  });
});

describe('the size of three minutes of play', () => {
  const lengthOf = (inputs: number[]) =>
    encodeReplay(
      record(
        tug.create(),
        inputs.slice(0, 10_800).map((input) => [input]),
        4e9,
      ).replay,
    ).length;

  it.each([1, 2, 3])('is at most 2,500 characters at five presses a second (seed %i)', (seed) => {
    const random = createRandom(seed);
    const inputs = times(10_830, () => 0);
    // Seven keys, pressed at any moment and held for 50 to 200 ms, so that presses overlap.
    for (let press = 0; press < 900; press++) {
      const [start, key] = [press * 12 + randomInt(random, 12), 1 << randomInt(random, 7)];
      for (let held = 3 + randomInt(random, 10); held > 0; held--) inputs[start + held]! |= key;
    }
    expect(lengthOf(inputs)).toBeLessThanOrEqual(2500);
  });

  it.each([1, 2, 3])('is at most 7,000 with a pointer that rests a third (seed %i)', (seed) => {
    const random = createRandom(seed);
    const inputs: number[] = [];
    // Strokes to anywhere on the field, which speed up and slow down, with a trembling hand.
    for (let from = 0.5; inputs.length < 10_800;) {
      const [to, ticks] = [randomFraction(random), 20 + randomInt(random, 41)];
      for (let tick = 1; tick <= ticks; tick++) {
        const eased = (1 - Math.cos((Math.PI * tick) / ticks)) / 2;
        inputs.push(axis(from + (to - from) * eased + (randomFraction(random) - 0.5) / 400));
      }
      inputs.push(...times(ticks >> 1, () => inputs.at(-1)!));
      from = to;
    }
    expect(lengthOf(inputs)).toBeLessThanOrEqual(7000);
  });
});

describe('a replay as people paste it', () => {
  const wrap = (words: string, width: number, between: string) =>
    words.match(new RegExp(`.{1,${width}}`, 'g'))!.join(between);

  it.each(
    [text, link].flatMap((clean) => [
      clean,
      `\ufeff${clean}\r\n`,
      `\n\n  \t${clean}  \n\n`,
      `"${clean}"`,
      `'${clean}'`,
      `“${clean}”`,
      `<${clean}>`,
      `(${clean}).`,
      `${clean}.`,
      `_${clean}_`,
      clean.replace(/[_-]/g, '\\$&'),
      `\`\`\`\n${clean}\n\`\`\``,
      `My best game, 2026-12-25\r\n\r\n${clean}\r\nbeat that`,
      `Look: ${clean} - not bad!`,
      `[${clean}](${clean})`,
      `https://example.org/out?to=${encodeURIComponent(clean)}&utm=1`,
      `> ${wrap(clean, 40, '\r\n> ')}`,
      wrap(clean, 30, '\u200b'),
    ]),
  )('is the same replay (%#)', (pasted) => {
    expect(decodeReplay(pasted)).toEqual(replay);
  });

  it('may be wrapped at any width', () => {
    for (let width = 1; width <= 80; width++) {
      expect(decodeReplay(`<${wrap(link, width, '\r\n  ')}>.`)).toEqual(replay);
    }
  });

  it('is refused beside another, which would go unchecked', () => {
    const other = encodeReplay({ ...replay, seed: 1 });
    expect(() => decodeReplay(`${text}\n${other}\n`)).toThrow(/more than one replay/);
  });
});

describe('a bad replay', () => {
  it('is cut short wherever it is cut', () => {
    for (let length = 0; length < text.length; length++) {
      const cut = text.slice(0, length);
      expect(refusalOf(cut)).toBe('cut short');
      expect(refusalOf(`https://example.com/#/replay/${cut}\n`)).toBe('cut short');
    }
    expect(refusalOf(`"${text.slice(0, 60)}…".`)).toBe('cut short');
  });

  it('is refused whichever character changes, and is damaged after its prefix', () => {
    const prefixLength = /^rply1-\d+-/.exec(text)![0].length;
    for (let at = 0; at < text.length; at++) {
      for (const other of ['A', '7', '-', '_'].filter((each) => each !== text[at])) {
        const reason = refusalOf(text.slice(0, at) + other + text.slice(at + 1));
        if (at >= prefixLength) expect(reason).toBe('damaged');
        else expect(reason).toBeDefined();
      }
    }
    expect(refusalOf(`${text.slice(0, 50)}*${text.slice(51)}`)).toBe('damaged');
    expect(refusalOf(`${text}AAAA`)).toBe('damaged');
  });

  it('names a newer format, and words that are no replay', () => {
    expect(refusalOf(forgeText(Buffer.from('anything'), 4))).toBe('newer format');
    expect(() => decodeReplay('Dear diary')).toThrow(/damaged.*holds no replay/);
    expect(refusalOf(null as never)).toBe('damaged');
  });

  it.each([
    ['runs that fall short of the ticks', forge(header(10), [9], [], [], [])],
    ['runs that pass the ticks', forge(header(10), [9, 2], [], [], [])],
    ['a run of four billion ticks', forge(header(10), varint(2 ** 32 - 1), [], [], [])],
    ['an empty run', forge(header(10), [0, 10], [], [], [])],
    ['a column with too few entries', forge(header(10), [5, 5], [1], [], [])],
    ['a column with too many', forge(header(10), [5, 5], [1, 2, 3], [], [])],
    ['an eleventh button', forge(header(10), [10], varint(1024), [], [])],
    ['a missing column', forge(header(10), [10], [], [])],
    ['nine players', forge(header(0), ...times(36, () => []))],
    ['a header that is no JSON', forge('[', [], [], [], [])],
    ['a negative seed', forge(header(0).with(4, -1), [], [], [], [])],
    ['half a tick', forge(header(0.5), [], [], [], [])],
    ['an endless score', forge('["tug",1,{},[],7,0,[1e999],[null]]', [], [], [], [])],
    [
      'options nested 50,000 deep',
      forge(`["tug",1,${'['.repeat(5e4)}${']'.repeat(5e4)},[],7,0,[0],[null]]`),
    ],
    ['no payload', forgeText(Buffer.alloc(0))],
  ])('is damaged with %s, though its checksum is right', (_, forged) => {
    expect(refusalOf(forged)).toBe('damaged');
  });

  it('is too large past twelve hours, 8 MiB or 256 KiB of options', () => {
    const idle = (ticks: number) => forge(header(ticks), varint(ticks), [], [], []);
    expect(refusalOf(idle(12 * 3600 * 60))).toBeUndefined();
    expect(refusalOf(idle(12 * 3600 * 60 + 1))).toBe('too large');
    expect(refusalOf(forge(header(1e15), [], [], [], []))).toBe('too large');
    expect(refusalOf(text.padEnd(8 * 1024 * 1024))).toBeUndefined();
    expect(refusalOf(text.padEnd(8 * 1024 * 1024 + 1))).toBe('too large');
    const large = ['tug', 1, 'x'.repeat(300_000), [], 7, 0, [0], [null]];
    expect(refusalOf(forge(large, [], [], [], []))).toBe('too large');
  });

  it.each([
    [{ ticks: replayLimits.ticks + 1 }, 'twelve hours'],
    [{ options: 'x'.repeat(300_000) }, '256 KiB'],
    [{ settings: [JSON.parse('['.repeat(33) + ']'.repeat(33))] }, 'nested too deeply'],
    [{ inputs: [Array(2 * 5_184_001)] }, 'change too often'],
    [{ scores: [NaN] }, 'its scores are NaN'],
  ])('is not written if it could not be read (%#)', (change, message) => {
    expect(() => encodeReplay({ ...replay, ...change })).toThrow(message);
  });

  it('is too large where more players than two change their input in each tick of twelve hours', () => {
    const player = [new Uint8Array(replayLimits.ticks).fill(1), [], [], []];
    expect(refusalOf(forge(header(replayLimits.ticks), ...player, ...player, ...player))).toBe(
      'too large',
    );
  });

  it.each(['a ', '\u200b', 'rply1-1'])('is refused when it is 8 MiB of %j', (filling) => {
    const flood = filling.repeat(Math.floor(replayLimits.characters / filling.length));
    expect(refusalOf(flood)).toMatch(/damaged|cut short/);
  });

  it('stops inflating a section that would grow a thousandfold', () => {
    const bomb = forge(header(100_000), new Uint8Array(64_000_000).fill(1), [], [], []);
    const before = process.memoryUsage().arrayBuffers;
    expect(refusalOf(bomb)).toBe('damaged');
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(32_000_000);
  });

  it('gives a replay or our own error after any mutation, with the checksum corrected or not', () => {
    const random = createRandom(4);
    function mutate(original: Uint8Array | number[]) {
      const bytes = [...original];
      for (let left = 1 + randomInt(random, 3); left > 0; left--) {
        const added = times(randomInt(random, 3), () => randomInt(random, 256));
        bytes.splice(randomInt(random, bytes.length), randomInt(random, 3), ...added);
      }
      return Buffer.from(bytes);
    }
    const head = JSON.stringify(['tug', 1, { length: 9 }, [{ strength: 2 }], 7, 9, [8], ['won']]);
    const columns = [[2, 3, 4], [0, 2, 1], [4, 1, 9], []];
    const reasons = new Set<unknown>();
    for (let round = 0; round < 600; round++) {
      for (const mutant of [
        mutate(Buffer.from(link)).toString(),
        forgeText(mutate(forgePayload(head, ...columns))),
        forge(mutate(Buffer.from(head)).toString(), ...columns),
        forge(head, ...columns.with(round % 4, [...mutate(columns[round % 4]!)])),
      ]) {
        refusalOf(mutant);
        const verdict = verifyReplay(mutant, [tug], anyGame);
        reasons.add(verdict.valid || verdict.reason);
      }
    }
    expect(reasons).not.toContain('game failed');
    expect([...reasons]).toEqual(
      expect.arrayContaining([true, 'damaged', 'cut short', 'bad options', 'claim does not match']),
    );
  });
});
