import { anyGame, verifyReplay } from '@arcade/loop/replay';
import { createPeer, type PeerConfig } from '@arcade/loop/rollback';
import { describe, expect, it } from 'vitest';
import { tug, tugDuel, type Tug, type TugEvent } from '../tug.ts';
import { endless, match, phases, withChecksum } from './helpers.ts';

describe('the handshake', () => {
  // Saved rooms hold these. The values are those of an earlier release.
  it('keeps the digests of options', () => {
    const options = {
      lives: 3,
      speed: -0.1,
      name: 'Ñ😀',
      x: { b: [null, true, false], a: 2 ** 40 },
    };
    const sent: Uint8Array[] = [];
    const send = (bytes) => sent.push(bytes);
    createPeer({ game: { ...endless, options }, seed: 1, player: 0, send }).tick(0);
    expect(Buffer.from(sent[0]).toString()).toContain(
      '[-1256090993,802890085,957375865,-128059926]',
    );
  });

  it('brings each player’s settings to both sides and into the replay', () => {
    const game = tugDuel.create({ length: 60 });
    const config = (player: number) => (player === 1 ? { settings: { strength: 5 } } : {});
    for (const { peer } of match({ game, config, input: () => 1, network: { loss: 0.5 } }).run(3)) {
      expect(peer.replay().settings).toEqual([{}, { strength: 5 }]);
      expect(verifyReplay(peer.replay(), [tugDuel], anyGame)).toMatchObject({
        status: { scores: [120, 600] },
      });
    }
  });

  it.each<[string, Partial<PeerConfig<Tug, TugEvent>>, RegExp]>([
    ['other game', { game: { ...endless, id: 'tug-war' } }, /tug-war/],
    ['other revision', { game: tugDuel.create({}, 1) }, /revision . of tug-duel/],
    ['other options', { game: tugDuel.create({ motto: 'heave' }) }, /"motto"/],
    [
      'other options',
      { game: { ...endless, options: { ...(endless.options as object), wind: 1 } } },
      /option/,
    ],
    ['other seed', { seed: 2 }, /seed/],
    ['same player', { player: 0 }, /player 0/],
    [
      'bad settings',
      { game: { ...endless, init: (seed) => endless.init(seed) }, settings: { strength: 99 } },
      /settings/,
    ],
  ])('refuses by the name "%s", on both sides', (reason, remoteConfig, message) => {
    const sides = match({
      network: { delay: 50, loss: 0.3 },
      config: (player) => (player ? remoteConfig : {}),
    }).run(2);
    for (const { peer } of sides) {
      expect(peer).toMatchObject({
        phase: 'refused',
        confirmedTick: 0,
        failure: { reason, message: expect.stringMatching(message) },
      });
    }
  });

  it('refuses other maps, unless a side names none', () => {
    const play = (...digests) => {
      const assets = digests.map((digest) => digest && { digest, digestOf: () => 0 });
      return match({ config: (player) => ({ game: { ...endless, assets: assets[player] } }) }).run(
        1,
      );
    };
    for (const { peer } of play(1, 2)) expect(peer.failure?.message).toContain('other maps');
    expect(phases(play(1, 1))).toEqual(['playing', 'playing']);
    expect(phases(play(1, undefined))).toEqual(['playing', 'playing']);
  });

  it('refuses two who are both player 1', () => {
    const sides = match({ config: () => ({ player: 1 }) }).run(1);
    for (const { peer } of sides) expect(peer.failure?.reason).toBe('same player');
  });

  it('refuses another version of the protocol', () => {
    const peer = createPeer({ game: endless, seed: 1, player: 0, send() {} });
    peer.receive(withChecksum([16, 1, 2]));
    expect(peer.failure).toMatchObject({ reason: 'other version' });
  });

  it('takes options in any order of keys', () => {
    const reversed = {
      ...endless,
      options: Object.fromEntries(Object.entries(endless.options!).reverse()),
    };
    expect(
      phases(match({ config: (player) => (player ? { game: reversed } : {}) }).run(1)),
    ).toEqual(['playing', 'playing']);
  });

  it.each<[Partial<PeerConfig<Tug, TugEvent>>, RegExp]>([
    [{ game: tug.create() }, /2 players/],
    [{ player: 2 }, /player must/],
    [{ seed: -1 }, /seed must/],
    [{ inputDelay: 1.5 }, /inputDelay must/],
    [{ window: 0 }, /window must/],
    [{ timeout: NaN }, /timeout must/],
    [{ settings: { strength: 0 } }, /"strength"/],
    [{ settings: 'x'.repeat(20_000) }, /16 KiB/],
  ])('does not start with a bad config (%#)', (change, message) => {
    expect(() => createPeer({ game: endless, seed: 1, player: 0, send() {}, ...change })).toThrow(
      message,
    );
  });
});
