// A packet is a kind, a body, and a CRC-32 of both. Numbers are varints.
//
//   0 hello      the protocol's version, then JSON
//   1 update     sender, clock, echo, tick, lag, inputs, hashes
//   2 farewell   sender, reason, tick
//
// `sender` stands for the match and the player, so that a late packet of another match is dropped.
// Inputs and hashes are each a batch: received, first, count, and each value XOR the one before.

import { strFromU8, strToU8 } from 'fflate';
import {
  createReader,
  isSpent,
  readBytes,
  readVarint,
  writeVarint,
  type Reader,
} from '../bytes.ts';
import { crc32 } from '../crc32.ts';
import { isInput } from '../input.ts';
import { MOST_IN_BATCH, type Batch } from './stream.ts';

export const VERSION = 1;
export const MOST_BYTES = 16_384;
const CHECKSUM_BYTES = 4;
const KINDS = ['hello', 'update', 'farewell'] as const;
const FAREWELLS = ['desync', 'timed out', 'bad settings'] as const;

/** What a peer says about time, in its own ticks. */
export interface Timing {
  /** How often the sender's `tick` has been called. */
  clock: number;
  /** The receiver's newest clock plus the ticks since it came; 0 before the first. */
  echo: number;
  /** The tick that the sender has predicted up to. */
  tick: number;
  /** How far behind that the receiver's tick was, when its last update came. */
  lag: number;
}

export type Packet =
  | { kind: 'hello'; version: number; json: string }
  | { kind: 'update'; sender: number; timing: Timing; inputs: Batch; hashes: Batch }
  | { kind: 'farewell'; sender: number; reason: (typeof FAREWELLS)[number]; tick: number };

export function writePacket(packet: Packet): Uint8Array {
  const body = [KINDS.indexOf(packet.kind)];
  const write = (...values: number[]): void => values.forEach((value) => writeVarint(body, value));
  if (packet.kind === 'hello') {
    write(packet.version);
    for (const byte of strToU8(packet.json)) body.push(byte);
  } else if (packet.kind === 'farewell') {
    write(packet.sender, FAREWELLS.indexOf(packet.reason), packet.tick);
  } else {
    const { clock, echo, tick, lag } = packet.timing;
    write(packet.sender, clock, echo, tick, lag);
    for (const { received, first, values } of [packet.inputs, packet.hashes]) {
      write(
        received,
        first,
        values.length,
        ...values.map((value, at) => value ^ (values[at - 1] ?? 0)),
      );
    }
  }
  const bytes = new Uint8Array(body.length + CHECKSUM_BYTES);
  bytes.set(body);
  const checksum = crc32(bytes, body.length);
  for (let at = 0; at < CHECKSUM_BYTES; at++) bytes[body.length + at] = checksum >>> (8 * at);
  return bytes;
}

/** The packet in these bytes, or `undefined` for any that a peer would not send. */
export function readPacket(bytes: Uint8Array): Packet | undefined {
  const end = bytes.length - CHECKSUM_BYTES;
  if (end < 1 || bytes.length > MOST_BYTES) return undefined;
  const checksum = crc32(bytes, end);
  for (let at = 0; at < CHECKSUM_BYTES; at++) {
    if (bytes[end + at] !== ((checksum >>> (8 * at)) & 255)) return undefined;
  }
  const reader = createReader(bytes.subarray(0, end));
  const packet = readBody(reader);
  return isSpent(reader) ? packet : undefined;
}

function readBody(reader: Reader): Packet | undefined {
  const read = (): number => readVarint(reader);
  const kind = KINDS[read()];
  if (kind === 'hello') {
    const version = read();
    return { kind, version, json: strFromU8(readBytes(reader, reader.bytes.length - reader.at)) };
  }
  const sender = read();
  if (kind === 'farewell') {
    const reason = FAREWELLS[read()];
    return reason && { kind, sender, reason, tick: read() };
  }
  const timing = { clock: read(), echo: read(), tick: read(), lag: read() | 0 };
  const [inputs, hashes] = [readBatch(reader), readBatch(reader)];
  return kind && inputs && hashes && inputs.values.every(isInput)
    ? { kind, sender, timing, inputs, hashes }
    : undefined;
}

function readBatch(reader: Reader): Batch | undefined {
  const [received, first, count] = [readVarint(reader), readVarint(reader), readVarint(reader)];
  if (count > MOST_IN_BATCH) return undefined;
  const values: number[] = [];
  for (let value = 0; values.length < count;) values.push((value ^= readVarint(reader)));
  return { received, first, values };
}
