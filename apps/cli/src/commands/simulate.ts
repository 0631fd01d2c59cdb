import { randomInt } from 'node:crypto';
import { hash, type Game, type Json, type Status } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import { createRecorder, replayLimits } from '@arcade/loop/replay';
import { playByBots } from '@arcade/shell';
import { readGameArguments, settingsFor, type GameFlags } from './arguments/game-arguments.ts';
import { openCartridge } from './arguments/cartridge.ts';
import type { OutFile, OutFlags } from '../storage/out-file.ts';
import { openReplayOut, saveReplay } from '../storage/replays.ts';
import { UsageError } from '../errors.ts';
import { print, printJson, warn } from '../output.ts';
import { yieldToEventLoop, createProgress } from '../terminal/progress.ts';
import { readCount, readSeed } from './arguments/numbers.ts';
import { describeOutcome, endOf } from './outcome.ts';

interface SimulateFlags extends GameFlags, OutFlags {
  seed?: string;
  ticks?: string;
  games?: string;
  json?: boolean;
}

interface SimulationResult {
  id: string;
  level?: string;
  seed: number;
  ticks: number;
  status: Status;
  hash: string;
}

interface Simulation {
  cartridge: Cartridge;
  game: Game<unknown, unknown>;
  settings: Json[];
  maxTicks: number;
  out: OutFile | undefined;
}

/** A bot may never lose, so a game stops here unless `--ticks` says otherwise. */
const DEFAULT_MINUTES = 10;
const MAX_GAMES = 1_000_000;
const TICKS_PER_SLICE = 256;

export async function simulate(name: string, flags: SimulateFlags): Promise<void> {
  const firstSeed = readSeed(flags.seed) ?? randomInt(2 ** 32);
  const games = readCount('--games', flags.games, 1, MAX_GAMES) ?? 1;
  const limit = readCount('--ticks', flags.ticks, 0, flags.out ? replayLimits.ticks : 1e12);
  if (games > 1 && flags.out) {
    throw new UsageError(
      '--out can save only one game. Leave out --games, and name that game with --seed.',
    );
  }
  const cartridge = await openCartridge(name);
  const config = await readGameArguments(cartridge, flags);
  const game = cartridge.create(config.options);
  const maxTicks = limit ?? Math.ceil(DEFAULT_MINUTES * 60 * game.tickRate);
  const simulation = {
    cartridge,
    game,
    settings: settingsFor(config, game.players),
    maxTicks,
    out: openReplayOut(flags),
  };
  if (!cartridge.bot) warn(`${game.id} has no bot, so nobody presses a key.`);

  const progress = createProgress();
  const results: SimulationResult[] = [];
  for (let index = 0; index < games; index++) {
    const label = games > 1 ? `game ${index + 1} of ${games}` : game.id;
    const result = simulateGame(simulation, (firstSeed + index) >>> 0, (tick) =>
      progress.show((index + tick / maxTicks) / games, label),
    );
    if (flags.json) {
      progress.clear();
      printJson(result);
    } else results.push(result);
    await yieldToEventLoop();
  }
  progress.clear();
  if (flags.json) return;
  (games > 1 ? summary(results) : results.map((result) => report(result, game.tickRate))).forEach(
    (line) => print(line),
  );
  if (limit === undefined && results.some(({ status }) => !status.over)) {
    print(`A game stops after ${DEFAULT_MINUTES} minutes of play. --ticks sets another limit.`);
  }
}

function simulateGame(
  simulation: Simulation,
  seed: number,
  onSlice: (tick: number) => void,
): SimulationResult {
  const { cartridge, game, settings, maxTicks, out } = simulation;
  const state = game.init(seed, settings);
  const botInputs = playByBots(cartridge, game, seed, 'full');
  const recorder = out ? createRecorder(game, seed, settings) : undefined;
  let ticks = 0;
  for (; ticks < maxTicks && !game.isOver(state); ticks++) {
    const inputs = botInputs(state);
    game.step(state, inputs);
    recorder?.record(inputs);
    if (ticks % TICKS_PER_SLICE === 0) onSlice(ticks);
  }
  if (recorder) saveReplay(recorder.replay(state), out);
  const level = cartridge.levels?.of(game.options)?.name;
  return { id: game.id, level, seed, ticks, status: game.status(state), hash: hash(state) };
}

function gameOf({ id, level }: SimulationResult): string {
  return level === undefined ? id : `${id}, level ${level}`;
}

function report(result: SimulationResult, tickRate: number): string {
  const { seed, ticks, status } = result;
  return `${gameOf(result)}, seed ${seed}: ${describeOutcome(status, ticks, tickRate)}`;
}

/** How the games ended, and the spread of each of their figures. */
function summary(results: readonly SimulationResult[]): string[] {
  const ends = new Map<string, number>();
  const statistics = new Map<string, number[]>();
  for (const { status, ticks } of results) {
    ends.set(endOf(status), (ends.get(endOf(status)) ?? 0) + 1);
    const scores = status.scores.map(
      (score, at, all) => [all.length > 1 ? `score ${at + 1}` : 'score', score] as const,
    );
    for (const [name, value] of [
      ...scores,
      ...Object.entries(status.stats),
      ['ticks', ticks] as const,
    ]) {
      if (!statistics.has(name)) statistics.set(name, []);
      statistics.get(name)?.push(value);
    }
  }
  const row = (name: string, cells: string[]): string =>
    name.padEnd(12) + cells.map((cell) => cell.padStart(12)).join('');
  const first = results[0]!;
  return [
    `${gameOf(first)}, ${results.length} games from seed ${first.seed}: ${[...ends].map(([end, count]) => `${count} ${end}`).join(', ')}`,
    row('', ['least', 'median', 'mean', 'most']),
    ...[...statistics].map(([name, values]) =>
      row(
        name,
        spread(values).map((value) => String(Number(value.toFixed(1)))),
      ),
    ),
  ];
}

function spread(
  values: readonly number[],
): [min: number, median: number, mean: number, max: number] {
  const sorted = values.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const median = (sorted[Math.floor(last / 2)]! + sorted[Math.ceil(last / 2)]!) / 2;
  return [
    sorted[0]!,
    median,
    sorted.reduce((sum, value) => sum + value) / sorted.length,
    sorted[last]!,
  ];
}
