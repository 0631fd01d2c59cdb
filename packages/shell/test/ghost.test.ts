import { decodeReplay, encodeReplay } from '@arcade/loop/replay';
import { describe, expect, it } from 'vitest';
import { attachGhost, createRound, createView, createViewer, hudOf } from '../src/index.ts';
import { decodeSaves, encodeSaves, raceAgainst, raceLink, raceNotes } from '../src/index.ts';
import { readRaceLink, resultOf, saveOf, say } from '../src/index.ts';
import { duel, race, raceFor } from './race.ts';

/** Each sign is a tick: `>` runs, and `.` waits. */
function play(round, ticks: string) {
  round.play();
  for (const sign of ticks) {
    if (sign === '>') round.latches[0].press(1, 'key');
    else round.latches[0].clear();
    round.update();
  }
  return round;
}
const start = (config = {}) => createRound(race, { seed: 1, ...config });
/** It is at 5 after 5 ticks, moves on in tick 36, and ends in tick 40. */
const best = resultOf(play(start(), `>>>>>${'.'.repeat(30)}>>>>>`));
const host = { best, isShown: () => true, setShown() {} };

function withGhost(round, more = {}) {
  const [command] = attachGhost(round, { ...host, ...more });
  // Each update plays at least two ticks of the ghost's run.
  for (let update = 0; update < 50; update++) round.update();
  return Object.assign(round, { command });
}
const gapOf = (round) =>
  hudOf(round, createView(round, { language: 'en' })).find(({ label }) => label.en === 'Ghost')
    ?.value;
function placeOf(round) {
  let place;
  const painter = { group: (_, draw) => draw() };
  for (let frame = 0; frame < 50; frame++) {
    createView(round, { language: 'en' }).ghost?.draw(painter, (_, { at }) => (place = at[0]));
  }
  return place;
}

describe('a ghost', () => {
  it('shows the time to beat, then the gap at the last point that both reached', () => {
    const round = withGhost(start());
    expect(gapOf(round)).toBe('0:00.66');
    expect(gapOf(play(round, '......>>>'))).toBe('+0.10');
    expect(gapOf(play(round, '>>>'))).toBe('−0.40');
    expect(gapOf(play(round, '>>>>'))).toBe('−0.40');
    expect(round.screen).toBe('over');
  });

  it('falls behind while the player stands still', () => {
    expect(gapOf(play(withGhost(start()), `>${'.'.repeat(61)}`))).toBe('+1.00');
  });

  it('is drawn where it was in the same tick, waits in a pause, and leaves at its goal', () => {
    const round = play(withGhost(start()), '...');
    round.pause();
    for (let update = 0; update < 9; update++) round.update();
    expect(placeOf(round)).toBe(3);
    expect(placeOf(play(round, '.'.repeat(34)))).toBe(7);
    expect(placeOf(play(round, '...'))).toBeUndefined();
  });

  it('changes nothing in the round', () => {
    const keys = '>.>.>.>>>>>>>';
    expect(play(withGhost(start()), keys).replay()).toEqual(play(start(), keys).replay());
  });

  it('goes on in step from a save, with the rival that the round had', () => {
    const rival = { replay: best.replay, name: 'Ada' };
    const before = play(withGhost(start({ rival }), { best: undefined }), '>>>>>>>.....');
    const [save] = decodeSaves(encodeSaves({ saves: [saveOf(before, 1)] })).saves;
    const viewer = createViewer(decodeReplay(save.replay), [race]);
    while ((viewer.seek(12), viewer.tick < 12));
    const round = withGhost(viewer.takeOver({ ...save, unrankedReason: undefined }), {
      best: undefined,
    });
    expect([gapOf(round), placeOf(round)]).toEqual(['−0.43', 5]);
    expect([gapOf(before), placeOf(before)]).toEqual(['−0.43', 5]);
    expect(say(raceNotes(play(round, '>>>'))[0], 'en')).toBe('You beat 0:00.66, by Ada');
  });

  it('is turned off and on again in the middle of a run', () => {
    const shown = [];
    const round = play(withGhost(start(), { setShown: (is) => shown.push(is) }), '>');
    round.command.run();
    expect([gapOf(play(round, '......>>')), placeOf(round)]).toEqual([undefined, undefined]);
    round.pause();
    round.command.run();
    for (let update = 0; update < 50; update++) round.update();
    expect([gapOf(round), placeOf(round), shown]).toEqual(['+0.10', 5, [false, true]]);
  });

  it('is not there under other rules, for bots, or in a game that is ranked by score', () => {
    const rounds = [start({ options: { goal: 3 } }), start({ bots: true }), createRound(duel)];
    expect(rounds.map((round) => withGhost(round).ghost)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('gives way to a note if its run does not finish as it claims', () => {
    const replay = encodeReplay({ ...decodeReplay(best.replay), inputs: [[0, 40]] });
    const round = withGhost(start({ rival: { replay } }));
    expect([gapOf(round), placeOf(round)]).toEqual([undefined, undefined]);
    expect(say(raceNotes(round)[0], 'en')).toContain('No ghost');
  });
});

describe('a link to a race', () => {
  it("gives the run's seed and its player, also when it was wrapped", () => {
    const link = raceLink('https://example.com/#/old', { replay: best.replay, name: 'Añé & <b>' });
    const rival = readRaceLink(link.replace(/(rply.{9})/, '$1%0A'));
    expect(rival.name).toBe('Añé & <b>');
    expect(raceAgainst(rival, [duel, race])).toEqual({
      cartridge: race,
      challenge: { seed: 1, revision: 1, options: {}, rival },
    });
  });

  it('is refused for a run that is unfinished, or of a game that is ranked by score', () => {
    const unfinished = encodeReplay(play(start(), '>').replay());
    expect(() => raceAgainst({ replay: unfinished }, [race])).toThrow('not finished');
    expect(() => raceAgainst(best, [raceFor('race', 1)])).toThrow('not ranked by time');
  });
});

it('takes from a name in a link the marks that turn the direction of writing', () => {
  expect(readRaceLink('#/-/race/rply1?by=%E2%81%A7Ada%E2%80%AE').name).toBe('Ada');
});
