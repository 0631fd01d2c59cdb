import { Button, useSay } from '@arcade/canvas/parts';
import type { Json } from '@arcade/loop';
import type { Option, Schema } from '@arcade/loop/options';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../arcade.ts';
import { FileButton } from '../sharing.tsx';
import type { Changes } from '../storage/settings.ts';

/** Bytes. No text option comes near it, and a larger file is not worth reading to find that out. */
const LARGEST_FILE = 4 * 1024 * 1024;

const RESET = { en: 'Restore the defaults', es: 'Restablecer' };
const LOAD = { en: 'Load a file', es: 'Cargar un archivo' };

export interface FormProps {
  schema: Schema;
  changes: Changes;
  /** What a value is when it is not changed, where that is not the schema's default. */
  defaults?: Readonly<Record<string, unknown>>;
  note?: string;
  /** Throws for changes that the game refuses. */
  onChange(changes: Changes): void;
}

/** A field for each value of a schema. */
export function SchemaForm({ schema, changes, defaults, note, onChange }: FormProps): VNode | null {
  const say = useSay();
  const [resets, setResets] = useState(0);
  if (Object.keys(schema).length === 0) return null;

  const isTable = ({ field }: Option): number => Number(field.kind === 'data');
  const tablesLast = Object.entries(schema).toSorted(([, a], [, b]) => isTable(a) - isTable(b));

  function row([name, option]: [string, Option]): VNode {
    const usual = defaults?.[name] ?? option.default;
    function onValue(value: Json): void {
      const others = Object.entries(changes).filter(([key]) => key !== name);
      const isUsual = JSON.stringify(value) === JSON.stringify(usual);
      onChange(Object.fromEntries(isUsual ? others : [...others, [name, value]]));
    }
    const isChanged = Object.hasOwn(changes, name);
    const value = isChanged ? changes[name] : usual;
    return <Row key={`${name} ${resets}`} {...{ name, option, value, isChanged, onValue }} />;
  }

  return (
    <>
      {note && <p class="arcade-note">{note}</p>}
      <div class="fields">{tablesLast.map(row)}</div>
      <Button onClick={() => (onChange({}), setResets(resets + 1))}>{say(RESET)}</Button>
    </>
  );
}

interface RowProps {
  name: string;
  option: Option;
  value: unknown;
  isChanged: boolean;
  onValue(value: Json): void;
}

/** What is typed stays as it is typed. It counts as soon as it is valid, and until then says why not. */
function Row({ name, option, value, isChanged, onValue }: RowProps): VNode {
  const id = useId();
  const { field } = option;
  const label = useSay()(option.label ?? inWords(name));
  const [typed, setTyped] = useState(field.kind === 'data' ? JSON.stringify(value) : `${value}`);
  const [mistake, setMistake] = useState<string>();

  function enter(text: string): void {
    setTyped(text);
    let parsed;
    try {
      parsed = option.parse(readTyped(option, text)) as Json;
    } catch (error) {
      return setMistake(`${label} ${messageOf(error).replace(/\.$/, '')}.`);
    }
    try {
      onValue(parsed);
      setMistake(undefined);
    } catch (error) {
      setMistake(messageOf(error));
    }
  }

  function load(file: File): void {
    if (file.size > LARGEST_FILE) setMistake(`${file.name} is over 4 MiB. Choose a text file.`);
    else file.text().then(enter, (error) => setMistake(`${file.name}: ${messageOf(error)}`));
  }

  const isLong = field.kind === 'data' || (field.kind === 'text' && field.multiline);
  return (
    <div class={isLong ? 'row long' : 'row'} data-changed={isChanged || undefined}>
      <label for={id}>{label}</label>
      <Entry {...{ id, option, typed, enter }} isWrong={mistake !== undefined} />
      {isLong && field.kind === 'text' && <FileButton label={LOAD} onFile={load} />}
      {mistake && (
        <p class="mistake" id={`${id}-mistake`} role="alert">
          {mistake}
        </p>
      )}
    </div>
  );
}

interface EntryProps {
  id: string;
  option: Option;
  typed: string;
  isWrong: boolean;
  enter(text: string): void;
}

function Entry({ id, option: { field }, typed, isWrong, enter }: EntryProps): VNode {
  const named = {
    id,
    'aria-invalid': isWrong,
    'aria-describedby': isWrong ? `${id}-mistake` : undefined,
  };
  const onInput = (event: Event): void => enter((event.target as HTMLInputElement).value);
  const common = { ...named, value: typed, onInput };
  const verbatim = { spellcheck: false, autocapitalize: 'off' } as const;
  switch (field.kind) {
    case 'flag': {
      const onChange = (): void => enter(`${typed !== 'true'}`);
      return <input type="checkbox" {...named} checked={typed === 'true'} onChange={onChange} />;
    }
    case 'choice':
      return (
        <select {...common}>
          {field.choices.map((choice) => (
            <option>{choice}</option>
          ))}
        </select>
      );
    case 'color':
      return <input type="color" {...common} />;
    case 'data':
      return (
        <textarea {...common} {...verbatim} rows={Math.min(4, Math.ceil(typed.length / 40))} />
      );
    case 'text':
      if (!field.multiline) return <input type="text" {...common} {...verbatim} />;
      return (
        <textarea
          {...common}
          {...verbatim}
          rows={Math.min(12, typed.split('\n').length + 2)}
          wrap="off"
        />
      );
    default: {
      const step = field.kind === 'integer' ? 1 : 'any';
      return <input type="number" {...common} min={field.min} max={field.max} step={step} />;
    }
  }
}

function readTyped({ field: { kind } }: Option, text: string): unknown {
  if (kind === 'integer' || kind === 'number') return text.trim() === '' ? text : Number(text);
  if (kind !== 'flag' && kind !== 'data') return text;
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new Error(`must be JSON: ${messageOf(cause)}`, { cause });
  }
}

/** `lockDelay` as "Lock delay". */
function inWords(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, ' $&').toLowerCase();
}
