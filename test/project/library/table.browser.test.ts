import { build } from 'esbuild';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../support/browser.js';
import { root } from '../../support/cli.js';

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

// With a die of one face, a game goes 2, 4 and up the ladder to 10.
const HOP = '{ name: Hop, board: { length: 10 }, dice: [2], ladders: { 4: 10 } }';
const HOST = `<!doctype html><style>
  html { font-size: 5px; --button: red } body { height: 3000px }
  * { letter-spacing: 9px !important; text-transform: uppercase } button { display: none !important }
</style><input><p class="bw">Mine</p>
<div id="one" style="width: 420px; height: 560px"></div><div id="two" style="width: 700px"></div>`;
const programFrom = (library, table) => `
  import * as library from '${library}';
  import { mountTable } from '${table}';
  const events = [];
  const mount = (id, options) => mountTable(document.getElementById(id), library.loadGame('${HOP}'), options);
  Object.assign(window, { library, events, mount });`;

/** The clone, as a static site. */
async function visit(path, program) {
  const page = await (await browser.newContext({ reducedMotion: 'reduce' })).newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.route('http://localhost/**', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === '/program.js') return route.fulfill({ contentType: 'text/javascript', body: program });
    if (pathname !== '/') return route.fulfill({ path: join(root, pathname) });
    return route.fulfill({ contentType: 'text/html', body: `${HOST}<script type="module" src="program.js"></script>` });
  });
  await page.goto(`http://localhost${path}`);
  return { page, errors };
}
const unbundled = () => visit('/', programFrom('/dist/index.js', '/dist/table.js'));
async function bundled() {
  const stdin = { contents: programFrom('boardwright', 'boardwright/table'), resolveDir: root };
  return visit('/', (await build({ stdin, bundle: true, tsconfigRaw: {}, write: false })).outputFiles[0].text);
}

const rollButton = (page, id) => page.locator(`#${id} [data-phase=asking] .offers button`);
async function roll(page, id, table) {
  const inputs = () => page.evaluate(`${table}.save().inputs.length`);
  const before = await inputs();
  // The second half of a double tap is dropped.
  await expect.poll(async () => (await rollButton(page, id).click(), inputs()), { timeout: 30_000 }).toBe(before + 1);
}

test.each([
  ['from a plain script', unbundled],
  ['through a bundler', bundled],
])('%s, a table plays the game that the library would, tells its events and stores nothing', async (_, open) => {
  const { page, errors } = await open();
  await page.evaluate(`void (window.table = mount('one', {
    players: ['Ann'], seed: 7, lang: 'es', onEvent: (event) => events.push(event) }))`);
  await roll(page, 'one', 'table');
  await page.getByRole('button', { name: 'Sonido' }).click();
  await roll(page, 'one', 'table');
  await page.locator('[data-phase=over]').waitFor();

  const restored = 'library.Game.restore(table.save())';
  expect(await page.evaluate('[table.game instanceof library.Game, table.game.seed]')).toEqual([true, 7]);
  expect(await page.evaluate(`${restored}.winner.name`)).toBe('Ann');
  expect(await page.evaluate('events')).toEqual(await page.evaluate(`${restored}.events`));
  expect(await page.evaluate('localStorage.length + sessionStorage.length')).toBe(0);
  await page.evaluate('table.unmount()');
  expect(await page.locator('#one').innerHTML()).toBe('');
  expect(errors).toEqual([]);
});

test('two tables keep to their elements, and leave the page its styles, its focus and its keys', async () => {
  const { page, errors } = await unbundled();
  await page.evaluate(`void ([window.one, window.two] = [mount('one'), mount('two')])`);
  await rollButton(page, 'one').waitFor();
  await rollButton(page, 'two').waitFor();
  const inputs = () => page.evaluate('[one, two].map((table) => table.save().inputs.length)');
  const styleOf = (locator) =>
    locator.evaluate((element) => {
      const { letterSpacing, textTransform, fontSize, color } = globalThis.getComputedStyle(element);
      return { letterSpacing, textTransform, fontSize, color };
    });

  expect(await page.locator('#one .table').boundingBox()).toMatchObject({ width: 420, height: 560 });
  expect(await page.locator('#two .table').boundingBox()).toMatchObject({ width: 700, height: 560 });
  expect(await styleOf(page.locator('#one .table'))).toMatchObject({
    letterSpacing: 'normal',
    textTransform: 'none',
    fontSize: '16px',
  });
  expect((await styleOf(page.getByText('Mine'))).color).toBe('rgb(0, 0, 0)');
  expect(await page.evaluate('document.activeElement.tagName')).toBe('BODY');
  await page.keyboard.press('Space');
  await page.waitForFunction('scrollY > 0');
  expect(await inputs()).toEqual([0, 0]);

  await roll(page, 'two', 'two');
  await rollButton(page, 'two').waitFor();
  await page.keyboard.press('r');
  const [dialog, table] = [await page.locator('#two dialog').boundingBox(), await page.locator('#two').boundingBox()];
  expect(dialog.y).toBeGreaterThanOrEqual(table.y);
  expect(dialog.x + dialog.width).toBeLessThanOrEqual(table.x + table.width);
  await page.locator('body > input').fill('free');
  await page.locator('#two .dialog-body').press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.locator('body > input').pressSequentially('u r');
  expect(await page.locator('body > input').inputValue()).toContain('u r');
  expect(await inputs()).toEqual([0, 1]);
  expect(errors).toEqual([]);
});

test('an undo is a change and no event, and a table with a name outlives a reload', async () => {
  const { page } = await unbundled();
  const mount = `void (window.table = mount('one', { saveAs: 'mine',
    onEvent: ({ type }) => events.push(type), onChange: ({ inputs }) => events.push(inputs.length) }))`;
  await page.evaluate(mount);
  await roll(page, 'one', 'table');
  await roll(page, 'one', 'table');
  await page.reload();
  await page.evaluate(mount);
  await rollButton(page, 'one').press('u');
  await expect.poll(() => page.evaluate('events'), { timeout: 30_000 }).toEqual([2, 1]);
});

test('what is wrong with a call is thrown by it', async () => {
  const { page } = await unbundled();
  await expect(page.evaluate(`mount('none')`)).rejects.toThrow('Give an element of a web page.');
  await expect(page.evaluate(`mount('one', { players: 99 })`)).rejects.toThrow('not 99');
  await expect(page.evaluate(`mount('one', { onEvent: 'log' })`)).rejects.toThrow('Give a function.');
});

test('the example page plays, and its picture follows the game', async () => {
  const { page, errors } = await visit('/examples/page.html');
  const picture = page.locator('#picture > svg');
  const atFirst = await picture.innerHTML();
  await rollButton(page, 'table').click();
  await page.locator('#rolls').getByText('2').waitFor();
  expect(await picture.innerHTML()).not.toBe(atFirst);
  expect(errors).toEqual([]);
});
