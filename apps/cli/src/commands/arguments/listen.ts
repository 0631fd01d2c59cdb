import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { UsageError } from '../../errors.ts';
import { print, warn } from '../../output.ts';
import { readCount } from './numbers.ts';

/** Where a server is to listen. */
export interface AddressFlags {
  port: string;
  host: string;
}

export function readAddress(flags: AddressFlags): { host: string; port: number } {
  const port = readCount('--port', flags.port, 0, 65_535)!;
  if (flags.host.trim() === '')
    throw new UsageError('--host is empty. Name an address, such as 0.0.0.0.');
  return { host: flags.host, port };
}

export async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const other = 'Choose another with --port, or --port 0 for any free one.';
    if (code === 'EADDRINUSE')
      throw new UsageError(`Port ${port} is already in use. ${other}`, { cause });
    if (code === 'EACCES')
      throw new UsageError(
        `Port ${port} needs a permission that this user does not have. ${other}`,
        { cause },
      );
    throw new UsageError(
      `Cannot listen on ${host} (${code}). Give --host an address of this machine.`,
      { cause },
    );
  }
}

/** The server's address. One that listens everywhere has loopback first, and then the others. */
export function linksTo(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  const external = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map((each) => each.address);
  const hosts = address === '0.0.0.0' || address === '::' ? ['127.0.0.1', ...external] : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}

/** Only the first goes to standard output, so that a script can read it. */
export function printLinks(server: Server): void {
  const [first, ...others] = linksTo(server);
  print(first);
  for (const link of others) warn(`On your network: ${link}`);
}
