import type { Command } from '../commands/command.ts';
import type { Rival } from '../play/ghost.ts';
import type { Round } from '../play/round.ts';
import type { Result } from '../records/scores.ts';
import { createGhost } from './ghost.ts';
import { ghostLabels } from './labels.ts';

/** What a host knows and keeps for the ghosts of its rounds. */
export interface GhostHost {
  /** The player's best result in the round's game and level. */
  best: Result | undefined;
  /** Whether the player wants ghosts. */
  isShown(): boolean;
  setShown(shown: boolean): void;
}

/**
 * Gives a round of a game that is ranked by time its ghost: the round's rival, or else the player's
 * best run. Returns the command that turns it off and on, if there is a run to race.
 */
export function attachGhost(round: Round, host: GhostHost): Command<'ghost'>[] {
  const rival = rivalOf(round, host.best);
  const ghost = rival && createGhost(round, rival);
  round.ghost = host.isShown() ? ghost : undefined;
  if (!ghost) return [];
  return [
    {
      id: 'ghost',
      keys: ['KeyG'],
      get label() {
        return round.ghost ? ghostLabels.hide : ghostLabels.show;
      },
      isAvailable: () => round.screen !== 'over',
      run() {
        round.ghost = round.ghost ? undefined : createGhost(round, rival);
        host.setShown(round.ghost !== undefined);
      },
    },
  ];
}

function rivalOf({ cartridge, rival, unrankedReason }: Round, best?: Result): Rival | undefined {
  if (cartridge.ranking.unit !== 'ticks' || unrankedReason === 'bots') return undefined;
  return rival ?? (best && unrankedReason !== 'options' ? { replay: best.replay } : undefined);
}
