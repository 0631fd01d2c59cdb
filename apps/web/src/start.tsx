import { gameStyles } from '@arcade/canvas';
import type { Cartridge } from '@arcade/loop/cartridge';
import { render, type ComponentType } from 'preact';
import { App } from './app.tsx';
import { Gallery } from './pages/gallery.tsx';
import { Play } from './pages/play.tsx';
import { createAppState } from './state/app-state.ts';
import type { AppState } from './state/context.ts';
import type { Leaderboards } from './state/leaderboards.ts';
import type { Notation } from './state/notation.ts';
import formCss from './styles/form.css?inline';
import galleryCss from './styles/gallery.css?inline';
import pageCss from './styles/page.css?inline';
import recordsCss from './styles/records.css?inline';

type CreateLeaderboards = (app: AppState) => Leaderboards;

/** Runs the whole app in an element, and fills the window with it. It opens on the gallery. */
export function startArcade(
  element: HTMLElement,
  cartridges: readonly Cartridge[],
  notations: readonly Notation[] = [],
  createLeaderboards?: CreateLeaderboards,
): void {
  const app = createAppState(cartridges, notations);
  app.leaderboards = createLeaderboards?.(app);
  show(element, app, Gallery, galleryCss);
}

/** Runs the app with one game and no gallery. Its storage is separate from that of other apps. */
export function startGame(
  element: HTMLElement,
  cartridge: Cartridge,
  createLeaderboards?: CreateLeaderboards,
): void {
  const app = createAppState([cartridge], []);
  app.leaderboards = createLeaderboards?.(app);
  show(element, app, () => <Play cartridge={cartridge} />);
}

function show(element: HTMLElement, app: AppState, Home: ComponentType, homeCss = ''): void {
  render(
    <>
      <style>{gameStyles}</style>
      <App app={app} Home={Home} />
      {/* These come last, so that they overrule the styles that a mounted game adds. */}
      <style>{pageCss + recordsCss + homeCss + formCss}</style>
    </>,
    element,
  );
}
