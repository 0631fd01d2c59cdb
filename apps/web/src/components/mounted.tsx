import type { DisplayConfig, Mounted, Slots } from '@arcade/canvas';
import type { Cartridge } from '@arcade/loop/cartridge';
import { changesFor } from '@arcade/shell';
import { createPortal, type ComponentChildren, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useApp } from '../state/context.ts';

const SLOT_NAMES = ['heading', 'toolbar', 'notes', 'actions'] as const;

interface MountedViewProps<Config> extends Partial<Record<keyof Slots, ComponentChildren>> {
  cartridge: Cartridge;
  /** Is called once. Later changes of `config` go to the handle's `update`. */
  mount(element: Element, config: Config): Mounted & { update(changes: Config): void };
  config: Config;
}

/** Shows what the canvas package mounts, with the player's settings and the app's own buttons. */
export function MountedView<Config extends DisplayConfig>(props: MountedViewProps<Config>): VNode {
  const app = useApp();
  const settings = app.settings.value;
  const element = useRef<HTMLDivElement>(null);
  const mounted = useRef<ReturnType<typeof props.mount>>(undefined);
  const slots = useMemo(
    () => Object.fromEntries(SLOT_NAMES.map((name) => [name, document.createElement('div')])),
    [],
  );
  const display: DisplayConfig = {
    focus: true,
    slots,
    language: app.language.value,
    colorBlind: settings.colorBlind,
    keymaps: settings.keymaps,
    gamepads: settings.gamepads,
    looks: changesFor(settings, props.cartridge, 'looks'),
    muted: settings.muted,
    musicVolume: settings.musicVolume,
    effectsVolume: settings.effectsVolume,
    onMute: (muted) => app.updateSettings('muted', (old) => ({ ...old, muted })),
  };
  const config = { ...display, ...props.config };

  useLayoutEffect(() => {
    if (mounted.current) mounted.current.update(config);
    else mounted.current = props.mount(element.current!, config);
  });
  useLayoutEffect(() => () => mounted.current?.unmount(), []);
  return (
    <>
      <div class="mounted" ref={element} />
      {SLOT_NAMES.map((name) => createPortal(props[name], slots[name]!))}
    </>
  );
}
