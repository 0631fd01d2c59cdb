import { feature, useFeature } from '@arcade/canvas';
import type { Cartridge } from '@arcade/loop/cartridge';
import { suggestName, type Schema } from '@arcade/loop/options';
import { useSignalEffect } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { Toast } from './components/toast.tsx';
import { ErrorBoundary, ErrorPage } from './pages/error-page.tsx';
import { Online } from './pages/online.tsx';
import { Play } from './pages/play.tsx';
import { Records } from './pages/records.tsx';
import { ReplayPage } from './pages/replay.tsx';
import { AppContext, useApp, type AppState, type Navigation } from './state/context.ts';
import { readRoute } from './state/route.ts';

const ghosts = feature(() => import('./pages/ghosts.feature.tsx'));

/** Shows the page that the address names, or else `Home`. Each navigation starts its page anew. */
export function App({ app, Home }: { app: AppState; Home: ComponentType }): VNode {
  const navigation = app.navigation.value;
  useSignalEffect(() => void (document.documentElement.lang = app.language.value));
  return (
    <AppContext.Provider value={app}>
      <div class="arcade app">
        <ErrorBoundary key={navigation} schema={optionsOn(navigation, app.cartridges)}>
          {pageFor(navigation, app) ?? <Home />}
        </ErrorBoundary>
        {app.leaderboards && <app.leaderboards.Root />}
        <Toast />
      </div>
    </AppContext.Provider>
  );
}

function pageFor(
  navigation: Navigation,
  { cartridges, leaderboards }: AppState,
): VNode | undefined {
  const route = readRoute(navigation.hash);
  if (route.page === 'replay') return <ReplayPage text={navigation.replay ?? route.text} />;
  if (route.page === 'records') return <Records />;
  if (route.page === 'race') return <Race hash={navigation.hash} />;
  if (!('id' in route)) return undefined;
  const cartridge = cartridges.find(({ id }) => id === route.id.toLowerCase());
  if (!cartridge) {
    const name = route.id.slice(0, 64);
    const ids = cartridges.map(({ id }) => id);
    const en = `There is no game "${name}". ${suggestName(name, ids)}`;
    return <ErrorPage message={{ en, es: `No hay ningún juego "${name}". Revisa el enlace.` }} />;
  }
  if (route.page === 'online')
    return <Online cartridge={cartridge} room={route.room} query={route.query} />;
  if (route.page === 'leaderboard') {
    if (!leaderboards) return <Records />;
    return <leaderboards.Page cartridge={cartridge} isToday={route.isToday} level={route.level} />;
  }
  return <Play cartridge={cartridge} query={route.query} takenOver={navigation.round} />;
}

function Race({ hash }: { hash: string }): VNode | null {
  const hasRaces = useApp().cartridges.some(({ ranking }) => ranking.unit === 'ticks');
  const RacePage = useFeature(ghosts, hasRaces)?.RacePage;
  if (!hasRaces) return <ReplayPage text={hash} />;
  return RacePage ? <RacePage hash={hash} /> : null;
}

/** The options that an error on a game's page may be about. */
function optionsOn({ hash }: Navigation, cartridges: readonly Cartridge[]): Schema | undefined {
  const route = readRoute(hash);
  return cartridges.find(({ id }) => 'id' in route && id === route.id.toLowerCase())?.options;
}
