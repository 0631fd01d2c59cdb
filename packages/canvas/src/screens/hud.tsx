import type { HudValue, View } from '@arcade/loop/cartridge';
import type { Showing } from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSay } from './preferences.ts';

/** Milliseconds between two announcements, so that a screen reader gets to finish one. */
const ANNOUNCE_EVERY = 2500;

export function Figures({ values }: { values: readonly HudValue[] }): VNode {
  const say = useSay();
  return (
    <dl class="arcade-figures">
      {values.map(({ label, value }) => (
        <div>
          <dt class="arcade-label">{say(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Keeps the figures inside `hud` current. It runs in each frame, so it writes only what changed. */
export function createFigureWriter(
  hud: HTMLElement,
  showing: Showing,
  view: View,
  onOtherLabels: () => void,
): () => void {
  const cells = hud.getElementsByTagName('dd');
  let labels: string | undefined;
  return () => {
    const values = showing.cartridge.hud(showing.state, view);
    const current = values.map(({ label }) => view.say(label)).join();
    if (current !== (labels ?? current)) onOtherLabels();
    labels = current;
    values.forEach(({ value }, at) => {
      const text = cells[at]?.firstChild;
      if (text && text.nodeValue !== String(value)) text.nodeValue = String(value);
    });
  };
}

/** Tells a screen reader the figures when a score or a count changes, but not as a clock runs. */
export function Announcer({ showing, view }: { showing: Showing; view: View }): VNode {
  const [news, setNews] = useState('');
  useLayoutEffect(() => {
    const standing = (): string => {
      const values = showing.cartridge.hud(showing.state, view).map(({ value }) => value);
      return [showing.game.status(showing.state).scores, values.filter(Number.isInteger)].join();
    };
    let told = standing();
    const timer = setInterval(() => {
      if (told === standing()) return;
      told = standing();
      const values = showing.cartridge.hud(showing.state, view);
      setNews(values.map(({ label, value }) => `${view.say(label)} ${value}`).join(', '));
    }, ANNOUNCE_EVERY);
    return () => clearInterval(timer);
  }, [showing, view]);
  return (
    <p class="arcade-unseen" role="status" aria-live="polite">
      {news}
    </p>
  );
}
