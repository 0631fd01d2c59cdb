import { useFeature } from '@arcade/canvas';
import type { Cartridge, Level } from '@arcade/loop/cartridge';
import { bestResults, boardLabels, challengeLink, describeDelivery } from '@arcade/shell';
import { describeError, formatResult, raceLink } from '@arcade/shell';
import type { BoardEntry, BoardPage as Page, BoardQuery } from '@arcade/shell';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { appIcons } from '../components/app-icons.ts';
import { Button } from '../components/buttons.tsx';
import { Heading } from '../components/heading.tsx';
import { useApp, useSay } from '../state/context.ts';
import { paths } from '../state/route.ts';
import { replaceHistory } from '../storage/history.ts';
import { levelsFeature } from '../storage/levels.ts';
import { boardPath, SEND_ICON, type BoardState } from './state.ts';

const PAGE_SIZE = 10;
const WATCH = { en: 'Watch', es: 'Ver' };
const LEVEL = { en: 'Level', es: 'Nivel' };
const PLAY = { en: 'Play', es: 'Jugar' };
const RACE_ICON = 'M5 21V4h13l-3 4.5 3 4.5H5';

interface BoardPageProps {
  state: BoardState;
  cartridge: Cartridge;
  isToday: boolean;
  /** The name of the level, as the address has it. */
  level: string | undefined;
}

/** A game's board of all time, or today's. It opens at the player's own place. */
export function BoardPage(props: BoardPageProps): VNode {
  const { state, cartridge, isToday } = props;
  const { levels } = cartridge;
  const [level, setLevel] = useState(() =>
    props.level === undefined ? (levels?.of() ?? levels?.list[0]) : levels?.find(props.level),
  );
  const stored = useFeature(levelsFeature, levels !== undefined);
  const app = useApp();
  const say = useSay();
  const root = useRef<HTMLDivElement>(null);
  // The button that had the focus may have gone with the page before.
  useLayoutEffect(() => void (document.activeElement === document.body && root.current!.focus()));
  // The tab's history keeps it, so that the way back from a replay leads to the same page.
  const [query, setQuery] = useState<BoardQuery>(history.state?.board ?? { around: true });
  const [{ page, error }, setLoaded] = useState<{ page?: Page; error?: unknown }>({});
  const sent = state.sent.value;
  const [sentBefore] = useState(sent);

  useEffect(() => {
    let isCurrent = true;
    state.client
      .readBoard(state.server, cartridge, {
        ...query,
        level: level?.name,
        today: isToday,
        limit: PAGE_SIZE,
      })
      .then(
        (page) => isCurrent && setLoaded({ page }),
        (error: unknown) => isCurrent && setLoaded({ error }),
      );
    return () => void (isCurrent = false);
  }, [query, sent]);

  const turnTo = (board: BoardQuery) => (): void => {
    replaceHistory({ board });
    setQuery({ ...board });
  };

  /** The page stays, so that the list of levels keeps the focus while the arrows go through it. */
  function showLevel(chosen: Level): void {
    replaceHistory({}, boardPath(cartridge, isToday, chosen));
    setLevel(chosen);
    setLoaded({});
    setQuery({ around: true });
  }

  function play(seed: number | undefined, entry?: BoardEntry): void {
    state.rival.value = entry && { cartridge, entry };
    const options = level?.isDefault ? undefined : level?.options;
    const isPlain = seed === undefined && !options;
    location.hash = isPlain
      ? paths.play(cartridge.id)
      : challengeLink('', cartridge.id, { seed, options });
  }

  function race(entry: BoardEntry): void {
    if (cartridge.ranking.unit !== 'ticks') return play(entry.seed, entry);
    withReplay(entry, (replay) => (location.hash = raceLink('', { replay, name: entry.name })));
  }

  function withReplay(entry: BoardEntry, open: (replay: string) => void): void {
    state.client
      .readReplay(state.server, entry)
      .then((replay) => root.current?.isConnected && open(replay))
      .catch((thrown: unknown) => app.showToast(describeError(thrown)));
  }

  const [first, last] = [page?.scores[0], page?.scores.at(-1)];
  const own = page?.scores.find((entry) => entry.own);
  const results = app.store.scores.read();
  const states = stored?.levelStates(cartridge, stored.progressIn(app.store).read(), results);
  const ofLevel = states?.find(({ name }) => name === level?.name);
  const [best] = isToday ? [] : level ? [ofLevel?.best] : bestResults(results, cartridge);
  const hasIdentity = state.player.read().identity !== undefined;
  const offersBest =
    page && best && best.value !== own?.score && (own || query.around || !hasIdentity);

  return (
    <div class="scroll-page leaderboard" ref={root} tabIndex={-1}>
      <header>
        <Heading title={`${say(cartridge.title)} · ${say(boardLabels.title)}`} />
        <nav>
          {[false, true].map((today) => (
            <a
              class="arcade-button"
              href={boardPath(cartridge, today, level)}
              aria-current={today === isToday}
            >
              {say(today ? boardLabels.today : boardLabels.allTime)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <nav>
          {levels && (
            <select
              aria-label={say(LEVEL)}
              value={level?.name}
              onChange={({ currentTarget }) => showLevel(levels.find(currentTarget.value))}
            >
              {levels.list.map(({ name, title }) => (
                <option value={name}>{say(title)}</option>
              ))}
            </select>
          )}
          {(!isToday || page) && (
            <Button
              icon={appIcons.play}
              label={isToday ? boardLabels.playToday : PLAY}
              onClick={() => play(page?.seed)}
            />
          )}
          {offersBest && (
            <Button
              icon={SEND_ICON}
              label={boardLabels.sendBest}
              detail={formatResult(best, cartridge)}
              onClick={() => (state.toSend.value = { cartridge, result: best })}
            />
          )}
        </nav>
        <p role="status">
          {sent && sent !== sentBefore && say(describeDelivery(sent.delivery, cartridge))}
        </p>
        {first ? (
          <ol>
            {page!.scores.map((entry) => (
              <Row
                key={entry.id}
                {...{ entry, cartridge }}
                onWatch={() => withReplay(entry, app.openReplay)}
                onRace={() => race(entry)}
              />
            ))}
          </ol>
        ) : (
          <p class="empty" role="status">
            {say(error ? describeError(error) : page ? boardLabels.empty : boardLabels.loading)}
          </p>
        )}
        <footer>
          {error !== undefined && <Button label={boardLabels.retry} onClick={turnTo(query)} />}
          {first && first.rank > 1 && <Button label={boardLabels.top} onClick={turnTo({})} />}
          {first && first.rank > 1 && (
            <Button label={boardLabels.previous} onClick={turnTo({ before: first.id })} />
          )}
          {page?.more && <Button label={boardLabels.next} onClick={turnTo({ after: last!.id })} />}
          {page && hasIdentity && !own && !query.around && (
            <Button label={boardLabels.ownPlace} onClick={turnTo({ around: true })} />
          )}
        </footer>
      </main>
    </div>
  );
}

interface RowProps {
  entry: BoardEntry;
  cartridge: Cartridge;
  onWatch(): void;
  onRace(): void;
}

function Row({ entry, cartridge, onWatch, onRace }: RowProps): VNode {
  const language = useApp().language.value;
  const say = useSay();
  return (
    <li aria-current={entry.own}>
      <span class="rank">{entry.rank}</span>
      <span class="name">
        <bdi>{entry.name}</bdi>
        <time dateTime={entry.date}>
          {new Date(entry.date).toLocaleDateString(language, { dateStyle: 'medium' })}
          {entry.own && ` · ${say(boardLabels.you)}`}
        </time>
      </span>
      <b>{formatResult({ value: entry.score }, cartridge)}</b>
      <Button icon={appIcons.play} label={WATCH} onClick={onWatch} />
      <Button icon={RACE_ICON} label={boardLabels.race} onClick={onRace} />
    </li>
  );
}
