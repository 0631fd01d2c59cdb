import type { Text } from '@arcade/loop/options';
import { say, type Hands, type Keymap, type Language } from '@arcade/shell';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** What a player has chosen for every game. */
export interface Preferences {
  language: Language;
  colorBlind: boolean;
  muted: boolean;
  keymaps: Partial<Record<Hands, Keymap>>;
  setMuted(muted: boolean): void;
}

export const PreferencesContext = /* @__PURE__ */ createContext<Preferences>(undefined as never);

export function usePreferences(): Preferences {
  return useContext(PreferencesContext);
}

/** Puts a text into the player's language. */
export function useSay(): (text: Text) => string {
  const { language } = usePreferences();
  return (text) => say(text, language);
}
