import { Cabinet, icons, Tool, useSay } from '@arcade/canvas/parts';
import type { Cartridge } from '@arcade/loop/cartridge';
import { bestResults, challengeLink, createRound, formatResult } from '@arcade/shell';
import { readChallenge, resultOf, withResult, words } from '@arcade/shell';
import type { Challenge, Result, Round, Screen } from '@arcade/shell';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf, useArcade } from '../arcade.ts';
import { paths } from '../route.ts';
import { SETTINGS, SettingsDialog } from '../settings/dialog.tsx';
import { Action, copyLink, ReplayActions } from '../sharing.tsx';
import type { Save } from '../storage/saves.ts';
import { changesFor, withChanges, type Changes } from '../storage/settings.ts';
import { symbols } from '../symbols.ts';
import { ONLINE } from './online.tsx';
import { Heading } from './page.tsx';
import { RECORDS } from './records.tsx';
import { forgetRound, ownSave, restore, useSaving } from './saving.ts';

/** Milliseconds that a player waits without a word. */
const PATIENCE = 400;

const RESTORING = { en: 'Restoring your game…', es: 'Recuperando tu partida…' };
const CONTINUE = { en: 'Continue', es: 'Seguir partida' };
const WATCH_BOT = { en: 'Watch the bot', es: 'Ver al bot' };
const CHALLENGE = { en: 'Challenge link', es: 'Enlace de reto' };
const TAKE_TURN = { en: 'My turn', es: 'Me toca' };

interface PlayProps {
  cartridge: Cartridge;
  /** A challenge, or nothing. */
  query: string;
  /** A round from a replay, to go on with. */
  handed?: Round;
}

/** A game's own page: round after round, each saved as it goes and ranked at its end. */
export function Play({ cartridge, query, handed }: PlayProps): VNode {
  const arcade = useArcade();
  const { store, settings } = arcade;
  const say = useSay();
  const [challenge, setChallenge] = useState(() => (query ? readChallenge(query) : undefined));
  const options = challenge ? challenge.options : changesFor(settings, cartridge, 'options');
  const handling = changesFor(settings, cartridge, 'settings');

  function nextRound(bots = false): Round {
    const each = Array.from({ length: cartridge.create(options).players }, () => handling);
    return createRound(cartridge, { ...challenge, options, settings: each, bots });
  }

  const [interrupted] = useState(() => (handed ? undefined : ownSave(store, cartridge)));
  const [round, setRound] = useState(() => handed ?? nextRound());
  const [result, setResult] = useState<Result>();
  const [isSetting, setSetting] = useState(false);
  const save = useSaving(store, round);

  function begin(next: Round): void {
    forgetRound(store, round);
    setRound(next);
    next.play();
  }

  function resume(saved: Save): void {
    const slow = setTimeout(() => arcade.tell(RESTORING), PATIENCE);
    restore(saved, cartridge)
      .finally(() => clearTimeout(slow))
      .then(
        (restored) => setRound((current) => (current.screen === 'start' ? restored : current)),
        (error) => arcade.tell(messageOf(error)),
      );
  }
  useLayoutEffect(() => interrupted && resume(interrupted), []);

  // New rules show at once behind the start screen. A round that has begun keeps its own.
  const setup = JSON.stringify([options, handling]);
  const [setUp, setSetUp] = useState(setup);
  useLayoutEffect(() => {
    if (setup !== setUp && round.screen === 'start') setRound(nextRound());
    setSetUp(setup);
  }, [setup]);

  function changeRules(changes: Changes): void {
    if (!challenge) {
      const topic = `options ${cartridge.id}`;
      return arcade.choose(topic, (old) => withChanges(old, cartridge, 'options', changes));
    }
    const changed: Challenge = { ...challenge, options: changes };
    history.replaceState(history.state, '', challengeLink(location.href, cartridge.id, changed));
    setChallenge(changed);
  }

  function onScreen(screen: Screen): void {
    if (screen === 'paused') save();
    if (screen !== 'over') return;
    forgetRound(store, round);
    const ranked = resultOf(round);
    if (ranked) store.scores.update(ranked.replay, (all) => withResult(all, ranked, cartridge));
    setResult(ranked);
  }

  function copyChallenge(): void {
    const { seed, revision, options } = round.replay();
    void copyLink(arcade, challengeLink(location.href, cartridge.id, { seed, revision, options }));
  }

  function openSettings(): void {
    round.pause();
    setSetting(true);
  }

  function actions(screen: Screen): ComponentChildren {
    const saved = store.saves.read().saves.find(({ id }) => id === cartridge.id);
    const open = (path: string) => (): void => void (location.hash = path);
    const isStart = screen === 'start';
    return (
      <>
        {isStart && saved && !challenge && (
          <Action icon={icons.play} label={CONTINUE} onClick={() => resume(saved)} />
        )}
        {isStart && cartridge.players === 2 && (
          <Action icon={symbols.online} label={ONLINE} onClick={open(paths.host(cartridge.id))} />
        )}
        {screen === 'over' ? (
          <ReplayActions replay={round.replay} />
        ) : (
          <Action icon={symbols.settings} label={SETTINGS} onClick={openSettings} />
        )}
        {isStart && cartridge.bot && (
          <Action icon={symbols.bot} label={WATCH_BOT} onClick={() => begin(nextRound(true))} />
        )}
        {isStart && cartridge.players === 1 && (
          <Action icon={symbols.records} label={RECORDS} onClick={open(paths.records)} />
        )}
        {screen !== 'paused' && (
          <Action icon={symbols.link} label={CHALLENGE} onClick={copyChallenge} />
        )}
      </>
    );
  }

  const notes = (screen: Screen): ComponentChildren => (
    <>
      {screen !== 'paused' && (
        <Standing cartridge={cartridge} result={screen === 'over' ? result : undefined} />
      )}
      {screen === 'start' && challenge?.seed !== undefined && (
        <p class="arcade-note">
          {say({ en: 'Challenge, seed ', es: 'Reto, semilla ' }) + challenge.seed}
        </p>
      )}
    </>
  );

  return (
    <main>
      <Cabinet
        {...{ round, onScreen, actions, notes }}
        focus
        looks={changesFor(settings, cartridge, 'looks')}
        onRestart={() => begin(nextRound())}
        heading={
          <Heading title={cartridge.title}>
            {round.help === 'bots' && round.screen === 'playing' && (
              <Action icon={icons.play} label={TAKE_TURN} onClick={() => setRound(nextRound())} />
            )}
          </Heading>
        }
        tools={<Tool icon={symbols.settings} label={say(SETTINGS)} onClick={openSettings} />}
      />
      {isSetting && (
        <SettingsDialog
          game={{ cartridge, options: (options ?? {}) as Changes, changeRules }}
          hasBegun={round.screen === 'paused'}
          onClose={() => setSetting(false)}
        />
      )}
    </main>
  );
}

/** The result to beat, or the news that it has just been beaten. */
function Standing({ cartridge, result }: { cartridge: Cartridge; result?: Result }): VNode | null {
  const say = useSay();
  const [best] = bestResults(useArcade().store.scores.read(), cartridge);
  if (!best || best.value === 0) return null;
  return best.date === result?.date ? (
    <p class="standing record">{say(words.newRecord)}</p>
  ) : (
    <p class="standing">{`${say(words.best)} ${formatResult(best, cartridge)}`}</p>
  );
}
