import { mount, useFeature, type MountConfig } from '@arcade/canvas';
import type { Cartridge, Level } from '@arcade/loop/cartridge';
import { encodeReplay } from '@arcade/loop/replay';
import { challengeLink, changesFor, createRound, describeError } from '@arcade/shell';
import { raceLink, readChallenge, resultOf, withChanges, withResult } from '@arcade/shell';
import type { Challenge, Changes, Result, Round, Save } from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { appIcons } from '../components/app-icons.ts';
import { Button, IconButton } from '../components/buttons.tsx';
import { Heading } from '../components/heading.tsx';
import { MountedView } from '../components/mounted.tsx';
import { copyLink, PositionActions, ReplayActions } from '../components/sharing.tsx';
import { SETTINGS, SettingsDialog } from '../settings/dialog.tsx';
import { useApp } from '../state/context.ts';
import { paths } from '../state/route.ts';
import { discardRound, restore, saveOfThisTab } from '../storage/autosave.ts';
import { setAside, tokenOf, useAutosave } from '../storage/autosave.ts';
import { replaceHistory } from '../storage/history.ts';
import { levelsFeature, type LevelsModule } from '../storage/levels.ts';
import { askToPersist } from '../storage/store.ts';
import { RoundNotes } from './play-parts.tsx';
import { RECORDS } from './records.tsx';
import { SaveButtons, SavedGames } from './saved-games.tsx';

/** If restoring a save takes longer than this many milliseconds, a message says so. */
const SLOW_RESTORE = 400;

const RESTORING = { en: 'Restoring your game…', es: 'Recuperando tu partida…' };
const ONLINE = { en: 'Play online', es: 'Jugar en línea' };
const WATCH_BOT = { en: 'Watch the bot', es: 'Ver al bot' };
const CHALLENGE = { en: 'Challenge link', es: 'Enlace de reto' };
const TAKE_TURN = { en: 'My turn', es: 'Me toca' };

interface PlayProps {
  cartridge: Cartridge;
  /** The query of a challenge link. */
  query?: string;
  /** The challenge of a link to a race. */
  race?: Challenge;
  /** A round that the player took over from a replay. */
  takenOver?: Round;
}

/** The page of one game. Each round is saved during play, and ranked at its end. */
export function Play(props: PlayProps): VNode | null {
  const hasLevels = props.cartridge.levels !== undefined;
  const levels = useFeature(levelsFeature, hasLevels);
  return hasLevels && !levels ? null : <Rounds {...props} levels={levels} />;
}

function Rounds(props: PlayProps & { levels: LevelsModule | undefined }): VNode {
  const { cartridge, query, race, takenOver, levels } = props;
  const app = useApp();
  const { store, leaderboards } = app;
  const settings = app.settings.value;
  const [challenge, setChallenge] = useState(() => (query ? readChallenge(query) : race));
  const progress = levels?.progressIn(store);
  const [level, setLevel] = useState(() =>
    challenge ? undefined : levels?.levelToPlay(cartridge, progress!.read()),
  );
  const rulesWith = (chosen: Level | undefined): Changes => ({
    ...changesFor(settings, cartridge, 'options'),
    ...chosen?.options,
  });
  const options = challenge ? challenge.options : rulesWith(level);
  const handling = changesFor(settings, cartridge, 'settings');

  /** By default, as many people play as in the round before. */
  function nextRound(
    bots = false,
    before: Round | null = round,
    rules: Challenge = { ...challenge, options },
  ): Round {
    const { players } = cartridge.create(rules.options);
    const people = bots || before?.unrankedReason === 'bots' ? undefined : before?.latches.length;
    const each = Array.from({ length: Math.max(players, people ?? 0) }, () => handling);
    return createRound(cartridge, { ...rules, settings: each, people, bots });
  }

  const [interrupted] = useState(() => (takenOver ? undefined : saveOfThisTab(store, cartridge)));
  const [round, setRound] = useState(() => takenOver ?? nextRound(false, null));
  const [screen, setScreen] = useState<string>(round.screen);
  const [result, setResult] = useState<Result>();
  const [dialog, setDialog] = useState<'settings' | 'saves'>();
  const save = useAutosave(store, round);

  function begin(next: Round): void {
    setAside(store, round);
    setRound(next);
    next.play();
  }

  function chooseLevel(chosen: Level, startsAtOnce: boolean): void {
    const next = nextRound(false, round, { options: rulesWith(chosen) });
    if (challenge) replaceHistory(history.state, paths.play(cartridge.id));
    setChallenge(undefined);
    setLevel(chosen);
    setRound(next);
    if (startsAtOnce) next.play();
  }

  // After a round that was saved or taken over, the next has the same level and the same rival.
  useLayoutEffect(() => {
    const { tick, seed, rival, game } = round;
    if (tick === 0) return;
    setLevel(cartridge.levels?.of(game.options));
    if (rival)
      setChallenge({ seed, rival, revision: game.revision, options: round.replay().options });
  }, [round]);

  function resume(saved: Save): void {
    const { screen: screenThen } = round;
    const slow = setTimeout(() => app.showToast(RESTORING), SLOW_RESTORE);
    restore(saved, cartridge)
      .finally(() => clearTimeout(slow))
      .then(
        // The player may have begun to play meanwhile.
        (restored) => setRound((current) => (current.screen === screenThen ? restored : current)),
        (error) => app.showToast(describeError(error)),
      );
  }
  useLayoutEffect(() => interrupted && resume(interrupted), []);

  // New rules show at once behind the start screen. A round that has begun keeps its own.
  const setup = JSON.stringify([options ?? {}, handling]);
  const [appliedSetup, setAppliedSetup] = useState(setup);
  useLayoutEffect(() => {
    if (setup !== appliedSetup && round.screen === 'start')
      setRound(nextRound(false, round.bots ? round : null));
    setAppliedSetup(setup);
  }, [setup]);

  // The form has the player's own rules, so that a chosen level never takes their place in storage.
  const formRules = (challenge ? (challenge.options ?? {}) : rulesWith(undefined)) as Changes;

  function changeRules(changes: Changes): void {
    const isTyped = (key: string): boolean =>
      JSON.stringify(changes[key]) !== JSON.stringify(formRules[key]);
    if (level && Object.keys(level.options).some(isTyped)) setLevel(undefined);
    if (challenge) {
      // The form does not show the name of a level, so its reset must not take that away.
      const name = cartridge.levels && cartridge.options.level?.hidden && formRules.level;
      const options = name ? { ...changes, level: name } : changes;
      const next = { ...challenge, rival: undefined, options };
      replaceHistory(history.state, challengeLink(location.href, cartridge.id, next));
      return setChallenge(next);
    }
    const topic = `options ${cartridge.id}`;
    app.updateSettings(topic, (old) => withChanges(old, cartridge, 'options', changes));
  }

  function copyChallenge(): void {
    const { seed, revision, options } = round.replay();
    const isRace = screen === 'over' && result && cartridge.ranking.unit === 'ticks';
    void copyLink(app, (page) =>
      isRace
        ? raceLink(page, { replay: result.replay, name: settings.name })
        : challengeLink(page, cartridge.id, { seed, revision, options }),
    );
  }

  function openSettings(): void {
    round.pause();
    setDialog('settings');
  }

  // Another tab's win shows in this one's menu.
  progress?.read();
  const config: MountConfig = {
    round,
    progress,
    records: store.scores.read(),
    ghosts: settings.ghosts,
    onGhosts: (ghosts) => app.updateSettings('ghosts', (old) => ({ ...old, ghosts })),
    onLevel: chooseLevel,
    onWatchBest: app.openReplay,
    onScreen(opened) {
      setScreen(opened);
      if (opened === 'paused') save();
      if (opened === 'over' || (opened === 'paused' && round.tick > 0)) askToPersist();
    },
    onGameOver() {
      discardRound(store, round);
      const ranked = resultOf(round);
      if (ranked) store.scores.update(ranked.replay, (all) => withResult(all, ranked, cartridge));
      setResult(ranked);
    },
    onError(error) {
      setScreen('failed');
      save();
      reportError(error);
    },
    onRestart: () => begin(nextRound()),
    onWatchReplay: () => app.openReplay(encodeReplay(round.replay())),
  };

  const open = (path: string) => (): void => void (location.hash = path);
  const token = tokenOf(round);
  const isStart = screen === 'start';
  const hasRecords = cartridge.players === 1 || cartridge.ranking.team;
  const actions = (
    <>
      {(isStart || screen === 'paused') && (
        <SaveButtons
          {...{ cartridge, challenge, token }}
          offersFirst={isStart}
          onChoose={resume}
          onList={() => setDialog('saves')}
        />
      )}
      {isStart && round.maxPeople > 1 && (
        <Button
          icon={appIcons.online}
          label={ONLINE}
          onClick={open(paths.host(cartridge.id, challenge ?? (level && { options })))}
        />
      )}
      {leaderboards && <leaderboards.Actions {...{ round, screen, result }} />}
      {screen === 'over' ? (
        <ReplayActions replay={round.replay} />
      ) : (
        <Button icon={appIcons.settings} label={SETTINGS} onClick={openSettings} />
      )}
      {screen === 'paused' && <PositionActions round={round} />}
      {isStart && cartridge.bot && (
        <Button icon={appIcons.bot} label={WATCH_BOT} onClick={() => begin(nextRound(true))} />
      )}
      {isStart && hasRecords && (
        <Button icon={appIcons.records} label={RECORDS} onClick={open(paths.records)} />
      )}
      {(isStart || screen === 'over') && (
        <Button icon={appIcons.link} label={CHALLENGE} onClick={copyChallenge} />
      )}
    </>
  );

  return (
    <main>
      <MountedView
        {...{ cartridge, config, actions }}
        mount={(element, first) => mount(element, cartridge, first)}
        heading={
          <Heading title={cartridge.title}>
            {round.unrankedReason === 'bots' && screen === 'playing' && (
              <Button
                icon={appIcons.play}
                label={TAKE_TURN}
                onClick={() => setRound(nextRound())}
              />
            )}
          </Heading>
        }
        toolbar={<IconButton icon={appIcons.settings} label={SETTINGS} onClick={openSettings} />}
        notes={
          <>
            <RoundNotes {...{ round, screen, result, challenge }} />
            {leaderboards && <leaderboards.Notes {...{ round, screen, result }} />}
          </>
        }
      />
      {dialog === 'saves' && (
        <SavedGames
          {...{ cartridge, token }}
          onChoose={(saved) => (setDialog(undefined), resume(saved))}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'settings' && (
        <SettingsDialog
          game={{
            cartridge,
            options: formRules,
            changeRules,
            people: new Set(round.latches).size,
            isChallenge: challenge !== undefined,
          }}
          hasBegun={round.screen === 'paused'}
          onClose={() => setDialog(undefined)}
        />
      )}
    </main>
  );
}
