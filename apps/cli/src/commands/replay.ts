import { decodeReplay } from '@arcade/loop/replay';
import { createViewer, reproduceCrash, type Viewer } from '@arcade/shell';
import { isCartridgeFile, openCartridge, withBuiltIn } from './arguments/cartridge.ts';
import { latestReplay, readReplayText } from '../storage/replays.ts';
import { STANDARD_INPUT } from '../storage/text.ts';
import { CrashError, describeNoCrash, findCrashReport } from '../crash.ts';
import { exitStatus, UsageError } from '../errors.ts';
import { warn } from '../output.ts';
import { createDisplay } from '../screens/display.ts';
import { playRounds } from '../screens/play-rounds.ts';
import { Quit, runScenes, type SceneManager } from '../screens/scene-manager.ts';
import { viewReplay } from '../screens/viewer.ts';
import { withProgress } from '../terminal/progress.ts';

/** The viewer shows this many seconds of what led to a crash. */
const SECONDS_BEFORE_CRASH = 3;

export async function replay(
  source: string | undefined,
  { game }: { game?: string },
): Promise<void> {
  if (source === STANDARD_INPUT) {
    throw new UsageError('The viewer reads its keys from standard input. Name a file or a link.');
  }
  const text = await readReplayText(source ?? latestReplay());
  const report = findCrashReport(text);
  const recorded = report?.replay ?? decodeReplay(text);
  const cartridges = withBuiltIn(game === undefined ? undefined : await openCartridge(game));
  const viewer = createViewer(recorded, cartridges);
  const { cartridge } = viewer;
  const challenge = { options: recorded.options ?? {}, revision: recorded.revision };
  const file = game !== undefined && isCartridgeFile(game) ? game : undefined;
  const crash =
    report &&
    withProgress('Looking for the crash', (show) => reproduceCrash(report, cartridges, show));
  if (crash && !process.stdout.isTTY) throw new CrashError(crash);
  if (crash) viewer.seek(crash.tick - Math.ceil(SECONDS_BEFORE_CRASH * viewer.game.tickRate));

  async function run(scenes: SceneManager): Promise<void> {
    const takenOver = await viewReplay(scenes, viewer, undefined, () => {
      // The viewer runs no bots, and does not draw as the player's screen did.
      if (crash && isAtEnd(viewer)) throw new CrashError(crash);
    }).catch((error: unknown) => {
      if (crash) throw new CrashError(crash);
      throw error instanceof Quit || error instanceof UsageError ? error : seenIn(viewer, error);
    });
    if (takenOver) await playRounds(scenes, { cartridge, challenge, file }, takenOver);
  }

  /** A drawing fails in the viewer's tick, and a step in the next. */
  function seenIn({ tick }: Viewer, error: unknown): CrashError {
    const inStep = reproduceCrash({ replay: recorded }, cartridges);
    return new CrashError(
      inStep?.source === 'step' && inStep.tick === tick + 1 ? inStep : { error, tick },
    );
  }

  await runScenes(run, createDisplay(viewer).minSize);
  if (report && !crash) warn(describeNoCrash(report));
  else if (viewer.verdict?.valid === false) {
    warn(viewer.verdict.message);
    process.exitCode ||= exitStatus.refused;
  }
}

function isAtEnd({ tick, ticks, seekingTo }: Viewer): boolean {
  return tick === ticks && seekingTo === undefined;
}
