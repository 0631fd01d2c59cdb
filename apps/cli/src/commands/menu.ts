import { cartridges } from '@arcade/games';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Round } from '@arcade/shell';
import { reportingErrors } from '../screens/dialogs/message.ts';
import { withBoards, type Boards } from '../screens/leaderboard/boards.ts';
import { menuScene, type MenuSelection } from '../screens/menu/games.ts';
import { showLevels } from '../screens/menu/levels.ts';
import { showOnline, type Rooms } from '../screens/menu/online.ts';
import { showRecords } from '../screens/menu/records.ts';
import { showSettings } from '../screens/menu/settings.ts';
import { firstLevel, playFromBoard, playRounds } from '../screens/play-rounds.ts';
import { continueGame } from '../screens/saves.ts';
import { runScenes, type SceneManager } from '../screens/scene-manager.ts';
import { readSaves } from '../storage/saves.ts';
import { playOnline, readRoom, type RoomFlags } from './join.ts';
import { serveRooms, type RoomServer } from './serve.ts';

export async function menu(): Promise<void> {
  // A server outlasts its room's host, so that the others can finish their match.
  const servers = new Map<boolean, RoomServer>();

  function roomsIn(scenes: SceneManager): Rooms {
    async function enter(link: string, flags: RoomFlags): Promise<void> {
      const config = await readRoom(link, flags);
      const isServedHere = [...servers.values()].some((server) => server.link === config.page);
      await playOnline(scenes, { ...config, hasMenu: true, isServedHere });
    }
    return {
      join: (link, { watches }) => enter(link, { watch: watches }),
      open: ({ id }, server) => enter(server, { game: id }),
      async host({ id }, { isPublic }) {
        if (!servers.has(isPublic)) servers.set(isPublic, await serveRooms(isPublic));
        await enter(servers.get(isPublic)!.link, { game: id });
      },
    };
  }

  try {
    await runScenes((scenes) =>
      withBoards(scenes, undefined, async (boards) => {
        for (let chosen: Cartridge | undefined; ;) {
          const selection = await scenes.show<MenuSelection>((finish) =>
            menuScene(scenes, { cartridges, chosen }, finish),
          );
          chosen = selection.cartridge;
          await reportingErrors(scenes, () =>
            openSelection(scenes, selection, roomsIn(scenes), boards),
          );
        }
      }),
    );
  } finally {
    for (const server of servers.values()) server.close();
  }
}

async function openSelection(
  scenes: SceneManager,
  { cartridge, choice }: MenuSelection,
  rooms: Rooms,
  boards: Boards,
): Promise<void> {
  const config = { cartridge, level: firstLevel(cartridge), hasMenu: true, boards };
  async function playOn(round: Round | undefined): Promise<void> {
    if (round) await playRounds(scenes, config, round);
  }
  switch (choice) {
    case 'play':
      return playRounds(scenes, config);
    case 'watch':
      return playRounds(scenes, { ...config, bots: true });
    case 'continue':
      return playOn(await continueGame(scenes, cartridge, readSaves(cartridge).saves));
    case 'levels': {
      const chosen = await showLevels(scenes, cartridge, config.level ?? cartridge.levels?.of());
      return chosen && 'name' in chosen
        ? playRounds(scenes, { ...config, level: chosen })
        : playOn(chosen);
    }
    case 'records':
      return playOn(await showRecords(scenes, cartridge));
    case 'board':
      return playFromBoard(scenes, config);
    case 'online':
      return showOnline(scenes, cartridge, rooms);
    case 'settings':
      return showSettings(scenes, cartridge);
  }
}
