import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DevSession } from '../src/session/session.ts';
import { play, settle, setup, stateAt, walker } from './walker.ts';

/** The same run, as the plain list of what each tick adds to `x`. */
class Model {
  speed = 1;
  tick = 0;
  x = [0];

  playOn(from, to) {
    this.x.length = from + 1;
    while (this.x.length <= to) this.x.push(this.x.at(-1) + this.speed);
  }

  get end() {
    return this.x.length - 1;
  }
}

const ACTIONS = {
  play(session, model, amount) {
    session.takeOver();
    play(session, amount);
    model.playOn(model.tick, (model.tick += amount));
  },
  seek(session, model, amount) {
    session.seek(amount);
    model.tick = Math.min(amount, model.end);
  },
  save(session, model, amount) {
    // Then the replay that is under way begins again.
    const { isCatchingUp, timeline } = session.run;
    const from = isCatchingUp ? timeline.history.changes.at(-1).tick : model.tick;
    session.load(walker({ speed: (model.speed = amount) }));
    model.playOn(from, model.end);
  },
  edit(session, model, amount) {
    settle(session);
    session.edit({ path: ['x'], value: -amount });
    model.x[model.tick] = -amount;
    model.playOn(model.tick, model.end);
  },
  replay(session, model) {
    session.replay(0);
    model.x[0] = 0;
    model.playOn(0, model.end);
  },
};

it('shows each tick as it was last played, after saves, edits and seeks in any order', () => {
  const action = fc.record({
    name: fc.constantFrom('play', ...Object.keys(ACTIONS)),
    amount: fc.integer({ min: 1, max: 140 }),
    // The next action may come before the work of this one is done.
    isHasty: fc.boolean(),
  });
  const property = fc.property(fc.array(action, { minLength: 8, maxLength: 14 }), (actions) => {
    const [session, model] = [new DevSession(walker(), setup), new Model()];
    session.run.timeline.isChecked = false;
    session.run.togglePlot(['x']);
    for (const { name, amount, isHasty } of actions) {
      ACTIONS[name](session, model, amount);
      if (!isHasty) expect(settle(session).x).toBe(model.x[model.tick]);
    }
    settle(session);
    expect(model.x.map((_, tick) => session.run.plots[0].values.get(tick))).toEqual(model.x);
    for (let tick = model.end; tick >= 0; tick -= 17)
      expect(stateAt(session, tick).x).toBe(model.x[tick]);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
