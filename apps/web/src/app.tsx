import { PreferencesContext, useRefresh } from '@arcade/canvas/parts';
import type { Cartridge } from '@arcade/loop/cartridge';
import { suggestName, type Text } from '@arcade/loop/options';
import { findCartridge, pickLanguage, type Round } from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ArcadeContext, type Arcade } from './arcade.ts';
import { openFile } from './import.ts';
import { Gallery } from './pages/gallery.tsx';
import { Online } from './pages/online.tsx';
import { Play } from './pages/play.tsx';
import { Records } from './pages/records.tsx';
import { Guard, Trouble } from './pages/trouble.tsx';
import { Watch } from './pages/watch.tsx';
import { paths, readRoute } from './route.ts';
import type { Fault } from './storage/slot.ts';
import { openStore } from './storage/store.ts';
import { Toast, type Notice } from './toast.tsx';

/** A longer replay stays out of the address, which browsers bound. */
const LONGEST_LINKED = 100_000;

const FAULTS: Record<Fault, Text> = {
  unsaved: {
    en: 'This browser’s storage is full or blocked. You can play, but nothing new is kept.',
    es: 'El almacenamiento del navegador está lleno o bloqueado. Puedes jugar, pero no se guarda nada nuevo.',
  },
  unreadable: {
    en: 'Some stored data is damaged or from a newer Arcade. It is left as it is.',
    es: 'Hay datos guardados dañados o de un Arcade más nuevo. Se dejan como están.',
  },
};

/** One stay on a page, with what the page before handed to it. */
interface Visit {
  count: number;
  hash: string;
  replay?: string;
  round?: Round;
}

export function App({ cartridges }: { cartridges: readonly Cartridge[] }): VNode {
  const [visit, setVisit] = useState<Visit>({ count: 0, hash: location.hash });
  const [notice, setNotice] = useState<Notice>();
  const refresh = useRefresh();
  const store = useMemo(() => {
    const prefix = cartridges.length === 1 ? `arcade/${cartridges[0]?.id}` : 'arcade';
    // A fault may come to light in the middle of a render.
    return openStore(prefix, (fault) =>
      queueMicrotask(() => setNotice({ message: FAULTS[fault] })),
    );
  }, []);
  const settings = store.settings.read();
  const language = settings.language ?? pickLanguage(navigator.languages);

  function arrive(handed?: Partial<Visit>): void {
    setVisit(({ count }) => ({ count: count + 1, hash: location.hash, ...handed }));
  }

  function go(path: string, handed: Partial<Visit>): void {
    history.pushState(null, '', path);
    arrive(handed);
  }

  const arcade: Arcade = {
    cartridges,
    store,
    settings,
    choose(topic, change) {
      store.settings.update(topic, change);
      refresh();
    },
    tell: (message, link) => setNotice({ message, link }),
    watch(replay) {
      go(replay.length < LONGEST_LINKED ? paths.replay(replay) : paths.opened, { replay });
    },
    takeOver: (round) => go(paths.play(round.cartridge.id), { round }),
    open: (file) => void openFile(latest.current, file),
  };
  const latest = useRef(arcade);
  latest.current = arcade;

  useLayoutEffect(() => {
    addEventListener('hashchange', () => arrive());
    addEventListener('storage', () => refresh());
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      arcade.open(file);
    });
  }, []);
  useLayoutEffect(() => void (document.documentElement.lang = language), [language]);

  const keymaps = useMemo(() => settings.keymaps, [JSON.stringify(settings.keymaps)]);
  const setMuted = (muted: boolean): void => arcade.choose('muted', (old) => ({ ...old, muted }));
  const { muted, colorBlind } = settings;
  return (
    <ArcadeContext.Provider value={arcade}>
      <PreferencesContext.Provider value={{ language, colorBlind, keymaps, muted, setMuted }}>
        <div class="arcade app">
          <Guard key={visit.count}>{pageOf(visit, cartridges)}</Guard>
          <Toast notice={notice} onClose={() => setNotice(undefined)} />
        </div>
      </PreferencesContext.Provider>
    </ArcadeContext.Provider>
  );
}

function pageOf(visit: Visit, cartridges: readonly Cartridge[]): VNode {
  const route = readRoute(visit.hash);
  if (route.page === 'replay') return <Watch text={visit.replay ?? route.text} />;
  if (route.page === 'records') return <Records />;
  if (!('id' in route)) {
    return cartridges.length === 1 ? <Play cartridge={cartridges[0]!} query="" /> : <Gallery />;
  }
  const cartridge = findCartridge(cartridges, route.id);
  if (!cartridge) {
    const name = route.id.slice(0, 64);
    const ids = cartridges.map(({ id }) => id);
    const en = `There is no game "${name}". ${suggestName(name, ids)}`;
    return <Trouble message={{ en, es: `No hay ningún juego "${name}". Revisa el enlace.` }} />;
  }
  if (route.page === 'online') return <Online cartridge={cartridge} room={route.room} />;
  return <Play cartridge={cartridge} query={route.query} handed={visit.round} />;
}
