import { isInput } from '../input.ts';
import { COLUMNS, readColumns, writeColumns } from './columns.ts';
import { seal, unseal } from './envelope.ts';
import { checkHeader, readHeader, writeHeader } from './header.ts';
import { malformed } from './refusal.ts';
import { MOST_PLAYERS, type Header, type Replay } from './replay.ts';
import { joinSections, splitSections } from './sections.ts';

/** A replay as URL-safe text, for a link or a file. Encoding does not verify it. */
export function encodeReplay(replay: Replay): string {
  return seal(joinSections([writeHeader(replay), ...replay.inputs.flatMap(writeColumns)]));
}

/**
 * The replay in a text, a file's content or a link, as people paste them: line wraps and whatever
 * stands around it do not count. Decoding does not verify its claim.
 *
 * @throws ReplayError that names the cause, and nothing else.
 */
export function decodeReplay(text: string): Replay {
  const { header, readInputs } = openText(text);
  return { ...header, inputs: readInputs() };
}

/** A replay of which only the header has been checked. */
export interface Opened {
  header: Header;
  players: number;
  readInputs: () => number[][];
}

/** Checks a stranger's replay in two steps, whether it came as text or as data. */
export function openReplay(source: string | Replay): Opened {
  return typeof source === 'string' ? openText(source) : openData(source);
}

function openText(text: string): Opened {
  if (typeof text !== 'string') throw malformed('it is not text');
  const [first, ...columns] = splitSections(unseal(text), 1 + MOST_PLAYERS * COLUMNS);
  if (!first || columns.length % COLUMNS !== 0) throw malformed('a section is missing');
  const header = readHeader(first);
  const readInputs = (): number[][] => readColumns(columns, header.ticks);
  return { header, players: columns.length / COLUMNS, readInputs };
}

function openData(replay: Replay): Opened {
  const header = checkHeader(replay);
  const { inputs } = replay;
  if (!Array.isArray(inputs)) throw malformed('it has no valid "inputs"');
  function readInputs(): number[][] {
    if (inputs.every((runs) => Array.isArray(runs) && ticksOf(runs) === header.ticks))
      return inputs;
    throw malformed('its inputs do not add up to its ticks');
  }
  return { header, players: inputs.length, readInputs };
}

function ticksOf(runs: readonly number[]): number {
  let ticks = 0;
  for (let at = 0; at < runs.length; at += 2) {
    const length = runs[at + 1];
    if (!isInput(runs[at]) || !Number.isInteger(length) || length! < 1) return NaN;
    ticks += length!;
  }
  return ticks;
}
