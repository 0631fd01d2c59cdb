import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeReplay } from '@arcade/loop/replay';
import {
  createViewer,
  replayOfSave,
  saveOf,
  withoutSave,
  withSave,
  type Round,
  type Save,
} from '@arcade/shell';
import { useLayoutEffect } from 'preact/hooks';
import { replaceHistory } from './history.ts';
import type { Store } from './store.ts';
import { newToken } from './token.ts';

/** Milliseconds between saves during play, in case the tab ends with no warning. */
const AUTOSAVE_INTERVAL = 20_000;

/** How a round is kept in storage. */
interface SaveSlot {
  token: number;
  /** What this tab last read or wrote there. */
  last?: Save;
  /** Whether the round has ended, or was left with Restart. */
  isClosed?: boolean;
}

const slots = new WeakMap<Round, SaveSlot>();

function slotOf(round: Round): SaveSlot {
  if (!slots.has(round)) slots.set(round, { token: newToken() });
  return slots.get(round)!;
}

export function tokenOf(round: Round): number {
  return slotOf(round).token;
}

/** Whether another tab has gone on with the same save since this one last saw it. */
function isOvertaken({ saves }: Store, { token, last }: SaveSlot): boolean {
  saves.reload();
  const stored = saves.read().saves.find((save) => save.token === token);
  return stored !== undefined && stored.replay !== last?.replay;
}

/** The save of the round that this tab was playing before a reload. */
export function saveOfThisTab({ saves }: Store, { id }: Cartridge): Save | undefined {
  const token = (history.state as { token?: unknown } | null)?.token;
  return saves.read().saves.find((save) => save.id === id && save.token === token);
}

/** Deletes the save of a round that has ended. */
export function discardRound(store: Store, round: Round): void {
  const slot = slotOf(round);
  slot.isClosed = true;
  if (!slot.last || isOvertaken(store, slot)) return;
  store.saves.update(`${slot.token}`, (stored) => withoutSave(stored, slot.token));
}

/** Keeps a round that is left with Restart, apart from the rounds in progress. */
export function setAside(store: Store, round: Round): void {
  saveRound(store, round, true);
  slotOf(round).isClosed = true;
}

function saveRound(store: Store, round: Round, restarted?: true): void {
  const slot = slotOf(round);
  if (slot.isClosed) return;
  if (round.isOut) return discardRound(store, round);
  const save = saveOf(round, slot.token);
  if (!save) return;
  const { last } = slot;
  const isUnchanged = last && round.tick === replayOfSave(last)?.ticks && save.help === last.help;
  // A tab that has not played must not undo what another has done with the round meanwhile.
  if (isUnchanged && restarted === last.restarted) return;
  if (isOvertaken(store, slot)) {
    if (isUnchanged) return;
    // Both have played, so each keeps its own line.
    replaceHistory({ token: (slot.token = newToken()) });
  }
  const latest = (slot.last = { ...save, token: slot.token, restarted });
  store.saves.update(`${slot.token}`, (stored) => withSave(stored, latest));
}

/** Keeps a round in storage while it is on the page. The returned function saves it at once. */
export function useAutosave(store: Store, round: Round): () => void {
  const save = (): void => saveRound(store, round);
  useLayoutEffect(() => {
    // A tab's history outlasts a reload, and no other tab shares it.
    replaceHistory({ token: slotOf(round).token });
    const timer = setInterval(() => round.screen === 'playing' && save(), AUTOSAVE_INTERVAL);
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener('pagehide', save, { signal });
    document.addEventListener('visibilitychange', save, { signal });
    return () => {
      clearInterval(timer);
      listeners.abort();
      save();
    };
  }, [round]);
  return save;
}

const STALE_SAVE = {
  en: 'The game has changed since this round was saved, so it cannot go on.',
  es: 'El juego ha cambiado desde que se guardó esta partida, y no puede seguir.',
};

/** Plays a save up to its last tick, in slices. It rejects with the reason if the save is bad. */
export async function restore(save: Save, cartridge: Cartridge): Promise<Round> {
  const viewer = createViewer(decodeReplay(save.replay), [cartridge]);
  viewer.seek(viewer.ticks);
  while (viewer.seekingTo !== undefined || !viewer.verdict) {
    await new Promise((resume) => setTimeout(resume));
    viewer.update();
  }
  if (!viewer.verdict.valid) throw Object.assign(new Error(STALE_SAVE.en), { text: STALE_SAVE });
  const round = viewer.takeOver({ ...save, unrankedReason: save.help });
  slots.set(round, { token: save.token, last: save });
  return round;
}
