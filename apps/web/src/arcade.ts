import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import type { Round } from '@arcade/shell';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Settings } from './storage/settings.ts';
import type { Store } from './storage/store.ts';

/** What every page shares. */
export interface Arcade {
  cartridges: readonly Cartridge[];
  store: Store;
  settings: Settings;
  /** Changes the settings. `topic` names what is changed. */
  choose(topic: string, change: (settings: Settings) => Settings): void;
  /** Shows a short message, with a link that the player may copy. */
  tell(message: Text, link?: string): void;
  /** Opens a replay in the viewer. */
  watch(text: string): void;
  /** Opens a round on its game's page. */
  takeOver(round: Round): void;
  /** Opens a replay file, or imports a file of scores. */
  open(file: File): void;
}

export const ArcadeContext = createContext<Arcade>(undefined as never);

export function useArcade(): Arcade {
  return useContext(ArcadeContext);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
