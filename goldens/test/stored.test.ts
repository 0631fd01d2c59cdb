import { cartridges } from '@arcade/games';
import { anyGame, createPlayer, decodeReplay, verifyReplay } from '@arcade/loop/replay';
import { createMatch, createRoom, secretsFor } from '@arcade/online';
import {
  changesFor,
  decodeSaves,
  decodeScores,
  decodeSettings,
  readChallenge,
} from '@arcade/shell';
import { decodeIdentity, decodePlayer, readCrashReport } from '@arcade/shell';
import { checkProgress, decodeProgress, exportedProgress, levelStates } from '@arcade/shell';
import { raceAgainst, readRaceLink } from '@arcade/shell';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { latestReplay, readReplayText } from '../../apps/cli/src/storage/replays.ts';
import { readSaves } from '../../apps/cli/src/storage/saves.ts';
import { currentSettings, storedChanges } from '../../apps/cli/src/storage/settings.ts';
import { readScores } from '../../apps/cli/src/storage/scores.ts';
import { readRoute } from '../../apps/web/src/state/route.ts';
import { draftsFormat } from '../../apps/web/src/storage/drafts.ts';
import { createVirtualSocket } from '../../packages/online/src/webrtc/virtual-socket.ts';
import { cartridgeOf, pathOf, readText } from './data.ts';

const sample = (name: string) => readText(`samples/${name}`);
const tetris = cartridgeOf('tetris');

describe('version 1 opens for good:', () => {
  it('a replay', () => {
    expect(verifyReplay(sample('tetris.replay'), cartridges, anyGame)).toMatchObject({
      valid: true,
      replay: { seed: 7 },
      status: { over: true, scores: [198] },
    });
  });

  it('a crash report', () => {
    expect(readCrashReport(sample('crash-1.replay'))).toMatchObject({
      tick: 41,
      view: { language: 'es', looks: { ball: '#ff0000' }, hints: false, player: 0 },
      bots: { seats: [1], since: 0 },
      replay: { id: 'pong-duel', seed: 7, ticks: 40 },
    });
  });

  it('settings', () => {
    const settings = decodeSettings(sample('settings-1.json'));
    expect(settings).toMatchObject({ language: 'es', muted: true, colorBlind: true });
    expect(settings.keymaps).toEqual({ alone: { left: ['KeyJ'] } });
    const parts = ['options', 'settings', 'looks'] as const;
    expect(parts.map((part) => changesFor(settings, tetris, part))).toEqual([
      { cols: 12 },
      { das: 7 },
      { cellSize: 24, pieceI: '#ff0000' },
    ]);
  });

  it('settings with volumes', () => {
    const settings = decodeSettings(sample('settings-1-volumes.json'));
    expect(settings).toMatchObject({ muted: false, musicVolume: 0.35, effectsVolume: 0.8 });
  });

  it('saves', () => {
    const [save] = decodeSaves(sample('saves-1.json')).saves;
    expect(save).toMatchObject({ id: 'tetris', help: 'hints', played: expect.any(Number) });
    expect(verifyReplay(save.replay, cartridges, anyGame)).toMatchObject({
      valid: true,
      status: { over: false },
    });
  });

  it('drafts', () => {
    expect(draftsFormat.decode(sample('drafts-1.json'))).toEqual({
      'options breakout-levels': { levels: { text: '[Two]\nR?', inUse: '[ONE]\nRR' } },
    });
  });

  it('scores', () => {
    const [{ replay, value }] = decodeScores(sample('scores-1.json'));
    expect(verifyReplay(replay, cartridges, anyGame)).toMatchObject({
      status: { over: true, scores: [value] },
    });
  });

  it("a player's secret and unsent scores, and an export with that secret", () => {
    const identity = { secret: '0123456789abcdef0123456789abcdef', name: 'Ada' };
    const { unsent, ...player } = decodePlayer(sample('player-1.json'));
    expect(player).toEqual({ identity, server: 'https://example.com/' });
    expect(verifyReplay(unsent[0].replay, cartridges, anyGame).status.scores).toEqual([198]);
    const exported = sample('scores-1-identity.json');
    expect([decodeIdentity(exported), decodeScores(exported).length]).toEqual([identity, 1]);
  });

  it('progress in levels, also in an export', () => {
    const versus = cartridgeOf('tetris-versus');
    const progress = decodeProgress(sample('progress-1.json'));
    expect(exportedProgress(sample('scores-1-progress.json'))).toEqual(progress);
    expect(levelStates(versus, progress)[0]).toMatchObject({ won: true, best: { value: 560 } });
    const check = checkProgress(progress[0], versus);
    let step;
    while (!(step = check.next()).done);
    expect(step.value).toBe(progress[0]);
  });

  it('a link to a race, and a save of that race', () => {
    const link = sample('race-1.txt').trim();
    expect(readRoute(new URL(link).hash).page).toBe('race');
    const { cartridge, challenge } = raceAgainst(readRaceLink(link), cartridges);
    expect([cartridge.id, challenge.seed, challenge.rival.name]).toEqual([
      'tetris-sprint',
      1,
      'Ada Ñ',
    ]);
    expect(decodeSaves(sample('saves-2-rival.json')).saves[0].rival).toEqual(challenge.rival);
  });

  it('a challenge link', () => {
    const route = readRoute(new URL(sample('challenge-1.txt')).hash);
    expect(route.id).toBe('tetris');
    expect(readChallenge(route.query)).toEqual({ seed: 7, revision: 1, options: { cols: 12 } });
  });

  it.each([1, 2])('a room %i with its match, and the secrets of its seats', async (version) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const room = createRoom({ saved: sample(`room-${version}.json`) });
    onTestFinished(room.close);
    function connect() {
      const { socket, open, inbound } = createVirtualSocket();
      open(room.connect(inbound));
      return socket;
    }
    const code = '55872d7a29a78f439bf164d3';
    const [bea, ana] = secretsFor(sample('seats-1.json'), code).map((secret) =>
      createMatch(cartridgeOf('pong-quad'), { connect, room: code, secret, name: 'New' }),
    );
    for (let tick = 0; tick < 300; tick++) {
      await vi.advanceTimersByTimeAsync(1000 / 60);
      for (const match of [ana, bea]) match.update();
    }
    expect(ana).toMatchObject({ phase: 'playing', player: 0, game: { options: { lives: 2 } } });
    // Bea came back first, so she was told the stored name of Ana.
    expect(bea).toMatchObject({ player: 1, names: ['Ana', 'New', 'Bot 3', 'Bot 4'] });

    // What Ana had confirmed when the room was saved is how the match begins.
    const before = decodeReplay(sample('room-1.replay'));
    const [then, now] = [before, ana.replay()].map((replay) => createPlayer(ana.game, replay));
    for (const player of [then, now]) player.seek(before.ticks);
    expect(ana.replay().ticks).toBeGreaterThan(before.ticks);
    expect(now.state).toEqual(then.state);
  });

  it("the terminal app's settings and saves", () => {
    vi.stubEnv('ARCADE_HOME', fileURLToPath(pathOf('samples/home-2')));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(currentSettings().keymaps).toEqual({ alone: { left: ['KeyJ'] } });
    expect(storedChanges(tetris, 'settings')).toEqual({ das: 7 });
    const { saves, problems } = readSaves(tetris);
    expect([saves.length, problems]).toEqual([1, []]);
    expect(verifyReplay(saves[0].replay, cartridges, anyGame)).toMatchObject({
      valid: true,
      status: { over: false, scores: [70] },
    });
  });

  it('the folder of the terminal app', async () => {
    vi.stubEnv('ARCADE_HOME', fileURLToPath(pathOf('samples/home-1')));
    onTestFinished(() => void vi.unstubAllEnvs());
    const { results, problems } = readScores(tetris);
    expect([results.length, problems]).toEqual([1, []]);
    for (const text of [results[0].replay, await readReplayText(latestReplay())]) {
      expect(verifyReplay(text, cartridges, anyGame)).toMatchObject({
        valid: true,
        status: { scores: [results[0].value] },
      });
    }
  });
});

describe('version 2 opens for good:', () => {
  it('saves', () => {
    expect(decodeSaves(sample('saves-2.json')).saves).toMatchObject([
      { id: 'tetris', help: 'replay', takenOverAt: 10, played: 20, restarted: true },
    ]);
  });

  it('a challenge link', () => {
    const route = readRoute(new URL(sample('challenge-2.txt')).hash);
    expect(route.id).toBe('tetris');
    expect(readChallenge(route.query)).toEqual({ seed: 7, revision: 1, options: { cols: 12 } });
  });
});

it.each([
  ['saves-2.json', decodeSaves],
  ['progress-1.json', decodeProgress],
  ['player-1.json', decodePlayer],
  ['crash-1.replay', readCrashReport],
  ['room-2.json', (saved) => createRoom({ saved })],
])('a newer version of %s is refused by name', (name, open) => {
  const newer = sample(name).replace(/"version": ?\d/, '"version":9');
  expect(() => open(newer)).toThrow('from a newer Arcade (version 9)');
});
