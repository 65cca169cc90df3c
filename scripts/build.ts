import { build } from 'esbuild';

await build({
  entryPoints: { play: 'src/cli/main.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  external: ['prompts', 'tinypool', 'cli-progress'],
  logLevel: 'warning',
});
