import { build, type BuildOptions, type Metafile } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { licencesOf } from './licences.js';

const forPages = {
  bundle: true,
  minify: true,
  format: 'iife',
  target: ['es2023', 'chrome111', 'safari16.4', 'firefox121'],
  logLevel: 'warning',
  metafile: true,
} satisfies BuildOptions;

/** It unpacks without waiting, so that the page is ready once it has loaded. */
const UNPACK = `
  import { inflateSync } from 'fflate';
  const packed = atob('PACKED');
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);
  const script = document.createElement('script');
  script.textContent = new TextDecoder().decode(inflateSync(bytes));
  document.body.append(script);`;

/**
 * Writes `dist/NAME.css` and `dist/NAME.js`, to stand inside a page. The script is packed to under half its size, and
 * ends with its licences. When it runs, `document.currentScript` holds its plain text, from which workers are made.
 */
export async function buildPage(name: string, entry: string): Promise<Metafile> {
  const path = `dist/${name}.js`;
  const { metafile } = await build({ ...forPages, entryPoints: { [name]: entry }, outdir: 'dist' });
  const unpacker = await build({ ...forPages, stdin: { contents: UNPACK, resolveDir: '.' }, write: false });
  const script = unpacker.outputFiles[0]!.text.replace('PACKED', deflateRawSync(readFileSync(path)).toString('base64'));
  const licences = `Boardwright\n\n${readFileSync('LICENSE', 'utf8')}\n${licencesOf([metafile, unpacker.metafile])}`;
  writeFileSync(path, `${script}/*\n${licences.replaceAll('*/', '* /')}*/\n`);
  return metafile;
}
