import type { HostControl } from '@arcade/loop/cartridge';
import { bindKeys, keyName, rebind, type Binding, type Keymap, type Keymaps } from '@arcade/shell';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../components/buttons.tsx';
import { useApp, useSay } from '../state/context.ts';
import { UNDO } from './form.tsx';

/** The pause key, the function keys, and the modifiers that make a key a browser shortcut. */
const RESERVED = /^(KeyP|(Control|Alt|Meta).*|F\d+|)$/;

const INSTRUCTIONS = {
  en: 'Choose a control, then press its new key. Directions and other usual controls keep it in every game.',
  es: 'Elige un control y pulsa su nueva tecla. Las direcciones y otros controles habituales la conservan en todos los juegos.',
};
const PRESS = { en: 'Press a key…', es: 'Pulsa una tecla…' };
const RESERVED_KEY = {
  en: 'That key pauses, or is the browser’s. Press another, or Esc.',
  es: 'Esa tecla pausa o es del navegador. Pulsa otra, o Esc.',
};
const RESET = { en: 'Restore the keys', es: 'Restablecer teclas' };

/** Rebinds the keys of everyone at the keyboard. */
export function KeysForm({
  controls,
  players,
  people,
}: {
  controls: readonly HostControl[];
  players: number;
  people: number;
}): VNode {
  const { settings, updateSettings } = useApp();
  const { keymaps } = settings.value;
  const [beforeReset, setBeforeReset] = useState<Keymaps>();
  const say = useSay();
  const nameOf = useKeyNames();
  const [waiting, setWaiting] = useState<{ at: number; isRefused?: boolean }>();
  const bindings = bindKeys(controls, people, keymaps, players);

  function change(changed: Keymaps): void {
    const topic = `keys ${Object.keys(changed)}`;
    updateSettings(topic, (old) => ({ ...old, keymaps: { ...old.keymaps, ...changed } }));
    setBeforeReset(undefined);
  }

  function reset(): void {
    // Someone who plays a game for several alone also has the first player's keys.
    const layouts = bindings.map(({ layout }) => layout).concat(players > 1 ? ['first'] : []);
    const ids = controls.map(({ id }) => id);
    change(Object.fromEntries(layouts.map((layout) => [layout, without(keymaps[layout], ids)])));
    setBeforeReset(beforeReset ?? keymaps);
  }

  function onKeyDown(event: KeyboardEvent, at: number): void {
    if (waiting?.at !== at || event.code === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    if (RESERVED.test(event.code)) return setWaiting({ at, isRefused: true });
    if (event.code !== 'Escape') change(rebind(keymaps, bindings, bindings[at]!, event.code));
    // Space would press the button again as it goes up.
    if (event.code === 'Space')
      addEventListener('keyup', (up) => up.preventDefault(), { once: true });
    setWaiting(undefined);
  }

  const row = ({ label, keys, player }: Binding, at: number): VNode => (
    <button
      type="button"
      class="row"
      data-waiting={waiting?.at === at || undefined}
      onClick={({ currentTarget }) => (currentTarget.focus(), setWaiting({ at }))}
      onKeyDown={(event) => onKeyDown(event, at)}
      onBlur={() => setWaiting(undefined)}
    >
      <span>
        {(people > 1 ? `${say({ en: 'Player', es: 'Jugador' })} ${player + 1}: ` : '') + say(label)}
      </span>{' '}
      <span class="arcade-keys" aria-live="polite">
        {waiting?.at === at ? say(PRESS) : keys.map((key) => <kbd>{nameOf(key)}</kbd>)}
      </span>
    </button>
  );

  return (
    <>
      <p class={waiting?.isRefused ? 'field-error' : 'arcade-note'} role="status">
        {say(waiting?.isRefused ? RESERVED_KEY : INSTRUCTIONS)}
      </p>
      <div class="fields">{bindings.map(row)}</div>
      <div class="form-buttons">
        <Button label={RESET} onClick={reset} />
        {beforeReset && <Button label={UNDO} onClick={() => change(beforeReset)} />}
      </div>
    </>
  );
}

/** A player's choices without those for some controls. The controls of other games keep theirs. */
export function without(chosen: Keymap = {}, ids: readonly string[]): Keymap {
  return Object.fromEntries(Object.entries(chosen).filter(([id]) => !ids.includes(id)));
}

/** Keys work by position. They are named as on the player's keyboard, if the browser knows it. */
function useKeyNames(): (code: string) => string {
  const say = useSay();
  const [layout, setLayout] = useState<ReadonlyMap<string, string>>();
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<typeof layout> } };
  useEffect(() => void keyboard?.getLayoutMap?.().then(setLayout, () => {}), []);
  return (code) => layout?.get(code)?.toUpperCase() ?? say(keyName(code));
}
