import type { Level } from '@arcade/loop/cartridge';
import { hasJustEnded, type Command } from '../commands/command.ts';
import type { Round } from '../play/round.ts';
import { levelLabels } from './labels.ts';
import { hasWon } from './progress.ts';

/** What only the host can do for the levels of a round. */
export interface LevelHost {
  /** Opens the level menu. */
  showLevels(): void;
  /** Replaces the round with one of this level that is already playing. */
  playLevel(level: Level): void;
}

/** The commands of a game with levels. Put them before those of the round, since both use Enter. */
export function levelCommands(round: Round, host: LevelHost): Command<'nextLevel' | 'levels'>[] {
  const { levels } = round.cartridge;
  if (!levels) return [];
  const level = levels.of(round.game.options);
  const next = level && levels.list[levels.list.indexOf(level) + 1];
  // Presets that are all open are degrees of difficulty, of which a player repeats one.
  const isSequence = !next?.open || !levels.list.some(({ isDefault }) => isDefault);
  const isLockedOut = (): boolean => round.screen === 'over' && hasJustEnded(round);
  return [
    {
      id: 'nextLevel',
      keys: ['Enter', 'Space', 'KeyP'],
      label: levelLabels.next,
      isAvailable: () => next !== undefined && isSequence && hasWon(round),
      isLockedOut,
      run: () => host.playLevel(next!),
    },
    {
      id: 'levels',
      keys: ['KeyN'],
      label: levelLabels.levels,
      isAvailable: () => round.screen !== 'playing',
      isLockedOut,
      run: host.showLevels,
    },
  ];
}
