import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { folderWith, served } from '../studio/serving.js';
import { play } from '../support/cli.js';
import { launchFirefox, launchWebKit, pathOf, PATIENCE } from './other-browsers.js';

// Walking, a piece stands on 7, 8, 11 and 14. No way is shorter, so the first player wins, whatever the bot chooses.
const GAME = `
name: Stroll
board: { rows: 2, columns: 7 }
dice: [3]
ladders: { 3: 7 }
snakes: { 10: 8 }
turn:
  choose:
    walk: { do: [roll, move: roll] }
    crawl: { do: { move: 1 } }
`;

// These three run in the page.

const visibleText = () => document.body.innerText;

/** The middle of the first button that has one of these words and can be pressed, or null. */
function buttonWith(words) {
  for (const button of document.querySelectorAll('button:enabled:not([aria-disabled=true])')) {
    if (!words.some((word) => button.innerText.includes(word))) continue;
    button.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (button.contains(document.elementFromPoint(x, y))) return [x, y];
  }
  return null;
}

/** The numbers that the studio's board shows, row by row from the top left. */
function numbersDrawn() {
  const board = document.querySelector('[role=application][aria-label="The board"]');
  return [...(board?.querySelectorAll('text') ?? [])]
    .map((text) => ({ number: Number(text.textContent), box: text.getBoundingClientRect() }))
    .filter(({ number, box }) => number > 0 && box.width > 0)
    .sort(({ box: a }, { box: b }) => (Math.abs(a.top - b.top) > a.height ? a.top - b.top : a.left - b.left))
    .map(({ number }) => number);
}

describe.each([
  { name: 'Firefox', launch: launchFirefox, programs: ['firefox-esr'], packages: 'firefox-esr' },
  { name: 'WebKit', launch: launchWebKit, programs: ['WebKitWebDriver', 'Xvfb'], packages: 'webkit2gtk-driver xvfb' },
])('$name', ({ launch, programs, packages }) => {
  const isInstalled = programs.every(pathOf);
  const skip = !isInstalled && process.env.BOARDWRIGHT_REQUIRE_BROWSER !== '1';

  test('plays an exported page to its end, and draws a board in the studio', { skip, timeout: 600_000 }, async () => {
    expect(isInstalled, `BOARDWRIGHT_REQUIRE_BROWSER=1 demands this browser: apt install ${packages}`).toBe(true);
    const cwd = folderWith({ 'mine.yaml': GAME });
    const { status, stderr } = play(['export', 'mine.yaml', '--html', 'page.html', '--players', 'Ann,bot'], { cwd });
    expect(status, stderr).toBe(0);
    const browser = await launch();

    await browser.goto(pathToFileURL(`${cwd}/page.html`).href);
    // The page ignores a press that comes too soon after another, so presses are not counted.
    for (const deadline = Date.now() + PATIENCE.timeout; Date.now() < deadline;) {
      if (/Ann wins/.test(await browser.evaluate(visibleText))) break;
      const middle = await browser.evaluate(buttonWith, ['Start', 'Walk', 'Roll']);
      if (middle) await browser.click(...middle);
      await setTimeout(PATIENCE.interval);
    }
    expect(await browser.evaluate(visibleText)).toContain('Ann wins');
    const log = await browser.evaluate(() => document.querySelector('[role=log]').textContent);
    expect(log).toMatch(/Ann.*Up to 7.*Ann.*Down to 8.*Ann.*from 8 to 11.*Ann.*from 11 to 14/s);

    await browser.goto((await served(cwd)).url.href);
    const serpentine = [14, 13, 12, 11, 10, 9, 8, 1, 2, 3, 4, 5, 6, 7];
    await expect.poll(() => browser.evaluate(numbersDrawn), PATIENCE).toEqual(serpentine);
  });
});
