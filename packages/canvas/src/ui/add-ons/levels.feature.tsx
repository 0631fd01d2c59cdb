import type { Level } from '@arcade/loop/cartridge';
import { decodeProgress, describeLevel, encodeProgress, formatResult, labels } from '@arcade/shell';
import { hasWonAll, levelCommands, levelLabels, levelStates, levelToPlay } from '@arcade/shell';
import {
  availableCommand,
  openStoredValue,
  progressOf,
  resultOf,
  withProgress,
} from '@arcade/shell';
import type { LevelState, Progress, Round } from '@arcade/shell';
import type { Text } from '@arcade/loop/options';
import type { VNode } from 'preact';
import { useSay } from '../config.ts';
import { ActionButton } from './action-button.tsx';
import type { AddOn, AddOnHost, ScreenParts } from './add-on.ts';
import { bestReplay } from './best-replay.tsx';
import { levelMenu } from './level-menu.tsx';

const LEVELS_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
const NOT_KEPT = {
  en: 'This browser’s storage is full or blocked, so your progress is not kept.',
  es: 'El almacenamiento del navegador está lleno o bloqueado, así que tu progreso no se guarda.',
};

/** Keeps the progress of a game with levels, and adds its menu and "next level" to the screens. */
export function createAddOn(host: AddOnHost): AddOn {
  const { cartridge } = host;
  // The page that `arcade build` writes for this game has the same key.
  const inBrowser = openStoredValue<Progress>(
    () => localStorage,
    `arcade/${cartridge.id}:progress`,
    { empty: [], encode: encodeProgress, decode: decodeProgress },
  );
  const storage = (): Pick<typeof inBrowser, 'read' | 'update'> =>
    host.config.progress ?? inBrowser;
  const states = (): LevelState[] => levelStates(cartridge, storage().read(), host.config.records);
  /** The round over which the menu is open. */
  let menuOver: Round | undefined;
  /** The replay that the menu shows. */
  let watched: string | undefined;
  let news: { round: Round; lines: Text[] } | undefined;

  function stateOf({ game }: Round): LevelState | undefined {
    const name = cartridge.levels!.of(game.options)?.name;
    return states().find((level) => level.name === name);
  }

  function showMenu(round: Round | undefined): void {
    [menuOver, watched] = [round, undefined];
    host.update();
  }

  function watch(replay: string): void {
    if (host.config.onWatchBest) return host.config.onWatchBest(replay);
    watched = replay;
    host.update();
  }

  function choose(level: Level): void {
    showMenu(undefined);
    host.chooseLevel(level, false);
  }

  function onGameOver(round: Round): void {
    const result = resultOf(round);
    const added = progressOf(round, result);
    if (added.length === 0) return;
    const hadWonAll = hasWonAll(states());
    const topic = JSON.stringify(added);
    storage().update(topic, (progress) => withProgress(progress, added, cartridge));
    const isRecord = result !== undefined && stateOf(round)?.best?.replay === result.replay;
    const lines = [
      isRecord && labels.newRecord,
      !hadWonAll && hasWonAll(states()) && levelLabels.allWon,
    ];
    news = { round, lines: lines.filter((line) => line !== false) };
    host.update();
  }

  function parts(): ScreenParts {
    const { round } = host;
    const commands = levelCommands(round, {
      showLevels: () => showMenu(round),
      playLevel: (level) => host.chooseLevel(level, true),
    });
    if (round.screen === 'playing' || host.config.screens === false) {
      menuOver = undefined;
      return { commands };
    }
    const current = stateOf(round);
    if (menuOver === round && watched !== undefined)
      return bestReplay(cartridge, watched, () => showMenu(round));
    if (menuOver === round) {
      return levelMenu({
        levels: states(),
        cartridge,
        current,
        choose,
        watch,
        close: () => showMenu(undefined),
      });
    }
    const lines = news?.round === round ? [...news.lines] : [];
    const showsBest = round.screen !== 'paused' && !round.unrankedReason && !round.rival;
    if (current?.best && showsBest && !lines.includes(labels.newRecord)) {
      const best = formatResult(current.best, cartridge);
      lines.unshift({ en: `${labels.best.en} ${best}`, es: `${labels.best.es} ${best}` });
    }
    return {
      commands,
      actions: <ActionButton command={availableCommand(commands, 'levels')} icon={LEVELS_ICON} />,
      lead: current && <Line text={describeLevel(cartridge, current)} class="arcade-label" />,
      notes: [
        ...lines.map((text) => (
          <Line
            text={text}
            class={`arcade-result${text === labels.newRecord ? ' arcade-new-record' : ''}`}
          />
        )),
        !inBrowser.isSaved() && <Line text={NOT_KEPT} class="arcade-note" />,
      ],
    };
  }

  host.bestOfLevel = () => stateOf(host.round)?.best;
  const first = levelToPlay(cartridge, storage().read());
  const { options, round: given } = host.config;
  const isChosen = Object.keys(first?.options ?? {}).some((key) => key in Object(options));
  if (first && !isChosen && !given && host.round.screen === 'start' && !host.round.rival) {
    host.chooseLevel(first, false);
  }
  return { parts, onGameOver };
}

function Line({ text, ...rest }: { text: Text; class: string }): VNode {
  return <p {...rest}>{useSay()(text)}</p>;
}
