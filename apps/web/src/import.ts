import type { Text } from '@arcade/loop/options';
import { decodeReplay, encodeReplay } from '@arcade/loop/replay';
import { checkResult, decodeScores, findCartridge, withResult } from '@arcade/shell';
import { messageOf, type Arcade } from './arcade.ts';

/** Bytes. Scores and replays have their own limits, which are no higher. */
const LARGEST_FILE = 64 * 1024 * 1024;
/** Milliseconds of verifying between two frames. */
const SLICE = 8;

/** Imports a file of scores, and takes any other file for a replay. */
export async function openFile(arcade: Arcade, file: File): Promise<void> {
  try {
    if (file.size > LARGEST_FILE) throw new Error('It is over 64 MiB. Choose a replay or scores.');
    const text = await file.text();
    if (text.includes('"arcade-scores"')) await importScores(arcade, text);
    else arcade.watch(encodeReplay(decodeReplay(text)));
  } catch (error) {
    arcade.tell(`${file.name}: ${messageOf(error)}`);
  }
}

/** Adds each result that its replay proves to those that are here. */
async function importScores({ cartridges, store, tell }: Arcade, text: string): Promise<void> {
  const results = decodeScores(text);
  let [proven, unknown] = [0, 0];
  let sliceEnd = 0;
  for (const [at, result] of results.entries()) {
    const cartridge = findCartridge(cartridges, result.id);
    if (!cartridge) {
      unknown++;
      continue;
    }
    const check = checkResult(result, cartridge);
    let step;
    do {
      if (performance.now() > sliceEnd) {
        const progress = `${at + 1}/${results.length}`;
        tell({ en: `Checking ${progress}…`, es: `Comprobando ${progress}…` });
        await new Promise((resume) => setTimeout(resume));
        sliceEnd = performance.now() + SLICE;
      }
    } while (!(step = check.next()).done);
    if (!step.value) continue;
    proven++;
    store.scores.update(result.replay, (stored) => withResult(stored, result, cartridge));
  }
  tell(summary(proven, unknown, results.length - proven - unknown));
}

function summary(proven: number, unknown: number, refused: number): Text {
  const lines = [
    [1, `Results imported: ${proven}.`, `Resultados importados: ${proven}.`],
    [
      unknown,
      `Of games that are not here: ${unknown}.`,
      `De juegos que no están aquí: ${unknown}.`,
    ],
    [
      refused,
      `Not proven by their replay: ${refused}.`,
      `Su repetición no los prueba: ${refused}.`,
    ],
  ].filter(([count]) => count);
  return { en: lines.map((line) => line[1]).join(' '), es: lines.map((line) => line[2]).join(' ') };
}
