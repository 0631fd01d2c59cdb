import type { VNode } from 'preact';
import { Header } from './header.tsx';
import { NetworkPanel } from './panel/network.tsx';
import { Panel } from './panel/panel.tsx';
import { DockedCards, FloatingCards } from './stage/cards.tsx';
import { Seats } from './stage/seats.tsx';
import { StatusLine } from './stage/status-line.tsx';
import { TimelineView } from './timeline/timeline-view.tsx';
import { Transport } from './timeline/transport.tsx';
import { useTools } from './tools.ts';

export function App(): VNode {
  const { session, match } = useTools().workspace;
  return (
    <div class="app">
      <Header />
      <main class="stage">
        <Seats />
        <DockedCards />
        {session && <StatusLine />}
        <FloatingCards />
      </main>
      {session && (match ? <NetworkPanel match={match} /> : <Panel />)}
      {session && !match && (
        <section class="bottom" aria-label="Timeline">
          <Transport />
          <TimelineView />
        </section>
      )}
    </div>
  );
}
