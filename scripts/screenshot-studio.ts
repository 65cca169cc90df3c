import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../test/support/browser.js';

// Opens the birthday board in the studio, and writes what the page then shows as the README's picture.

const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
const browser = await launchBrowser();
try {
  const path = join(folder, 'studio.html');
  execFileSync(process.execPath, ['dist/play.cjs', 'studio', 'examples/birthday/birthday.yaml', '--html', path]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  page.setDefaultTimeout(180_000);
  await page.goto(pathToFileURL(path).href);
  await page.waitForSelector('.standing.exact');
  await page.click('#tab-Look');
  await page.waitForSelector('.slot img');
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 70 });
  writeFileSync('docs/studio.webp', Buffer.from(data, 'base64'));
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
