import { useFeature } from '@arcade/canvas';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import {
  bestResults,
  encodeScores,
  formatResult,
  type LevelState,
  type Result,
} from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp, useSay } from '../state/context.ts';
import { paths } from '../state/route.ts';
import { levelsFeature } from '../storage/levels.ts';
import { Button, Icon } from '../components/buttons.tsx';
import { FileButton, saveFile, WATCH } from '../components/sharing.tsx';
import { appIcons } from '../components/app-icons.ts';
import { Heading } from '../components/heading.tsx';

export const RECORDS = { en: 'Records', es: 'Récords' };
export const BEST = { en: 'Best', es: 'Récord' };
const LEVELS = { en: 'Levels', es: 'Niveles' };
const EXPORT = { en: 'Export', es: 'Exportar' };
const IMPORT = { en: 'Import', es: 'Importar' };
const NONE = {
  en: 'No records yet. Finish a game with its usual rules and no hints, and it will stand here with its replay.',
  es: 'Aún no hay récords. Termina una partida con las reglas normales y sin pistas, y aparecerá aquí con su repetición.',
};

/** The best results of each game. */
export function Records(): VNode {
  const { cartridges, store, openFile, leaderboards } = useApp();
  const say = useSay();
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => page.current!.focus(), []);
  const results = store.scores.read();
  const hasLevels = cartridges.some((cartridge) => cartridge.levels);
  const levels = useFeature(levelsFeature, hasLevels);
  const progress = levels?.progressIn(store).read() ?? [];
  const tables = cartridges
    .map((cartridge) => ({
      cartridge,
      best: bestResults(results, cartridge),
      levels: levels?.levelStates(cartridge, progress).filter(({ best }) => best?.level) ?? [],
    }))
    .filter((table) => table.best.length + table.levels.length > 0);

  async function exportAll(): Promise<void> {
    const loaded = hasLevels ? await levelsFeature.load() : undefined;
    const all = loaded?.progressIn(store).read();
    const text = all?.length ? loaded!.encodeProgress(all) : undefined;
    saveFile(
      'arcade-scores.json',
      encodeScores(store.scores.read(), leaderboards?.identity(), text),
    );
  }

  return (
    <div class="scroll-page records" ref={page} tabIndex={-1}>
      <header>
        <Heading title={RECORDS} />
        <nav>
          <Button icon={appIcons.save} label={EXPORT} onClick={() => void exportAll()} />
          <FileButton label={IMPORT} onFile={openFile} />
        </nav>
      </header>
      <main>
        {tables.map((table) => (
          <Table key={table.cartridge.id} {...table} />
        ))}
        {tables.length === 0 && <p class="empty">{say(NONE)}</p>}
      </main>
    </div>
  );
}

interface TableProps {
  cartridge: Cartridge;
  best: readonly Result[];
  /** Those that have a best result of their own. */
  levels: readonly LevelState[];
}

function Table({ cartridge, best, levels }: TableProps): VNode {
  const { openReplay } = useApp();
  const language = useApp().language.value;
  const say = useSay();
  const row = (number: number, result: Result, title?: Text): VNode => (
    <li>
      <button type="button" title={say(WATCH)} onClick={() => openReplay(result.replay)}>
        <span>{number}</span>
        {title && <span class="level">{say(title)}</span>}
        <b>{formatResult(result, cartridge)}</b>
        {!title && (
          <time dateTime={result.date}>
            {new Date(result.date).toLocaleDateString(language, { dateStyle: 'medium' })}
          </time>
        )}
        <Icon path={appIcons.play} />
        <span class="arcade-visually-hidden">{say(WATCH)}</span>
      </button>
    </li>
  );
  return (
    <section>
      <h2>
        <a href={paths.play(cartridge.id)}>{say(cartridge.title)}</a>
      </h2>
      {best.length > 0 && <ol>{best.map((result, place) => row(place + 1, result))}</ol>}
      {levels.length > 0 && (
        <>
          <h3 class="arcade-label">{say(LEVELS)}</h3>
          <ol>{levels.map((level) => row(level.number, level.best!, level.title))}</ol>
        </>
      )}
    </section>
  );
}
