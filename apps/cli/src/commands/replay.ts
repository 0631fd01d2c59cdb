import { decodeReplay } from '@arcade/loop/replay';
import { createRound, createViewer, type Round } from '@arcade/shell';
import { isCartridgeFile, openCartridge, withBuiltIn } from '../files/games.ts';
import { latestReplay, readReplayText } from '../files/replays.ts';
import { STANDARD_INPUT } from '../files/text.ts';
import { exitStatus, Mistake } from '../mistake.ts';
import { warn } from '../printable.ts';
import { createDisplay } from '../screens/display.ts';
import { playRounds, viewReplay } from '../screens/sitting.ts';
import { onStage, type Stage } from '../screens/stage.ts';

export async function replay(
  source: string | undefined,
  { game }: { game?: string },
): Promise<void> {
  if (source === STANDARD_INPUT) {
    throw new Mistake('The viewer reads its keys from standard input. Name a file or a link.');
  }
  const recorded = decodeReplay(await readReplayText(source ?? latestReplay()));
  const viewer = createViewer(
    recorded,
    withBuiltIn(game === undefined ? undefined : await openCartridge(game)),
  );
  const { cartridge } = viewer;
  const { options, revision, settings } = recorded;
  const newRound = (): Round => createRound(cartridge, { options, revision, settings });
  const file = game !== undefined && isCartridgeFile(game) ? game : undefined;

  async function run(stage: Stage): Promise<void> {
    const takenOver = await viewReplay(stage, viewer);
    if (takenOver) await playRounds(stage, { cartridge, newRound, file }, takenOver);
  }

  await onStage(run, createDisplay(viewer).room);
  if (viewer.verdict?.valid === false) {
    warn(viewer.verdict.message);
    process.exitCode ||= exitStatus.refused;
  }
}
