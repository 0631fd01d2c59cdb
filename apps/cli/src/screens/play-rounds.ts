import { isDeepStrictEqual } from 'node:util';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import {
  createRound,
  createViewer,
  replayOfSave,
  type BoardEntry,
  type Challenge,
  type Result,
  type Changes,
  type Round,
} from '@arcade/shell';
import { readSaves, type StoredSave } from '../storage/saves.ts';
import { settingsProblem, storedChanges } from '../storage/settings.ts';
import { afterRoundFailed } from './crashed-round.ts';
import { showBoard } from './leaderboard/board.ts';
import { roundOnBoard, type Boards } from './leaderboard/boards.ts';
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
  /** These two overrule the stored ones. */
  settings?: Changes;
  looks?: object;
  bots?: boolean;
  hints?: boolean;
  hasMenu?: boolean;
  /** For the start screen. */
  warning?: Text;
  boards?: Boards;
  /** The entry of a leaderboard whose seed is played. */
  rival?: BoardEntry;
}

/** A round on its start screen. */
export function newRound(config: PlayConfig, people?: number): Round {
  const { cartridge, challenge = {}, bots } = config;
  const options = challenge.options ?? storedChanges(cartridge, 'options');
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
  config: PlayConfig,
  first = newRound(config),
): Promise<void> {
  if (config.bots) first.play();
  for (let round: Round | undefined = first; round;) {
    const saver = createRoundSaver(scenes, round, config);
    round = await showRound(scenes, config, round, saver).finally(saver.finish);
  }
}

/** Shows a round and the screens that it opens. Returns the next round, if there is one. */
async function showRound(
  scenes: SceneManager,
  config: PlayConfig,
  round: Round,
  saver: RoundSaver,
): Promise<Round | undefined> {
  const { cartridge, looks, hasMenu = false, boards, rival } = config;
  const onBoard = roundOnBoard(boards, round);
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
        await playFromBoard(scenes, { ...config, boards: boards! }, onBoard.unsent());
        break;
      case 'settings':
        await showSettings(scenes, cartridge, { hasRules: !config.challenge?.options });
        if (round.screen === 'start') other = newRound(config, round.latches.length);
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
    play({ seed, rival, round }) {
      const challenge = { seed, options: {} };
      const own = { challenge, rival, hints: false, warning: undefined, hasMenu: true };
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
