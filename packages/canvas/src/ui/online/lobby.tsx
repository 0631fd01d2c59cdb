import { MAX_NAME_LENGTH } from '@arcade/online';
import {
  availableCommand,
  bindKeys,
  createView,
  describeRules,
  headline,
  labels,
  placings,
  type Command,
  type Lobby as LobbyState,
  type Match,
  type MatchCommandId,
} from '@arcade/shell';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useConfig, useSay } from '../config.ts';
import { HudValues } from '../hud.tsx';
import { Invitation } from './invitation.tsx';
import { KeyLegend } from '../controls/key-legend.tsx';
import { Button, CommandButton, focusScreen, Overlay } from '../overlay.tsx';
import { SeatList } from './seat-list.tsx';

export const ONLINE = { en: 'Play online', es: 'Jugar en línea' };
const LEAVE = { en: 'Leave', es: 'Salir' };
const PLACES = { en: 'Places', es: 'Clasificación' };
const YOUR_NAME = { en: 'Your name', es: 'Tu nombre' };

const PRIMARY: MatchCommandId[] = ['ready', 'rematch', 'notReady', 'sit', 'watch', 'retry'];
const SECONDARY: MatchCommandId[] = ['fillWithBots', 'openRoom'];
/** These two keep their places, so that one click too many does not press the other. */
const SEAT_COUNT: MatchCommandId[] = ['fewerSeats', 'moreSeats'];

/** What the page around a lobby does for it. */
export interface LobbyHost {
  name: string;
  invitation(room: string): string | undefined;
  setName(name: string): void;
  openRoom(): void;
  leave: (() => void) | undefined;
}

interface LobbyProps {
  match: Match;
  lobby: LobbyState | undefined;
  host: LobbyHost;
  commands: readonly Command<MatchCommandId>[];
  notice: string;
}

/** The screen before a game, after a game, or when the room cannot be reached. */
export function Lobby({ match, lobby, host, commands, notice }: LobbyProps): VNode {
  const say = useSay();
  const { phase } = match;
  const isOver = phase === 'over';
  const seats = match.failure ? undefined : lobby;
  const hasEmptySeat = seats?.seats.some(({ holder }) => holder === 'empty');
  const primary = availableCommand(commands, ...PRIMARY);
  const secondary = SECONDARY.flatMap((id) => availableCommand(commands, id) ?? []);
  if (availableCommand(commands, ...SEAT_COUNT)) {
    secondary.push(...SEAT_COUNT.flatMap((id) => commands.filter((each) => each.id === id)));
  }
  const actions = (
    <>
      {primary && <CommandButton primary command={primary} />}
      {secondary.map((command) => (
        <Button
          key={command.id}
          disabled={!command.isAvailable()}
          onClick={(event) => (focusFirstButton(event), command.run())}
        >
          {say(command.label)}
        </Button>
      ))}
      <LeaveButton host={host} />
    </>
  );
  return (
    <Overlay
      key={phase}
      title={say(isOver ? headline(match.status, match) : ONLINE)}
      actions={actions}
    >
      {isOver && <Result match={match} />}
      <p role="status">{notice}</p>
      {seats && (
        <div class="arcade-lobby">
          <div>
            {(!isOver || hasEmptySeat) && (
              <Invitation room={match.room} link={host.invitation(match.room)} />
            )}
            {!isOver && <NameField host={host} />}
          </div>
          <div>
            <SeatList match={match} lobby={seats} />
          </div>
          {!isOver && <Instructions match={match} />}
        </div>
      )}
    </Overlay>
  );
}

/** The places of a game for more than two, or else its last figures. */
function Result({ match }: { match: Match }): VNode {
  const { language } = useConfig();
  const say = useSay();
  const rows = placings(match);
  if (rows.length === 0) {
    return <HudValues values={match.cartridge.hud(match.state, createView(match, { language }))} />;
  }
  return (
    <ol class="arcade-places" aria-label={say(PLACES)}>
      {rows.map(({ seat, place, name, note }) => (
        <li aria-current={seat === match.player || undefined}>
          <b>{place}</b> <bdi>{say(name)}</bdi> <small>{say(note)}</small>
        </li>
      ))}
    </ol>
  );
}

/** The other buttons come and go, and the game would get no more keys if the focus went with one. */
function focusFirstButton({ currentTarget }: Event): void {
  focusScreen((currentTarget as Element).closest('.arcade-game')!);
}

export function LeaveButton({ host: { leave } }: { host: LobbyHost }): VNode | null {
  const say = useSay();
  return leave ? <Button onClick={leave}>{say(LEAVE)}</Button> : null;
}

function NameField({ host }: { host: LobbyHost }): VNode {
  const label = useSay()(YOUR_NAME);
  return (
    <input
      class="arcade-field"
      aria-label={label}
      placeholder={label}
      autocomplete="nickname"
      maxLength={MAX_NAME_LENGTH}
      defaultValue={host.name}
      onChange={({ currentTarget }) => host.setName(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        // The key must not also press the button that gets the focus.
        event.preventDefault();
        focusFirstButton(event);
      }}
    />
  );
}

/** The player's side, the rules, and how to play. */
function Instructions({ match }: { match: Match }): VNode {
  const { keymaps } = useConfig();
  const say = useSay();
  const { cartridge, nextGame, player } = match;
  const rules = useMemo(() => describeRules(cartridge, nextGame), [nextGame]);
  const changes = rules.map(({ label, value }) => `${say(label)}: ${say(value)}`).join(' · ');
  return (
    <div class="arcade-instructions">
      <p class="arcade-own-seat">
        {say(player === undefined ? labels.watching : labels.ownSeat(cartridge, player))}
      </p>
      <p>{say(cartridge.instructions)}</p>
      <p class="arcade-note">{changes || say(labels.standardRules)}</p>
      {player !== undefined && (
        <KeyLegend
          bindings={bindKeys(cartridge.controls(nextGame), 1, keymaps, nextGame.players)}
          pause={undefined}
        />
      )}
    </div>
  );
}
