import type { Level } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import {
  availableCommand,
  describeLevel,
  describeRace,
  formatResult,
  headline,
  labels,
  levelCommands,
  levelLabels,
  raceNotes,
  roundCommands,
  roundNotes,
  type BoardEntry,
  type Command,
  type Round,
  type Result,
  type Save,
} from '@arcade/shell';
import type { RecordStatus } from '../storage/scores.ts';
import { palette } from '../terminal/colors.ts';
import type { Line } from '../terminal/line.ts';
import { button, drawCard, heading, hudRows, paragraph, TEXT_COLS, type Card } from './card.ts';
import { createDisplay } from './display.ts';
import { createInputDevices, type InputDevices } from './input-devices.ts';
import { say, terminalLabels } from './labels.ts';
import { commandEntry, legendLines, quitEntry } from './legend.ts';
import type { RoundSaver } from './round-saver.ts';
import { describeSave } from './saves.ts';
import type { Scene, SceneManager } from './scene-manager.ts';

/** With a level, the player goes on to that one. */
export type AfterRound =
  'restart' | 'continue' | 'watchReplay' | 'settings' | 'board' | 'levels' | 'leave' | Level;

export interface RoundSceneConfig {
  round: Round;
  looks: object | undefined;
  /** Whether Escape leads to a menu. */
  hasMenu: boolean;
  saver: RoundSaver;
  /** The save that the start screen offers. */
  save: Save | undefined;
  /** What the start screen must warn of. */
  problem: Text | undefined;
  /** The label of the key that opens the leaderboard, if there is one. */
  boardLabel?(): Text | undefined;
  /** The entry of the leaderboard that this round races. */
  rival?: BoardEntry;
  /** The best result of the round's level, before the round. */
  bestOfLevel?: Result;
  /** What `attachGhost` returned. */
  ghostCommands: readonly Command[];
}

/** Seconds of play between saves, in case the program ends with no warning. */
const AUTOSAVE_INTERVAL = 20;

/** A round from its start card to its result. */
export function roundScene(
  scenes: SceneManager,
  config: RoundSceneConfig,
  finish: (next: AfterRound) => void,
): Scene {
  const { round, hasMenu, saver, save } = config;
  const { cartridge } = round;
  const { tickRate } = round.game;
  const isPlayedByBots = round.unrankedReason === 'bots';
  const level = cartridge.levels?.of(round.game.options);
  const display = createDisplay(round, config.looks);
  const connectDevices = (): InputDevices =>
    createInputDevices(scenes, round, display, isPlayedByBots ? [] : round.latches);
  const isPlaying = (): boolean => round.screen === 'playing' && !round.isOut;
  const commands: Command[] = [
    ...levelCommands(round, { showLevels: () => finish('levels'), playLevel: finish }),
    ...roundCommands(round, {
      restart: () => finish('restart'),
      watchReplay: () => finish('watchReplay'),
      leave: hasMenu ? () => finish('leave') : undefined,
    }),
    ...config.ghostCommands,
    {
      id: 'continue',
      keys: ['KeyC'],
      label: save ? `${say(terminalLabels.continue)} ${describeSave(save, cartridge)}` : '',
      isAvailable: () => round.screen === 'start' && save !== undefined,
      run: () => finish('continue'),
    },
    {
      id: 'settings',
      keys: ['KeyS'],
      label: terminalLabels.settings,
      isAvailable: () => !isPlayedByBots && (round.screen === 'start' || round.screen === 'paused'),
      run: () => finish('settings'),
    },
    {
      id: 'board',
      keys: ['KeyL'],
      get label() {
        return config.boardLabel?.() ?? '';
      },
      isAvailable: () => !!config.boardLabel?.(),
      run: () => finish('board'),
    },
  ];
  let devices = connectDevices();
  let recordStatus: RecordStatus | undefined;

  /** Does something that may change the screen, or who plays. */
  function act(action: () => void): void {
    const { latches, screen } = round;
    action();
    if (round.latches !== latches) devices = connectDevices();
    if (round.screen !== 'playing') devices.clear();
    if (round.screen === 'paused' && screen === 'playing') saver.autosave();
  }

  const isControlKey = (code: string): boolean =>
    devices.bindings.some(({ keys }) => keys.includes(code));

  /** In play, a key that a control has does only that. */
  function withFreeKeys(command: Command): Command | undefined {
    const keys = command.keys.filter((key) => !isControlKey(key));
    return keys.length > 0 ? { ...command, keys } : undefined;
  }

  const mainCommand = (): Command | undefined =>
    availableCommand(commands, 'start', 'resume', 'nextLevel', 'playAgain');

  /** The main button, and the keys of these commands. */
  function footer(...listed: (Command | undefined)[]): Card {
    const entries = [...listed, availableCommand(commands, 'leave')].filter((each) => !!each);
    const legend = legendLines([...entries.map(commandEntry), quitEntry], TEXT_COLS);
    const buttons = [mainCommand(), availableCommand(commands, 'continue')].flatMap(button);
    return [buttons, legend];
  }

  function card(): Card | undefined {
    const now = (...ids: string[]): Command | undefined => availableCommand(commands, ...ids);
    const inPlay = commands.filter(({ id }) => id === 'pause' || id === 'hint');
    const levelLines = level ? paragraph(describeLevel(cartridge, level), palette.accent) : [];
    const notes = roundNotes(round).flatMap((note) => paragraph(note));
    switch (round.screen) {
      case 'playing':
        if (!round.isOut || round.isWatching) return undefined;
        return [heading(labels.out), notes, ...footer(now('watch'))];
      case 'start':
        return [
          [...heading(cartridge.title), ...levelLines],
          paragraph(
            config.problem ?? cartridge.instructions,
            config.problem ? palette.alarm : undefined,
          ),
          devices.table,
          recordLines(),
          ...footer(
            now('playAlone', 'playTogether'),
            ...inPlay.map(withFreeKeys),
            now('levels'),
            now('ghost'),
            now('settings'),
            now('board'),
          ),
        ];
      case 'paused':
        return [
          [...heading(labels.paused), ...levelLines],
          [...notes, ...recordLines()],
          devices.table,
          ...footer(now('restart'), now('levels'), now('ghost'), now('settings')),
        ];
      case 'over':
        return [
          [...heading(headline(round.game.status(round.state), round)), ...levelLines],
          hudRows(display.hud()),
          [
            ...notes,
            ...recordLines(),
            ...(recordStatus?.hasJustWonAll ? heading(levelLabels.allWon) : []),
          ],
          ...footer(
            now('nextLevel') && now('restart'),
            now('levels'),
            now('board'),
            now('watchReplay'),
          ),
        ];
    }
  }

  /** A round that sets no record says so from its start, and not only at its end. */
  function recordLines(): Line[] {
    const race = config.rival ? [describeRace(round, config.rival)] : raceNotes(round);
    const lines = race.flatMap((note) => paragraph(note, palette.gold));
    if (round.unrankedReason)
      return [...lines, ...paragraph(labels.unranked[round.unrankedReason], palette.muted)];
    if (recordStatus?.isRecord) return [...lines, ...heading(labels.newRecord, palette.accent)];
    const best = recordStatus?.best ?? config.bestOfLevel;
    if (!best || lines.length > 0) return lines;
    return paragraph(`${say(labels.best)}: ${formatResult(best, cartridge)}`, palette.muted);
  }

  const available = (): Command[] => commands.filter((command) => command.isAvailable());

  return {
    tickRate,
    get minSize() {
      return display.minSize;
    },
    wantsMouse: cartridge.pointer !== undefined && !isPlayedByBots,
    update() {
      devices.update();
      display.update();
      if (round.screen === 'over') recordStatus ??= saver.finish();
      const isDue = round.tick % Math.ceil(AUTOSAVE_INTERVAL * tickRate) === 0;
      if (round.screen === 'playing' && isDue) saver.autosave();
    },
    draw(buffer, isCovered) {
      const shown = card();
      const listed = available().flatMap((command) => withFreeKeys(command) ?? []);
      const legend = [...listed.map(commandEntry), ...(isControlKey('KeyQ') ? [] : [quitEntry])];
      const bindings = round.isOut ? [] : devices.bindings;
      display.draw(buffer, shown ? {} : { bindings, commands: legend });
      if (shown && !isCovered) drawCard(buffer, shown);
    },
    help() {
      // Escape closes the help.
      const listed = available().filter(({ id }) => id !== 'leave');
      return [devices.table, legendLines([...listed.map(commandEntry), quitEntry], TEXT_COLS)];
    },
    key(key) {
      if (isPlaying() && devices.key(key)) return true;
      // A late press of a control must not act as a command, such as Q to quit.
      if (isControlKey(key.code) && mainCommand()?.isLockedOut?.()) return true;
      act(() => scenes.runCommand(commands, key));
      return false;
    },
    mouse(mouse) {
      if (isPlaying()) devices.mouse(mouse);
      else if (mouse.action === 'press' && !mainCommand()?.isLockedOut?.()) mainCommand()?.run();
    },
    onBlur() {
      if (!isPlayedByBots) act(round.pause);
    },
  };
}
