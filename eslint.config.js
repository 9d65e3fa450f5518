import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

const folders = ['judge', 'shop', 'memory', 'turn', 'gates', 'dialogs', 'adapters', 'bot'];

// What each folder may import.
const mayImport = {
  judge: [],
  shop: ['judge'],
  memory: ['judge', 'shop'],
  turn: ['judge', 'shop', 'memory'],
  gates: ['judge', 'shop', 'memory', 'turn'],
  dialogs: ['judge', 'shop', 'memory', 'turn'],
  adapters: ['judge', 'shop', 'memory', 'turn', 'gates', 'dialogs'],
};

// Bot Framework is retired, so the core must outlive it.
const freeOfBotFramework = ['judge', 'shop', 'memory', 'turn'];

const importRules = Object.entries(mayImport).map(([folder, allowed]) => {
  const forbidden = folders.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `${folder}/ may import ${allowed.join(', ') || 'no code from another folder'}.`,
    },
  ];
  if (freeOfBotFramework.includes(folder)) {
    patterns.push({ regex: '^(botbuilder|botframework)', message: `${folder}/ stays free of Bot Framework.` });
  }
  return { files: [`${folder}/**`], rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
});

// Queries have names, in memory/store/repositories/. The batched SQL is the store's own.
const storeRules = {
  files: folders.map((folder) => `${folder}/**`),
  ignores: ['memory/store/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: '^typeorm|/store/(batched/|connection\\.js|repositories/any-table)', message: 'Use a repository.' },
        ],
      },
    ],
    'no-restricted-syntax': [
      'error',
      {
        selector:
          "MemberExpression[property.name='database']:matches([object.name='store'], [object.property.name='store'])",
        message: 'Use store.read or store.write.',
      },
    ],
  },
};

export default ts.config(
  { ignores: ['dist', 'data'] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { 'no-template-curly-in-string': 'error' } },
  {
    files: folders.map((folder) => `${folder}/**/*.{ts,tsx}`),
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  // Loops index typed arrays and tokens within bounds that the loop itself sets.
  {
    files: [
      'judge/classifier/**',
      'judge/text/**',
      'judge/order/**',
      'judge/meaning/**',
      'adapters/encoder/**',
      'judge/intent/**',
      'shop/order/bundles.ts',
    ],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['tests/**', 'bench/**', 'corpus/tools/**'],
    rules: {
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  importRules,
  storeRules,
);
