import { Tool, useSay } from '@arcade/canvas/parts';
import type { Text } from '@arcade/loop/options';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { symbols } from './symbols.ts';

/** Milliseconds on show: a moment, and time to read each letter. */
const MOMENT = 2000;
const LETTER = 70;

export const CLOSE = { en: 'Close', es: 'Cerrar' };

export interface Notice {
  message: Text;
  /** With a link the notice stays until it is closed. */
  link?: string;
}

/** A short message at the foot of the page. It never takes the focus from a game. */
export function Toast({ notice, onClose }: { notice?: Notice; onClose(): void }): VNode {
  const say = useSay();
  useEffect(() => {
    if (!notice || notice.link) return;
    const timer = setTimeout(onClose, MOMENT + LETTER * say(notice.message).length);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="toast" role="status">
      {notice && <span>{say(notice.message)}</span>}
      {notice?.link && (
        <>
          <LinkField link={notice.link} label={notice.message} />
          <Tool icon={symbols.close} label={say(CLOSE)} onClick={onClose} />
        </>
      )}
    </div>
  );
}

export function LinkField({ link, label }: { link: string; label: Text }): VNode {
  return (
    <input
      class="link"
      readOnly
      value={link}
      aria-label={useSay()(label)}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}
