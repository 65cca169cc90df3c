import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { OLDEST_BROWSERS } from '../../src/web/page-file.js';
import { licencesOf } from './licences.js';
import { DEFLATE, FROM_DIGITS, inDigits } from './packing.js';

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
  write: false,
} satisfies BuildOptions;

/** A browser that cannot run the script has been told. */
const START = `
  const [style, script] = new TextDecoder().decode(unpack(fromDigits("PACKED", LENGTH))).split('\\0');
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  document.head.append(element('style', style));
  if (!document.getElementById('cannot')) document.body.append(element('script', script));`;

/**
 * Writes `dist/NAME.js`, to stand inside a page. It holds the style and the script packed, and ends with its licences.
 * When the script runs, `document.currentScript` holds its plain text, from which workers are made.
 * A server allows that text by its hash, which is in `dist/NAME.sha256`.
 */
export async function buildPage(name: string, entry: string, { pack, unpack } = DEFLATE): Promise<BuiltPage> {
  const built = await build({ ...forPages, entryPoints: { [name]: entry }, outdir: 'dist', charset: 'utf8' });
  const [style, script] = ['.css', '.js'].map(
    (ending) => built.outputFiles.find(({ path }) => path.endsWith(ending))!.text,
  );
  writeFileSync(`dist/${name}.sha256`, createHash('sha256').update(script!).digest('base64'));

  const packed = pack(Buffer.from(`${style}\0${script}`));
  const stdin = { contents: unpack + FROM_DIGITS + START, resolveDir: '.' };
  const unpacker = await build({ ...forPages, stdin, define: { LENGTH: `${packed.length}` } });
  const bundles = [built.metafile, unpacker.metafile];
  const program = unpacker.outputFiles[0]!.text.replace('"PACKED"', () => `"${inDigits(packed)}"`);
  const licences = `Boardwright\n\n${readFileSync('LICENSE', 'utf8')}\n${licencesOf(bundles)}`;
  writeFileSync(`dist/${name}.js`, `${program}/*\n${licences.replaceAll('*/', '* /')}*/\n`);
  return { style: style!, bundles };
}

interface BuiltPage {
  readonly style: string;
  readonly bundles: readonly Metafile[];
}
