import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { withoutUnicodeSets } from '../../scripts/build/page.js';
import { OLDEST_BROWSERS } from '../../src/web/page-file.js';
import { play, root, scratchFolder } from '../support/cli.js';
import { unpackedProgram } from '../support/programs.js';
import { exported, opened, visitor, withBrowser } from './page.js';

withBrowser();

function studio() {
  const path = join(scratchFolder(), 'studio.html');
  expect(play(['studio', '--html', path]).status).toBe(0);
  return pathToFileURL(path).href;
}

const PAGES = [
  ['the page', () => exported('classic')],
  ['the studio', studio],
];

test.each(PAGES)('%s tells a browser that is too old what it needs, and does not run', async (_, make) => {
  const url = make();
  for (const lack of ['delete Intl.Segmenter', 'delete Array.prototype.toSorted', 'CSS.supports = () => false']) {
    const context = await visitor();
    await context.addInitScript(lack);
    const said = await (await opened(url, context)).locator('body').innerText();
    expect(said.trim()).toMatch(/^This browser is too old.*Safari 16\.4, Firefox 125\.$/);
  }
});

test.each(PAGES)('%s says so where no script runs, even if `noscript` is not shown', async (_, make) => {
  const page = await (await visitor()).newPage();
  await page.setContent(readFileSync(new URL(make()), 'utf8').replace(/<script.*?<\/script>/gs, ''));
  expect(await page.locator('body').innerText()).toMatch(/needs JavaScript.*iPhone/);
});

/** What one of the oldest browsers lacks, and the bundler neither rewrites nor reports. */
const TOO_NEW = [
  /RegExp\((?:"(?:[^"\\]|\\.)*"|[\w$]+),"[a-z]*v[a-z]*"\)/,
  /\b(?:Object|Map)\.groupBy|Promise\.(?:withResolvers|try)\b|Array\.fromAsync|RegExp\.escape|URL\.(?:canParse|parse)\b|AbortSignal\.any/,
  /\.(?:isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference|toWellFormed|checkVisibility|showPopover|toBase64|fromBase64)\(/,
  /\.(?:keys|values|entries)\(\)\.(?:map|filter|some|every|find|flatMap|reduce|forEach|toArray|take|drop)\(/,
];

test.each(['page', 'studio'])('the built %s uses nothing that the oldest browsers lack', (name) => {
  const { script, style } = unpackedProgram(name);
  expect(TOO_NEW.flatMap((pattern) => pattern.exec(script)?.[0] ?? [])).toEqual([]);
  expect(style).not.toMatch(/&|light-dark\(|@scope|@starting-style|subgrid|anchor\(/);
});

test('without the v flag, emoji and other characters are as wide as with it', async () => {
  const { outputFiles } = await build({
    entryPoints: ['string-width'],
    absWorkingDir: root,
    bundle: true,
    write: false,
    globalName: 'lowered',
    plugins: [withoutUnicodeSets],
  });
  const lowered = new Function(`${outputFiles[0].text}; return lowered.default`)();
  const texts = ['🎲', '❤', '❤️', '☝🏽', '1️⃣', '#', '©', '🇵🇪', '👩‍👩‍👧', '🏳️‍🌈', '棋', '한', 'é', 'कि', '\u200b'];
  expect(texts.map((text) => lowered(text))).toEqual(texts.map((text) => stringWidth(text)));
});

test('the manual names the same browsers', () => {
  const manual = readFileSync(join(root, 'docs/browser.md'), 'utf8');
  for (const name of OLDEST_BROWSERS) expect(manual).toContain(name);
});
