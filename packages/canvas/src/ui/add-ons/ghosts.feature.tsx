import { attachGhost, bestResults, raceNotes, resultOf, withResult } from '@arcade/shell';
import type { Command, Result, Round } from '@arcade/shell';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useSay } from '../config.ts';
import { usePolled } from '../use-polled.ts';
import { ActionButton } from './action-button.tsx';
import type { AddOn, AddOnHost } from './add-on.ts';

const GHOST_ICON = 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1';
/** Milliseconds between two looks at whether the ghost has played its run through. */
const POLL_INTERVAL = 200;

/** Gives each round of a game that is ranked by time its ghost. */
export function createAddOn(host: AddOnHost): AddOn {
  const { cartridge } = host;
  let played: Result[] = [];
  let attached: { round: Round; wasShown: boolean; commands: Command[] } | undefined;
  const isShown = (): boolean => host.config.ghosts !== false;

  function setShown(ghosts: boolean): void {
    attached!.wasShown = ghosts;
    host.update({ ghosts });
    host.config.onGhosts?.(ghosts);
  }

  function attach(round: Round): Command[] {
    // A finished round keeps the ghost that it was raced against, and gets no ghost of itself.
    if (round.screen === 'over') return [];
    const best = host.bestOfLevel
      ? host.bestOfLevel()
      : bestResults(host.config.records ?? played, cartridge)[0];
    return attachGhost(round, { best, isShown, setShown });
  }

  return {
    parts() {
      const { round } = host;
      if (attached?.round !== round || attached.wasShown !== isShown()) {
        attached = { round, wasShown: isShown(), commands: attach(round) };
      }
      const { commands } = attached;
      const actions = <ActionButton command={commands[0]} icon={GHOST_ICON} />;
      return { commands, actions, notes: <RaceNotes round={round} /> };
    },
    onGameOver(round) {
      const result = resultOf(round);
      if (result) played = withResult(played, result, cartridge);
    },
  };
}

function RaceNotes({ round }: { round: Round }): VNode {
  const say = useSay();
  const race = {
    get text() {
      return raceNotes(round).map(say).join(' ');
    },
  };
  const poll = usePolled(race, ['text']);
  useEffect(() => {
    const timer = setInterval(poll, POLL_INTERVAL);
    return () => clearInterval(timer);
  });
  return <p class="arcade-result">{race.text}</p>;
}
