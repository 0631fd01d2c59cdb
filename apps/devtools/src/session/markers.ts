import type { Run } from './run.ts';

/** A tick that the timeline points out. */
export interface Marker {
  tick: number;
  kind: 'save' | 'edit' | 'parting' | 'fault' | 'crash';
  text: string;
}

export function markersOf({ timeline, comparison }: Run): Marker[] {
  const { history, fault, crash } = timeline;
  const markers = history.changes
    .filter(({ tick, isEdit }) => tick > 0 || isEdit)
    .map(({ tick, isEdit }): Marker => {
      return isEdit
        ? { tick, kind: 'edit', text: 'edited' }
        : { tick, kind: 'save', text: 'new rules' };
    });
  const parting = comparison?.parting;
  if (parting) markers.push({ tick: parting.tick, kind: 'parting', text: 'the runs part' });
  if (fault) markers.push({ tick: fault.tick, kind: 'fault', text: `fault: ${fault.kind}` });
  if (crash) markers.push({ tick: crash.tick, kind: 'crash', text: 'crash' });
  return markers;
}
