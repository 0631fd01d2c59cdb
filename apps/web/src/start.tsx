import { gameStyles } from '@arcade/canvas';
import type { Cartridge } from '@arcade/loop/cartridge';
import { render } from 'preact';
import { App } from './app.tsx';
import { createAppState } from './state/app-state.ts';
import type { AppState } from './state/context.ts';
import type { Leaderboards } from './state/leaderboards.ts';
import type { Notation } from './state/notation.ts';
import formCss from './styles/form.css?inline';
import galleryCss from './styles/gallery.css?inline';
import pageCss from './styles/page.css?inline';
import recordsCss from './styles/records.css?inline';

/**
 * Runs the whole app in an element, and fills the window with it. With one cartridge there is no
 * gallery: the app opens on that game, and keeps its storage separate from that of other apps.
 */
export function startArcade(
  element: HTMLElement,
  cartridges: readonly Cartridge[],
  notations: readonly Notation[] = [],
  createLeaderboards?: (app: AppState) => Leaderboards,
): void {
  const app = createAppState(cartridges, notations);
  app.leaderboards = createLeaderboards?.(app);
  render(
    <>
      <style>{gameStyles}</style>
      <App app={app} />
      {/* These come last, so that they overrule the styles that a mounted game adds. */}
      <style>{pageCss + recordsCss + galleryCss + formCss}</style>
    </>,
    element,
  );
}
