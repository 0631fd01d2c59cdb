import type { Json } from '@arcade/loop';
import { parseOptions, type Schema } from '@arcade/loop/options';
import { parseSeed } from '@arcade/shell';
import type { VNode } from 'preact';
import { forEveryPlayer, randomSeed } from '../../session/workspace.ts';
import type { Values } from '../../timeline/version.ts';
import { ActionButton } from '../buttons.tsx';
import { useSession, useTools } from '../tools.ts';
import { Field, TextBox } from './option-field.tsx';

/** The game's options, settings and looks. A change works like a save. */
export function OptionsForm(): VNode {
  const { workspace } = useTools();
  const session = useSession();
  const { timeline } = session.run;
  const { build, setup } = session.newest;
  const { id, options, settings, looks } = build.cartridge;
  return (
    <div class="form">
      {Object.values(options).every(({ hidden }) => hidden) && (
        <p class="muted">
          Give the cartridge options, such as <kbd>jump: number(5, {'{ min: 1, max: 9 }'})</kbd>,
          and each gets a slider here.
        </p>
      )}
      <Fields
        schema={options}
        values={setup.options}
        onChange={(values) => session.configure({ options: values })}
      />
      <Fields
        heading="Settings"
        schema={settings}
        values={setup.settings[0] ?? {}}
        onChange={(values) => session.configure({ settings: forEveryPlayer(values) })}
      />
      <Fields
        heading="Looks"
        schema={looks}
        values={workspace.looks}
        onChange={(values) => {
          parseOptions(looks, values, id, 'look');
          workspace.looks = values;
        }}
      />
      <h3>This run</h3>
      <div class="field">
        <label for="seed">Seed</label>
        <ActionButton look="link" run={() => session.restart({ seed: randomSeed() })}>
          another
        </ActionButton>
        <TextBox
          id="seed"
          text={String(setup.seed)}
          onChange={(text) => workspace.attempt(() => session.restart({ seed: parseSeed(text) }))}
        />
      </div>
      <div class="field" title="Each tick is then played twice">
        <label for="checks">Look for faults of determinism</label>
        <input
          id="checks"
          type="checkbox"
          checked={timeline.isChecked}
          onChange={() => (timeline.isChecked = !timeline.isChecked)}
        />
      </div>
    </div>
  );
}

interface FieldsProps {
  heading?: string;
  schema: Schema;
  values: Values;
  onChange(values: Values): void;
}

function Fields({ heading, schema, values, onChange }: FieldsProps): VNode {
  const shown = Object.entries(schema).filter(([, { hidden }]) => !hidden);
  function change(name: string, value: Json | undefined): void {
    const others = Object.entries(values).filter(([key]) => key !== name);
    onChange(Object.fromEntries(value === undefined ? others : [...others, [name, value]]));
  }
  return (
    <>
      {heading && shown.length > 0 && <h3>{heading}</h3>}
      {shown.map(([name, option]) => (
        <Field
          key={name}
          {...{ name, option }}
          value={values[name]}
          onChange={(value) => change(name, value)}
        />
      ))}
    </>
  );
}
