import type { Json, Status } from '@arcade/loop';
import type { Cartridge, Level } from '@arcade/loop/cartridge';
import type { Replay } from '@arcade/loop/replay';
import type { MatchPhase, Rival, Round, Screen } from '@arcade/shell';
import { createRound } from '@arcade/shell/round';
import type { AddOn, ProgressConfig } from './ui/add-ons/add-on.ts';
import { loadAddOns } from './ui/add-ons/load.ts';
import type { DisplayConfig } from './ui/config.ts';
import { checkElement, createRoot, type Mounted, type Root } from './ui/root.tsx';
import { RoundScreens } from './ui/round-screens.tsx';

/** How {@link mount} sets a game up. */
export interface MountConfig<State = unknown, Event = unknown>
  extends DisplayConfig<State, Event>, ProgressConfig {
  /** The rules that differ from the cartridge's defaults. */
  options?: unknown;
  /** The seed of every round, as for a challenge. By default, each round gets a new seed. */
  seed?: number;
  /** The revision of the rules. The default is the newest. */
  revision?: number;
  /** A run to race. The shell's `raceAgainst` gives it with its seed, revision and options. */
  rival?: Rival;
  /** Each player's own settings, such as auto-repeat. */
  settings?: readonly Json[];
  /** How many people play until more join. Bots take the other seats. The default is the cartridge's `people`. */
  people?: number;
  /** `false` hides the start, pause and game-over screens. Their keys still work. */
  screens?: boolean;
  /** A round to show, such as a restored one. By default, `mount` creates its own. */
  round?: Round<State, Event>;
  /** What `playOnline` returns. The game is then an online match. */
  online?: Online;
  /** Is called for the first screen, and whenever another opens. Online, it gets the match's phases. */
  onScreen?: (screen: Screen | MatchPhase) => void;
  /**
   * Is called once at the end of each game, with a replay that a server can verify. Online, every
   * player's page gets the same replay, and `replayIdentity` tells a server that it is one game.
   */
  onGameOver?: (status: Status, replay: Replay) => void;
  /** Replaces what a restart does. Pass the next round to `update`. */
  onRestart?: () => void;
  /** Is called when the player presses V on the game-over screen. */
  onWatchReplay?: () => void;
}

/** Online play, as a value for {@link MountConfig.online}. */
export interface Online {
  /** `mount` calls this. */
  mount(element: Element, cartridge: Cartridge, config: MountConfig): MountedGame;
}

/** A game on a page. */
export interface MountedGame<State = unknown, Event = unknown> extends Mounted {
  /** The current state. Do not change it. */
  readonly state: State;
  readonly screen: Screen | MatchPhase;
  /** The current round, unless the game is online. To go on with it elsewhere, pass it to `mount`. */
  readonly round?: Round<State, Event>;
  /** Starts or resumes the round, and gives it the focus. Online, it says that the player is ready. */
  play(): void;
  /** Pauses the round. An online match cannot be paused. */
  pause(): void;
  /** Starts a new round at once. Online, it asks for a rematch. */
  restart(): void;
  /** The replay of the round so far. */
  replay(): Replay;
  /** Changes some of the config. New options, seeds and settings count from the next round. */
  update(changes: Partial<MountConfig<State, Event>>): void;
}

/**
 * Adds a game at the end of an element, and shows its start screen. The game takes the element's
 * width, and its height if it has one. Otherwise the height follows from the game's shape, or is
 * 680 pixels for an online lobby, but never more than the window's. The game receives keys only
 * while it has the focus.
 *
 * @throws OptionError if the options, settings or looks are not valid.
 * @throws TypeError if `element` is not an element.
 */
export function mount<State, Event>(
  element: Element,
  cartridge: Cartridge<State, Event>,
  config: NoInfer<MountConfig<State, Event>> = {},
): MountedGame<State, Event> {
  checkElement(element, 'mount');
  const mountGame = config.online?.mount ?? mountRounds;
  return mountGame(element, cartridge, config as MountConfig) as MountedGame<State, Event>;
}

/** The rounds whose end was reported. A round may be mounted again after that. */
const reported = /* @__PURE__ */ new WeakSet<Round>();

function mountRounds(element: Element, cartridge: Cartridge, config: MountConfig): MountedGame {
  /** The level that the player chose. It holds until the page gives other options. */
  let level: Level | undefined;
  let round = config.round ?? newRound(config);
  let addOns: AddOn[] = [];

  function newRound({ options, seed, revision, rival, settings, people }: MountConfig): Round {
    const rules = level
      ? { options: { ...(options as object), ...level.options } }
      : { options, revision, rival };
    return createRound(cartridge, { ...rules, seed, settings, people });
  }

  function replaceRound(startsAtOnce: boolean): void {
    const people = round.unrankedReason === 'bots' ? root.config.people : round.latches.length;
    round = newRound({ ...root.config, people });
    if (startsAtOnce) round.play();
    root.update();
  }

  function restart(): void {
    if (root.config.onRestart) return root.config.onRestart();
    replaceRound(true);
  }

  function chooseLevel(chosen: Level, startsAtOnce: boolean): void {
    if (root.config.onLevel) return root.config.onLevel(chosen, startsAtOnce);
    level = chosen;
    replaceRound(startsAtOnce);
  }

  function onScreenChange(screen: Screen): void {
    const shown = round;
    root.notify(() => {
      const { onScreen, onGameOver } = root.config;
      if (screen === 'over' && !reported.has(shown)) {
        reported.add(shown);
        void loading.then(() => addOns.forEach((addOn) => addOn.onGameOver(shown)));
        onGameOver?.(shown.game.status(shown.state), shown.replay());
      }
      onScreen?.(screen);
    });
  }

  const root: Root<MountConfig> = createRoot(element, round, config, () => (
    <RoundScreens
      {...{ round, addOns, onScreenChange }}
      showsScreens={root.config.screens !== false}
      onRestart={restart}
      onWatchReplay={root.config.onWatchReplay}
    />
  ));
  root.update();
  const loading = loadAddOns({
    cartridge,
    chooseLevel,
    update: root.update,
    get round() {
      return round;
    },
    get config() {
      return root.config;
    },
  }).then((loaded) => {
    addOns = loaded;
    if (addOns.length > 0) root.update();
  }, reportError);
  return {
    get state() {
      return round.state;
    },
    get screen() {
      return round.screen;
    },
    get round() {
      return round;
    },
    play() {
      root.focus();
      round.play();
      root.update();
    },
    pause() {
      round.pause();
      root.update();
    },
    restart() {
      root.focus();
      restart();
    },
    replay: () => round.replay(),
    update(changes) {
      if (changes.round !== root.config.round) round = changes.round ?? round;
      const given = ({ options, rival }: MountConfig): string => JSON.stringify([options, rival]);
      if (given({ ...root.config, ...changes }) !== given(root.config)) level = undefined;
      root.update(changes);
    },
    unmount: root.unmount,
  };
}
