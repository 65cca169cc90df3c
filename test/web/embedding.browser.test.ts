import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { root } from '../support/cli.js';
import { button, logOf, visitor, withBrowser } from './page.js';

withBrowser();

const PROGRAM = `
  import { defineGame } from './src/file/format/load.js';
  import { mountGames } from './src/web/mount.js';
  import './src/web/page.css';
  const game = defineGame({ name: 'Hop', board: { length: 30 }, snakes: { 24: 5 } });
  document.querySelector('textarea').focus();
  window.unmount = mountGames(document.querySelector('div'), {
    games: [game], presets: { realDice: true }, trial: { square: 20, inputs: ['4'] },
  });`;

test('a table lies in an element, begins on a chosen square with chosen dice, and leaves the rest of the page alone', async () => {
  const built = await build({
    stdin: { contents: PROGRAM, resolveDir: root },
    bundle: true,
    write: false,
    outdir: 'out',
  });
  const page = await (await visitor()).newPage();
  await page.setContent('<textarea></textarea><div style="width: 420px; height: 560px"></div>');
  await page.addStyleTag({ content: built.outputFiles[1].text });
  await page.addScriptTag({ content: built.outputFiles[0].text });
  await button(page, '2').waitFor();
  await page.keyboard.type('u1');
  expect(await page.locator('textarea').inputValue()).toBe('u1');
  await button(page, '2').click();
  await page.getByText('from 20 to 22').waitFor();
  expect((await logOf(page))[0]).toBe('Player 1 rolled 4 and moved from 20 to 24. A snake! Down to 5.');
  expect(await page.locator('.table').boundingBox()).toMatchObject({ width: 420, height: 560 });
  await page.evaluate(() => globalThis.unmount());
  expect(await page.locator('div').innerHTML()).toBe('');
});
