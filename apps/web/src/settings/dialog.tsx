import { isNarrow, looksFor, Tool, usePreferences, useSay } from '@arcade/canvas/parts';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { createRound, createView, words, type Language } from '@arcade/shell';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useArcade } from '../arcade.ts';
import { changesFor, withChanges, type Changes, type Settings } from '../storage/settings.ts';
import { symbols } from '../symbols.ts';
import { CLOSE } from '../toast.tsx';
import { SchemaForm, type FormProps } from './form.tsx';
import { KeysForm } from './keys.tsx';

export const SETTINGS = { en: 'Settings', es: 'Ajustes' };
const TABS = {
  controls: words.controls,
  rules: { en: 'Rules', es: 'Reglas' },
  looks: { en: 'Looks', es: 'Aspecto' },
  general: 'General',
} satisfies Record<string, Text>;
type Tab = keyof typeof TABS;

const NO_RECORD = {
  en: 'A game with other rules is no record.',
  es: 'Una partida con otras reglas no cuenta como récord.',
};
const NEXT_GAME = {
  en: 'Changes count from the next game.',
  es: 'Valen desde la próxima partida.',
};

/** The game whose settings are on show, with the rules that its page is using. */
interface InHand {
  cartridge: Cartridge;
  options: Changes;
  changeRules(changes: Changes): void;
}

interface DialogProps {
  game?: InHand;
  /** Whether a round is under way, which keeps its own rules and handling. */
  hasBegun?: boolean;
  onClose(): void;
}

/** All that a player can change. Each change is kept as it is made. */
export function SettingsDialog({ game, hasBegun, onClose }: DialogProps): VNode {
  const say = useSay();
  const dialog = useRef<HTMLDialogElement>(null);
  const hasAny = (schema = {}): boolean => Object.keys(schema).length > 0;
  const offered = {
    controls: game !== undefined,
    rules: hasAny(game?.cartridge.options),
    looks: hasAny(game?.cartridge.looks),
    general: true,
  };
  const tabs = (Object.keys(TABS) as Tab[]).filter((name) => offered[name]);
  const [tab, setTab] = useState(tabs[0]!);
  const close = (): void => dialog.current!.close();
  useLayoutEffect(() => dialog.current!.showModal(), []);

  return (
    <dialog ref={dialog} aria-labelledby="settings-title" onClose={onClose}>
      <div class="dialog-top">
        <h2 id="settings-title">{say(SETTINGS)}</h2>
        {tabs.length > 1 && (
          <div class="tabs">
            {tabs.map((name) => (
              <button type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
                {say(TABS[name])}
              </button>
            ))}
          </div>
        )}
        <Tool icon={symbols.close} label={say(CLOSE)} onClick={close} />
      </div>
      <div class="sheet" key={tab}>
        {game && tab !== 'general' ? (
          <GameSheet tab={tab} game={game} hasBegun={hasBegun} />
        ) : (
          <General />
        )}
      </div>
    </dialog>
  );
}

function GameSheet(props: { tab: Tab; game: InHand; hasBegun?: boolean }): VNode {
  const { cartridge, options, changeRules } = props.game;
  const { settings, choose } = useArcade();
  const { language, colorBlind } = usePreferences();
  const say = useSay();
  const later = props.hasBegun ? say(NEXT_GAME) : '';

  // A value may be fine alone and not with the others, so each is tried on a real round first.
  const own = (part: 'settings' | 'looks', tryOut: (changes: Changes) => unknown): FormProps => ({
    schema: cartridge[part],
    changes: changesFor(settings, cartridge, part),
    onChange(changes: Changes): void {
      tryOut(changes);
      choose(`${part} ${cartridge.id}`, (old) => withChanges(old, cartridge, part, changes));
    },
  });

  if (props.tab === 'rules') {
    const onChange = (changes: Changes): void => {
      createRound(cartridge, { options: changes });
      changeRules(changes);
    };
    const note = `${say(NO_RECORD)} ${later}`;
    return <SchemaForm schema={cartridge.options} changes={options} {...{ note, onChange }} />;
  }
  const round = createRound(cartridge, { options });
  if (props.tab === 'looks') {
    const automatic = looksFor(cartridge, isNarrow(document.documentElement));
    const defaults = createView(round, { language, colorBlind, looks: automatic }).looks;
    const tryOut = (looks: Changes): unknown => createView(round, { language, looks });
    return <SchemaForm {...own('looks', tryOut)} defaults={defaults} />;
  }
  return (
    <>
      <KeysForm controls={cartridge.controls(round.game)} players={round.game.players} />
      <SchemaForm {...own('settings', (changes) => round.game.init(0, [changes]))} note={later} />
    </>
  );
}

function General(): VNode {
  const { settings, choose } = useArcade();
  const { language } = usePreferences();
  const say = useSay();
  const set = (change: Partial<Settings>): void =>
    choose(Object.keys(change).join(), (old) => ({ ...old, ...change }));
  return (
    <div class="fields">
      <div class="row">
        <label for="language">{say({ en: 'Language', es: 'Idioma' })}</label>
        <select
          id="language"
          value={language}
          onChange={({ currentTarget }) => set({ language: currentTarget.value as Language })}
        >
          <option value="en">English</option>
          <option value="es">Español</option>
        </select>
      </div>
      <label class="row">
        {say({ en: 'Sound', es: 'Sonido' })}
        <input
          type="checkbox"
          checked={!settings.muted}
          onChange={({ currentTarget }) => set({ muted: !currentTarget.checked })}
        />
      </label>
      <label class="row">
        {say({ en: 'Palette for colour-blind players', es: 'Paleta para daltonismo' })}
        <input
          type="checkbox"
          checked={settings.colorBlind}
          onChange={({ currentTarget }) => set({ colorBlind: currentTarget.checked })}
        />
      </label>
    </div>
  );
}
