import type { Cartridge } from '@arcade/loop/cartridge';
import type { Schema, Text } from '@arcade/loop/options';
import {
  createRound,
  createView,
  type Language,
  changesFor,
  withChanges,
  type Changes,
  type Settings,
} from '@arcade/shell';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useApp, useSay } from '../state/context.ts';
import { Modal } from '../components/modal.tsx';
import type { FormProps } from './form-state.ts';
import { SchemaForm } from './form.tsx';
import { GamepadForm } from './gamepad.tsx';
import { KeysForm } from './keys.tsx';

export const SETTINGS = { en: 'Settings', es: 'Ajustes' };
const TABS = {
  controls: { en: 'Controls', es: 'Controles' },
  rules: { en: 'Rules', es: 'Reglas' },
  looks: { en: 'Looks', es: 'Aspecto' },
  general: 'General',
} satisfies Record<string, Text>;
type Tab = keyof typeof TABS;

const VOLUMES = {
  musicVolume: { en: 'Music volume', es: 'Volumen de la música' },
  effectsVolume: { en: 'Effects volume', es: 'Volumen de los efectos' },
};

const HANDLING = { en: 'Handling', es: 'Manejo' };
const NO_RECORD = {
  en: 'Games with changed rules do not count for records.',
  es: 'Una partida con otras reglas no cuenta como récord.',
};
const NEXT_GAME = {
  en: 'Changes count from the next game.',
  es: 'Valen desde la próxima partida.',
};

/** The game whose settings are shown, with the rules that its page is using. */
interface CurrentGame {
  cartridge: Cartridge;
  options: Changes;
  changeRules(changes: Changes): void;
  /** Whether the rules are those of a link, and not the player's own. */
  isChallenge: boolean;
  /** How many play at this keyboard. */
  people: number;
}

interface DialogProps {
  game?: CurrentGame;
  /** Whether a round is under way, which keeps its own rules and handling. */
  hasBegun?: boolean;
  onClose(): void;
}

/** Everything that a player can change. Each change is stored at once. */
export function SettingsDialog({ game, hasBegun, onClose }: DialogProps): VNode {
  const say = useSay();
  const hasAny = (schema: Schema = {}): boolean =>
    Object.values(schema).some(({ hidden }) => !hidden);
  const offered = {
    controls: game !== undefined,
    rules: hasAny(game?.cartridge.options),
    looks: hasAny(game?.cartridge.looks),
    general: true,
  };
  const tabs = (Object.keys(TABS) as Tab[]).filter((name) => offered[name]);
  const [tab, setTab] = useState(tabs[0]!);
  const visited = useRef(new Set<Tab>()).current.add(tab);
  const header = tabs.length > 1 && (
    <div class="tabs">
      {tabs.map((name) => (
        <button type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
          {say(TABS[name])}
        </button>
      ))}
    </div>
  );

  return (
    <Modal title={SETTINGS} {...{ header, onClose }}>
      {/* A tab that is left stays on the page, and so keeps what was typed into it. */}
      {tabs.map((name) => (
        <div class="tab-panel" key={name} hidden={name !== tab}>
          {!visited.has(name) ? null : game && name !== 'general' ? (
            <GameTab tab={name} game={game} hasBegun={hasBegun} />
          ) : (
            <GeneralTab />
          )}
        </div>
      ))}
    </Modal>
  );
}

function GameTab(props: { tab: Tab; game: CurrentGame; hasBegun?: boolean }): VNode {
  const { cartridge, options, changeRules, isChallenge, people } = props.game;
  const { settings, updateSettings } = useApp();
  const language = useApp().language.value;
  const { colorBlind } = settings.value;
  const say = useSay();
  const later = props.hasBegun ? say(NEXT_GAME) : '';

  // A value may be fine alone and not with the others, so each is tried on a real round first.
  const formFor = (
    schemaName: 'settings' | 'looks',
    validate: (changes: Changes) => unknown,
  ): FormProps => ({
    name: `${schemaName} ${cartridge.id}`,
    validate,
    schema: cartridge[schemaName],
    changes: changesFor(settings.value, cartridge, schemaName),
    onChange(changes: Changes): void {
      updateSettings(`${schemaName} ${cartridge.id}`, (old) =>
        withChanges(old, cartridge, schemaName, changes),
      );
    },
  });

  if (props.tab === 'rules') {
    return (
      <SchemaForm
        name={`${isChallenge ? 'challenge' : 'options'} ${cartridge.id}`}
        schema={cartridge.options}
        changes={options}
        note={`${say(NO_RECORD)} ${later}`}
        validate={(changes) => createRound(cartridge, { options: changes })}
        onChange={changeRules}
      />
    );
  }
  const round = createRound(cartridge, { options });
  if (props.tab === 'looks') {
    // `mount` turns the look `compact` on by itself where the page is narrow and upright.
    const isCompact = 'compact' in cartridge.looks && innerWidth < Math.min(600, innerHeight);
    const automatic = isCompact ? { compact: true } : {};
    const defaults = createView(round, { language, colorBlind, looks: automatic }).looks;
    const validate = (looks: Changes): unknown => createView(round, { language, looks });
    return <SchemaForm {...formFor('looks', validate)} defaults={defaults} />;
  }
  return (
    <>
      <KeysForm
        controls={cartridge.controls(round.game)}
        players={round.game.players}
        people={people}
      />
      <GamepadForm controls={cartridge.controls(round.game)} />
      {Object.keys(cartridge.settings).length > 0 && <h3 class="arcade-label">{say(HANDLING)}</h3>}
      <SchemaForm
        {...formFor('settings', (changes) => round.game.init(0, [changes]))}
        note={later}
      />
    </>
  );
}

function GeneralTab(): VNode {
  const { cartridges, settings, updateSettings } = useApp();
  const language = useApp().language.value;
  const say = useSay();
  const set = (change: Partial<Settings>): void =>
    updateSettings(Object.keys(change).join(), (old) => ({ ...old, ...change }));
  const volume = (name: keyof typeof VOLUMES): VNode => (
    <label class="row">
      {say(VOLUMES[name])}
      <input
        type="range"
        step={5}
        value={100 * (settings.value[name] ?? 1)}
        onInput={({ currentTarget }) => set({ [name]: currentTarget.valueAsNumber / 100 })}
      />
    </label>
  );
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
          checked={!settings.value.muted}
          onChange={({ currentTarget }) => set({ muted: !currentTarget.checked })}
        />
      </label>
      {cartridges.some(({ music }) => music) && volume('musicVolume')}
      {volume('effectsVolume')}
      <label class="row">
        {say({ en: 'Palette for colour-blind players', es: 'Paleta para daltonismo' })}
        <input
          type="checkbox"
          checked={settings.value.colorBlind}
          onChange={({ currentTarget }) => set({ colorBlind: currentTarget.checked })}
        />
      </label>
    </div>
  );
}
