import * as v from 'valibot';
import type { Json } from '../contract/state/json.ts';
import { quote, replaceControlCharacters } from '../contract/text/sanitize.ts';
import type { Option, Text } from './option.ts';

/**
 * Creates an option for a list or a table. The valibot schema must limit every size and every
 * number, because the values can come from an untrusted replay.
 */
export function data<Value>(
  initial: NoInfer<Value> & Json,
  { schema, label }: { schema: v.GenericSchema<unknown, Value>; label?: Text },
): Option<Value> {
  function parse(given: unknown): Value {
    const result = v.safeParse(schema, given, { abortEarly: true });
    if (result.success) return result.output;
    const [issue] = result.issues;
    const path = v.getDotPath(issue);
    const message = replaceControlCharacters(issue.message.slice(0, 200));
    throw new Error(`has a mistake${path === null ? '' : ` at ${quote(path)}`}: ${message}`);
  }
  return { default: initial, field: { kind: 'data' }, label, parse };
}
