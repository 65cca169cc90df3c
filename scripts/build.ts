import { build, type BuildOptions } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeCodeCache } from './build/code-cache.js';
import { lazyPackage, lazyWithin } from './build/lazy-package.js';
import { licencesOf } from './build/licences.js';
import { buildPage } from './build/page.js';

const common = { outdir: 'dist', bundle: true, target: 'es2023', logLevel: 'warning' } satisfies BuildOptions;

const forNode = {
  ...common,
  outExtension: { '.js': '.cjs' },
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // A script that is run from a code cache cannot use import().
  supported: { 'dynamic-import': false },
} satisfies BuildOptions;

// A cache is only checked against the length of its source, so none may outlive it.
mkdirSync('dist', { recursive: true });
for (const file of readdirSync('dist')) if (file.endsWith('.cache')) rmSync(`dist/${file}`, { force: true });

// The command is one CommonJS file with its packages inside: that is what Node starts soonest.
const command = await build({
  ...forNode,
  entryPoints: {
    command: 'src/cli/main.ts',
    worker: 'src/node/workers/worker.ts',
    'string-width': 'string-width',
    sheets: 'src/format/questions/read-sheet.ts',
    languages: 'src/words/others.ts',
  },
  minifyWhitespace: true,
  minifySyntax: true,
  external: ['prompts', 'cli-progress'],
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: `'use strict';const bundleUrl=require('node:url').pathToFileURL(__filename).href;` },
  plugins: [
    lazyPackage('string-width', 'string-width.cjs'),
    lazyPackage('./read-sheet.js', 'sheets.cjs'),
    lazyPackage('./others.js', 'languages.cjs'),
  ],
  metafile: true,
});
keepToAscii('dist/command.cjs');
await build({ ...forNode, entryPoints: { play: 'src/cli/launch.ts' }, banner: { js: '#!/usr/bin/env node' } });
const page = await buildPage('page', 'src/web/main.ts');
const studio = await buildPage('studio', 'src/studio/main.tsx');
writeFileSync('dist/third-party-licences.txt', licencesOf([command.metafile, page, studio]));
writeCodeCache();

// The library leaves its packages to npm, and to the user's own bundler.
const library = await build({
  ...common,
  entryPoints: ['src/index.ts', 'src/node.ts'],
  platform: 'neutral',
  format: 'esm',
  splitting: true,
  chunkNames: 'core',
  packages: 'external',
  // Except those that read sheets: an import of them would run at start-up, and one has a pattern past ASCII.
  plugins: [
    lazyWithin('./read-sheet.js', ['numfmt', 'fflate/browser', '@rgrove/parse-xml', 'csv-parse/browser/esm/sync']),
  ],
  metafile: true,
});
Object.keys(library.metafile.outputs).forEach(keepToAscii);

/**
 * esbuild leaves patterns unescaped. One character past ASCII makes V8 hold the whole source at double width,
 * and a page that names no charset misreads it.
 */
function keepToAscii(path: string): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escape));
}
