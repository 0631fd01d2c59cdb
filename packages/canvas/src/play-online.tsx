import type { Cartridge } from '@arcade/loop/cartridge';
import { createRecorder } from '@arcade/loop/replay';
import { rulesOf } from '@arcade/online';
import { createConnector, isDirect, type DirectServers } from '@arcade/online/webrtc';
import { createRound, invitationLink, type MatchPhase, type Session } from '@arcade/shell';
import type { MountConfig, MountedGame, Online } from './mount.tsx';
import onlineStyles from './styles/online.css?inline';
import { DirectScreens } from './ui/online/direct-screens.tsx';
import { isNewEnd } from './ui/online/game-over-once.ts';
import type { LobbyHost } from './ui/online/lobby.tsx';
import { MatchScreens } from './ui/online/match-screens.tsx';
import { createRoot, type Root } from './ui/root.tsx';

/** Where {@link playOnline} finds the other players. */
export interface OnlineConfig extends DirectServers {
  /**
   * The address of the relay, such as `https://example.com/`. By default the relay is beside this
   * page. If there is none, or only `signalling` is named, the browsers connect directly.
   */
  server?: string;
  /** The code of the room to join, or a link or hash that holds it. Without it, a new one is opened. */
  room?: string;
  /** The revision of the game in a new room. The default is the newest. */
  revision?: number;
  /** The name that the other players see. */
  name?: string;
  /**
   * Returns the link that invites a friend to a room, or `undefined` to show the room's code. The
   * default leads to the web app of `server`, and is the code without one.
   */
  invitation?: (room: string) => string | undefined;
  /** Is called once the player is in a room. Put its code in the address, so that a reload finds it. */
  onRoom?: (room: string) => void;
  /** Is called when the player changes their name. */
  onName?: (name: string) => void;
  /** With this, the lobby has a button that gives up the seat and then calls it. */
  onLeave?: () => void;
}

/**
 * Makes `mount` play against other browsers and terminals. It is a separate import, so that a page
 * without online play does not carry its code.
 *
 * @throws RangeError if `server` is not an address.
 */
export function playOnline(online: OnlineConfig = {}): Online {
  const { server } = online;
  if (server !== undefined && !/^((https?|wss?):\/\/|\.*\/)/i.test(server)) {
    throw new RangeError(
      `server must be an address such as https://example.com/, not "${server}".`,
    );
  }
  return { mount: (element, cartridge, config) => mountMatch(element, cartridge, config, online) };
}

function mountMatch(
  element: Element,
  cartridge: Cartridge,
  config: MountConfig,
  online: OnlineConfig,
): MountedGame {
  const { server, revision, onLeave } = online;
  const { options, settings } = config;
  /** What is drawn until there is a match. */
  const backdrop = createRound(cartridge, { options, revision, settings });
  if (!online.room) rulesOf(cartridge, backdrop.game);
  const connector = createConnector(cartridge, {
    ...online,
    choices: () => ({ options, revision, settings: settings?.[0], name: host.name }),
    onChange: () => root.update(),
  });
  const session = (): Session => connector.match ?? backdrop;

  const host: LobbyHost = {
    name: online.name ?? '',
    invitation(room) {
      if (online.invitation) return online.invitation(room);
      const hasWebApp = server !== undefined && !isDirect(room);
      return hasWebApp ? invitationLink({ page: server, id: cartridge.id, room }) : undefined;
    },
    setName(name) {
      host.name = name;
      connector.match?.setName(name);
      online.onName?.(name);
    },
    openRoom: () => connector.open(),
    leave: onLeave && (() => (connector.close(true), onLeave())),
  };

  let announcedRoom: string | undefined;
  function onPhaseChange(phase: MatchPhase): void {
    const match = connector.match!;
    const [status, replay] = [match.status, match.replay()];
    const room = match.lobby && match.room !== announcedRoom ? match.room : undefined;
    announcedRoom = room ?? announcedRoom;
    // The focus may have gone to a field, or to the page around the game.
    if (phase === 'countdown' && match.player !== undefined) root.focus();
    root.notify(() => {
      if (room) online.onRoom?.(room);
      if (phase === 'over' && replay && isNewEnd(match.room, replay))
        root.config.onGameOver?.(status, replay);
      root.config.onScreen?.(phase);
    });
  }

  const root: Root<MountConfig> = createRoot(
    element,
    backdrop,
    config,
    () => {
      const showsScreens = root.config.screens !== false;
      const { match } = connector;
      return match ? (
        <MatchScreens
          key={match}
          {...{ match, host, showsScreens, onPhaseChange }}
          onFrame={connector.poll}
        />
      ) : (
        <DirectScreens {...{ connector, backdrop, host, showsScreens }} servers={online} />
      );
    },
    onlineStyles,
  );
  connector.open(online.room);

  function getReady(): void {
    root.focus();
    if (connector.step === 'asking') connector.agree();
    else connector.match?.setReady(true);
  }

  return {
    get state() {
      return session().state;
    },
    get screen() {
      return connector.match?.phase ?? 'connecting';
    },
    play: getReady,
    pause() {},
    restart: getReady,
    replay: () =>
      connector.match?.replay() ?? createRecorder(session().game, 0).replay(session().state),
    update: root.update,
    unmount() {
      root.unmount();
      connector.close(false);
    },
  };
}
