import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const OF_NODE = ['process', 'Buffer', 'require', '__dirname'];

export default defineConfig(
  { ignores: ['dist', '**/*.generated.js'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['{src,scripts,bench,examples}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'SwitchStatement[discriminant.property.name="type"] > SwitchCase[test=null]',
          message: 'List every type of event, so that a new one cannot be overlooked here.',
        },
      ],
    },
  },
  // Indexing the flat state and its tables is in range by construction; a check on each read would only slow it.
  { rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['bench/peers/*'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', performance: 'readonly', require: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  // These run in a browser too. test/project/architecture holds their imports to that.
  {
    files: ['src/**'],
    ignores: ['src/{cli,node,server}/**', 'src/node.ts', 'src/terminal/*.ts'],
    rules: { 'no-restricted-globals': ['error', ...OF_NODE] },
  },
  // And these need no page either.
  {
    files: ['src/**'],
    ignores: ['src/{cli,node,server,web,studio}/**', 'src/node.ts', 'src/terminal/*.ts'],
    rules: { 'no-restricted-globals': ['error', ...OF_NODE, 'document', 'window', 'navigator', 'localStorage'] },
  },
);
