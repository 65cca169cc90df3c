import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundledGames } from '../../../src/node/game-files.js';
import type { Definition } from '../../../src/file/model/definition.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { printablePage } from '../../../src/telling/picture/page.js';
import { launchBrowser } from '../../support/browser.js';
import { bundled, inline } from '../../support/games.js';

const MARKUP = '</text><script>document.title = "ran"</script> & ]]> \x1b[31m\uffff';
const AWKWARD = inline({
  name: `${MARKUP} ${'a very long name '.repeat(20)}`,
  description: `${MARKUP} ${'words '.repeat(300)}`,
  board: { length: 38, columns: 15, path: 'rows' },
  squares: {
    markup: { at: [2, 3], label: MARKUP, text: MARKUP, points: -1_000_000 },
    wide: { at: [3, 4], label: 'W'.repeat(200) },
    foreign: { at: 5, label: '一回休みのマスです 🎲🎲🎲' },
  },
  details: { 7: { color: '#777777' }, 8: { color: '#101030', label: MARKUP } },
  links: { 9: { one: 10, far: { to: 30, label: MARKUP } } },
  objects: { odd: { at: 6, label: '<' } },
});
const games: [string, Definition][] = [
  ...bundledGames().map(({ name }): [string, Definition] => [name, bundled(name)]),
  ['a game with awkward names', AWKWARD],
];

/** As WCAG 2 defines it. */
function contrast(...colours: string[]): number {
  const lights = colours.map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const share = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
      return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(...lights) / Math.min(...lights);
}

let browser: Browser;
let page: Page;
beforeAll(async () => {
  browser = await launchBrowser();
  page = await browser.newPage();
}, 60_000);
afterAll(() => browser.close());

async function show(definition: Definition): Promise<void> {
  const { svg } = printablePage(definition, planLayout(definition, { players: 2 }).place(1), 'A footnote');
  await page.goto(`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`);
}

describe.each(games.filter(([, { board }]) => board))('the sheet of %s', (_, definition) => {
  const board = planLayout(definition, { players: 2 }).place(1);
  beforeAll(() => show(definition), 60_000);

  test('is well formed, and draws every snake and ladder', async () => {
    const count = (selector: string): Promise<number> =>
      page.evaluate((all) => document.querySelectorAll(all).length, selector);
    expect(await count('parsererror, script')).toBe(0);
    expect(await count('.snake:not(.legend *)')).toBe(board.snakes.size);
    expect(await count('.ladder:not(.legend *)')).toBe(board.ladders.size);
    expect(await count('.square')).toBe(board.last);
  });

  test('keeps all text on the page, and the text of a square inside it', async () => {
    const strays = await page.evaluate(() => {
      const sheet = document.documentElement.getBoundingClientRect();
      return [...document.querySelectorAll('text')].flatMap((text) => {
        const [own, shown] = [text.getBBox(), text.getBoundingClientRect()];
        const leavesSquare = text.closest('.square') && (own.x < 0 || own.x + own.width > 100);
        const leavesPage = shown.left < sheet.left || shown.right > sheet.right || shown.bottom > sheet.bottom;
        return leavesSquare || leavesPage ? [text.textContent] : [];
      });
    });
    expect(strays).toEqual([]);
  });

  test('has a contrast of 4.5 between each text of a square and what is behind it', async () => {
    const pairs = await page.evaluate(() =>
      [...document.querySelectorAll('.square text')].map((text) => {
        const plate = [...text.parentElement!.children].slice(0, [...text.parentElement!.children].indexOf(text));
        const behind =
          text.getAttribute('stroke') ?? plate.findLast((part) => part.matches('rect, circle'))?.getAttribute('fill');
        return [text.getAttribute('fill')!, behind ?? '#ffffff', text.textContent] as const;
      }),
    );
    const isPictogram = (text: string): boolean => /\p{Extended_Pictographic}/u.test(text);
    expect(pairs.filter(([ink, ground, text]) => !isPictogram(text) && contrast(ink, ground) < 4.5)).toEqual([]);
  });
});

test.each(['classic', 'ur'])('the sheet of %s prints on one page of A4 and of Letter', async (name) => {
  await show(bundled(name));
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
