import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { checked, reviewed } from '../../file/format/checking.js';
import { play, scratchFolder } from '../../support/cli.js';
import { argumentsOf, blocksOf } from './pages.js';
import { shareOf } from '../../support/share.js';

const SHEET = blocksOf('docs/tutorial.md').find(({ language }) => language === 'csv').code;
const files = {
  ...Object.fromEntries(['classic', 'ludo', 'four-home'].map((name) => [name, readFileSync(`boards/${name}.yaml`)])),
  'questions.csv': SHEET,
};

/** Runs a line of a shell block where the page's game has been saved. */
function runWith(game, command) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'frogs.yaml'), game);
  writeFileSync(join(cwd, 'questions.csv'), SHEET);
  return play(argumentsOf(command), { cwd });
}

describe.each(['docs/tutorial.md', 'docs/format.md', 'docs/recipes.md'])('%s', (page) => {
  const blocks = blocksOf(page);
  for (const [index, { language, code, line }] of blocks.entries()) {
    const game = blocks.slice(0, index + 1).findLast((block) => block.language === 'yaml').code;
    if (language === 'text') {
      test(`line ${line} is what play check says`, () => {
        expect(runWith(game, 'play check frogs.yaml').stderr.trim()).toBe(code.trim());
      });
    } else if (language === 'sh') {
      test.each(shareOf(code.trim().split('\n')))('%s', (command) =>
        expect(runWith(game, command)).toMatchObject({ status: 0 }),
      );
    } else if (language === 'yaml' && blocks[index + 1]?.language !== 'text') {
      test(`the game on line ${line} has no warning, and plays to its end`, () => {
        expect(reviewed(code, { files })).toEqual([]);
        const played = new Game(checked(code, { files }).definition, { seed: 1 });
        while (played.question) played.answerByChance();
        expect(played.over).toBe(true);
      });
    }
  }
});

// Worked out from the pages' own words, for two players.
test.each([
  ['Frog Race', '4 3 6 6 3 feed', [{ position: 19, bag: { fly: 2 }, stats: { score: 10 } }, { position: 14 }]],
  [
    'Inn and Well',
    '6 4 2',
    [
      { position: 6, skips: 0 },
      { position: 6, skips: 'forever' },
    ],
  ],
  [
    'Market Day',
    '3 charm 3 ride',
    [
      { stats: { coins: 1 }, bag: { charm: 1 } },
      { position: 7, stats: { coins: 2 } },
    ],
  ],
  ['Three Laps', '6 1 6', [{ position: 1, stats: { laps: 1 } }, { position: 2 }]],
  ['Luck of the Draw', '6 3 shortcut', [{ position: 6 }, { position: 6 }]],
  ['Red and Blue', 'twoReds blue', [{ position: 3 }, { position: 2 }]],
  ['Thin Ice', '2 1 4', [{ out: true }, { out: false }]],
  ['Highway', '2 4 3', [{ stats: { coins: 9 } }, { stats: { coins: 1 } }]],
  ['Sevens', '3 b 3 a', [{ position: 5 }, { position: 2 }]],
  ['Too Lucky', '6 6 6 2', [{ position: 0 }, { position: 2 }]],
  ['Doubles', '3 3 1 2', [{ stats: { score: 12 } }, { stats: { score: 3 } }]],
  ['Hungry Frogs', '4 6', [{ position: 8 }, { stats: { energy: 2 } }]],
  ['Frog Weather', '5 2 wind', [{ position: 4 }, { position: 2 }]],
  ['Hop or Leap', 'hop leap 2 5 leap 4 4', [{ position: 0 }, { position: 7 }]],
  ['Two Ponds', '4 4', [{ pieces: [0, 0, 0] }, { pieces: [4, 0, 0] }]],
  ['Two Ponds', '4 3 2 from4 3', [{ pieces: [6, 0, 0] }, { pieces: [6, 0, 0] }]],
  ['Frog Quiz', 'q1 right 4 q2 right 1 q3 wrong', [{ position: 3 }, { position: 1 }]],
  ['Three Sixes', '6 6 from1 6 6', [{ steps: [7, 0, 0, 0] }, { steps: [1, 0, 0, 0] }]],
  ['Three Tries', '1 2 6 3 1 2 3 4', [{ steps: [8, 0, 0, 0] }, { steps: [0, 0, 0, 0] }]],
  ['Bonus Throws', '2 1 from56 1 1', [{ steps: [57, 29] }, { steps: [57, 0] }], '[[26, 56], [2, 57]]'],
  ['Safe Gates', '2', [{ position: 21 }, { position: 21 }], '[[19, 0, 0, 0], [1, 0, 0, 0]]'],
  ['No Mercy', '2', [{ steps: [40, 28] }, { steps: [0, 0] }], '[[40, 26], [2, 0]]'],
  [
    'Pay Day',
    '3 advance 3 back',
    [
      { position: 1, stats: { money: 200 } },
      { position: 1, stats: { money: 0 } },
    ],
  ],
  [
    'Behind Bars',
    '1 2 1 2 fine 1 3 wait 1 3',
    [
      { position: 10, stats: { money: 50 } },
      { position: 6, stats: { jail: 2 } },
    ],
  ],
  ['Behind Bars', '1 2 2 3 wait 2 2 1 2', [{ position: 10, stats: { money: 100, jail: 0 } }, { position: 9 }]],
  ['Two Streets', '1 buy 1 1 buy 1', [{ stats: { money: 210 } }, { stats: { money: 270 } }]],
  ['Last Penny', '1 1 1 1', [{ stats: { money: 100 } }, { stats: { money: 0 }, out: true }]],
  [
    'Tired Frogs',
    '4 5',
    [
      { position: 4, stats: { flies: 2 } },
      { position: 0, stats: { flies: 20 } },
    ],
  ],
  [
    'Frog Cards',
    'leap short long picnic short short leap n3 long picnic eat swim',
    [
      { position: 8, stats: { flies: 1 } },
      { position: 0, stats: { flies: 6 } },
    ],
  ],
  ['Speeding', '1 1 2 2 4 4', [{ position: 6, skips: 1 }, { position: 1 }]],
  ['Name Your Price', '2 2 n30 sell', [{ stats: { money: 130 } }, { stats: { money: 70 } }]],
  ['Name Your Price', '2 2 n30 keep', [{ stats: { money: 100 } }, { stats: { money: 100 } }]],
  ['In Hock', '2 2 none', [{ stats: { money: 70 } }, { stats: { money: 10 } }]],
  ['In Hock', '2 1 s3 2 none 1 s3', [{ stats: { money: 30 } }, { stats: { money: 40 } }]],
  ['Get Out Free', '2 pardon 5 3 pardon', [{ position: 5, skips: 0 }, { position: 5 }]],
  ['Get Out Free', '1 5', [{ position: 1 }, { position: 5, skips: 2 }]],
  [
    'Snowballs',
    'snowball snowball duck duck none 4 5 snowball duck',
    [{ position: 4 }, { position: 5, hands: { pack: { duck: 1 } } }],
  ],
  ['Snowballs', 'snowball snowball duck duck none 4 5 snowball none', [{ position: 4 }, { position: 2 }]],
  ['Toll Road', '3 5', [{ stats: { coins: 10 } }, { stats: { coins: 8 } }]],
])('%s after %s', (name, inputs, players, pieces = undefined) => {
  const { code } = [...blocksOf('docs/tutorial.md'), ...blocksOf('docs/recipes.md')].findLast((block) =>
    `\n${block.code}`.includes(`\nname: ${name}\n`),
  );
  const game = new Game(checked(code, { files, set: pieces ? [`pieces=${pieces}`] : [] }).definition, { seed: 1 });
  for (const input of inputs.split(' ')) game.answer(input);
  expect(game.toJSON().players).toMatchObject(players);
});
