import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { OLDEST_BROWSERS } from '../../src/web/page-file.js';
import { licencesOf } from './licences.js';

/**
 * string-width's patterns have the `v` flag, which Safari 16 lacks. Only its set of emoji needs that, and of a whole
 * character, the way that it begins tells as well whether it is drawn as one.
 */
export const withoutUnicodeSets: Plugin = {
  name: 'string-width without the v flag',
  setup: (builder) =>
    builder.onLoad({ filter: /string-width[\\/]index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace(
          '/^\\p{RGI_Emoji}$/v',
          String.raw`/^(?:\p{Emoji_Presentation}|\p{Emoji}\uFE0F|\p{Emoji}\p{Emoji_Modifier})/u`,
        )
        .replaceAll('/v;', '/u;'),
    })),
};

const forPages = {
  bundle: true,
  minify: true,
  format: 'iife',
  target: ['es2023', ...OLDEST_BROWSERS.map((name) => name.replace(' ', '').toLowerCase())],
  plugins: [withoutUnicodeSets],
  logLevel: 'warning',
  metafile: true,
} satisfies BuildOptions;

/** It unpacks without waiting, so that the page is ready once it has loaded. A browser that cannot run it has been told. */
const UNPACK = `
  import { inflateSync } from 'fflate';
  const packed = atob('PACKED');
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);
  const script = document.createElement('script');
  script.textContent = new TextDecoder().decode(inflateSync(bytes));
  if (!document.getElementById('cannot')) document.body.append(script);`;

/**
 * Writes `dist/NAME.css` and `dist/NAME.js`, to stand inside a page. The script is packed to under half its size, and
 * ends with its licences. When it runs, `document.currentScript` holds its plain text, from which workers are made.
 * A server allows that text by its hash, which is in `dist/NAME.sha256`.
 */
export async function buildPage(name: string, entry: string): Promise<Metafile> {
  const path = `dist/${name}.js`;
  const { metafile } = await build({ ...forPages, entryPoints: { [name]: entry }, outdir: 'dist' });
  writeFileSync(`dist/${name}.sha256`, createHash('sha256').update(readFileSync(path)).digest('base64'));
  const unpacker = await build({ ...forPages, stdin: { contents: UNPACK, resolveDir: '.' }, write: false });
  const script = unpacker.outputFiles[0]!.text.replace('PACKED', deflateRawSync(readFileSync(path)).toString('base64'));
  const licences = `Boardwright\n\n${readFileSync('LICENSE', 'utf8')}\n${licencesOf([metafile, unpacker.metafile])}`;
  writeFileSync(path, `${script}/*\n${licences.replaceAll('*/', '* /')}*/\n`);
  return metafile;
}
