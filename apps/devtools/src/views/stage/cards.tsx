import type { Fault } from '@arcade/loop/testing';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LocalMatch } from '../../online/local-match.ts';
import type { Misfit } from '../../session/session.ts';
import type { Crash } from '../../timeline/timeline.ts';
import { NeedsReplayError, whyNoReplay } from '../../timeline/to-replay.ts';
import { ActionButton, SaveReplayButton } from '../buttons.tsx';
import { useSession, useTools } from '../tools.ts';
import { ErrorCard } from './error-card.tsx';

const SECONDS_BEFORE_CRASH = 3;

/** Cards that come and go with each save lie over the game, so that it does not jump. */
export function FloatingCards(): VNode {
  const { refusal, loadError, session } = useTools().workspace;
  return (
    <div class="cards floating">
      {refusal && (
        <ErrorCard tone="warning" title="That did not work" message={refusal.message}>
          {refusal instanceof NeedsReplayError && (
            <ActionButton look="primary" run={() => session!.replay(0)}>
              Replay the inputs from the start
            </ActionButton>
          )}
          <ActionButton run={() => {}}>Close</ActionButton>
        </ErrorCard>
      )}
      {loadError && <ErrorCard tone="error" title="The game cannot load" {...loadError} />}
    </div>
  );
}

/** Cards about the shown state lie below the game, so that the state can be seen. */
export function DockedCards(): VNode {
  const { loadError, session, match } = useTools().workspace;
  if (loadError || !session) return <div class="cards" />;
  const { misfit, crash, run } = session;
  const { fault } = run.timeline;
  return (
    <div class="cards">
      {match ? (
        <MatchCard match={match} />
      ) : misfit ? (
        <MisfitCard misfit={misfit} />
      ) : (
        <>
          {fault && <FaultCard fault={fault} />}
          {crash && <CrashCard crash={crash} />}
        </>
      )}
    </div>
  );
}

function FaultCard({ fault }: { fault: Fault }): VNode | null {
  const session = useSession();
  const [dismissed, dismiss] = useState<Fault>();
  if (fault === dismissed) return null;
  const title = `Tick ${fault.tick} has a fault`;
  return (
    <ErrorCard tone="warning" title={title} message={fault.message} error={fault.cause}>
      <ActionButton run={() => session.seek(fault.tick)}>Go to tick {fault.tick}</ActionButton>
      <ActionButton run={() => dismiss(fault)}>Close</ActionButton>
    </ErrorCard>
  );
}

function MisfitCard({ misfit: { tick, misfit } }: { misfit: Misfit }): VNode {
  const session = useSession();
  const title = `The state of tick ${tick} no longer fits the code`;
  return (
    <ErrorCard tone="warning" title={title} message={misfit.reason} error={misfit.error}>
      <ActionButton look="primary" run={() => session.replay(0)}>
        Replay the inputs from the start
      </ActionButton>
      {misfit.canGoOn && (
        <ActionButton run={() => session.goOnAnyway()}>
          {misfit.error ? 'Go on anyway' : 'Go on, with the values of init'}
        </ActionButton>
      )}
      <ActionButton run={() => session.restart()}>New run</ActionButton>
    </ErrorCard>
  );
}

function CrashCard({ crash }: { crash: Crash }): VNode {
  const session = useSession();
  const { timeline, tick } = session.run;
  function watchAgain(): void {
    session.seek(tick - SECONDS_BEFORE_CRASH * session.version.game.tickRate);
    session.play();
  }
  return (
    <ErrorCard tone="error" title={`The game crashed in tick ${crash.tick}`} error={crash.error}>
      <ActionButton run={watchAgain}>Watch it again</ActionButton>
      {whyNoReplay(timeline) ? (
        <ActionButton run={() => session.replay(0)}>Replay from the start</ActionButton>
      ) : (
        <SaveReplayButton />
      )}
      <span class="muted">The panel shows the state of tick {tick}.</span>
    </ErrorCard>
  );
}

function MatchCard({ match }: { match: LocalMatch }): VNode | null {
  const { workspace } = useTools();
  const { crash, seats, replay } = match;
  const failure = seats.find(({ peer }) => peer.failure)?.peer.failure;
  if (!crash && !failure) return null;
  const title = crash ? `The game crashed near tick ${crash.tick}` : 'The match has stopped';
  return (
    <ErrorCard tone="error" title={title} error={crash?.error} message={failure?.message}>
      {replay && (
        <ActionButton look="primary" run={() => workspace.openReplay(replay())}>
          Find the cause on the timeline
        </ActionButton>
      )}
      <ActionButton run={() => workspace.playOnline(seats.length)}>New match</ActionButton>
    </ErrorCard>
  );
}
