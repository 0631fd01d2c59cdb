import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRules } from './lint-imports.js';

/** Code that decides a game, and must give the same bits on every engine. */
const RULES = [
  'packages/{loop,physics,tetris-core,games}/src/**',
  'packages/games/templates/**',
  'examples/{browser-game,platformer}/src/**',
];

/** The members of Math that IEEE 754 or ECMAScript define exactly. */
const EXACT_MATH =
  'abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|E|LN2|LN10|LOG2E|LOG10E|PI|SQRT1_2|SQRT2';

const INEXACT = 'differs between engines, which breaks replays. See docs/contract.md.';

const everywhere = [{ selector: 'ExportAllDeclaration', message: 'Name each export.' }];

const determinism = [
  {
    selector: `Identifier[name="Math"]:not(MemberExpression[computed=false][property.name=/^(${EXACT_MATH})$/] > .object)`,
    message: `This use of Math ${INEXACT}`,
  },
  {
    selector: ':matches(BinaryExpression[operator="**"], AssignmentExpression[operator="**="])',
    message: `** ${INEXACT}`,
  },
  {
    selector: 'MemberExpression[property.name=/^(localeCompare|toLocale.+)$/]',
    message: `A locale ${INEXACT}`,
  },
];

const outside = ['Date', 'performance', 'crypto', 'Intl', 'window', 'document', 'process'];

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '**/.turbo/',
    '**/scratch/',
    '**/.reports/',
    '**/src/catalogue.ts',
    '**/generated/',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', ...everywhere],
      // Indexes are checked by the compiler, so hot loops mark those that are plainly in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  importRules,
  {
    files: RULES,
    // This only places shapes on the screen.
    ignores: ['packages/loop/src/cartridge/drawing/transform.ts'],
    rules: {
      'no-restricted-syntax': ['error', ...everywhere, ...determinism],
      'no-restricted-globals': [
        'error',
        {
          globals: outside.map((name) => ({ name, message: `${name} ${INEXACT}` })),
          checkGlobalObject: true,
        },
      ],
    },
  },
);
