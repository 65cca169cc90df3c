import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../test/support/browser.js';
import { PseudoTerminal } from './screen/pseudo-terminal.js';
import { screenPicture } from './screen/screen-picture.js';

// Hosts a game with the built program, joins it from two phones, and writes the three screens as the README's picture.

const COMMAND = 'host ludo --address 127.0.0.1';
const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, reducedMotion: 'reduce' } as const;
const STYLE = `
  body { margin: 0; display: flex; gap: 24px; align-items: center; justify-content: center; height: 100vh; background: #e9e4da }
  img:first-child { width: 680px; height: 310px; object-fit: cover; object-position: top; border-radius: 10px }
  img + img { height: 420px; border: 8px solid #222; border-radius: 24px }`;

const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
const terminal = new PseudoTerminal(process.execPath, ['dist/play.cjs', ...COMMAND.split(' ')], {
  env: { XDG_STATE_HOME: folder },
});
const browser = await launchBrowser(['--no-proxy-server']);
try {
  const LINK = /http:\S+\/[A-Z0-9]{9}/;
  const [link] = LINK.exec(await terminal.sees(LINK))!;
  const phoneOf = async (name: string): Promise<Page> => {
    const page = await browser.newPage(PHONE);
    await page.goto(link);
    await page.locator('form input').fill(name);
    return page;
  };
  const pictureOf = async (page: Page): Promise<string> => `png;base64,${(await page.screenshot()).toString('base64')}`;

  const ann = await phoneOf('Ann');
  await ann.keyboard.press('Enter');
  await terminal.sees('Ann');
  const bo = await phoneOf('Bo');
  const svg = screenPicture(terminal.emulator, 'play host ludo');
  const pictures = [`svg+xml;base64,${Buffer.from(svg).toString('base64')}`, await pictureOf(bo)];
  await bo.keyboard.press('Enter');
  await terminal.sees('Bo');
  terminal.type('s');
  await ann.waitForSelector('[data-phase=asking]');
  pictures.push(await pictureOf(ann));

  const page = await browser.newPage({ viewport: { width: 1300, height: 480 } });
  await page.setContent(`<style>${STYLE}</style>${pictures.map((each) => `<img src="data:image/${each}">`).join('')}`);
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
  writeFileSync('docs/joining.webp', Buffer.from(data, 'base64'));
} finally {
  await browser.close();
  terminal.kill();
  await terminal.exited;
  rmSync(folder, { recursive: true });
}
