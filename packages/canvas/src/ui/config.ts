import type { Text } from '@arcade/loop/options';
import type { Keymaps, Language } from '@arcade/shell';
import { say } from '@arcade/shell/round';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { GamepadMaps } from '../input/gamepad-changes.ts';
import type { RendererFactory } from '../renderer/custom-renderer.ts';

/**
 * Places in the game's screens for elements of your own. Fill them as the screens change. They may use
 * the classes `arcade-button`, `arcade-primary`, `arcade-icon-button`, `arcade-icon`, `arcade-label`,
 * `arcade-note` and `arcade-result`. A `<div>` with no class only groups its children.
 */
export interface Slots {
  /** The left of the toolbar. */
  heading?: Node;
  /** The right of the toolbar. */
  toolbar?: Node;
  /** Below the text of the open screen. */
  notes?: Node;
  /** After the buttons of the open screen. */
  actions?: Node;
}

/** What a game and a replay have in common on a page. */
export interface DisplayConfig<State = unknown, Event = unknown> {
  /** Draws the game in place of the canvas. It is read once, at the start. */
  renderer?: RendererFactory<State>;
  /** The colours and sizes that differ from the cartridge's defaults. */
  looks?: unknown;
  /** The language of the screens. The default is the browser's language. */
  language?: Language;
  /** Whether to use the cartridge's palette for colour-blind players. */
  colorBlind?: boolean;
  /** Whether the sound begins muted. */
  muted?: boolean;
  /** From 0 to 1, which is the default. After a change in a pause, a moment of the music plays. */
  musicVolume?: number;
  /** From 0 to 1, which is the default. After a change in a pause, a sound plays. */
  effectsVolume?: number;
  /** Whether the game takes the page's focus at once. */
  focus?: boolean;
  /** The keys that players have chosen. */
  keymaps?: Keymaps;
  /** The gamepad buttons that players have chosen. */
  gamepads?: GamepadMaps;
  /** `false` hides the score and the list of keys. */
  hud?: boolean;
  /** `false` hides the buttons for pausing and muting. */
  toolbar?: boolean;
  /** `false` adds no `<style>`. Put `styleSheet` on the page yourself then. */
  styles?: boolean;
  /** Elements of your own, inside the screens. */
  slots?: Slots;
  /** Is called for each event of the game, with the state at the end of its tick. */
  onEvent?: (event: Event, state: State) => void;
  /** Is called when the player mutes or unmutes the sound. */
  onMute?: (muted: boolean) => void;
  /**
   * Is called when the game or the renderer throws. The game has stopped by then, and shows
   * the message. Without this callback, the page's `error` event gets the error.
   */
  onError?: (error: unknown) => void;
}

/** The config as the components read it. */
export interface HostConfig extends DisplayConfig {
  language: Language;
  setMuted(muted: boolean): void;
}

export const ConfigContext = /* @__PURE__ */ createContext<HostConfig>(undefined as never);

export function useConfig(): HostConfig {
  return useContext(ConfigContext);
}

/** Returns a function that puts a text into the player's language. */
export function useSay(): (text: Text) => string {
  const { language } = useConfig();
  return (text) => say(text, language);
}
