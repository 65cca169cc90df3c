import { describe, expect, test } from 'vitest';
import { tour } from '../../../src/analysis/tour/tour.js';
import { describeRules, drawBoard, Game, narrate, printKit } from '../../../src/index.js';
import { explainSquare } from '../../../src/table/explain-square.js';
import { firstScene, settingOf } from '../../../src/table/scene.js';
import { captionsOf } from '../../../src/telling/prose/captions.js';
import { checklistLines } from '../../../src/telling/prose/checklist.js';
import { openingLines } from '../../../src/terminal/draw/transcript.js';
import { textStyle } from '../../../src/base/style.js';
import { wordsFor } from '../../../src/words/languages.js';
import { inline, played } from '../../support/games.js';
import { shownText } from './words.js';

const CLASSIC = {
  en: /snake|ladder/i,
  es: /serpiente|escalera/i,
  fr: /serpent|échelle/i,
  de: /schlange|leiter/i,
  zh: /蛇|梯/,
};

const PLAIN = { board: { rows: 5, columns: 5 }, ladders: { 2: 8, 4: 20 }, snakes: { 9: 3 } };
/** It has every rule whose words name them. */
const RULED = {
  ...PLAIN,
  stats: { score: 0, falls: { hidden: true } },
  on: {
    snake: [{ add: { falls: 1 } }, { if: 'falls >= 2', then: { skip: 1 } }, { goto: 'to' }, { remove: 'snake' }],
    ladder: [{ add: { score: 'to - from' } }, { run: 'ride' }, { remove: 'ladder' }],
  },
  actions: { ride: { goto: 'to' } },
  random: { size: 5, snakes: 1, ladders: 2, lengths: 'distinct' },
};
const OWN = { snake: { label: 'Slide', icon: '🛝' }, ladder: { label: 'Grandma' } };

/** Up the first ladder, and down the snake. */
const afterBoth = (file): Game => played(file, '2 1', 1);

function allThatIsSaid(file, lang: string): string {
  const game = afterBoth({ ...file, random: undefined });
  const fresh = new Game(game.definition, { players: 1 });
  const words = wordsFor(lang);
  const setting = settingOf(fresh, words);
  const cards = [2, 9].map((square) => explainSquare(square, firstScene(fresh), setting));
  return [
    ...narrate(game, undefined, { lang }),
    describeRules(inline(file), { lang, layout: file.random ? 'random' : 'fixed' }),
    drawBoard(fresh, { lang }),
    ...openingLines(fresh, textStyle(), 80, words),
    JSON.stringify(cards),
    // A kit has the board's own markup in it, and plays trial games where there are stats.
    file.stats
      ? captionsOf(setting.definition, fresh.board, words).jump('snake')
      : shownText(printKit(game.definition, { lang }).html),
  ].join('\n');
}

describe.each(Object.entries(CLASSIC))('in %s', (lang, classic) => {
  test('the classic theme speaks of snakes and ladders', () => {
    expect(allThatIsSaid(PLAIN, lang)).toMatch(classic);
  });

  test.each(['space', 'sea', 'jungle', 'winter', OWN])('the theme %j never does', (theme) => {
    for (const file of [PLAIN, RULED]) {
      const said = allThatIsSaid({ ...file, theme }, lang);
      expect(said.split('\n').filter((line) => classic.test(line) || line.includes('undefined'))).toEqual([]);
    }
  });
});

test("nor does a tour's checklist", () => {
  const { definition, board } = new Game(inline({ ...PLAIN, theme: 'space' }));
  const lines = checklistLines(tour(definition, { board, players: 2, seed: 1 }), { definition, board }).join('\n');
  expect(lines).toContain('Black hole from 9 to 3');
  expect(lines).not.toMatch(CLASSIC.en);
});

const translations = { Slide: { de: 'Rutsche' } };

test.each([
  ['space', 'en', 'A rocket! Up to 8.', 'A black hole! Down to 3.'],
  ['sea', 'en', 'A dolphin!', 'An octopus!'],
  ['space', 'de', 'Eine Rakete!', 'Ein Schwarzes Loch!'],
  ['jungle', 'es', '¡Una liana!', '¡Un cocodrilo!'],
  ['winter', 'fr', 'Un téléphérique\u00a0!', 'Une luge\u00a0!'],
  ['space', 'zh', '遇到火箭！', '遇到黑洞！'],
  [OWN, 'en', ' Grandma! Up to 8.', 'A slide!'],
  [OWN, 'de', ' Grandma!', ' Rutsche!'],
  [{ ladder: { label: 'Stairs' }, snake: { label: 'magic carpet' } }, 'en', '. Stairs!', 'A magic carpet!'],
  [{ ladder: { label: 'Rocket' } }, 'es', '¡Un cohete!', '¡Una serpiente!'],
])('%j is told in %s as "%s" and "%s"', (theme, lang, up, down) => {
  const told = narrate(afterBoth({ ...PLAIN, theme, ...(theme === OWN && { translations }) }), undefined, { lang });
  expect(told.join(' ')).toContain(up);
  expect(told.join(' ')).toContain(down);
});

test('the rules give a thing its plural, its case and its own verb', () => {
  const rules = (theme: unknown, lang: string): string =>
    describeRules(inline({ ...PLAIN, theme }), { lang, width: 999 });
  expect(rules('space', 'en')).toContain(
    'The rockets lead from 2 to 8 and 4 to 20. If you land on a rocket, fly to the end of its trail.',
  );
  expect(rules('sea', 'de')).toContain('Wenn du auf einem Kraken landest, rutsche');
  expect(rules('sea', 'es')).toContain('Los delfines van');
  expect(rules(OWN, 'es')).toContain('Si caes en «Slide», baja hasta el otro extremo.');
});
