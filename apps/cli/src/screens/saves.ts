import { formatTime, type Cartridge } from '@arcade/loop/cartridge';
import { decodeReplay, encodeReplay } from '@arcade/loop/replay';
import {
  createViewer,
  levelOfSave,
  replayOfSave,
  type Round,
  type Save,
  type Viewer,
} from '@arcade/shell';
import { UsageError } from '../errors.ts';
import { continueSave, readSaves, type StoredSave } from '../storage/saves.ts';
import { paragraph } from './card.ts';
import { CHOOSE_KEYS, showList } from './dialogs/list.ts';
import { cardScene, reportingErrors } from './dialogs/message.ts';
import { say, terminalLabels } from './labels.ts';
import type { SceneManager } from './scene-manager.ts';

/** A save's level, score and time, such as `120 · 1:07`. */
export function describeSave(save: Save, cartridge: Cartridge): string {
  const replay = replayOfSave(save);
  if (!replay) return '?';
  const time = formatTime(replay.ticks, cartridge.create().tickRate).slice(0, -3);
  const hasScore = cartridge.ranking.unit !== 'ticks' && replay.scores.length <= 2;
  const level = levelOfSave(save, cartridge);
  return [level && say(level.title), hasScore && replay.scores.join('–'), time]
    .filter(Boolean)
    .join(' · ');
}

/** The round of the only save, or of the one that the player picks. It is paused. */
export function continueGame(
  scenes: SceneManager,
  cartridge: Cartridge,
  saves: readonly StoredSave[],
): Promise<Round | undefined> {
  if (saves.length === 1)
    return reportingErrors(scenes, () => restore(scenes, cartridge, saves[0]!));
  return showList<Round>(scenes, {
    title: () => `${say(cartridge.title)}: ${say(terminalLabels.savedGames)}`,
    rows: () =>
      saves.map((save) => ({
        label: describeSave(save, cartridge),
        value: save.restarted ? terminalLabels.restarted : '',
        actions: [
          {
            keys: [...CHOOSE_KEYS, 'KeyC'],
            label: terminalLabels.continue,
            run: () => restore(scenes, cartridge, save),
          },
        ],
      })),
  });
}

/** Plays a save to its end, a little in each tick, so that a long one can be interrupted. */
async function restore(
  scenes: SceneManager,
  cartridge: Cartridge,
  save: StoredSave,
): Promise<Round> {
  const viewer = createViewer(decodeReplay(save.replay), [cartridge]);
  viewer.seek(viewer.ticks);
  await scenes.show<undefined>((finish) => ({
    ...cardScene(() => [paragraph(terminalLabels.restoring)]),
    update() {
      viewer.update();
      if (viewer.seekingTo === undefined && viewer.verdict) finish(undefined);
    },
  }));
  // A user's own game may have been edited since.
  if (viewer.verdict?.valid === false) throw new UsageError(say(terminalLabels.staleSave));
  return roundOf(viewer, save);
}

function roundOf(viewer: Viewer, save: StoredSave): Round {
  const round = viewer.takeOver({ ...save, unrankedReason: save.help });
  continueSave(round, save);
  return round;
}

/** Plays on from a replay. At the end of the player's own saved game, that continues the save. */
export function takeOver(viewer: Viewer): Round {
  const text = viewer.tick === viewer.ticks && encodeReplay(viewer.replay);
  const save = readSaves(viewer.cartridge).saves.find(({ replay }) => replay === text);
  return save && viewer.verdict?.valid !== false ? roundOf(viewer, save) : viewer.takeOver();
}
