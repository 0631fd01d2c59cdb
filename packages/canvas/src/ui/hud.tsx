import type { HudValue, View } from '@arcade/loop/cartridge';
import type { Session } from '@arcade/shell';
import { hudOf } from '@arcade/shell/round';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSay } from './config.ts';

/** Milliseconds between two announcements, so that a screen reader can finish the first. */
const ANNOUNCEMENT_INTERVAL = 2500;

/** A value of a running game. */
interface LiveRow extends HudValue {
  /** A new value is written straight to this node, because a clock changes in every frame. */
  text: Text;
}

/** The HUD of a running game. */
interface Hud {
  /** The list is replaced only when the labels change. */
  rows: readonly LiveRow[];
  /** Reads the values from the game. Call it in each frame. */
  poll(): void;
}

export function createHud(session: Session, view: View): Hud {
  const read = (): readonly HudValue[] => hudOf(session, view);
  const toRow = ({ label, value }: HudValue): LiveRow => ({
    label: view.say(label),
    value,
    text: new Text(String(value)),
  });
  const hasSameLabel = ({ label }: HudValue, at: number): boolean =>
    view.say(label) === hud.rows[at]!.label;
  function show({ value }: HudValue, at: number): void {
    const row = hud.rows[at]!;
    if (row.value !== value) row.text.data = String((row.value = value));
  }
  const hud: Hud = {
    rows: read().map(toRow),
    poll() {
      const values = read();
      if (values.length === hud.rows.length && values.every(hasSameLabel)) values.forEach(show);
      else hud.rows = values.map(toRow);
    },
  };
  return hud;
}

/** A list of labelled values, such as the score and the level. */
export function HudValues({ values }: { values: readonly (HudValue | LiveRow)[] }): VNode {
  const say = useSay();
  return (
    <dl class="arcade-hud-values">
      {values.map((row) => (
        <div>
          <dt class="arcade-label">{say(row.label)}</dt>
          {'text' in row ? (
            <dd ref={(element) => element?.replaceChildren(row.text)} />
          ) : (
            <dd>{row.value}</dd>
          )}
        </div>
      ))}
    </dl>
  );
}

/** Such as 3, "2 – 7" or "1/4", but not a time or a rate. */
function isCount(value: HudValue['value']): boolean {
  return !/\d[:.,]\d/.test(String(value));
}

/** Reads the HUD to a screen reader when a score or a count changes. A running clock is ignored. */
export function ScoreAnnouncer({ session, view }: { session: Session; view: View }): VNode {
  const [announcement, announce] = useState('');
  useLayoutEffect(() => {
    const read = (): readonly HudValue[] => session.cartridge.hud(session.state, view);
    const scoresAndCounts = (): string => {
      const values = read().map(({ value }) => value);
      return [session.game.status(session.state).scores, values.filter(isCount)].join();
    };
    let announced = scoresAndCounts();
    // What was said is of the game before.
    announce('');
    const timer = setInterval(() => {
      if (announced === scoresAndCounts()) return;
      announced = scoresAndCounts();
      const parts = read().map(({ label, value }) => `${view.say(label)} ${value}`);
      announce(parts.join(', '));
    }, ANNOUNCEMENT_INTERVAL);
    return () => clearInterval(timer);
  }, [session, view]);
  return (
    <p class="arcade-visually-hidden" role="status" aria-live="polite">
      {announcement}
    </p>
  );
}
