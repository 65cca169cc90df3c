import { writeFileSync } from 'node:fs';
import { THEME_NAMES } from '../src/file/model/theme.js';
import { answerUnaided, boardSvg, Game, loadGame, loadGameFile } from '../src/node.js';
import { launchBrowser } from '../test/support/browser.js';

// Writes the README's picture of the birthday example, a few turns in, and the manual's of the five themes.

const ROLLS = 13;
const SAMPLE = { board: { rows: 4, columns: 5 }, ladders: { 2: 12, 6: 16 }, snakes: { 14: 4, 18: 10 } };

const birthday = new Game(loadGameFile('examples/birthday/birthday.yaml'), { players: ['Mia', 'Rex'], seed: 7 });
for (let roll = 0; roll < ROLLS; roll++) answerUnaided(birthday);

const themes = THEME_NAMES.map((theme) => {
  const game = new Game(loadGame(JSON.stringify({ name: theme, theme, ...SAMPLE })));
  return `<div style="width:32%">${boardSvg(game)}${theme}</div>`;
});

const browser = await launchBrowser();
try {
  for (const [name, width, body] of [
    ['birthday', 900, boardSvg(birthday)],
    ['themes', 1260, themes.join('')],
  ] as const) {
    const page = await browser.newPage({ viewport: { width, height: 100 } });
    const style = 'margin:0;display:flex;flex-wrap:wrap;gap:16px;justify-content:center;align-items:end';
    await page.setContent(`<!doctype html><body style="${style};font:22px monospace;text-align:center">${body}`);
    await page.setViewportSize({ width, height: Math.floor((await page.locator('body').boundingBox())!.height) });
    const session = await page.context().newCDPSession(page);
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
    writeFileSync(`docs/${name}.webp`, Buffer.from(data, 'base64'));
  }
} finally {
  await browser.close();
}
