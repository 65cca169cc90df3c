import { build, type Metafile } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { licencesOf } from './licences.js';

/** Writes `dist/NAME.js` and `dist/NAME.css`, fit to stand inside a page, and with the licences that go with it. */
export async function buildPage(name: string, entry: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: { [name]: entry },
    outdir: 'dist',
    bundle: true,
    minify: true,
    format: 'iife',
    target: ['es2023', 'chrome111', 'safari16.4', 'firefox115'],
    logLevel: 'warning',
    metafile: true,
  });
  const path = `dist/${name}.js`;
  const licences = `Boardwright\n\n${readFileSync('LICENSE', 'utf8')}\n${licencesOf([metafile])}`;
  // esbuild has seen to "</script". After "<!--", a browser may still miss the end of the script.
  const script = readFileSync(path, 'utf8').replaceAll('<!--', '\\x3c!--');
  writeFileSync(path, `${script}/*\n${licences.replaceAll('*/', '* /')}*/\n`);
  return metafile;
}
