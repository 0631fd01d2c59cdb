import { constants } from 'node:os';
import { extname } from 'node:path';
import { formatTime } from '@arcade/loop/cartridge';
import { anyGame, createVerifier, decodeReplay, findGame, ReplayError } from '@arcade/loop/replay';
import type { Verdict } from '@arcade/loop/replay';
import { exitStatus, UsageError } from '../../errors.ts';
import { encodeGif, isOwnGif } from './encode.ts';
import { drawFrames, MAX_SIDE, type Film } from './frames.ts';
import { print, warn } from '../../output.ts';
import { displayPreferences } from '../../screens/display.ts';
import { openOutFile, type FileKind, type OutFlags } from '../../storage/out-file.ts';
import { latestReplay, readReplayText } from '../../storage/replays.ts';
import { createProgress, withProgress } from '../../terminal/progress.ts';
import { runWatched } from '../../watchdog.ts';
import { openCartridge, withBuiltIn } from '../arguments/cartridge.ts';
import { readCount, readTime } from '../arguments/numbers.ts';

interface GifFlags extends OutFlags {
  game?: string;
  from?: string;
  to?: string;
  width?: string;
  fps: string;
  hud: boolean;
}

/** Browsers slow a GIF down if its frames are shorter than two hundredths of a second. */
const MAX_FRAMES_PER_SECOND = 50;
const MIN_WIDTH = 64;
const VERIFY_SLICE_MS = 50;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const gifFile: FileKind = { name: 'a GIF from "arcade gif"', matches: isOwnGif };

export async function gif(source: string | undefined, flags: GifFlags): Promise<void> {
  const framesPerSecond = readCount('--fps', flags.fps, 1, MAX_FRAMES_PER_SECOND)!;
  const width = readCount('--width', flags.width, MIN_WIDTH, MAX_SIDE);
  const seconds = [readTime('--from', flags.from), readTime('--to', flags.to)] as const;
  const extension = extname(flags.out ?? '');
  if (!/^(\.gif)?$/i.test(extension) && !flags.force)
    throw new UsageError(`This command writes only GIFs, not ${extension}. End --out with .gif.`);
  const subject = await openSubject(source ?? latestReplay(), flags.game);
  const { cartridge, game, replay } = subject;
  const [from, to] = stretchOf(replay.ticks, game.tickRate, ...seconds);
  const out = openOutFile(flags.out ?? `${cartridge.id}.gif`, gifFile, flags.force);
  warnIfRunDiffers(subject);

  // A signal stops the work between two frames, so that the unfinished file is removed.
  const interruption = new AbortController();
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      interruption.abort();
    });
  }
  const progress = createProgress();
  const frames = drawFrames({
    ...{ ...subject, from, to, framesPerSecond, width, hasHud: flags.hud },
    preferences: displayPreferences(cartridge, {}),
    onProgress(done, stage) {
      interruption.signal.throwIfAborted();
      progress.show(done, `${stage} ${out.path}`);
    },
  });
  try {
    const bytes = await out.writeAll(encodeGif(frames, framesPerSecond)).finally(progress.clear);
    const length = formatTime(to - from, game.tickRate);
    print(`Wrote ${out.path} (${length}, ${Math.ceil(bytes / 1000).toLocaleString('en')} kB).`);
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
  }
}

async function openSubject(
  source: string,
  name: string | undefined,
): Promise<Pick<Film, 'cartridge' | 'game' | 'replay'>> {
  const replay = decodeReplay(await readReplayText(source));
  const cartridges = withBuiltIn(name === undefined ? undefined : await openCartridge(name));
  try {
    const game = findGame(replay, cartridges);
    return { cartridge: cartridges.find(({ id }) => id === replay.id)!, game, replay };
  } catch (error) {
    if (error instanceof ReplayError && error.reason === 'unknown game')
      error.message += ' --game takes a cartridge file.';
    throw error;
  }
}

/** After an edit of the game, the same inputs may give a run that nobody played. */
function warnIfRunDiffers({ cartridge, replay }: Pick<Film, 'cartridge' | 'replay'>): void {
  const verdict = withProgress('Verifying', (show) => {
    const verifier = createVerifier(replay, [cartridge], { ...anyGame, level: 'any' });
    let found: Verdict | undefined;
    while (!found) {
      show(verifier.tick / (verifier.ticks || 1));
      const end = performance.now() + VERIFY_SLICE_MS;
      runWatched(() => {
        while (!found && performance.now() < end) found = verifier.advance(1);
      });
    }
    return found;
  });
  // A crash is reported with its place, once the frames reach it.
  if (verdict.valid || verdict.reason === 'game failed') return;
  warn(verdict.message);
  warn('The GIF may show another run than the one that was played.');
  process.exitCode = exitStatus.refused;
}

/** The first and the last tick. A stretch that goes past the end of the replay ends there. */
function stretchOf(ticks: number, tickRate: number, start = 0, end = Infinity): [number, number] {
  const [from, to] = [Math.round(start * tickRate), Math.round(end * tickRate)];
  if (from > 0 && from >= ticks) {
    throw new UsageError(
      `The replay ends at ${formatTime(ticks, tickRate)}. Give an earlier --from.`,
    );
  }
  if (to <= from) throw new UsageError('--to must be later than --from.');
  return [from, Math.min(to, ticks)];
}
