import { library } from '../../tsup.base.ts';

// Cartridges import this package by its own name, as a user's file would. There is no `dist` yet
// for that name to lead to, so the bundler and the compiler are both sent to the source.
export default library({
  esbuildOptions(options) {
    options.conditions = ['@arcade/source'];
  },
  dts: {
    compilerOptions: {
      ignoreDeprecations: '6.0',
      customConditions: [],
      paths: { '@arcade/games/*': ['./src/*/index.ts'] },
    },
  },
});
