import type { Socket } from '../room/protocol.ts';
import type { DirectServers, Swarm } from './swarm.ts';

export type { DirectServers, Swarm };

/** The way to a room that one of the browsers has. */
export interface DirectRoom {
  readonly room: string;
  readonly isOwner: boolean;
  connect(): Socket;
  /** Ends a guest's connections. An owner's room stays open unless `isFinal`. */
  close(isFinal: boolean): void;
}

/** This is the first moment at which any public server is contacted. */
export async function joinSwarm(room: string, servers: DirectServers): Promise<Swarm> {
  const { createSwarm } = await import('./swarm.ts');
  return createSwarm(room, servers);
}
