import { build, type BuildOptions } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { BUNDLES } from '../src/cli/bundles.js';
import { keepCatalogue } from '../src/cli/catalogue.js';
import { catalogues } from '../src/words/languages.js';
import others from '../src/words/others.js';
import { writeCodeCache } from './build/code-cache.js';
import { keepTrees } from './build/kept-trees.js';
import { lazyBuiltIn, lazyCodePages, lazyLanguages, lazyPackage, lazyWithin, without } from './build/lazy-package.js';
import { licencesOf } from './build/licences.js';
import { LZMA } from './build/packing.js';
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

const PREAMBLE = `'use strict';const bundleUrl=require('node:url').pathToFileURL(__filename).href;`;

const languages = others().map(({ tag }) => tag);
const lazyParts = [
  lazyPackage('string-width', 'string-width.cjs'),
  lazyPackage('./read-sheet.js', 'sheets.cjs'),
  lazyLanguages(languages),
  lazyCodePages('code-pages.json'),
];

// CommonJS files with their packages inside: that is what Node starts soonest.
const forCommand = {
  ...forNode,
  minifyWhitespace: true,
  minifySyntax: true,
  external: ['prompts', 'cli-progress'],
  // Its build for Node is 70 modules of CommonJS, and reads the environment at each token.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: PREAMBLE },
  plugins: [
    ...lazyParts,
    lazyBuiltIn('node:child_process', ['spawn', 'spawnSync', 'execFile']),
    lazyBuiltIn('node:os', ['availableParallelism', 'freemem', 'homedir', 'hostname', 'tmpdir', 'totalmem', 'uptime']),
    lazyBuiltIn('node:readline', ['createInterface', 'emitKeypressEvents']),
    lazyBuiltIn('node:v8', ['serialize', 'deserialize']),
    lazyBuiltIn('node:crypto', ['createHash', 'randomBytes', 'timingSafeEqual']),
  ],
  metafile: true,
} satisfies BuildOptions;

// Each is one function, for src/cli/launch.ts to call. Short names make a code cache quicker to read.
const forLaunch = {
  ...forCommand,
  banner: { js: `(function(require,__filename){${PREAMBLE}` },
  footer: { js: '})' },
  minifyIdentifiers: true,
  lineLimit: 500,
  sourcemap: 'external',
  sourcesContent: false,
} satisfies BuildOptions;
const commands = await Promise.all(
  Object.entries(BUNDLES).map(async ([name, own]) => {
    const others = Object.values(BUNDLES).flatMap((list) => (list === own ? [] : list));
    const { metafile } = await build({
      ...forLaunch,
      entryPoints: { [`command-${name}`]: 'src/cli/main.ts' },
      external: [...forCommand.external, 'bufferutil', 'utf-8-validate', 'pg-native', 'supports-color'],
      plugins: [
        // The packages of a server need Node's modules whole.
        ...(name === 'network' ? lazyParts : forCommand.plugins),
        without(new RegExp(`^\\./commands/(${others.join('|')})\\.js$`)),
      ],
    });
    keepToAscii(`dist/command-${name}.cjs`);
    return metafile;
  }),
);
const parts = await build({
  ...forCommand,
  entryPoints: {
    worker: 'src/node/workers/worker.ts',
    'server-worker': 'src/server/worker.ts',
    'string-width': 'string-width',
    sheets: 'src/file/format/questions/read-sheet.ts',
    ...Object.fromEntries(languages.map((tag) => [`language-${tag}`, `src/words/${tag}.ts`])),
  },
});
await build({
  ...forNode,
  entryPoints: { shrink: 'src/node/images/shrink.ts' },
  external: ['sharp'],
  plugins: [lazyCodePages('code-pages.json')],
});
await build({ ...forNode, entryPoints: { play: 'src/cli/launch.ts' }, banner: { js: '#!/usr/bin/env node' } });
const page = await buildPage('page', 'src/web/main.ts', LZMA);
const room = await buildPage('room', 'src/web/room/main.tsx');
const shelf = await buildPage('shelf', 'src/web/shelf/main.tsx');
const studio = await buildPage('studio', 'src/studio/main.tsx');
keepTrees();
keepCatalogue(catalogues());
writeCodeCache();

// The library has its packages inside, so that a page can import it with no bundler, and Node need not find their files.
const library = await build({
  ...common,
  entryPoints: ['src/index.ts', 'src/node.ts', 'src/table.ts'],
  platform: 'neutral',
  format: 'esm',
  splitting: true,
  chunkNames: 'core',
  mainFields: ['module', 'main'],
  external: ['node:*'],
  // picocolors reads `process`, which a browser lacks.
  define: { process: 'globalThis.process', PAGE_STYLE: JSON.stringify(page.style) },
  plugins: [lazyWithin('./read-sheet.js'), lazyWithin('string-width')],
  metafile: true,
});
Object.keys(library.metafile.outputs).forEach(keepToAscii);
writeFileSync(
  'dist/third-party-licences.txt',
  licencesOf([
    ...commands,
    parts.metafile,
    library.metafile,
    ...[page, room, shelf, studio].flatMap(({ bundles }) => bundles),
  ]),
);

/**
 * esbuild leaves patterns unescaped. One character past ASCII makes V8 hold the whole source at double width,
 * and a page that names no charset misreads it.
 */
function keepToAscii(path: string): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escape));
}
