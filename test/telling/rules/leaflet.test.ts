import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { bundledGames } from '../../../src/node/game-files.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { rulesOf } from '../../../src/telling/prose/rules/rules-of.js';
import { leafletLines } from '../../../src/telling/prose/rules/leaflet.js';
import { play } from '../../support/cli.js';
import { bundled, inline } from '../../support/games.js';
import { prose } from './sentences.js';

test.each([
  'For 2 players',
  'from 5 by 5 to 10 by 10',
  '1 gold, 1 silver, 1 diamond, 1 sword, 1 shield, 1 prison and 0 to 4',
  '1 silver, 1 diamond, 1 sword, 1 shield, 1 prison and 4 to 14',
  'No two snakes or ladders are the same length',
  'Gold: worth 10 points',
  'Silver: worth 5 points',
  'Diamond: worth 50 points',
  'Sword: worth no points',
  'Shield: worth no points',
  'you may pick it up. It then leaves the board for your bag',
  '(if you have a sword; once in a game): give up a sword, take the snake off the board for good',
  '(if you have a shield; once in a game): give up a shield and stay where you are',
  'Lose 20 points',
  'Miss three turns',
  'walk free (if you have a diamond): give up a diamond (losing 50 points)',
  'give up 3 gold (losing 30 points) and move forward 2 rows',
  'give up 6 silver (losing 30 points) and move forward 2 rows',
  'wins only with more points than anybody else. Otherwise it is a draw',
])("treasure's leaflet says: %s", (rule) => {
  expect(prose(bundled('treasure'))).toContain(rule);
});

test.each(bundledGames().map(({ name }) => name))('the leaflet of %s has no code in it, and fits its width', (name) => {
  const lines = leafletLines(rulesOf(bundled(name)), { width: 60 });
  expect(lines.slice(2).join(' ')).not.toMatch(/[=<>*{}_]|\.\.|[a-z][A-Z]|[a-z]\.[a-z]|undefined/);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(60);
});

test.each([
  ['classic', 'rules.overshoot=bounce', 'you bounce back by the squares left over'],
  ['classic', 'rules.overshoot=finish', 'You need no exact number'],
  ['classic', 'rules.enter=[1, 6]', 'You may leave the start only if you rolled a 1 or a 6.'],
  ['classic', 'rules.again=6', 'If you rolled a 6, go again.'],
  ['classic', 'rules.occupied=bump', 'on another player, they go back to the start'],
  ['classic', 'rules.occupied=swap', 'they go to the square where your turn began'],
  ['classic', 'rules.occupied=return', 'you go back to the square where your turn began'],
  ['classic', 'win.ends=all', 'the rest take their places in order'],
  ['classic', 'dice=2d8', 'with two dice numbered 1 to 8'],
  ['classic', 'snakes.16=2', 'The snakes lead from 16 to 2, 47 to 26'],
  ['goose', 'rules.again=die1 == die2', 'If you rolled a double, go again, unless you have a turn to miss.'],
  ['gold-rush', 'rules.chain=false', 'nothing more happens there'],
  ['gold-rush', 'constants.bonus=11', 'When you finish, gain 11 gold.'],
  ['pig', 'constants.target=30', 'your bank is at least 30'],
  ['treasure', 'objects.gold.points=7', 'give up 3 gold (losing 21 points)'],
])('%s with %s says: %s', (name, setting, rule) => {
  expect(prose(bundled(name))).not.toContain(rule);
  expect(prose(bundled(name, setting))).toContain(rule);
});

test('a track that wraps tells of laps and rounds', () => {
  const file = { board: { length: 8 }, stats: { cash: 0 }, on: { lap: { add: { cash: 10 } } } };
  const leaflet = prose(inline({ ...file, rules: { overshoot: 'wrap' }, win: { rounds: 9, highest: 'cash' } }));
  expect(leaflet).toContain('Each time you pass from the last square to the first, gain 10 cash.');
  expect(leaflet).toContain('The game ends after 9 rounds. The player with the most cash wins. A tie is a draw.');
});

test('a layout is told by its squares where they are known, and else by its recipe', () => {
  const treasure = bundled('treasure');
  expect(prose(treasure, undefined, { layout: 'fixed' })).toContain('Diamond (35)');
  expect(prose(treasure, undefined, { size: 7 })).toContain('2 to 5 snakes, 2 to 5 ladders, 1 gold, 1 silver');
  expect(prose(bundled('dungeon'), undefined, { layout: 'random' })).toContain('5 trap squares, 2 troll squares');

  const board = planLayout(treasure, { size: 6, players: 2 }).place(3);
  const [head, tail] = [...board.snakes][0];
  expect(prose(treasure, 'Setting up', { board })).toContain('36 squares');
  expect(prose(treasure, 'Snakes and ladders', { board })).toContain(`${head} to ${tail}`);
});

test("an author's words stay text", () => {
  const squares = { spot: { at: 2, label: 'a\x1b[2J', text: '龍'.repeat(70), do: { say: 'b\x07\nc' } } };
  const lines = leafletLines(rulesOf(inline({ name: 'x\x1b[0m', description: '\x9b', board: { length: 9 }, squares })));
  expect([...lines.join('')].filter((character) => character < ' ' || character === '\x9b')).toEqual([]);
  expect(lines.join('').match(/龍/g)).toHaveLength(70);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
});

test('play rules prints the leaflet, as text or as JSON', () => {
  const { status, stdout, stderr } = play(['rules', 'pig', '--set', 'constants.target=30']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Pig\n===\n[^]*at least 30/);

  const { title, sections } = JSON.parse(play(['rules', 'classic', '--json']).stdout);
  expect(title).toBe('Snakes and Ladders');
  expect(sections.map(({ heading }) => heading)).toEqual([
    'Setting up',
    'The aim',
    'Your turn',
    'Snakes and ladders',
    'The end',
  ]);
});

test.each([
  ['a question', { turn: { choose: { ask: 'Is a whale a fish?', a: {}, b: {} } } }, '"Is a whale a fish?" Choose one:'],
  ['an object that lies nowhere', { objects: { map: {} }, turn: { gain: 'map' } }, 'These do not lie on the board.'],
  [
    'a theft from one who may have less',
    { stats: { gold: { min: 0 } }, turn: { opponent: { do: { add: { gold: -4, 'mover.gold': 4 } } } } },
    'they lose 4 gold and you gain 4 gold',
  ],
])('the leaflet tells of %s', (_, file, words) => {
  expect(prose(inline({ board: { length: 9 }, ...file }))).toContain(words);
});
