import type { Session } from '@arcade/shell';
import { createView, pickLanguage } from '@arcade/shell/round';
import { render, type VNode } from 'preact';
import { gameStyles } from '../styles/game-styles.ts';
import { ConfigContext, type DisplayConfig, type HostConfig } from './config.ts';

/** Something that was put on a page. */
export interface Mounted {
  /** Removes the game from the page, with its loop, listeners, styles and sound. */
  unmount(): void;
}

/** The element that holds one game, and its current config. */
export interface Root<Config> {
  readonly config: Config;
  /** Changes the config, and renders again at once. */
  update(changes?: Partial<Config>): void;
  focus(): void;
  unmount(): void;
  /** Calls back once the current code has ended, so that the caller of `mount` has its handle. */
  notify(callback: () => void): void;
}

export function checkElement(element: Element, caller: string): void {
  if (element?.ownerDocument) return;
  throw new TypeError(`${caller} needs an element, not ${String(element)}. Check your selector.`);
}

/** Adds an empty root to an element. Its first `update` fills it. */
export function createRoot<Config extends DisplayConfig>(
  element: Element,
  session: Session,
  initial: Config,
  content: () => VNode,
  moreStyles = '',
): Root<Config> {
  const sizeWith = (looks: unknown): { width: number; height: number } =>
    session.cartridge.size(createView(session, { language: 'en', looks }));
  const { width, height } = sizeWith(initial.looks);
  const node = element.ownerDocument.createElement('div');
  node.className = 'arcade';
  // The ratio counts only where the element has no height. It leaves room for the bars.
  node.style.cssText = `display:grid;width:100%;height:100%;max-height:100vh;aspect-ratio:${width}/${height * 1.2}`;
  element.append(node);
  let config = initial;
  let isMounted = true;

  function setMuted(muted: boolean): void {
    root.update({ muted } as Partial<Config>);
    config.onMute?.(muted);
  }

  const root: Root<Config> = {
    get config() {
      return config;
    },
    update(changes) {
      if (!isMounted) return;
      // Bad looks throw here, and leave the game as it was.
      if (changes?.looks !== undefined) sizeWith(changes.looks);
      config = { ...config, ...changes };
      const language = config.language ?? pickLanguage(navigator.languages);
      const host: HostConfig = { ...config, language, setMuted };
      render(
        <ConfigContext.Provider value={host}>
          {config.styles !== false && <style>{gameStyles + moreStyles}</style>}
          {content()}
        </ConfigContext.Provider>,
        node,
      );
    },
    focus: () => node.querySelector<HTMLElement>('.arcade-game')?.focus({ preventScroll: true }),
    unmount() {
      isMounted = false;
      render(null, node);
      node.remove();
    },
    notify: (callback) => queueMicrotask(() => isMounted && callback()),
  };
  return root;
}
