import type { Text } from '@arcade/loop/options';
import { isDirect } from '@arcade/online/webrtc';
import {
  availableCommand,
  labels,
  matchCommands,
  missingPlayers,
  type Match,
  type MatchPhase,
} from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useSay } from '../config.ts';
import { GameContainer, NO_LATCHES } from '../game-container.tsx';
import { createDoubleClickGuard } from './double-click.ts';
import { Lobby, type LobbyHost } from './lobby.tsx';
import { IconButton } from '../icons.tsx';
import { CommandButton } from '../overlay.tsx';
import { usePolled } from '../use-polled.ts';

const FLAG = 'M6 21V4M6 5h13l-3 4 3 4H6';

const BLOCKED = {
  en: 'No direct connection could be made. Your network may block it, or the player who invited you has left.',
  es: 'No se pudo conectar directamente. Puede que tu red lo impida, o que quien te invitó se haya ido.',
};

interface MatchScreensProps {
  match: Match;
  host: LobbyHost;
  showsScreens: boolean;
  onPhaseChange(phase: MatchPhase): void;
  onFrame(): void;
}

/** An online match, with its lobby and its countdown. */
export function MatchScreens(props: MatchScreensProps): VNode {
  const { match, host } = props;
  const say = useSay();
  const commands = useMemo(() => matchCommands(match, host), []);
  const guardClicks = useMemo(createDoubleClickGuard, []);
  // The texts are strings here, so that an equal one renders nothing.
  const shown = useMemo(
    () => ({
      get notice() {
        const isBlocked = match.failure === 'no answer' && isDirect(match.room);
        return say(isBlocked ? BLOCKED : (match.notice ?? ''));
      },
      get exit() {
        return availableCommand(commands, 'resign', 'confirmResign', 'skip');
      },
      get absent() {
        return say(missingPlayers(match));
      },
    }),
    [say(labels.away)],
  );
  const pollTexts = usePolled(shown, ['notice', 'absent', 'exit']);
  const pollMatch = usePolled(match, ['game', 'phase', 'player', 'countdown', 'ping', 'lobby']);
  const { phase, player, ping } = match;
  const { notice, absent, exit } = shown;
  const latches = useMemo(() => (player === undefined ? NO_LATCHES : [match.latch]), [player]);
  const isRunning = phase === 'countdown' || phase === 'playing';
  const role: Text =
    player === undefined ? labels.watching : labels.ownSeat(match.cartridge, player);

  useLayoutEffect(() => props.onPhaseChange(phase), [phase]);
  useLayoutEffect(() => {
    // A hidden tab does not play, so a match must not start without its player.
    const onHidden = (): unknown => document.hidden && match.setReady(false);
    document.addEventListener('visibilitychange', onHidden);
    return () => document.removeEventListener('visibilitychange', onHidden);
  }, []);

  function onFrame(): void {
    props.onFrame();
    pollMatch();
    pollTexts();
  }

  return (
    <div class="arcade-viewport arcade-online" onClickCapture={guardClicks}>
      <GameContainer
        {...{ latches, commands, onFrame }}
        session={match}
        game={match.game}
        getScreen={() => (match.phase === 'countdown' ? 'playing' : match.phase)}
        onBlur={match.latch.clear}
        toolbarButtons={
          isRunning && (
            <>
              <p class="arcade-ping">
                <b>{say(player === undefined ? role : match.names![player]!)}</b>{' '}
                {ping !== undefined && `ping ${ping} ms`}
                <em role="status">{absent}</em>
              </p>
              {exit?.id === 'resign' && (
                <IconButton icon={FLAG} label={say(exit.label)} onClick={() => exit.run()} />
              )}
            </>
          )
        }
      >
        {props.showsScreens && !isRunning && (
          <Lobby {...{ match, host, commands, notice }} lobby={match.lobby} />
        )}
        {exit && exit.id !== 'resign' && (
          // A click leaves the focus where it is, so that play goes on.
          <div class="arcade-exit" onMouseDown={(event) => event.preventDefault()}>
            <CommandButton primary command={exit} />
          </div>
        )}
        <div class="arcade-banner" role="status">
          {isRunning && notice && <p>{notice}</p>}
          {phase === 'countdown' && !notice && (
            <p>
              <b>{match.countdown}</b> {say(role)}
            </p>
          )}
        </div>
      </GameContainer>
    </div>
  );
}
