import { decodeScores, encodeScores, type Result } from '@arcade/shell';
import { savesFormat, type Saves } from './saves.ts';
import { settingsFormat, type Settings } from './settings.ts';
import { openSlot, type Fault, type Format, type Slot } from './slot.ts';

/** What the app keeps in the browser. */
export interface Store {
  settings: Slot<Settings>;
  scores: Slot<Result[]>;
  saves: Slot<Saves>;
}

/** Apps on one origin keep apart by their `prefix`. Each kind of fault is reported once. */
export function openStore(prefix: string, onFault: (fault: Fault) => void): Store {
  const reported = new Set<Fault>();
  function report(fault: Fault): void {
    if (reported.has(fault)) return;
    reported.add(fault);
    onFault(fault);
  }
  function slot<Value>(name: string, format: Format<Value>): Slot<Value> {
    return openSlot(() => localStorage, `${prefix}:${name}`, format, report);
  }
  return {
    settings: slot('settings', settingsFormat),
    scores: slot<Result[]>('scores', { empty: [], encode: encodeScores, decode: decodeScores }),
    saves: slot('saves', savesFormat),
  };
}
