import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../test/support/browser.js';

// Plays an exported page into the middle of a game, and writes what it shows as the README's picture.

const COMMAND = 'export classic --players Ann,Bo,Cy --seed 3';
const ROLLS = 19;

const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
const browser = await launchBrowser();
try {
  const path = join(folder, 'page.html');
  execFileSync(process.execPath, ['dist/play.cjs', ...COMMAND.split(' '), '--html', path]);
  const page = await browser.newPage({ viewport: { width: 1100, height: 700 }, reducedMotion: 'reduce' });
  await page.goto(pathToFileURL(path).href);
  for (let presses = 0; presses <= ROLLS; presses++) {
    await page.keyboard.press('Enter');
    await page.waitForSelector('[data-phase=asking]');
  }
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 75 });
  writeFileSync('docs/page.webp', Buffer.from(data, 'base64'));
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
