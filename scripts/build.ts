import { build, type Plugin } from 'esbuild';
import { existsSync } from 'node:fs';

const notYetWritten: Plugin = {
  name: 'not-yet-written',
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      existsSync(`src/cli/${path.replace(/js$/, 'ts')}`) ? undefined : { external: true },
    );
  },
};

await build({
  entryPoints: { play: 'src/cli/main.ts', worker: 'src/cli/workers/worker.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  external: ['prompts', 'cli-progress'],
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: `const bundleUrl = require('node:url').pathToFileURL(__filename).href;` },
  plugins: [notYetWritten],
  logLevel: 'warning',
});
