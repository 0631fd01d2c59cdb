import { styleSheet } from '@arcade/canvas/parts';
import type { Cartridge } from '@arcade/loop/cartridge';
import { render } from 'preact';
import { App } from './app.tsx';
import { formCss } from './styles/form.ts';
import { galleryCss } from './styles/gallery.ts';
import { pageCss } from './styles/page.ts';

/**
 * Runs the whole app in an element, which comes to fill the window. With one cartridge there is no
 * gallery: the app opens on that game, and keeps its storage apart from any other's.
 */
export function startArcade(element: HTMLElement, cartridges: readonly Cartridge[]): void {
  render(
    <>
      <style>{styleSheet() + pageCss + galleryCss + formCss}</style>
      <App cartridges={cartridges} />
    </>,
    element,
  );
}
