import { Button, Icon, icons, useSay } from '@arcade/canvas/parts';
import type { Text } from '@arcade/loop/options';
import { encodeReplay, type Replay } from '@arcade/loop/replay';
import { replayLink, words } from '@arcade/shell';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useArcade, type Arcade } from './arcade.ts';
import { symbols } from './symbols.ts';

/** Milliseconds that a browser gets to read a file that it is saving. */
const SAVING_TIME = 60_000;

export const COPY_LINK = { en: 'Copy link', es: 'Copiar enlace' };
export const SAVE_FILE = { en: 'Save file', es: 'Guardar archivo' };

/** A page that is not secure has no clipboard. The link is then shown, to be copied from there. */
export async function copyLink({ tell }: Arcade, link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    tell({ en: 'Link copied.', es: 'Enlace copiado.' });
  } catch {
    tell({ en: 'Copy this link:', es: 'Copia este enlace:' }, link);
  }
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

export function saveReplay(replay: Replay): void {
  saveFile(`${replay.id}-${replay.scores.join('-')}.replay`, `${encodeReplay(replay)}\n`);
}

interface ActionProps {
  icon: string;
  label: Text;
  onClick(): void;
}

/** A button with an icon and a word or two. */
export function Action({ icon, label, onClick }: ActionProps): VNode {
  return (
    <Button onClick={onClick}>
      <Icon path={icon} />
      {useSay()(label)}
    </Button>
  );
}

/** What a player can do with the game that has just ended. */
export function ReplayActions({ replay }: { replay: () => Replay }): VNode {
  const arcade = useArcade();
  const watch = (): void => arcade.watch(encodeReplay(replay()));
  const copy = (): void => void copyLink(arcade, replayLink(location.href, replay()));
  return (
    <>
      <Action icon={icons.play} label={words.watch} onClick={watch} />
      <Action icon={symbols.link} label={COPY_LINK} onClick={copy} />
      <Action icon={symbols.save} label={SAVE_FILE} onClick={() => saveReplay(replay())} />
    </>
  );
}

export function FileButton({ label, onFile }: { label: Text; onFile(file: File): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  function onChange(): void {
    const file = input.current!.files?.[0];
    if (file) onFile(file);
    // The same file, mended and chosen again, is then a change too.
    input.current!.value = '';
  }
  return (
    <>
      <Action icon={symbols.open} label={label} onClick={() => input.current!.click()} />
      <input type="file" hidden ref={input} onChange={onChange} />
    </>
  );
}
