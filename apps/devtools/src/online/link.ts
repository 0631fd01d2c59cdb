import { randomFraction, type Random } from '@arcade/loop';

/** How bad the network is. It may change at any time. */
export interface Conditions {
  /** The round trip between a player and the hub, in milliseconds. */
  delay: number;
  /** The share of the packets that are lost, from 0 to 1. */
  loss: number;
}

/** The time of a packet varies by this share, so that some overtake others. */
const JITTER = 0.2;

/** One direction of a simulated connection. Times are in milliseconds. */
export class Link {
  readonly #conditions: Conditions;
  readonly #random: Random;
  #packets: { arrival: number; bytes: Uint8Array }[] = [];

  constructor(conditions: Conditions, random: Random) {
    this.#conditions = conditions;
    this.#random = random;
  }

  send(bytes: Uint8Array, time: number): void {
    const { delay, loss } = this.#conditions;
    if (randomFraction(this.#random) < loss) return;
    const spread = 1 + JITTER * (2 * randomFraction(this.#random) - 1);
    this.#packets.push({ arrival: time + (delay / 2) * spread, bytes });
  }

  /** Takes the packets that have arrived by now. */
  receive(time: number): Uint8Array[] {
    const arrived = this.#packets.filter(({ arrival }) => arrival <= time);
    this.#packets = this.#packets.filter(({ arrival }) => arrival > time);
    return arrived.sort((one, other) => one.arrival - other.arrival).map(({ bytes }) => bytes);
  }
}
