import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameScreen } from '../../host/game-screen.ts';
import { useTools } from '../tools.ts';

/** The game's screen or, online, one for each seat. */
export function Seats(): VNode {
  const { stage } = useTools();
  const { screens } = stage;
  useLayoutEffect(() => stage.focus(), [screens]);
  return (
    <div class="seats" style={{ '--columns': String(Math.min(2, screens.length) || 1) }}>
      {screens.map((screen, seat) => (
        <Seat screen={screen} seat={seat} />
      ))}
    </div>
  );
}

function Seat({ screen, seat }: { screen: GameScreen; seat: number }): VNode {
  const { match } = useTools().workspace;
  const space = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => space.current!.replaceChildren(screen.element), [screen]);
  const other = match?.version.build.cartridge.bot ? 'bot' : 'idle';
  return (
    <div class="seat" onFocusIn={() => match && (match.played = seat)}>
      <div class="hud">
        {match && (
          <span class="badge" data-tone={match.played === seat ? 'good' : undefined}>
            Seat {seat + 1}: {match.played === seat ? 'you' : other}
          </span>
        )}
        {screen.hud.map(({ label, value }) => (
          <span>
            {label} <b>{value}</b>
          </span>
        ))}
      </div>
      <div class="space" ref={space} />
    </div>
  );
}
