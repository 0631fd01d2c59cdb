import { createScoreClient, decodeIdentity, decodePlayer, describeDelivery } from '@arcade/shell';
import { encodePlayer, say, type Identity, type Player } from '@arcade/shell';
import { signal } from '@preact/signals';
import type { AppState } from '../state/context.ts';
import type { Leaderboards } from '../state/leaderboards.ts';
import css from '../styles/leaderboard.css?inline';
import { BoardPage } from './board-page.tsx';
import { RoundActions, RoundNotes } from './round-parts.tsx';
import { SendDialog } from './send-dialog.tsx';
import type { BoardState } from './state.ts';

/** The leaderboards of a score server, for the app's start. The address may be relative to the page. */
export function leaderboardsAt(address: string): (app: AppState) => Leaderboards {
  return (app) => {
    const state = createState(app, new URL(address, location.href).href);
    return {
      Root: () => (
        <>
          <style>{css}</style>
          {state.toSend.value && <SendDialog state={state} {...state.toSend.value} />}
        </>
      ),
      Page: (props) => <BoardPage state={state} {...props} />,
      Notes: (props) => <RoundNotes state={state} {...props} />,
      Actions: (props) => <RoundActions state={state} {...props} />,
      identity: () => state.player.read().identity,
      importIdentity: (text) => importIdentity(app, state, decodeIdentity(text)),
    };
  };
}

function createState(app: AppState, server: string): BoardState {
  const player = app.store.open<Player>('player', {
    empty: { unsent: [] },
    encode: encodePlayer,
    decode: decodePlayer,
  });
  const client = createScoreClient({
    storage: player,
    onLateDelivery(delivery, replay) {
      state.sent.value = { replay, delivery };
      const language = app.language.peek();
      const lead = say(
        { en: 'A kept score was sent.', es: 'Resultado pendiente enviado.' },
        language,
      );
      app.showToast(`${lead} ${say(describeDelivery(delivery), language)}`);
    },
  });
  const state: BoardState = {
    server,
    client,
    player,
    toSend: signal(undefined),
    sent: signal(undefined),
    rival: signal(undefined),
  };
  addEventListener('hashchange', () => (state.toSend.value = undefined));
  addEventListener('online', () => void client.sendUnsent());
  void client.sendUnsent();
  return state;
}

/** The file may be a friend's, and this device's own secret would be lost, so the player decides. */
function importIdentity(app: AppState, { player }: BoardState, identity?: Identity): void {
  const own = player.read().identity;
  if (!identity || identity.secret === own?.secret) return;
  const adopt = (): void => player.update('identity', (old) => ({ ...old, identity }));
  const language = app.language.peek();
  const { name } = identity;
  const summary = say(app.toast.peek()?.message ?? '', language);
  if (own) {
    const label = { en: `Be ${name} on leaderboards`, es: `Ser ${name} en las clasificaciones` };
    return app.showToast(summary, { action: { label, run: adopt } });
  }
  adopt();
  const news = {
    en: `On leaderboards you are ${name}.`,
    es: `En las clasificaciones eres ${name}.`,
  };
  app.showToast(`${summary} ${say(news, language)}`);
}
