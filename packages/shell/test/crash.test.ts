import { button, defineCartridge, defineRules } from '@arcade/loop/cartridge';
import { color } from '@arcade/loop/options';
import { anyGame, decodeReplay, verifyReplay } from '@arcade/loop/replay';
import { crashReportOf, createRound, createView, encodeCrashReport } from '@arcade/shell';
import { readCrashReport, reproduceCrash, type Round } from '@arcade/shell';
import { expect, it } from 'vitest';

const controls = { fire: button() };

/** Counts ticks, and the named part throws once the first player has fired three times. */
function gameThatFailsIn(part: string) {
  function failIn(name: string, { shots }: { shots: number }) {
    if (name === part && shots === 3) throw new Error(`no ${name}`);
  }
  return defineCartridge({
    id: 'brittle',
    size: { width: 10, height: 10 },
    controls,
    looks: { ink: color('#ffffff') },
    game: () =>
      defineRules({
        controls,
        players: 2,
        init: () => ({ ticks: 0, shots: 0 }),
        step(state, [player], emit) {
          state.ticks++;
          if (!player.fire.pressed) return;
          state.shots++;
          emit?.('shot');
          failIn('step', state);
        },
        score: (state) => (failIn('score', state), state.shots),
        outcome: () => null,
      }),
    feedback: (_, __, state) => failIn('feedback', state),
    draw(_, state, view) {
      // Only this player's screen has the fault.
      if (view.looks.ink === '#ff0000' && view.say({ en: 'a', es: 'b' }) === 'b')
        failIn('draw', state);
    },
    hud: (state) => (failIn('hud', state), [{ label: 'Shots', value: state.shots }]),
    bot() {
      let calls = 0;
      return (state) => {
        // It fails only if it was asked in every tick before.
        if (calls++ === state.ticks) failIn('bot', state);
        return {};
      };
    },
  });
}

/** Fires in the ticks 10, 20 and 30, and shows each tick as a host does. */
function playToCrash(round: Round) {
  const view = createView(round, { language: 'es', looks: { ink: '#ff0000' } });
  const { cartridge, game } = round;
  round.play();
  try {
    while (round.tick < 100) {
      if (round.tick % 10 === 9) round.latches[0].tap(cartridge.controls(game)[0].button);
      for (const event of round.update()) cartridge.feedback(event, {} as never, round.state, view);
      cartridge.draw({} as never, round.state, view);
      cartridge.hud(round.state, view);
      game.status(round.state);
    }
  } catch (error) {
    return encodeCrashReport(crashReportOf(round, error, view));
  }
  throw new Error('It did not crash.');
}

it.each([
  ['step', 'step', 30, { ticks: 29, shots: 2 }],
  ['score', 'step', 30, { ticks: 29, shots: 2 }],
  ['feedback', 'feedback', 30, { ticks: 30, shots: 3 }],
  ['draw', 'draw', 30, { ticks: 30, shots: 3 }],
  ['hud', 'hud', 30, { ticks: 30, shots: 3 }],
  ['bot', 'bot', 31, { ticks: 30, shots: 3 }],
])('brings back a crash in %s, with its tick and its state', (part, source, tick, state) => {
  const cartridge = gameThatFailsIn(part);
  const report = readCrashReport(playToCrash(createRound(cartridge)))!;
  expect(report).toMatchObject({ tick, message: `no ${part}` });
  const crash = reproduceCrash(report, [cartridge])!;
  expect(crash).toMatchObject({ tick, source, error: new Error(`no ${part}`) });
  expect(crash.state()).toMatchObject(state);
  expect(reproduceCrash(report, [gameThatFailsIn('nothing')])).toBeUndefined();
});

it('keeps a valid replay of the ticks before a step that threw halfway', () => {
  const cartridge = gameThatFailsIn('step');
  const round = createRound(cartridge);
  playToCrash(round);
  const verdict = verifyReplay(round.replay(), [cartridge], anyGame);
  expect(verdict).toMatchObject({ valid: true, ticks: 29, status: { scores: [2, 2] } });
});

it('reads a report as people paste it, and any reader of replays opens it', () => {
  const text = playToCrash(createRound(gameThatFailsIn('draw')));
  const mailed = `\uFEFFIt {crashed}:\r\n> ${text.match(/.{1,50}/g)!.join('\r\n> ')}\r\nBye :-}`;
  expect(readCrashReport(mailed)).toEqual(readCrashReport(text));
  expect(decodeReplay(text).ticks).toBe(30);
  expect(readCrashReport(/rply[\w-]+/.exec(text)![0])).toBeUndefined();
  expect(() => readCrashReport(text.slice(0, -20))).toThrow('cut short');
  expect(() => readCrashReport(text.replace('"version":1', '"version":2'))).toThrow('newer');
});
