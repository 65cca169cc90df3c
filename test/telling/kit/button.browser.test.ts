import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../support/browser.js';
import { play, scratchFolder } from '../../support/cli.js';

test('the exported table prints the kit of play print, before a game and during one', async () => {
  const cwd = scratchFolder();
  play(['export', 'times-tables', '--html', 'table.html', '--with-answers'], { cwd });
  play(['print', 'times-tables', '--html', 'kit.html', '--paper', 'letter', '--sheets', '4'], { cwd });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'en-GB' });
  await page.addInitScript(() => {
    window.print = () =>
      (window.top!.document.body.dataset.printed = (window.frameElement as HTMLIFrameElement).srcdoc);
  });
  await page.goto(pathToFileURL(join(cwd, 'table.html')).href);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const printed = async (): Promise<string | null> => {
    for (const name of ['Print', 'Letter', 'Large']) await press(name);
    await page.getByRole('dialog').getByRole('button', { name: 'Print' }).click();
    const html = await page.locator('body[data-printed]').getAttribute('data-printed');
    await page.evaluate(() => delete document.body.dataset.printed);
    await press('Close');
    return html;
  };

  const kit = readFileSync(join(cwd, 'kit.html'), 'utf8');
  expect(await printed()).toBe(kit);
  await press('Start');
  await press('Menu');
  expect(await printed()).toBe(kit);
});
