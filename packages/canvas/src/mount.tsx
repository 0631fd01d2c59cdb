import type { Json, Status } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Replay } from '@arcade/loop/replay';
import { createRound, createView, pickLanguage, type Round } from '@arcade/shell';
import { render, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Cabinet } from './screens/cabinet.tsx';
import { PreferencesContext } from './screens/preferences.ts';
import { styleSheet } from './styles/sheet.ts';

/** How {@link mount} sets a game up. */
export interface MountConfig {
  /** The rules that differ from the cartridge's defaults. */
  options?: unknown;
  /** The seed of every round, for a challenge. Each round gets a fresh one unless given. */
  seed?: number;
  /** Each player's own settings, such as auto-repeat. */
  settings?: readonly Json[];
  /** The colours and sizes that differ from the cartridge's defaults. */
  looks?: unknown;
  /** The browser's language unless given. */
  language?: 'en' | 'es';
  /** Whether to use the cartridge's palette for colour-blind players. */
  colorBlind?: boolean;
  /** Whether the sound begins muted. */
  muted?: boolean;
  /** Whether the start button takes the page's focus at once. */
  focus?: boolean;
  /** Called at the end of each round, with a replay that a server can verify. */
  onGameOver?: (status: Status, replay: Replay) => void;
}

/** A game on a page. */
export interface Mounted {
  /** Takes the game out of the page, with its loop, listeners, styles and sound. */
  unmount(): void;
}

/**
 * Puts a cartridge at the end of an element, on its start screen. The game takes the element's
 * width, and its height if it has one. It hears keys only while it has the focus.
 *
 * @throws OptionError for bad options, settings or looks, and TypeError if there is no element.
 */
export function mount(element: Element, cartridge: Cartridge, config: MountConfig = {}): Mounted {
  if (!element?.ownerDocument) {
    throw new TypeError(`mount needs an element, not ${String(element)}. Check your selector.`);
  }
  const { options, seed, settings, looks } = config;
  const nextRound = (): Round => createRound(cartridge, { options, seed, settings });
  const first = nextRound();
  const { width, height } = cartridge.size(createView(first, { language: 'en', looks }));

  const root = element.ownerDocument.createElement('div');
  root.className = 'arcade';
  // The ratio counts only where the element has no height. It leaves room for the bars.
  root.style.cssText = `display:grid;width:100%;height:100%;max-height:100vh;aspect-ratio:${width}/${height * 1.2}`;
  element.append(root);
  render(<Machine {...{ first, nextRound, config }} />, root);
  return {
    unmount() {
      render(null, root);
      root.remove();
    },
  };
}

interface MachineProps {
  first: Round;
  nextRound(): Round;
  config: MountConfig;
}

function Machine({ first, nextRound, config }: MachineProps): VNode {
  const { language = pickLanguage(navigator.languages), colorBlind = false } = config;
  const [round, setRound] = useState(first);
  const [muted, setMuted] = useState(config.muted ?? false);
  const keymaps = useMemo(() => ({}), []);

  function restart(): void {
    const next = nextRound();
    next.play();
    setRound(next);
  }

  function onScreen(screen: string): void {
    if (screen === 'over') config.onGameOver?.(round.game.status(round.state), round.replay());
  }

  return (
    <PreferencesContext.Provider value={{ language, colorBlind, keymaps, muted, setMuted }}>
      <style>{styleSheet()}</style>
      <Cabinet
        {...{ round, onScreen }}
        looks={config.looks}
        focus={config.focus}
        onRestart={restart}
      />
    </PreferencesContext.Provider>
  );
}
