/**
 * Online play with rollback for any game for two, over WebSocket, WebRTC or a test's queue.
 *
 * @example
 * ```ts
 * import { cartridges } from '@arcade/games';
 * import { createPeer, type Peer } from '@arcade/loop/rollback';
 *
 * const game = cartridges.find(({ id }) => id === 'pong-duel')!.create();
 * const peers: Peer[] = [0, 1].map((player) =>
 *   createPeer({ game, seed: 7, player, send: (bytes) => peers[1 - player]!.receive(bytes) }),
 * );
 * for (let tick = 0; tick < 600; tick++) for (const peer of peers) peer.tick(0);
 * console.log(peers[0]!.phase, peers[0]!.status.scores);
 * ```
 *
 * @packageDocumentation
 */
export type { PeerConfig } from './config.ts';
export { createPeer } from './create-peer.ts';
export type { Failure, FailureReason } from './failure.ts';
export type { Peer, Phase } from './peer.ts';
