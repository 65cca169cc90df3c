import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { bundledGames } from '../../src/node/game-files.js';
import { narrate } from '../../src/telling/prose/narration/narrate.js';
import { settingOf } from '../../src/table/scene.js';
import { play, program } from '../support/cli.js';
import { bundled } from '../support/games.js';
import {
  button,
  downloaded,
  exported,
  logOf,
  opened,
  playOn,
  recordOf,
  settled,
  started,
  withBrowser,
} from './page.js';
import { isWhole, slowTest } from '../support/share.js';

withBrowser();

describe('the page of all bundled games', () => {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  const path = join(folder, 'all.html');
  beforeAll(
    () =>
      void execFileSync(process.execPath, [program, 'export', '--html', path, '--seed', '3', '--with-answers'], {
        stdio: 'pipe',
      }),
  );
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(isWhole ? bundledGames().map(({ name }) => name) : ['goose'])('plays %s to its end', async (name) => {
    const page = await opened(pathToFileURL(path).href);
    await page.locator('.box strong').getByText(bundled(name).name, { exact: true }).dispatchEvent('click');
    await page.keyboard.press('Enter');
    await settled(page);
    await playOn(page);
    const shown = await page.evaluate(() => ({
      record: JSON.parse(Object.values(sessionStorage)[0]).record,
      result: document.querySelector('.result h2').textContent,
      last: document.querySelector('[role=log]').lastChild.textContent.trim(),
      pieces: [...document.querySelectorAll('.piece')].map(({ dataset }) => `${dataset.seat} ${dataset.step}`),
    }));

    const game = Game.restore(shown.record);
    const { sentences } = narrate(game.events, settingOf(game)).at(-1);
    const pieces = game.players.flatMap(({ seat, steps, out }) => (out ? [] : steps.map((step) => `${seat} ${step}`)));
    expect(game.definition.name).toBe(bundled(name).name);
    expect(game.over).toBe(true);
    expect(shown).toMatchObject({ result: sentences[0], last: sentences.join(' ') });
    expect(shown.pieces.sort()).toEqual(['pig', 'harvest'].includes(name) ? [] : pieces.sort());
  });
});

slowTest.each([
  ['classic', '--players', 'Ann,Bo,Cy'],
  ['treasure', '--players', 'bot,bot:random', '--size', '6'],
  ['dungeon', '--players', 'bot:perfect,bot'],
])('%s is the same game as at the console, for the same seed', async (name, ...flags) => {
  const page = await started(exported(name, '--seed', '11', ...flags));
  await playOn(page);
  const path = await downloaded(page);
  const atConsole = JSON.parse(play([name, '--auto', '--json', '--seed', '11', ...flags]).stdout);
  expect(JSON.parse(play(['replay', path, '--json']).stdout)).toEqual(atConsole);
  // Only bots with something to choose start a worker.
  expect(page.workers()).toHaveLength(name === 'classic' ? 0 : 1);
});

slowTest('a record goes from the page to the console, and back', async () => {
  const page = await started(exported('goose', '--seed', '5', '--players', 'Ann,Bo'));
  await playOn(page, 3);
  const path = await downloaded(page);
  const { inputs } = JSON.parse(readFileSync(path, 'utf8'));
  expect(play(['resume', path], { input: '\n\n' }).status).toBe(0);
  const further = JSON.parse(readFileSync(path, 'utf8'));
  expect(further.inputs.slice(0, -4)).toEqual(inputs);

  const other = await opened(exported('pig'));
  await other.locator('[type=file]').setInputFiles(path);
  await settled(other);
  expect(await recordOf(other)).toEqual(further);
});

slowTest.each([
  ['{ "format": "boardwright-rec', 'is not a saved game, or it is cut short'],
  ['{ "format": "boardwright-record", "version": 9 }', 'made by a newer version'],
])('opening %s says why it will not do, and the game stays', async (text, cause) => {
  const page = await started(exported('classic'));
  await playOn(page, 2);
  const log = await logOf(page);
  await button(page, 'Menu').click();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'x.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  expect(await page.getByRole('alert').textContent()).toContain(cause);
  expect(await logOf(page)).toEqual(log);
});

slowTest('another game has the same players, and nothing else of the last', async () => {
  const page = await started(exported('treasure', '--seed', '2', '--size', '5', '--players', 'Ann,Bo'));
  await playOn(page);
  const first = await recordOf(page);
  await button(page, 'Play again').click();
  await page.waitForSelector('[data-phase=asking]');
  const second = await recordOf(page);
  expect(second).toMatchObject({ inputs: [], players: first.players, tokens: first.tokens, board: { last: 25 } });
  expect(second.seed).not.toBe(2);
  expect(await logOf(page)).toEqual([]);
  expect(await page.locator('[data-object]').count()).toBe(Object.keys(second.board.objects).length);
});

slowTest('a board of 1,000 squares is seen close up, and the view follows the piece', async () => {
  const page = await started(exported({ board: { length: 1000, columns: 40 }, dice: [500], players: 1 }));
  await playOn(page, 1);
  const [piece, frame] = [await page.locator('.piece').boundingBox(), await page.locator('.frame').boundingBox()];
  expect(piece.width).toBeGreaterThan(44);
  expect(Math.hypot(piece.x - frame.x - frame.width / 2, piece.y - frame.y - frame.height / 2)).toBeLessThan(200);
});

slowTest('a turn without end stops the game, and says why', async () => {
  const squares = { on: { at: 1, do: { move: 1 } }, back: { at: 2, do: { move: '0 - roll' } } };
  const page = await started(exported({ board: { length: 9 }, dice: [1], squares }, '--players', 'bot,Bo'));
  expect(await page.getByRole('alert').textContent()).toContain('still moving after 1,000 landings');
});
