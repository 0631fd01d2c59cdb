import { Button, Figures, Overlay, Stage, usePreferences, useSay } from '@arcade/canvas/parts';
import type { Cartridge } from '@arcade/loop/cartridge';
import { createMatch, createView, headline, playerName, words, type Match } from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useArcade } from '../arcade.ts';
import { paths } from '../route.ts';
import { COPY_LINK, copyLink, ReplayActions } from '../sharing.tsx';
import { changesFor } from '../storage/settings.ts';
import { LinkField } from '../toast.tsx';
import { Heading } from './page.tsx';

export const ONLINE = { en: 'Play online', es: 'Jugar en línea' };
const INVITATION = { en: 'Invitation link', es: 'Enlace de invitación' };
const LEAVE = { en: 'Leave', es: 'Salir' };
const LOCAL_ONLY = {
  en: 'This address works only on this computer. For others, run "arcade serve --host 0.0.0.0" and open the address that it prints.',
  es: 'Esta dirección solo sirve en este equipo. Para otros, ejecuta "arcade serve --host 0.0.0.0" y abre la dirección que muestra.',
};

/** A match in a room of the relay: a new room, unless one is given. */
export function Online({ cartridge, room }: { cartridge: Cartridge; room?: string }): VNode {
  const { settings } = useArcade();
  const say = useSay();
  const match = useMemo(() => {
    if (cartridge.players !== 2) {
      throw new Error(`${cartridge.id} is not for two players, so it has no online play.`);
    }
    return createMatch(cartridge, {
      page: location.href,
      room,
      options: room ? undefined : changesFor(settings, cartridge, 'options'),
      settings: changesFor(settings, cartridge, 'settings'),
      connect: (address) => new WebSocket(address),
    });
  }, []);
  const latches = useMemo(() => [match.latch], []);
  const [, setShown] = useState('');
  const [, setGame] = useState(match.game);

  useLayoutEffect(() => {
    const tellAway = (): void => match.setAway(document.hidden);
    tellAway();
    document.addEventListener('visibilitychange', tellAway);
    return () => {
      document.removeEventListener('visibilitychange', tellAway);
      match.leave();
    };
  }, []);

  function follow(): void {
    const { phase, notice, invitation, countdown, ping, canRematch } = match;
    setShown([phase, notice && say(notice), invitation, countdown, ping, canRematch].join());
    setGame(match.game);
  }

  const { phase, notice, ping } = match;
  // Once a friend keeps the room open, a reload leads back into it.
  const link = useRef<string>(undefined);
  link.current ??= match.invitation;
  useLayoutEffect(() => {
    if (phase === 'countdown' && link.current) history.replaceState(null, '', link.current);
  }, [phase]);
  const isOn = phase === 'countdown' || phase === 'playing';
  return (
    <main class="arcade-cabinet">
      <Stage
        focus
        {...{ latches }}
        showing={match}
        looks={changesFor(settings, cartridge, 'looks')}
        screen={() => (match.phase === 'countdown' ? 'playing' : match.phase)}
        onLeave={match.latch.clear}
        onFrame={follow}
        heading={<Heading title={cartridge.title} />}
        tools={
          ping !== undefined && (
            <p class="ping">
              <b>{say(playerName(match.player))}</b> {`ping ${ping} ms`}
            </p>
          )
        }
      >
        {!isOn && <Lobby match={match} />}
        <div class="banner" role="status">
          {isOn && notice && <p>{say(notice)}</p>}
          {phase === 'countdown' && !notice && <Countdown match={match} />}
        </div>
      </Stage>
    </main>
  );
}

function Countdown({ match: { countdown, player } }: { match: Match }): VNode {
  const say = useSay();
  return (
    <p>
      <b>{countdown}</b> {say({ en: 'You are ', es: 'Eres el ' }) + say(playerName(player))}
    </p>
  );
}

/** The screen before a game, after it, or in place of one that broke off. */
function Lobby({ match }: { match: Match }): VNode {
  const arcade = useArcade();
  const { language } = usePreferences();
  const say = useSay();
  const { cartridge, phase, notice, invitation, canRematch } = match;
  const isOver = phase === 'over';
  const isLocal = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

  const actions = (
    <>
      {canRematch && (
        <Button main onClick={match.rematch}>
          {say(words.rematch)}
        </Button>
      )}
      {invitation && (
        <Button main onClick={() => void copyLink(arcade, invitation)}>
          {say(isOver ? INVITATION : COPY_LINK).toUpperCase()}
        </Button>
      )}
      {isOver && <ReplayActions replay={() => match.replay()!} />}
      <a class="arcade-button" href={paths.play(cartridge.id)}>
        {say(LEAVE)}
      </a>
    </>
  );
  return (
    <Overlay
      key={`${phase} ${canRematch}`}
      title={say(isOver ? headline(match.status, match.player) : ONLINE)}
      actions={actions}
    >
      {isOver && <Figures values={cartridge.hud(match.state, createView(match, { language }))} />}
      <p role="status">{notice && say(notice)}</p>
      {invitation && <LinkField link={invitation} label={INVITATION} />}
      {invitation && isLocal && !isOver && <p class="arcade-note">{say(LOCAL_ONLY)}</p>}
    </Overlay>
  );
}
