/**
 * Schemas for a game's options, a player's settings and looks. Each value has bounds and a default.
 * Hosts build their forms and flags from the same schema.
 *
 * @example
 * ```ts
 * import { flag, integer, parseOptions } from '@arcade/loop/options';
 *
 * const schema = { lives: integer(3, { min: 1, max: 9 }), walls: flag(true) };
 * console.log(parseOptions(schema, { lives: 5 }, 'snake')); // { lives: 5, walls: true }
 * ```
 *
 * @packageDocumentation
 */
export { checkNames, suggestName } from '../contract/text/suggest.ts';
export { data } from './data.ts';
export { choice, color, flag, integer, number, text } from './option.ts';
export type { Bounds, OptionField, Option, Schema, Text, TextBounds, Values } from './option.ts';
export { OptionError, parseOptions, pickOptions, withDefaults, withGroups } from './parse.ts';
export { say } from './say.ts';
