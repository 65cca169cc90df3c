import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as underNode from '../../../src/node.js';
import { launchBrowser } from '../../support/browser.js';
import { root } from '../../support/cli.js';

let browser;
let bundle;

beforeAll(async () => {
  browser = await launchBrowser();
  // As a user would: by the package's name, for the browser, with no stand-ins for Node.
  const stdin = { contents: "import * as library from 'boardwright'; window.library = library;", resolveDir: root };
  bundle = (await build({ stdin, bundle: true, platform: 'browser', tsconfigRaw: {}, write: false })).outputFiles[0]
    .text;
});
afterAll(() => browser?.close());

test('the bundle is ASCII, so a page that names no charset reads it rightly', () => {
  expect(bundle.match(/^.*[\u0080-\uffff].*$/gm)?.filter((line) => !/^\s*(\/\/|\/?\*)/.test(line)) ?? []).toEqual([]);
});

function useLibrary([text, library = globalThis.library]) {
  const definition = library.loadGame(text);
  const game = new library.Game(definition, { players: ['Ann', { name: 'Bot', bot: 'smart' }], seed: 5 });
  while (game.question) library.answerUnaided(game);
  return {
    game: library.Game.restore(JSON.parse(JSON.stringify(game.save()))).toJSON(),
    told: library.narrate(game),
    simulated: library.simulate(definition, { games: 500, seed: 5 }),
    solvedAlone: library.solve(library.loadGame('{ name: Hop, board: { length: 1 } }'), { players: 1 }).turns.mean,
  };
}

test.each([
  ['with emitted code', '', false],
  ['where a content security policy forbids emitting', "script-src 'unsafe-inline'", true],
])('the core plays in a browser as under Node, %s', async (_about, policy, forbidden) => {
  const text = readFileSync(join(root, 'boards/gold-rush.yaml'), 'utf8');
  const page = await browser.newPage();
  await page.setContent(policy && `<meta http-equiv="Content-Security-Policy" content="${policy}">`);
  // Run as the page's own script, as what the test driver evaluates is exempt from the policy.
  const probe = 'try { new Function(""); window.forbidden = false } catch { window.forbidden = true }';
  const script = `${bundle}; setTimeout(() => { ${probe}; window.result = (${useLibrary})([${JSON.stringify(text)}]) })`;
  await page.addScriptTag({ content: script });
  await expect.poll(() => page.evaluate('window.result !== undefined'), { timeout: 120_000 }).toBe(true);
  const result = await page.evaluate('window.result');

  expect(await page.evaluate('window.forbidden')).toBe(forbidden);
  expect(result.game.over).toBe(true);
  expect(result.solvedAlone).toBeCloseTo(6, 9);
  const { simulated, ...rest } = useLibrary([text, underNode]);
  expect(result).toEqual({ ...rest, simulated: { ...simulated, ...(forbidden && { interpreted: true }) } });
});

test('a page that names no charset reads sheets from their bytes', async () => {
  const page = await browser.newPage();
  const serve = (contentType, body) => (route) => route.fulfill({ contentType, body });
  await page.route('http://localhost/', serve('text/html', '<script src="library.js"></script>'));
  await page.route('http://localhost/library.js', serve('text/javascript', bundle));
  await page.goto('http://localhost/');
  const answersIn = (file) =>
    page.evaluate(
      ([name, bytes]) => {
        const text = `{ name: Quiz, turn: { draw: quiz }, decks: { quiz: { cards: ${name} } } }`;
        const { decks } = globalThis.library.loadGame(text, { sheets: { [name]: Uint8Array.from(bytes) } });
        return decks.get('quiz').cards.map(({ answer }) => answer);
      },
      [file, [...readFileSync(join(root, 'test/file/format/sheets', file))]],
    );

  expect(await page.evaluate('document.characterSet')).not.toBe('UTF-8');
  expect(await answersIn('libreoffice.xlsx')).toEqual(['7/20/1969', '3/4', '$1,234.50', '0.3', 'TRUE', '10²', '12:30']);
  expect((await answersIn('preguntas.csv')).slice(7, 9)).toEqual(['0,75', 'Sí']);
});
