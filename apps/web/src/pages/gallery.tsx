import { Icon, Tool, usePreferences, useSay } from '@arcade/canvas/parts';
import type { Cartridge } from '@arcade/loop/cartridge';
import { bestResults, families, formatResult, words } from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useArcade } from '../arcade.ts';
import { paths } from '../route.ts';
import { SETTINGS, SettingsDialog } from '../settings/dialog.tsx';
import { FileButton } from '../sharing.tsx';
import { symbols } from '../symbols.ts';
import { Logo } from './logo.tsx';
import { useTitle } from './page.tsx';
import { Preview } from './preview.tsx';
import { RECORDS } from './records.tsx';

const TAGLINE = {
  en: 'Pick a game. Every round becomes a replay that you can send as a link.',
  es: 'Elige un juego. Cada partida se convierte en una repetición que puedes enviar como enlace.',
};
const OPEN_REPLAY = { en: 'Open a replay', es: 'Abrir una repetición' };
const OR_DROP = { en: 'or drop its file on this page', es: 'o suelta su archivo en esta página' };

/** The card that was opened last, to which the way back leads. */
let lastOpened: string | undefined;

/** Each family's game, and below them the variants of each. */
export function Gallery(): VNode {
  const { cartridges, choose, open } = useArcade();
  const { language } = usePreferences();
  const say = useSay();
  const page = useRef<HTMLDivElement>(null);
  const [isSetting, setSetting] = useState(false);
  const all = families(cartridges);
  const other = language === 'en' ? 'es' : 'en';
  useTitle();
  useLayoutEffect(() => {
    const card = page.current!.querySelector<HTMLElement>(`[href="#/${lastOpened}"]`);
    (card ?? page.current!).focus();
  }, []);

  return (
    <div class="scroller gallery" ref={page} tabIndex={-1}>
      <header>
        <Logo />
        <nav>
          <button
            type="button"
            class="arcade-tool language"
            lang={other}
            onClick={() => choose('language', (old) => ({ ...old, language: other }))}
          >
            {other === 'es' ? 'Español' : 'English'}
          </button>
          <a
            class="arcade-tool"
            href={paths.records}
            title={say(RECORDS)}
            aria-label={say(RECORDS)}
          >
            <Icon path={symbols.records} />
          </a>
          <Tool icon={symbols.settings} label={say(SETTINGS)} onClick={() => setSetting(true)} />
        </nav>
        <p>{say(TAGLINE)}</p>
      </header>
      <main>
        <h2 class="arcade-unseen">{say({ en: 'Games', es: 'Juegos' })}</h2>
        <ul class="cards heads">
          {all.map(({ head }) => (
            <Card key={head.id} cartridge={head} />
          ))}
        </ul>
        <div class="families">
          {all.map(
            ({ head, members: [, ...variants] }) =>
              variants.length > 0 && (
                <section key={head.id} style={{ '--cards': `${variants.length}` }}>
                  <h2>{say({ en: 'More ', es: 'Más ' }) + say(head.title)}</h2>
                  <ul class="cards">
                    {variants.map((variant) => (
                      <Card key={variant.id} cartridge={variant} />
                    ))}
                  </ul>
                </section>
              ),
          )}
        </div>
      </main>
      <footer>
        <FileButton label={OPEN_REPLAY} onFile={open} />
        <span class="arcade-note">{say(OR_DROP)}</span>
      </footer>
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </div>
  );
}

function Card({ cartridge }: { cartridge: Cartridge }): VNode {
  const { store } = useArcade();
  const say = useSay();
  const { id, players } = cartridge;
  const [best] = bestResults(store.scores.read(), cartridge);
  const isSaved = store.saves.read().saves.some((save) => save.id === id);
  return (
    <li class="card">
      <Preview cartridge={cartridge} />
      <h3>
        <a href={paths.play(id)} onClick={() => (lastOpened = id)}>
          {say(cartridge.title)}
        </a>
      </h3>
      <p>{say(cartridge.instructions)}</p>
      <div class="tags">
        {players > 1 && <span>{players + say({ en: ' players', es: ' jugadores' })}</span>}
        {isSaved && <span>{say({ en: 'In progress', es: 'En curso' })}</span>}
        {best && <span class="best">{`${say(words.best)} ${formatResult(best, cartridge)}`}</span>}
      </div>
    </li>
  );
}
