import { mount, playOnline, type MountConfig, type MountedGame } from '@arcade/canvas';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Replay } from '@arcade/loop/replay';
import { invitationLink, readChallenge, changesFor } from '@arcade/shell';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Heading } from '../components/heading.tsx';
import { MountedView } from '../components/mounted.tsx';
import { publicAddress, ReplayActions } from '../components/sharing.tsx';
import { useApp } from '../state/context.ts';
import { onlineServers } from '../state/online-servers.ts';
import { paths } from '../state/route.ts';
import { replaceHistory } from '../storage/history.ts';

export interface OnlineProps {
  cartridge: Cartridge;
  /** The room to join. Without it, a new one is opened. */
  room?: string;
  /** The query of the challenge whose rules apply, if there is one. */
  query?: string;
}

/** An online match, in a room of the relay or of a player's browser. */
export function Match({ cartridge, room, query }: OnlineProps): VNode {
  const app = useApp();
  const settings = app.settings.value;
  const { id } = cartridge;
  const [ended, setEnded] = useState<Replay>();
  const game = useRef<MountedGame>(undefined);
  const challenge = query ? readChallenge(query) : undefined;
  const page = publicAddress();
  const config: MountConfig = {
    online: playOnline({
      ...onlineServers(),
      room,
      revision: challenge?.revision,
      name: settings.name,
      invitation: (code) => page && invitationLink({ page, id, room: code }),
      onRoom: (code) =>
        replaceHistory(null, invitationLink({ page: location.href, id, room: code })),
      onName: (name) => app.updateSettings('name', (old) => ({ ...old, name })),
      onLeave: () => (location.hash = paths.play(id)),
    }),
    options: challenge ? challenge.options : room ? {} : changesFor(settings, cartridge, 'options'),
    settings: [changesFor(settings, cartridge, 'settings')],
    // A game that broke off leaves a replay too.
    onScreen(phase) {
      const replay =
        phase === 'countdown' || phase === 'playing' ? undefined : game.current?.replay();
      setEnded(replay?.ticks ? replay : undefined);
    },
  };
  return (
    <main>
      <MountedView
        {...{ cartridge, config }}
        mount={(element, first) => (game.current = mount(element, cartridge, first))}
        heading={<Heading title={cartridge.title} />}
        actions={ended && <ReplayActions replay={() => ended} />}
      />
    </main>
  );
}
