import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { english } from '../../../src/words/catalogue.js';
import { play, root, scratchFolder } from '../../support/cli.js';
import { button, exported, opened, phaseOf, settled, withBrowser } from '../../web/page.js';
import { latinWordsIn, shownText } from './words.js';

withBrowser();

const SHEET = join(root, 'test/file/format/sheets/preguntas.csv');
/** Words of the English catalogue that are Spanish too. */
const SPANISH_TOO = ['no', 'robot', 'panda', 'mm', 'has', 'real', 'total', 'dice', 'normal'];

function sourceOf(part) {
  return typeof part === 'object' ? Object.values(part).map(sourceOf).join(' ') : `${part}`;
}

function englishIn(text) {
  const known = new Set([...latinWordsIn(sourceOf(english)), 'quiz']);
  const allowed = new Set([...latinWordsIn(readFileSync(SHEET, 'utf8')), ...SPANISH_TOO]);
  return latinWordsIn(text).filter((word) => known.has(word) && !allowed.has(word));
}

/** The menu of languages names each in itself. */
const seenOn = async (page) =>
  `${await page.title()} ${shownText(await page.locator('#table').innerHTML()).replace(/English|Español|Français|Deutsch/g, '')}`;

test('a Spanish quiz goes from its spreadsheet to a projector, to paper and to a file, with no English', async () => {
  const cwd = scratchFolder();
  copyFileSync(SHEET, join(cwd, 'preguntas.csv'));
  for (const command of [
    'new quiz.yaml --questions preguntas.csv --lang es',
    'export quiz.yaml --html quiz.html --seed 1',
    'print quiz.yaml --html kit.html',
  ]) {
    const { status, stderr } = play(command.split(' '), { cwd });
    expect(status, stderr).toBe(0);
  }

  const kit = readFileSync(join(cwd, 'kit.html'), 'utf8');
  expect(kit).toContain('<html lang="es">');
  for (const words of ['SALIDA', 'META', 'Soluciones', '¿Cuál es la capital de Perú?']) expect(kit).toContain(words);
  expect(englishIn(shownText(kit))).toEqual([]);

  const { stdout } = play(['quiz.yaml', '--seed', '1'], { cwd, input: '\nA\n'.repeat(200) });
  expect(stdout).toMatch(/¡Gana Jugador \d!|Empate/);
  expect(englishIn(stdout)).toEqual([]);

  const page = await opened(pathToFileURL(join(cwd, 'quiz.html')).href);
  expect(await page.locator('html').getAttribute('lang')).toBe('es');
  const seen = [await seenOn(page)];
  await button(page, 'Empezar').click();
  await settled(page);
  await button(page, 'Reglas').click();
  seen.push(await seenOn(page));
  await button(page, 'Cerrar').click();
  while ((await phaseOf(page)) === 'asking' && !seen.at(-1).includes('¡Correcto!')) {
    await page.locator('.quiz button, .offers button, .prompt .go').first().click();
    await settled(page);
    seen.push(await seenOn(page));
  }
  expect(seen.join()).toContain('Pregunta para Jugador 1');
  expect(englishIn(seen.join())).toEqual([]);
}, 120_000);

test('the menu changes the language in the middle of a game, and a reload keeps both', async () => {
  const url = exported('ur', '--seed', '3', '--lang', 'fr');
  expect(readFileSync(new URL(url)).length).toBeLessThan(900_000);
  const page = await opened(url);
  expect(await page.title()).toBe('Le jeu royal d’Ur');
  await button(page, 'Commencer').click();
  await settled(page);
  await button(page, 'Lancer').click();
  await settled(page);
  await button(page, 'Menu').click();
  await page.getByLabel('Langue').selectOption('zh');
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await settled(page);
    expect(await page.locator('html').getAttribute('lang')).toBe('zh');
    const seen = await seenOn(page);
    expect(seen).toContain('玩家 1 掷出');
    expect(latinWordsIn(seen)).toEqual([]);
  }
}, 60_000);
