import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { checked, reviewed } from '../format/checking.js';
import { play, scratchFolder } from '../support/cli.js';
import { argumentsOf, blocksOf } from './pages.js';

const files = { classic: readFileSync('boards/classic.yaml') };

/** Runs a line of a shell block where the page's game has been saved. */
function runWith(game, command) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'frogs.yaml'), game);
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
      test.each(code.trim().split('\n'))('%s', (command) =>
        expect(runWith(game, command)).toMatchObject({ status: 0 }),
      );
    } else if (blocks[index + 1]?.language !== 'text') {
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
  ['Times Tables', '3 b 3 a', [{ position: 5 }, { position: 2 }]],
  ['Too Lucky', '6 6 6 2', [{ position: 0 }, { position: 2 }]],
  ['Doubles', '3 3 1 2', [{ stats: { score: 12 } }, { stats: { score: 3 } }]],
])('%s after %s', (name, inputs, players) => {
  const { code } = [...blocksOf('docs/tutorial.md'), ...blocksOf('docs/recipes.md')].findLast((block) =>
    block.code.startsWith(`name: ${name}\n`),
  );
  const game = new Game(checked(code).definition, { seed: 1 });
  for (const input of inputs.split(' ')) game.answer(input);
  expect(game.toJSON().players).toMatchObject(players);
});
