import js from '@eslint/js';
import { builtinModules } from 'node:module';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// The folders of src/, each with those that it may import. See docs/architecture.md.
const core = ['format', 'layout', 'compile', 'engine', 'bots', 'analysis'];
const mayImport = {
  ...Object.fromEntries(core.map((folder, index) => [folder, core.slice(0, index)])),
  render: core,
  import: ['format', 'layout'],
};
const folders = [...Object.keys(mayImport), 'cli'];

const noNode = {
  regex: `^(node:|(${builtinModules.join('|')})$)`,
  message: 'Only cli/ and node.ts use Node, so that the rest runs in a browser.',
};

function restrict(files, forbidden, ...more) {
  const upstream = { regex: `^(\\./|(\\.\\./)+)(${forbidden.join('|')})/`, message: 'Imports go one way.' };
  return {
    files,
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns: [noNode, upstream, ...more] }],
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require', '__dirname'],
    },
  };
}

const layers = Object.entries(mayImport).map(([folder, allowed]) =>
  restrict(
    [`src/${folder}/**`],
    folders.filter((other) => other !== folder && !allowed.includes(other)),
    { regex: '^(\\.\\./)+(index|node)\\.js$', message: 'The entry points import the folders, not the reverse.' },
    ...(folder === 'render'
      ? [{ regex: '^(\\.\\./)+(compile|bots|analysis)/', allowTypeImports: true, message: 'Take it as data.' }]
      : []),
  ),
);

export default defineConfig(
  { ignores: ['dist', '**/*.generated.js'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['{src,scripts,bench,examples}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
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
  layers,
  restrict(['src/index.ts', 'src/random.ts'], ['cli']),
);
