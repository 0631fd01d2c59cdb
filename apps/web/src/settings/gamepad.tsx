import { createGamepadReader, type GamepadChange, type GamepadMap } from '@arcade/canvas';
import type { HostControl } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { bindKeys } from '@arcade/shell';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../components/buttons.tsx';
import { useApp, useSay } from '../state/context.ts';
import { without } from './keys.tsx';

const POLL_INTERVAL = 30;

const HEADING = { en: 'Gamepad', es: 'Mando' };
const NONE = {
  en: 'Press a button on a gamepad to change what its buttons do.',
  es: 'Pulsa un botón de un mando para cambiar lo que hacen sus botones.',
};
const PRESS = { en: 'Press a button…', es: 'Pulsa un botón…' };
const USUAL = { en: 'As usual', es: 'El habitual' };
const PAUSE = { en: 'Pause', es: 'Pausa' };
const RESET = { en: 'Restore the buttons', es: 'Restablecer botones' };
const HAT = { up: '↑', down: '↓', left: '←', right: '→' };

/** Rebinds the gamepad that was used last. Each model of gamepad has its own choices. */
export function GamepadForm({ controls }: { controls: readonly HostControl[] }): VNode {
  const { settings, updateSettings } = useApp();
  const say = useSay();
  const [id, setId] = useState<string>();
  const [waiting, setWaiting] = useState<string>();
  const map = (id !== undefined && settings.value.gamepads?.[id]) || {};

  function change(gamepadId: string, next: (old: GamepadMap) => GamepadMap): void {
    // The whole map, because this change replaces an earlier one that the storage could not take.
    const changed = next(settings.value.gamepads?.[gamepadId] ?? {});
    updateSettings(`gamepad ${gamepadId}`, (old) => ({
      ...old,
      gamepads: { ...old.gamepads, [gamepadId]: changed },
    }));
  }

  // An input is bound as it goes up, so that the menus do not act on the same press.
  const candidate = useRef<string>(undefined);
  const onChange = useRef<(change: GamepadChange) => void>(undefined);
  onChange.current = ({ gamepad, input, isDown }) => {
    if (isDown) setId(gamepad.id);
    if (waiting === undefined) return;
    if (isDown) candidate.current ??= input;
    if (isDown || input !== candidate.current) return;
    // The controls of other games, whose ids have a dot, keep their buttons.
    const isOther = ([other, inputs]: [string, readonly string[] | undefined]): boolean =>
      !inputs?.includes(input) ||
      (other.includes('.') && !controls.some((each) => each.id === other));
    change(gamepad.id, (old) => ({
      ...Object.fromEntries(Object.entries(old).filter(isOther)),
      [waiting]: [input],
    }));
    setWaiting(undefined);
  };
  // A new reader ignores the button that is still down from choosing the row.
  useEffect(() => {
    const read = createGamepadReader();
    candidate.current = undefined;
    read();
    const timer = setInterval(() => read().forEach(onChange.current!), POLL_INTERVAL);
    return () => clearInterval(timer);
  }, [waiting]);

  const actions = [...controls.map((each) => each.id), 'start'];
  const row = (action: string, label: Text): VNode => (
    <button
      type="button"
      class="row"
      data-waiting={waiting === action ? 'gamepad' : undefined}
      onClick={({ currentTarget }) => (currentTarget.focus(), setWaiting(action))}
      onBlur={() => setWaiting(undefined)}
    >
      <span>{say(label)}</span>{' '}
      <span aria-live="polite">{say(waiting === action ? PRESS : nameOf(map[action]?.[0]))}</span>
    </button>
  );

  return (
    <>
      <h3 class="arcade-label">{say(HEADING)}</h3>
      <p class="arcade-note">{id ?? say(NONE)}</p>
      {id !== undefined && (
        <>
          <div class="fields">
            {bindKeys(controls, 1).map(({ control, label }) => row(control.id, label))}
            {row('start', PAUSE)}
          </div>
          <div class="form-buttons">
            <Button label={RESET} onClick={() => change(id, (old) => without(old, actions))} />
          </div>
        </>
      )}
    </>
  );
}

function nameOf(input: string | undefined): Text {
  const rest = input?.slice(1);
  if (input?.startsWith('b')) return { en: `Button ${rest}`, es: `Botón ${rest}` };
  if (input?.startsWith('a')) return { en: `Axis ${rest}`, es: `Eje ${rest}` };
  return HAT[rest as keyof typeof HAT] ?? USUAL;
}
