import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../test/support/browser.js';

// Draws one ladder in the studio, and writes what the page then shows as the README's picture.

const LADDER = [13, 26];

const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
const browser = await launchBrowser();
try {
  const path = join(folder, 'studio.html');
  execFileSync(process.execPath, ['dist/play.cjs', 'studio', '--html', path]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  page.setDefaultTimeout(180_000);
  await page.goto(pathToFileURL(path).href);
  await page.waitForSelector('.standing.exact');
  for (const square of LADDER) {
    await page.hover(`.canvas [data-square="${square}"]`, { force: true });
    await (square === LADDER[0] ? page.mouse.down() : page.mouse.up());
  }
  await page.waitForSelector('.pulse:has(.shift):has(.exact)');
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 70 });
  writeFileSync('docs/studio.webp', Buffer.from(data, 'base64'));
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
