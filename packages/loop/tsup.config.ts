import { library } from '../../tsup.base.ts';

// A bundle declares constants with `var`, which engines read anew each time. This inlines them.
export default library({
  minifySyntax: true,
  splitAt: ['src/options/data.ts', 'src/contract/state/exports.ts'],
});
