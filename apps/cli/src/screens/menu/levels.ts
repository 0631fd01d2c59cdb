import type { Cartridge, Level } from '@arcade/loop/cartridge';
import { decodeReplay } from '@arcade/loop/replay';
import { createViewer, formatResult, labels, levelLabels } from '@arcade/shell';
import type { LevelState, Round } from '@arcade/shell';
import { readLevels, readProgress } from '../../storage/progress.ts';
import { dayOf } from '../../storage/scores.ts';
import { CHOOSE_KEYS, showList, type ListRow, type RowAction } from '../dialogs/list.ts';
import { say } from '../labels.ts';
import type { SceneManager } from '../scene-manager.ts';
import { viewReplay } from '../viewer.ts';
import { menuLabels } from './labels.ts';

/** The level menu. Gives the chosen level, or a round that the player began from a best result's replay. */
export function showLevels(
  scenes: SceneManager,
  cartridge: Cartridge,
  current: Level | undefined,
): Promise<Level | Round | undefined> {
  const levels = readLevels(cartridge);
  const { problems } = readProgress(cartridge);

  function row(level: LevelState): ListRow<Level | Round> {
    const { number, title, open, won, best } = level;
    const label = `${number}. ${say(title)}${won ? ' ✓' : ''}`;
    if (!open) {
      return {
        label,
        value: levelLabels.locked,
        isMuted: true,
        note: levelLabels.howToOpen,
        actions: [],
      };
    }
    const actions: RowAction<Level | Round>[] = [
      { keys: CHOOSE_KEYS, label: menuLabels.play, run: () => Promise.resolve(level) },
    ];
    if (!best) return { label, actions };
    const run = (): Promise<Round | undefined> =>
      viewReplay(scenes, createViewer(decodeReplay(best.replay), [cartridge]));
    return {
      label,
      value: formatResult(best, cartridge),
      isChanged: true,
      note: `${say(labels.best)}: ${dayOf(best)}`,
      actions: [...actions, { keys: ['KeyV'], label: labels.watch, run }],
    };
  }

  const count = `${levels.filter(({ won }) => won).length}/${levels.length}`;
  return showList(scenes, {
    title: () => `${say(cartridge.title)}: ${say(levelLabels.levels)} ${count}`,
    problem: () => problems[0],
    start: levels.findIndex(({ name }) => name === current?.name),
    rows: () => levels.map(row),
  });
}
