import type { Json } from '@arcade/loop';
import type { Option, OptionField } from '@arcade/loop/options';
import { say } from '@arcade/shell';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { ActionButton } from '../buttons.tsx';
import { useTools } from '../tools.ts';

interface FieldProps {
  name: string;
  option: Option;
  /** Without one, the option has its default. */
  value: Json | undefined;
  /** It may throw, for a value that the option refuses. */
  onChange(value: Json | undefined): void;
}

/** A slider for a number, and the usual control for any other option. */
export function Field({ name, option, value: chosen, onChange }: FieldProps): VNode {
  const { workspace } = useTools();
  const id = useId();
  const { field } = option;
  const label = say(option.label ?? name, 'en');
  const value = chosen ?? (option.default as Json);
  const set = (next: Json): void => workspace.attempt(() => onChange(next));
  const setText = (text: string): void => workspace.attempt(() => onChange(fromText(field, text)));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {chosen !== undefined && (
        <ActionButton look="link" run={() => onChange(undefined)}>
          reset
        </ActionButton>
      )}
      {field.kind === 'flag' ? (
        <input id={id} type="checkbox" checked={value === true} onChange={() => set(!value)} />
      ) : field.kind === 'choice' ? (
        <select id={id} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {field.choices.map((choice) => (
            <option selected={choice === value}>{choice}</option>
          ))}
        </select>
      ) : field.kind === 'color' ? (
        <input
          id={id}
          type="color"
          value={String(value)}
          onInput={(event) => set(event.currentTarget.value)}
        />
      ) : (
        <TextBox
          id={id}
          text={field.kind === 'data' ? JSON.stringify(value) : String(value)}
          isLong={field.kind === 'data' || (field.kind === 'text' && field.multiline)}
          onChange={setText}
        />
      )}
      {'min' in field && Number.isFinite(field.max - field.min) && (
        <input
          type="range"
          aria-label={label}
          min={field.min}
          max={field.max}
          step={field.kind === 'integer' ? 1 : stepFor(field.max - field.min)}
          value={Number(value)}
          onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        />
      )}
    </div>
  );
}

function fromText({ kind }: OptionField, text: string): Json {
  if (kind === 'data') return JSON.parse(text) as Json;
  const isNumber = kind !== 'text' && text.trim() !== '' && !Number.isNaN(Number(text));
  return isNumber ? Number(text) : text;
}

/** A round step that gives a slider 100 to 1,000 positions. */
function stepFor(range: number): number {
  return Number(`1e${Math.floor(Math.log10(range || 1)) - 2}`);
}

interface TextBoxProps {
  id: string;
  text: string;
  isLong?: boolean;
  onChange(text: string): void;
}

/** It keeps what is being typed, while the page is drawn again. */
export function TextBox({ id, text, isLong, onChange }: TextBoxProps): VNode {
  const { stage } = useTools();
  const [typed, setTyped] = useState<string>();
  const shared = {
    id,
    value: typed ?? text,
    spellcheck: false,
    onInput: (event: Event) => setTyped((event.target as HTMLInputElement).value),
    onBlur({ target }: Event) {
      const { value } = target as HTMLInputElement;
      if (value !== text) onChange(value);
      setTyped(undefined);
    },
  };
  if (isLong) return <textarea {...shared} rows={3} />;
  return (
    <input {...shared} type="text" onKeyDown={({ key }) => key === 'Enter' && stage.focus()} />
  );
}
