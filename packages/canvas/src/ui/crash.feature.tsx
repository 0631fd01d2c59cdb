import type { View } from '@arcade/loop/cartridge';
import { crashReportOf, encodeCrashReport, type Round } from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useSay } from './config.ts';
import { Button } from './overlay.tsx';

const REPORT = { en: 'Crash report', es: 'Informe del fallo' };
const COPY = { en: 'Copy the replay', es: 'Copiar la repetición' };
const SEND = {
  en: 'Send this replay to the game’s author. It brings the failure back.',
  es: 'Envía esta repetición a quien hizo el juego. Reproduce el fallo.',
};
const COPIED = {
  en: 'Copied. Send it to the game’s author.',
  es: 'Copiada. Envíala a quien hizo el juego.',
};
const COPY_BY_HAND = { en: 'Copy the selected text.', es: 'Copia el texto seleccionado.' };

const FIELD_STYLE =
  'width:100%;padding:.6em;border:1px solid var(--border);border-radius:.45em;background:var(--canvas);font:.8em var(--mono)';

interface CrashDetailsProps {
  round: Round;
  error: unknown;
  view: View;
}

/** For the screen of a round that failed: its tick, and a replay to copy that fails in the same way. */
export function CrashDetails({ round, error, view }: CrashDetailsProps): VNode {
  const say = useSay();
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState(SEND);
  const [tick, text] = useMemo(() => {
    const report = crashReportOf(round, error, view);
    return [report.tick, encodeCrashReport(report)];
  }, [round]);

  // A player who is still pressing keys must not restart the game, and lose the replay.
  useLayoutEffect(() => {
    const hasFocus = field.current!.closest('.arcade-game')!.matches(':focus-within');
    if (hasFocus) field.current!.focus({ preventScroll: true });
  }, []);

  /** A page that is not secure has no clipboard, and one in another site's frame may not use it. */
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setNote(COPIED);
    } catch {
      field.current?.select();
      // A click may still copy in this older way.
      setNote(document.execCommand('copy') ? COPIED : COPY_BY_HAND);
    }
  }

  return (
    <>
      <p class="arcade-note">{say({ en: `In tick ${tick}.`, es: `En el tick ${tick}.` })}</p>
      <input
        ref={field}
        style={FIELD_STYLE}
        readOnly
        value={text}
        aria-label={say(REPORT)}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button onClick={() => void copy()}>{say(COPY)}</Button>
      <p class="arcade-note" role="status">
        {say(note)}
      </p>
    </>
  );
}
