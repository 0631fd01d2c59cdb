import type { Cartridge } from '@arcade/loop/cartridge';
import { describeError } from '@arcade/shell';
import { createPortal, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useConfig, useSay } from '../config.ts';
import { Button, Overlay } from '../overlay.tsx';
import { createReplayRoot } from '../replay-root.tsx';
import type { ScreenParts } from './add-on.ts';
import { BACK, BACK_KEYS } from './level-menu.tsx';

interface BestReplayProps {
  cartridge: Cartridge;
  replay: string;
  close(): void;
}

/** A viewer that covers the game, for a page that has none of its own. */
export function bestReplay(cartridge: Cartridge, replay: string, close: () => void): ScreenParts {
  return {
    commands: [{ id: 'back', keys: BACK_KEYS, label: BACK, isAvailable: () => true, run: close }],
    menu: <BestReplay {...{ cartridge, replay, close }} />,
  };
}

function BestReplay({ cartridge, replay, close }: BestReplayProps): VNode {
  const { language, looks, colorBlind, muted, styles, renderer } = useConfig();
  const say = useSay();
  const cover = useRef<HTMLDivElement>(null);
  const heading = useMemo(() => document.createElement('div'), []);
  const [error, setError] = useState<unknown>();
  useLayoutEffect(() => {
    const display = { language, looks, colorBlind, muted, styles, renderer };
    try {
      const config = { ...display, focus: true, slots: { heading } };
      return createReplayRoot(cover.current!, replay, [cartridge], config).unmount;
    } catch (thrown) {
      return setError(thrown);
    }
  }, []);

  const back = <Button onClick={close}>{say(BACK)}</Button>;
  if (error) {
    return (
      <Overlay title={say(cartridge.title)} actions={back}>
        <p>{say(describeError(error))}</p>
      </Overlay>
    );
  }
  return (
    <div
      ref={cover}
      style="position:absolute;inset:0;z-index:3"
      onKeyDown={(event) => BACK_KEYS.includes(event.code) || event.stopPropagation()}
    >
      {createPortal(back, heading)}
    </div>
  );
}
