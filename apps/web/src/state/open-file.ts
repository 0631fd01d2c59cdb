import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { decodeReplay, encodeReplay } from '@arcade/loop/replay';
import {
  checkResult,
  decodeScores,
  describeError,
  say,
  withResult,
  type Result,
} from '@arcade/shell';
import { levelsFeature } from '../storage/levels.ts';
import { readFile } from '../storage/read-file.ts';
import type { AppState } from './context.ts';

/** The limit in bytes. Scores and replays have their own limits, which are no higher. */
const MAX_FILE_SIZE = 64 * 1024 * 1024;
/** Milliseconds of verifying between two frames. */
const TIME_SLICE = 8;

const TOO_LARGE = {
  en: 'It is over 64 MiB. Choose a replay or a file of scores.',
  es: 'Pasa de 64 MiB. Elige una repetición o un archivo de récords.',
};

/** What can become of an imported result. */
const FATES = {
  added: { en: 'Results imported', es: 'Resultados importados' },
  known: { en: 'Known already', es: 'Ya estaban' },
  tooLow: { en: 'Not among the ten best', es: 'Fuera de los diez mejores' },
  levels: { en: 'Levels with new progress', es: 'Niveles con progreso nuevo' },
  unsaved: {
    en: 'Not kept, because storage is full or blocked',
    es: 'Sin guardar, por falta de espacio o de permiso',
  },
  unknownGame: {
    en: 'Of games or levels that are not here',
    es: 'De juegos o niveles que no están aquí',
  },
  unproven: { en: 'Not proven by their replay', es: 'Su repetición no los prueba' },
};
type Fate = keyof typeof FATES;

/** Imports a file of scores, and opens any other file as a replay. */
export async function openFile(app: AppState, file: File): Promise<void> {
  const refuse = (why: Text): void =>
    app.showToast(`${file.name}: ${say(why, app.language.value)}`);
  if (file.size > MAX_FILE_SIZE) return refuse(TOO_LARGE);
  try {
    const text = await readFile(file);
    if (text.includes('"arcade-scores"')) await importScores(app, text);
    else app.openReplay(encodeReplay(decodeReplay(text)));
  } catch (error) {
    refuse(describeError(error));
  }
}

/** Adds each result that its replay confirms to the stored results. */
async function importScores(app: AppState, text: string): Promise<void> {
  const results = decodeScores(text);
  const hasLevels = app.cartridges.some((cartridge) => cartridge.levels);
  const levels = hasLevels ? await levelsFeature.load() : undefined;
  const entries = levels?.exportedProgress(text) ?? [];
  const fates: Fate[] = [];
  let sliceEnd = 0;

  async function finish<Value>(check: Generator<void, Value>): Promise<Value> {
    for (;;) {
      if (performance.now() > sliceEnd) {
        const count = `${fates.length + 1}/${results.length + entries.length}`;
        app.showToast({ en: `Checking ${count}…`, es: `Comprobando ${count}…` });
        await new Promise((resume) => setTimeout(resume));
        sliceEnd = performance.now() + TIME_SLICE;
      }
      const step = check.next();
      if (step.done) return step.value;
    }
  }

  for (const result of results) {
    const cartridge = app.cartridges.find(({ id }) => id === result.id);
    if (!cartridge) {
      fates.push('unknownGame');
      continue;
    }
    const isProven = await finish(checkResult(result, cartridge));
    fates.push(isProven ? add(app, result, cartridge) : 'unproven');
  }
  for (const entry of entries) {
    const cartridge = app.cartridges.find(({ id }) => id === entry.id);
    const checked = cartridge && (await finish(levels!.checkProgress(entry, cartridge)));
    const fate = checked ? levels!.addProgress(app.store, checked, cartridge) : 'unknownGame';
    fates.push(checked && checked !== entry ? 'unproven' : fate);
  }
  // A later result of the file may have pushed out an earlier one.
  const kept = new Set(app.store.scores.read().map(({ replay }) => replay));
  const isOut = (fate: Fate, at: number): boolean =>
    fate === 'added' && !kept.has(results[at]!.replay);
  app.showToast(summary(fates.map((fate, at) => (isOut(fate, at) ? 'tooLow' : fate))));
  app.leaderboards?.importIdentity(text);
}

function add({ store }: AppState, result: Result, cartridge: Cartridge): Fate {
  const stored = store.scores.read();
  const isNew = (other: Result): boolean => withResult([other], result, cartridge).length === 2;
  if (!stored.every(isNew)) return store.scores.isSaved() ? 'known' : 'unsaved';
  if (!withResult(stored, result, cartridge).includes(result)) return 'tooLow';
  store.scores.update(result.replay, (all) => withResult(all, result, cartridge));
  return store.scores.isSaved() ? 'added' : 'unsaved';
}

function summary(fates: readonly Fate[]): Text {
  const counts = Object.entries(FATES)
    .map(([fate, label]) => ({ fate, label, count: fates.filter((each) => each === fate).length }))
    .filter(({ fate, count }) => count > 0 || fate === 'added');
  const inLanguage = (language: 'en' | 'es'): string =>
    counts.map(({ label, count }) => `${label[language]}: ${count}.`).join(' ');
  return { en: inLanguage('en'), es: inLanguage('es') };
}
