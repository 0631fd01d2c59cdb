import { raceAgainst, readRaceLink } from '@arcade/shell';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useApp } from '../state/context.ts';
import { Play } from './play.tsx';

/** A game against the run in a link. It throws for a run that cannot be raced. */
export function RacePage({ hash }: { hash: string }): VNode {
  const { cartridges } = useApp();
  const { cartridge, challenge } = useMemo(
    () => raceAgainst(readRaceLink(hash)!, cartridges),
    [hash],
  );
  return <Play cartridge={cartridge} race={challenge} />;
}
