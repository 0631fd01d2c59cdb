import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import {
  boardLabels,
  families,
  formatResult,
  hasBoard,
  labels,
  levelLabels,
  type Command,
} from '@arcade/shell';
import { readLevels } from '../../storage/progress.ts';
import { readSaves } from '../../storage/saves.ts';
import { readScores } from '../../storage/scores.ts';
import { palette } from '../../terminal/colors.ts';
import { widest, wrap, type Line } from '../../terminal/line.ts';
import { CHOOSE_KEYS } from '../dialogs/list.ts';
import { createScrollList } from '../dialogs/scroll-list.ts';
import { say, terminalLabels } from '../labels.ts';
import { commandEntry, legendLine, quitEntry } from '../legend.ts';
import { describeSave } from '../saves.ts';
import { MIN_TERMINAL_SIZE, type Scene, type SceneManager } from '../scene-manager.ts';
import { createDemo, type Demo } from './demo.ts';
import { menuLabels } from './labels.ts';

export interface MenuSelection {
  cartridge: Cartridge;
  choice: 'play' | 'continue' | 'levels' | 'watch' | 'records' | 'board' | 'online' | 'settings';
}

export interface MenuConfig {
  cartridges: readonly Cartridge[];
  /** Where the cursor starts. */
  chosen?: Cartridge;
}

const LIST = { col: 1, row: 2 };
const ABOUT_ROWS = 5;
const LEGEND_ROWS = 2;

/** The games on the left, and on the right the chosen one, which its bot plays. */
export function menuScene(
  scenes: SceneManager,
  menu: MenuConfig,
  finish: (selection: MenuSelection) => void,
): Scene {
  const groups = families(menu.cartridges);
  const listed = groups.flatMap(({ members }) => members);
  const rows = listed.map((cartridge) => {
    const isHead = groups.some(({ head }) => head === cartridge);
    const text = `${isHead ? '' : '  '} ${say(cartridge.title)} `;
    return { line: [{ text, color: isHead ? palette.text : palette.muted, bold: isHead }] };
  });
  const listCols = Math.min(30, widest(rows.map(({ line }) => line)));
  const list = createScrollList(() => rows, listed.indexOf(menu.chosen as Cartridge));
  let preview = previewOf(listed[list.index]!);

  function chosen(): Preview {
    const cartridge = listed[list.index]!;
    return preview.demo.cartridge === cartridge ? preview : (preview = previewOf(cartridge));
  }

  function command(
    choice: MenuSelection['choice'],
    keys: string[],
    label: Text,
    isAvailable = (): boolean => true,
  ): Command {
    const run = (): void => finish({ cartridge: listed[list.index]!, choice });
    return { id: choice, keys, label, isAvailable, run };
  }

  const forGame = [
    command('play', CHOOSE_KEYS, menuLabels.play),
    command('continue', ['KeyC'], terminalLabels.continue, () => chosen().hasSave),
    command('levels', ['KeyN'], levelLabels.levels, () => !!chosen().demo.cartridge.levels),
    command('watch', ['KeyW'], menuLabels.watchBot, () => !!chosen().demo.cartridge.bot),
    command('records', ['KeyR', 'KeyB'], menuLabels.records, () => chosen().hasRecords),
  ];
  const general = [
    command('board', ['KeyL'], boardLabels.title, () => hasBoard(chosen().demo.cartridge)),
    command('online', ['KeyO'], menuLabels.online),
    command('settings', ['KeyS'], terminalLabels.settings),
  ];

  return {
    tickRate: 60,
    minSize: MIN_TERMINAL_SIZE,
    wantsMouse: true,
    update() {
      const { demo } = chosen();
      demo.update();
      if (demo.isOver()) preview.demo = createDemo(demo.cartridge);
    },
    draw(buffer) {
      const bottom = buffer.rows - LEGEND_ROWS;
      buffer.write(LIST.col + 1, 0, [{ text: 'A R C A D E', color: palette.gold, bold: true }]);
      list.draw(buffer, { ...LIST, cols: listCols, rows: bottom - LIST.row - 1 });
      const col = LIST.col + listCols + 3;
      const box = { col, row: 1, cols: buffer.cols - col - 2, rows: bottom - ABOUT_ROWS - 2 };
      const viewport = chosen().demo.draw(buffer, box);
      about(chosen(), Math.min(72, box.cols + 2)).forEach((line, at) =>
        buffer.centre(box, viewport.row + viewport.rows + 1 + at, line),
      );
      const legends = [
        forGame.filter((each) => each.isAvailable()).map(commandEntry),
        [
          { keys: '↑↓', label: menuLabels.choose },
          ...general.filter((each) => each.isAvailable()).map(commandEntry),
          quitEntry,
        ],
      ];
      legends.forEach((entries, at) => buffer.centre(buffer, bottom + at, legendLine(entries)));
    },
    key(key) {
      scenes.runCommand([...forGame, ...general, ...list.commands], key);
      return false;
    },
    mouse(mouse) {
      if (list.mouse(mouse)) forGame[0]!.run();
    },
    onBlur() {},
  };
}

/** What the menu shows of the game under the cursor. */
interface Preview {
  demo: Demo;
  facts: string[];
  hasSave: boolean;
  hasRecords: boolean;
}

function previewOf(cartridge: Cartridge): Preview {
  const { results, problems } = readScores(cartridge);
  const [best] = results;
  const [save] = readSaves(cartridge).saves;
  const levels = readLevels(cartridge);
  const won = levels.filter((level) => level.won).length;
  const facts = [
    won > 0 && `${say(levelLabels.levels)}: ${won}/${levels.length}`,
    best && `${say(labels.best)}: ${formatResult(best, cartridge)}`,
    cartridge.players > 1 && `${cartridge.players} ${say(menuLabels.players)}`,
    save && `${say(menuLabels.saved)}: ${describeSave(save, cartridge)}`,
  ];
  return {
    demo: createDemo(cartridge),
    facts: facts.filter((fact) => typeof fact === 'string'),
    hasSave: save !== undefined,
    hasRecords: cartridge.players === 1 || results.length + problems.length > 0,
  };
}

function about({ demo, facts }: Preview, cols: number): Line[] {
  const factLines =
    widest([facts.join('   ')]) > cols ? facts : [facts.join('   ')].filter(Boolean);
  const lines = wrap(say(demo.cartridge.instructions), cols - 1);
  const rows = ABOUT_ROWS - factLines.length;
  if (lines.length > rows) lines.splice(rows - 1, Infinity, `${lines[rows - 1]}…`);
  return [
    ...lines.map((text) => [{ text }]),
    ...factLines.map((text) => [{ text, color: palette.gold }]),
  ];
}
