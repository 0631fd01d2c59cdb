import { UsageError } from '../../errors.ts';

export const HTTP = /^https?:$/;
export const DEFAULT_PORT = 8420;
/** `arcade dev` has its own, so that it can run beside `arcade serve`. */
export const DEV_PORT = 8421;

/** An address as people type it, such as `192.168.1.20:8420`, with the `http://` that it stands for. */
export function withProtocol(typed: string): string {
  const address = typed.trim();
  const isBare = /^(localhost|[\w-]+(\.[\w-]+)+|\[[\da-f:]+\]|[\w-]+(?=:\d))(:\d+)?([/#]|$)/i.test(
    address,
  );
  return isBare ? `http://${address}` : address;
}

export function hasProtocol(address: string, protocol: RegExp): boolean {
  return protocol.test(URL.parse(address)?.protocol ?? '');
}

/** @throws UsageError that names the first value of a flag which has another protocol. */
export function checkAddresses(
  flag: string,
  given: string | string[] | undefined,
  protocol: RegExp,
  example: string,
  noun = 'an address',
): void {
  const bad = [given ?? []].flat().find((each) => !hasProtocol(each, protocol));
  if (bad !== undefined) {
    throw new UsageError(`${flag} takes ${noun} such as ${example}, not "${bad}".`);
  }
}
