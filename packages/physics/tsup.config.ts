import { readdirSync, readFileSync } from 'node:fs';
import { library } from '../../tsup.base.ts';

/** The members of the rigid solver's classes that no other file names, so no user can see them. */
function solverMembers(): RegExp {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' });
  const isSolver = (file: string): boolean => /^rigid.(collision|dynamics|solver)./.test(file);
  const textOf = (list: string[]): string =>
    list.map((file) => (file.endsWith('.ts') ? readFileSync(`src/${file}`, 'utf8') : '')).join();
  const classes = textOf(files.filter(isSolver))
    .match(/^(export )?class .*?^}/gms)!
    .join();
  const members = classes.match(/(?<=^ {2}(readonly )?)[a-z]+[A-Z]\w*(?=[ :(])/gm)!;
  const others = textOf(files.filter((file) => !isSolver(file)));
  return new RegExp(`^(${members.filter((name) => !others.includes(name)).join('|')})$`);
}

export default library({
  // A bundle declares constants with `var`, which engines read anew each time. This inlines them.
  minifySyntax: true,
  esbuildOptions: (options) => void (options.mangleProps = solverMembers()),
});
