import { clone } from '../clone.ts';
import type { Bot, Status } from '../game.ts';
import { isInput } from '../input.ts';
import { quote } from '../quote.ts';
import { Finding } from './fault.ts';
import { createMonkey } from './monkey.ts';
import { checkPlain, difference } from './tree.ts';
import { mustRepeat, onlyReads, type Frame, type Trial } from './trial.ts';

const TICKS_AFTER_THE_END = 120;
/** While hurrying to the end, the state is looked at once in this many ticks. */
const GLANCE = 64;

/** The game as it goes with no listener and no rollback, looked at after every tick. */
export interface FirstRun {
  /** A copy of the state before the first tick. */
  readonly start: unknown;
  /** The next tick, unless the game is over. */
  play(): Frame | undefined;
  /** Hurries on for at most `ticks` of random inputs. If the game ends, checks that it stays so. */
  finish(ticks: number): boolean;
}

export function startFirstRun(trial: Trial): FirstRun {
  const { game, seed, settings, traps } = trial;
  const init = (): unknown => game.init(seed, settings);
  const state = traps.watch('init', init, init);
  const seats = Array.from({ length: game.players }, (_, player) => player);
  const monkeys = seats.map((player) => createMonkey(seed, `player ${player}`));
  const bots = trial.bot && seats.map((player) => seat(trial, trial.bot!, player));
  let tick = 0;
  let copy = inspect(trial, state);

  function step(inputs: number[], again?: () => unknown): void {
    const handed = [...inputs];
    trial.tick = ++tick;
    traps.watch('step', () => game.step(state, handed), again);
    if (again || tick % GLANCE === 0) checkPlain(state, 'state', handed);
    const changed = difference(inputs, handed, 'inputs');
    if (changed) throw new Finding('bad input', changed.path, 'step changed it. Copy it first.');
  }

  return {
    start: copy,
    play() {
      if (game.isOver(state)) return undefined;
      const before = copy;
      trial.tick = tick + 1;
      const inputs = seats.map((player) => bots?.[player]!(state, before) ?? monkeys[player]!());
      step(inputs, () => {
        const other = clone(before);
        game.step(other, [...inputs]);
        return other;
      });
      copy = clone(state);
      return { tick, inputs, before, after: copy, status: checkStatus(trial, state, copy) };
    },
    finish(ticks) {
      const random = (): number[] => monkeys.map((monkey) => monkey());
      for (let left = ticks; left > 0 && !game.isOver(state); left--) step(random());
      const last = inspect(trial, state);
      if (!game.isOver(state)) return false;
      for (let left = TICKS_AFTER_THE_END; left > 0; left--) {
        trial.tick = ++tick;
        game.step(state, random(), () => movedAfterTheEnd('state', 'step sent an event'));
        const moved = difference(last, state);
        if (moved) movedAfterTheEnd(moved.path, `it went from ${moved.one} to ${moved.other}`);
      }
      return true;
    },
  };
}

function movedAfterTheEnd(path: string, what: string): never {
  throw new Finding(
    'moves after the end',
    path,
    `${what} when the game was over. Start step with "if (isOver(state)) return".`,
  );
}

/** Checks a state and its status, and gives a copy. */
function inspect(trial: Trial, state: unknown): unknown {
  checkPlain(state, 'state');
  const copy = clone(state);
  checkStatus(trial, state, copy);
  return copy;
}

function checkStatus({ game, traps }: Trial, state: unknown, copy: unknown): Status {
  const who = 'status or isOver';
  const [status, over] = onlyReads(who, state, copy, () =>
    traps.watch(who, () => [game.status(state), game.isOver(state)] as const),
  );
  const { scores, outcomes, stats } = (status ?? {}) as Partial<Status>;
  const eachPlayer = (list: unknown, isRight: (item: unknown) => boolean): boolean =>
    Array.isArray(list) && list.length === game.players && [...list].every(isRight);
  const isOutcome = (item: unknown): boolean =>
    [null, 'won', 'lost', 'drawn'].includes(item as null);
  const must = (field: string, isRight: boolean, wanted: string): void => {
    if (!isRight) throw new Finding('bad status', `status.${field}`, `it must be ${wanted}.`);
  };
  must('over', typeof over === 'boolean' && status?.over === over, 'true or false, as isOver says');
  must('scores', eachPlayer(scores, Number.isFinite), 'a finite number for each player');
  must(
    'outcomes',
    eachPlayer(outcomes, isOutcome),
    '"won", "lost", "drawn" or null for each player',
  );
  must(
    'stats',
    !!stats && Object.values(stats).every(Number.isFinite),
    'an object of finite numbers',
  );
  return clone(status);
}

/** A bot in a player's place. Each of its choices is made twice, once from copies. */
function seat(
  { seed, traps }: Trial,
  bot: Bot<unknown>,
  player: number,
): (state: unknown, copy: unknown) => number {
  const memory = traps.watch('the bot', () => bot.init((seed + player) >>> 0), undefined, 'memory');
  checkPlain(memory, 'memory');
  return (state, copy) => {
    const twin = clone(memory);
    const input = onlyReads('the bot', state, copy, () =>
      traps.watch('the bot', () => bot.input(state, memory, player), undefined, 'memory'),
    );
    if (!isInput(input)) {
      throw new Finding(
        'bad input',
        'input',
        `the bot gave ${quote(input)}. Give a whole number of 30 bits.`,
      );
    }
    checkPlain(memory, 'memory');
    const how = 'when the bot chose again from a copy';
    mustRepeat(how, input, bot.input(copy, twin, player), 'input');
    mustRepeat(how, memory, twin, 'memory');
    return input;
  };
}
