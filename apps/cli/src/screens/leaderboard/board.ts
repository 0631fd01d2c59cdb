import type { Cartridge, Level } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { decodeReplay } from '@arcade/loop/replay';
import { boardLabels, createViewer, describeError } from '@arcade/shell';
import { formatResult, labels, levelLabels, raceAgainst } from '@arcade/shell';
import type { BoardEntry, BoardPage, BoardQuery, Challenge, Result, Round } from '@arcade/shell';
import { readLevels } from '../../storage/progress.ts';
import { readScores } from '../../storage/scores.ts';
import { CHOOSE_KEYS, showList, type ListRow, type RowAction } from '../dialogs/list.ts';
import { say } from '../labels.ts';
import { menuLabels } from '../menu/labels.ts';
import type { SceneManager } from '../scene-manager.ts';
import { viewReplay } from '../viewer.ts';
import { waitFor, type Boards } from './boards.ts';
import { askServer, asUsageError, sendResult, SERVER } from './prompts.ts';

const PAGE_SIZE = 10;

export interface BoardConfig {
  boards: Boards;
  cartridge: Cartridge;
  /** The level whose board it opens at. */
  level?: Level;
  /** A result to send first. */
  result?: Result;
  /** Plays until the player goes back: a seed, against an entry or not, or a round that they took over. */
  play(what: {
    level?: Level;
    challenge?: Challenge;
    rival?: BoardEntry;
    round?: Round;
  }): Promise<void>;
}

/** A game's leaderboard. It opens at the player's own place. */
export async function showBoard(scenes: SceneManager, config: BoardConfig): Promise<void> {
  const { boards, cartridge, result } = config;
  if (boards.server === undefined) await askServer(scenes, boards, cartridge);
  if (boards.server === undefined) return;
  let level = config.level ?? cartridge.levels?.of() ?? cartridge.levels?.list[0];
  let query: BoardQuery | undefined = { around: true };
  if (result) {
    const delivery = await sendResult(scenes, boards, cartridge, result);
    if (delivery?.outcome !== 'ranked') return;
    query.today = delivery.daily !== undefined;
  }
  while (query) {
    if (query.level) level = cartridge.levels!.find(query.level);
    query = await showPage(scenes, { ...config, level }, query);
  }
}

/** Returns the page to show next, if there is one. */
async function showPage(
  scenes: SceneManager,
  config: BoardConfig,
  query: BoardQuery,
): Promise<BoardQuery | undefined> {
  const { boards, cartridge, level } = config;
  const play: BoardConfig['play'] = (what) => config.play({ ...what, level });
  const { today } = query;
  let problem: string | undefined;
  const reading = boards.client
    .readBoard(boards.server!, cartridge, { ...query, level: level?.name, limit: PAGE_SIZE })
    .catch((error: unknown): BoardPage => {
      problem = say(describeError(error));
      return { scores: [], more: false };
    });
  const page = await waitFor(scenes, boardLabels.loading, reading);
  if (!page) return undefined;

  /** After these, the board may have changed. */
  const thenReload = (run: () => Promise<unknown>) => async (): Promise<BoardQuery> => {
    await run();
    return { today, around: true };
  };
  function row(label: Text, run: RowAction<BoardQuery>['run'], value?: Text): ListRow<BoardQuery> {
    return { label, value, actions: [{ keys: CHOOSE_KEYS, label: menuLabels.choose, run }] };
  }

  function replayOf(entry: BoardEntry): Promise<string | undefined> {
    const reading = boards.client.readReplay(boards.server!, entry).catch(asUsageError);
    return waitFor(scenes, boardLabels.loading, reading);
  }

  async function race(entry: BoardEntry): Promise<void> {
    const { seed, name } = entry;
    if (cartridge.ranking.unit !== 'ticks') return play({ challenge: { seed }, rival: entry });
    const replay = await replayOf(entry);
    if (replay) await play(raceAgainst({ replay, name }, [cartridge]));
  }

  function chooseLevel(): Promise<BoardQuery | undefined> {
    const { list } = cartridge.levels!;
    return showList<BoardQuery>(scenes, {
      title: () => `${say(cartridge.title)}: ${say(levelLabels.levels)}`,
      start: list.findIndex(({ name }) => name === level!.name),
      rows: () =>
        list.map(({ name, title }, at) =>
          row(`${at + 1}. ${say(title)}`, () => ({ today, around: true, level: name })),
        ),
    });
  }

  async function watch(entry: BoardEntry): Promise<void> {
    const text = await replayOf(entry);
    const round = text && (await viewReplay(scenes, createViewer(decodeReplay(text), [cartridge])));
    if (round) await play({ round });
  }

  const entryRow = (entry: BoardEntry): ListRow<BoardQuery> => ({
    label: `${entry.rank}. ${entry.name}`,
    value: `${entry.own ? `${say(boardLabels.you)}  ` : ''}${formatResult({ value: entry.score }, cartridge)}`,
    isChanged: entry.own,
    note: `${entry.name}, ${new Date(entry.date).toLocaleDateString('sv')}`,
    actions: [
      { keys: CHOOSE_KEYS, label: labels.watch, run: () => watch(entry) },
      {
        keys: ['KeyR'],
        label: boardLabels.race,
        run: thenReload(() => race(entry)),
      },
    ],
  });

  const { scores, more, seed } = page;
  const [first, last] = [scores[0], scores.at(-1)];
  const ofLevel = readLevels(cartridge).find(({ name }) => name === level?.name);
  const [best] = today ? [] : level ? [ofLevel?.best] : readScores(cartridge).results;
  const own = scores.find((entry) => entry.own);
  const isTop = !first || first.rank === 1;
  const rows = [
    more && row(boardLabels.next, () => ({ today, after: last!.id })),
    !isTop && row(boardLabels.previous, () => ({ today, before: first.id })),
    !isTop && row(boardLabels.top, () => ({ today })),
    !own && !query.around && row(boardLabels.ownPlace, () => ({ today, around: true })),
    problem !== undefined && row(boardLabels.retry, () => query),
    level && row(levelLabels.levels, chooseLevel, level.title),
    row(today ? boardLabels.allTime : boardLabels.today, () => ({ today: !today, around: true })),
    seed !== undefined &&
      row(
        boardLabels.playToday,
        thenReload(() => play({ challenge: { seed } })),
      ),
    best &&
      query.around &&
      best.value !== own?.score &&
      row(
        boardLabels.sendBest,
        thenReload(() => sendResult(scenes, boards, cartridge, best)),
        formatResult(best, cartridge),
      ),
    row(
      SERVER,
      thenReload(() => askServer(scenes, boards, cartridge)),
      URL.parse(boards.server!)?.host.slice(0, 24),
    ),
  ].filter((each) => typeof each === 'object');

  const divider = { label: first || problem ? '' : boardLabels.empty };
  const period = say(today ? boardLabels.today : boardLabels.allTime);
  const game = say(cartridge.title) + (level ? `, ${say(level.title)}` : '');
  return showList<BoardQuery>(scenes, {
    title: () => `${game}: ${say(boardLabels.title)}, ${period.toLowerCase()}`,
    problem: () => problem ?? boards.player.problem,
    rows: () => [...scores.map(entryRow), divider, ...rows],
  });
}
