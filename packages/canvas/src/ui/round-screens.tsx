import type { Command, Round, Screen } from '@arcade/shell';
import {
  availableCommand,
  createView,
  headline,
  hudOf,
  labels,
  roundCommands,
  roundNotes,
} from '@arcade/shell/round';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { createLocalPlayers, peopleOf } from '../input/local-players.ts';
import { createSeating } from '../input/seating.ts';
import type { AddOn } from './add-ons/add-on.ts';
import { useConfig, useSay } from './config.ts';
import { GameContainer, NO_LATCHES } from './game-container.tsx';
import { HudValues } from './hud.tsx';
import { IconButton, icons } from './icons.tsx';
import { ControlsHelp, UnpluggedNotes } from './controls/controls-help.tsx';
import { Button, CommandButton, Overlay } from './overlay.tsx';
import { usePolled } from './use-polled.ts';

const HINT_COST = {
  en: 'With hints, this game sets no record.',
  es: 'Con pistas, esta partida no cuenta como récord.',
};

/** The commands that open no other screen. */
const KEEP_SCREEN: readonly string[] = ['hint', 'playAlone', 'playTogether', 'ghost'];

/** The commands that have a plain button, unless they are the primary one. */
const SECONDARY = [['playAgain'], ['watch'], ['playAlone', 'playTogether']];

interface RoundScreensProps {
  round: Round;
  showsScreens: boolean;
  addOns: readonly AddOn[];
  /** Asks for a new round. That round must already be playing. */
  onRestart(): void;
  /** Opens the replay of the finished round, if the host has a viewer. */
  onWatchReplay: (() => void) | undefined;
  /** This is called when another screen opens. */
  onScreenChange(screen: Screen): void;
}

/** A round with its start, pause and game-over screens. */
export function RoundScreens(props: RoundScreensProps): VNode {
  const { round } = props;
  const { cartridge, game } = round;
  const pollRound = usePolled(round, [
    'screen',
    'hints',
    'unrankedReason',
    'latches',
    'isOut',
    'isWatching',
  ]);
  const { latches, screen, unrankedReason } = round;
  // While people who are out choose whether to watch, the bots play on behind a screen.
  const shownScreen = (): Screen | 'out' =>
    round.screen === 'playing' && round.isOut && !round.isWatching ? 'out' : round.screen;
  const shown = shownScreen();
  const { keymaps, language, looks } = useConfig();
  const say = useSay();
  const seating = useMemo(createSeating, []);
  const pollSeating = usePolled(seating, ['holders']);
  const players = useMemo(
    () => createLocalPlayers(round, peopleOf(round), seating, keymaps),
    [round, game, JSON.stringify(keymaps)],
  );
  const viewport = useRef<HTMLDivElement>(null);
  const failedRound = useRef<Round>(undefined);
  // The screens call the game too, and would throw the same error.
  const hasFailed = failedRound.current === round;
  useLayoutEffect(() => props.onScreenChange(screen), [round, screen]);

  const { holders } = seating;

  const host = { restart: props.onRestart, watchReplay: props.onWatchReplay };
  const parts = (hasFailed ? [] : props.addOns).map((addOn) => addOn.parts());
  const menu = parts.find((part) => part.menu);
  const added = parts.flatMap((part) => part.commands);
  const commands = [...added, ...roundCommands(round, host)].map((command): Command => ({
    ...command,
    // Tab would move the focus to a button, which would then take Space and Enter from the game.
    keys:
      command.id === 'pause' && props.showsScreens && shown !== 'out'
        ? [...command.keys, 'Tab']
        : command.keys,
    run(key) {
      // The screen's buttons are about to go. If the focus went with them, the game would pause.
      if (!KEEP_SCREEN.includes(command.id)) focusGame();
      command.run(key);
      pollRound();
    },
  }));
  const primary = availableCommand(commands, 'start', 'resume', 'nextLevel', 'playAgain');
  const restart = availableCommand(commands, 'restart');
  const secondary = SECONDARY.map((ids) => availableCommand(commands, ...ids));
  const pause = commands.find(({ id }) => id === 'pause')!;
  const hint = commands.find(({ id }) => id === 'hint');
  const togglePause = hasFailed ? undefined : availableCommand(commands, 'pause', 'resume');
  const isBotPlaying = unrankedReason === 'bots';

  function focusGame(): void {
    viewport.current!.querySelector<HTMLElement>('.arcade-game')!.focus({ preventScroll: true });
  }

  function onBlur(): void {
    if (isBotPlaying) return;
    round.pause();
    pollRound();
  }

  function onFrame(): void {
    // If the result throws, it does so here first, where the error is caught.
    if (round.screen === 'over' && screen !== 'over') game.status(round.state);
    pollRound();
    pollSeating();
  }

  const titles = {
    start: cartridge.title,
    paused: labels.paused,
    out: labels.out,
    over: screen === 'over' && !hasFailed ? headline(game.status(round.state), round) : '',
  };
  const overlay = props.showsScreens && shown !== 'playing' && !hasFailed && (
    <Overlay
      key={shown}
      title={say(titles[shown])}
      actions={
        <>
          {primary && <CommandButton primary command={primary} />}
          {restart && screen === 'paused' && <CommandButton command={restart} />}
          {secondary.map(
            (command) =>
              command &&
              command !== primary && (
                <Button onClick={() => command.run()}>{say(command.label)}</Button>
              ),
          )}
          {parts.map((part) => part.actions)}
        </>
      }
    >
      {parts.map((part) => part.lead)}
      {screen === 'start' && (
        <>
          <p>{say(cartridge.instructions)}</p>
          <ControlsHelp
            {...{ cartridge, players, holders, pause }}
            hasRoom={latches.length < round.maxPeople}
          />
        </>
      )}
      {screen === 'paused' && <UnpluggedNotes players={players} holders={holders} />}
      {screen === 'over' && (
        <HudValues values={hudOf(round, createView(round, { language, looks }))} />
      )}
      {roundNotes(round).map((note) => (
        <p>{say(note)}</p>
      ))}
      {parts.map((part) => part.notes)}
      {unrankedReason && unrankedReason !== 'options' && (
        <p class="arcade-note">{say(labels.unranked[unrankedReason])}</p>
      )}
    </Overlay>
  );

  return (
    <div class="arcade-viewport" ref={viewport}>
      <GameContainer
        {...{ round, onBlur, onFrame, game, players }}
        commands={menu ? menu.commands : commands}
        failureActions={
          <CommandButton primary command={commands.find(({ id }) => id === 'restart')!} />
        }
        footer={
          unrankedReason === 'hints' && (
            <p key={round} class="arcade-notice" role="status" hidden={screen !== 'playing'}>
              {say(HINT_COST)}
            </p>
          )
        }
        session={round}
        latches={isBotPlaying ? NO_LATCHES : latches}
        getScreen={shownScreen}
        onFail={() => (failedRound.current = round)}
        toolbarButtons={
          <>
            <IconButton
              icon={screen === 'paused' ? icons.play : icons.pause}
              label={say((togglePause ?? pause).label)}
              disabled={!togglePause}
              onClick={() => togglePause?.run()}
            />
            {hint && (
              <IconButton
                icon={icons.hint}
                label={say(hint.label)}
                pressed={round.hints}
                disabled={!hint.isAvailable()}
                onClick={() => hint.run()}
              />
            )}
          </>
        }
      >
        {menu ? menu.menu : overlay}
      </GameContainer>
    </div>
  );
}
