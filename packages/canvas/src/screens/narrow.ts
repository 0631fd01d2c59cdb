import type { Cartridge } from '@arcade/loop/cartridge';
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** CSS pixels. */
const NARROW = 600;

/** Whether a room is as narrow as an upright phone. */
export function isNarrow({ clientWidth, clientHeight }: Element): boolean {
  return clientWidth < NARROW && clientWidth < clientHeight;
}

export function useNarrow(room: RefObject<Element | null>): boolean {
  const [narrow, setNarrow] = useState(false);
  useLayoutEffect(() => {
    const measure = (): void => setNarrow(isNarrow(room.current!));
    const observer = new ResizeObserver(measure);
    observer.observe(room.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  return narrow;
}

/** A cartridge's flag `compact` is on in a narrow room, unless the looks say otherwise. */
export function looksFor(cartridge: Cartridge, narrow: boolean, looks?: unknown): unknown {
  const isCompact = narrow && cartridge.looks.compact?.field.kind === 'flag';
  return isCompact ? { compact: true, ...(looks as object) } : looks;
}
