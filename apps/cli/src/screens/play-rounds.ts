import { isDeepStrictEqual } from 'node:util';
import type { Cartridge, Level } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import {
  attachGhost,
  createRound,
  createViewer,
  levelToPlay,
  replayOfSave,
  type BoardEntry,
  type Challenge,
  type Result,
  type Changes,
  type Round,
} from '@arcade/shell';
import { readLevels, readProgress } from '../storage/progress.ts';
import { readSaves, type StoredSave } from '../storage/saves.ts';
import { readScores } from '../storage/scores.ts';
import { currentSettings, settingsProblem, storedChanges } from '../storage/settings.ts';
import { updateSettings } from '../storage/settings.ts';
import { afterRoundFailed } from './crashed-round.ts';
import { showBoard } from './leaderboard/board.ts';
import { roundOnBoard, type Boards } from './leaderboard/boards.ts';
import { showLevels } from './menu/levels.ts';
import { showSettings } from './menu/settings.ts';
import { roundScene, type AfterRound } from './round.ts';
import { createRoundSaver, type Destinations, type RoundSaver } from './round-saver.ts';
import { continueGame } from './saves.ts';
import type { SceneManager } from './scene-manager.ts';
import { viewReplay } from './viewer.ts';

/** How to play one round after another. */
export interface PlayConfig extends Destinations {
  cartridge: Cartridge;
  /** What a link, a replay or the flags have fixed. With no options here, the stored ones apply. */
  challenge?: Challenge;
  /** It overrules the options that choose a level. */
  level?: Level;
  /** These two overrule the stored ones. */
  settings?: Changes;
  looks?: object;
  bots?: boolean;
  hints?: boolean;
  hasMenu?: boolean;
  /** For the start screen. */
  warning?: Text;
  boards?: Boards;
  /** The entry of a leaderboard whose seed is played, in a game that is ranked by score. */
  rival?: BoardEntry;
}

/** The level with which a player goes on, in a game whose levels open one by one. */
export function firstLevel(cartridge: Cartridge): Level | undefined {
  return cartridge.levels && levelToPlay(cartridge, readProgress(cartridge).progress);
}

/** A round on its start screen. */
export function newRound(config: PlayConfig, people?: number): Round {
  const { cartridge, challenge = {}, bots } = config;
  const rules = challenge.options ?? storedChanges(cartridge, 'options');
  const options = config.level ? { ...(rules as object), ...config.level.options } : rules;
  const own = { ...(!bots && storedChanges(cartridge, 'settings')), ...config.settings };
  const { players } = cartridge.create(options, challenge.revision);
  const settings = Object.keys(own).length > 0 ? new Array<Changes>(players).fill(own) : [];
  const round = createRound(cartridge, { ...challenge, options, settings, people, bots });
  if (config.hints) round.showHints(true);
  return round;
}

/** Plays until the player goes back to the menu. */
export async function playRounds(
  scenes: SceneManager,
  given: PlayConfig,
  first = newRound(given),
): Promise<void> {
  const config = { ...given };
  if (config.bots) first.play();
  for (let round: Round | undefined = first; round;) {
    // After a round from a save or a replay, the next has the same level and the same rival.
    const { tick, seed, rival, game } = round;
    if (tick > 0 || rival) config.level = config.cartridge.levels?.of(game.options);
    if (rival)
      config.challenge = { seed, rival, revision: game.revision, options: round.replay().options };
    // A race that a viewer began lacks the player's settings.
    if (rival && round.screen === 'start') round = newRound(config);
    const saver = createRoundSaver(scenes, round, config);
    round = await showRound(scenes, config, round, saver).finally(saver.finish);
  }
}

/** Shows a round and the screens that it opens, which may change `config`. Returns the next round. */
async function showRound(
  scenes: SceneManager,
  config: PlayConfig,
  round: Round,
  saver: RoundSaver,
): Promise<Round | undefined> {
  const { cartridge, looks, hasMenu = false, boards, rival } = config;
  const onBoard = roundOnBoard(boards, round);
  const level = cartridge.levels?.of(round.game.options);
  const bestOfLevel = readLevels(cartridge).find(({ name }) => name === level?.name)?.best;
  const isTimed = cartridge.ranking.unit === 'ticks';
  const ghostCommands = attachGhost(round, {
    best: level || !isTimed ? bestOfLevel : readScores(cartridge).results[0],
    isShown: () => currentSettings().ghosts !== false,
    setShown: (ghosts) => updateSettings((old) => ({ ...old, ghosts })),
  });

  function roundOfLevel(chosen: Level): Round {
    const { rival: raced, seed, options } = config.challenge ?? {};
    const challenge = raced || rival ? undefined : { seed, options };
    Object.assign(config, { level: chosen, challenge, rival: undefined });
    return newRound(config, round.latches.length);
  }

  for (let other: Round | undefined; ;) {
    const { saves, problems } =
      round.screen === 'start' ? savesFor(config, round) : { saves: [], problems: [] };
    const problem = config.warning ?? settingsProblem(cartridge) ?? problems[0];
    const sceneConfig = {
      round,
      looks,
      hasMenu,
      saver,
      save: saves[0],
      problem,
      rival,
      bestOfLevel,
      ghostCommands,
      boardLabel: onBoard.label,
    };
    const next = await scenes
      .show<AfterRound>((finish) => roundScene(scenes, sceneConfig, finish))
      .catch((error: unknown) => {
        throw afterRoundFailed(scenes, sceneConfig, config, error);
      });
    switch (next) {
      case 'leave':
        return undefined;
      case 'restart':
        saver.finish({ restarted: true });
        other = newRound(config, round.latches.length);
        other.play();
        break;
      case 'continue':
        other = await continueGame(scenes, cartridge, saves);
        break;
      case 'watchReplay':
        other = await viewReplay(scenes, createViewer(round.replay(), [cartridge]), looks);
        break;
      case 'board':
        await playFromBoard(scenes, { ...config, level, boards: boards! }, onBoard.unsent());
        break;
      case 'levels': {
        const chosen = await showLevels(scenes, cartridge, level);
        other = chosen && 'name' in chosen ? roundOfLevel(chosen) : chosen;
        break;
      }
      case 'settings': {
        const storedLevel = (): unknown[] =>
          Object.keys(level?.options ?? {}).map((key) => storedChanges(cartridge, 'options')[key]);
        const before = storedLevel();
        await showSettings(scenes, cartridge, { hasRules: !config.challenge?.options });
        // A preset gives way to what the player has typed.
        if (!isDeepStrictEqual(storedLevel(), before)) config.level = undefined;
        if (round.screen === 'start') other = newRound(config, round.latches.length);
        break;
      }
      default:
        other = roundOfLevel(next);
        other.play();
    }
    if (other) return other;
  }
}

/** Shows the leaderboard, after it has sent a result, and plays the games that the player picks there. */
export function playFromBoard(
  scenes: SceneManager,
  config: PlayConfig & { boards: Boards },
  result?: Result,
): Promise<void> {
  return showBoard(scenes, {
    ...config,
    result,
    play({ challenge, level, rival, round }) {
      const own = {
        challenge: { options: {}, ...challenge },
        level,
        rival,
        hints: false,
        warning: undefined,
        hasMenu: true,
      };
      return playRounds(scenes, { ...config, ...own }, round);
    },
  });
}

/** The saves to offer before a round. With a fixed seed or fixed rules, only those that have them. */
function savesFor(
  { cartridge, challenge = {} }: PlayConfig,
  round: Round,
): { saves: StoredSave[]; problems: string[] } {
  const { saves, problems } = readSaves(cartridge);
  const wanted = round.replay();
  const fixed = (['seed', 'revision', 'options'] as const).filter(
    (key) => challenge[key] !== undefined,
  );
  const matches = (save: StoredSave): boolean =>
    fixed.every((key) => isDeepStrictEqual(replayOfSave(save)?.[key], wanted[key]));
  return { saves: saves.filter(matches), problems };
}
