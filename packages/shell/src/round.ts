/**
 * The part of `@arcade/shell` that one round on a page needs. With code splitting, esbuild loads at once
 * all that an entry point exports and any chunk uses. So `mount` imports this smaller one, and replays,
 * records and levels come only with the features that use them.
 *
 * @example
 * ```ts
 * import snake from '@arcade/games/cartridges/snake';
 * import { createRound } from '@arcade/shell/round';
 *
 * console.log(createRound(snake).screen); // start
 * ```
 *
 * @packageDocumentation
 */
export { availableCommand, commandForKey } from './commands/command.ts';
export { roundCommands } from './commands/round.ts';
export { headline, labels } from './i18n/labels.ts';
export { messageOf } from './i18n/message-of.ts';
export { pickLanguage, say } from './i18n/language.ts';
export { bindKeys, keyName } from './input/keys.ts';
export { legendRows } from './input/legend.ts';
export { roundNotes } from './play/notes.ts';
export { createRound } from './play/round.ts';
export { createView, hudOf } from './play/session.ts';
