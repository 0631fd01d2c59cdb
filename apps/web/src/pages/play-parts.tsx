import {
  bestResults,
  formatResult,
  labels,
  type Challenge,
  type Result,
  type Round,
} from '@arcade/shell';
import type { VNode } from 'preact';
import { useApp, useSay } from '../state/context.ts';
import { BEST } from './records.tsx';

interface RoundNotesProps {
  round: Round;
  screen: string;
  /** The result of the round that has just ended, if it counts. */
  result: Result | undefined;
  challenge: Challenge | undefined;
}

/** The result to beat or the news that it was beaten, and what is special about the round. */
export function RoundNotes({ round, screen, result, challenge }: RoundNotesProps): VNode {
  const say = useSay();
  const { cartridge, game, rival } = round;
  const results = useApp().store.scores.read();
  // The game's own screens tell of the best result of a level, and of a rival's.
  const [best] = cartridge.levels?.of(game.options) ? [] : bestResults(results, cartridge);
  const showsBest = best && best.value !== 0 && (screen === 'start' || screen === 'over');
  const isRecord = screen === 'over' && best?.date === result?.date;
  return (
    <>
      {showsBest && isRecord && (
        <p class="arcade-result arcade-new-record">{say(labels.newRecord)}</p>
      )}
      {showsBest && !isRecord && !rival && (
        <p class="arcade-result">{`${say(BEST)} ${formatResult(best, round.cartridge)}`}</p>
      )}
      {screen === 'start' && !rival && challenge?.seed !== undefined && (
        <p class="arcade-note">
          {say({ en: 'Challenge, seed ', es: 'Reto, semilla ' }) + challenge.seed}
        </p>
      )}
      {round.unrankedReason === 'options' && (
        <p class="arcade-note">{say(labels.unranked.options)}</p>
      )}
    </>
  );
}
