import { describe, expect, test } from 'vitest';
import { textsOf } from '../../../src/telling/prose/rules/rules-of.js';
import { inline } from '../../support/games.js';
import { prose } from './sentences.js';

// No `text` and no `label` anywhere: every word comes from the rules.
const base = {
  board: { length: 30 },
  constants: { fee: 3, hard: false },
  stats: { coins: { min: 0 }, level: 0 },
  shared: { pot: 0 },
  objects: { key: {}, gem: { points: 4 } },
  decks: { fate: { cards: { blank: {} } } },
};

/** What the leaflet says of a square with these effects. */
function told(effects, more = {}) {
  const squares = { spot: { at: 2, do: effects }, red: { at: [5, 9] }, ...more.squares };
  const stats = { ...base.stats, ...more.stats };
  const text = prose(inline({ ...base, ...more, squares, stats }), 'Special squares');
  return /Spot \(2\): (.*?) (?:Lever \(\d+\)|The red squares)/.exec(text)?.[1];
}

test.each([
  ['roll', 'roll the die.'],
  [{ roll: '2d4+1' }, 'roll two dice numbered 1 to 4 (adding 1).'],
  [{ roll: [0, 1, 1] }, 'roll a die numbered 0, 1 and 1.'],
  [{ roll: 'd8', move: 'roll' }, 'roll a die numbered 1 to 8 and move forward that many squares.'],
  [{ move: 1 }, 'move forward 1 square.'],
  [{ move: '-fee' }, 'move back 3 squares.'],
  [{ move: '-roll' }, 'move back as many squares as you rolled.'],
  [{ move: '2 * columns' }, 'move forward 2 rows.'],
  [{ move: 'roll * heading' }, 'move as many squares as you rolled, in the direction you were going.'],
  [{ goto: 12 }, 'go to square 12.'],
  [{ goto: 0 }, 'go back to the start.'],
  [{ goto: 'origin' }, 'go back to the square where your turn began.'],
  [{ goto: 'last - 2' }, 'go to the square that is 2 squares before the last square.'],
  [{ goto: 'next(red)' }, 'go to the next red square.'],
  [{ goto: 'next(red, 2)' }, 'go to the second red square ahead.'],
  [{ goto: 'previous(red)' }, 'go back to the nearest red square behind.'],
  [{ goto: 'most(position)' }, "go to the leader's square."],
  [{ goto: 'level * 3' }, 'go to the square whose number is 3 times your level.'],
  [{ set: { position: 7 } }, 'put your piece on square 7 (ignoring what is there).'],
  [{ set: { coins: 0 } }, 'lose all your coins.'],
  [
    { set: { level: 'pot', pot: 'level' } },
    'set your level to the pot and set the pot to your level (all at the same moment).',
  ],
  [{ add: { coins: 1 } }, 'gain 1 coin.'],
  [{ add: { coins: '-coins / 2' } }, 'lose half of your coins (rounded down).'],
  [{ add: { level: -2 } }, 'take 2 off your level.'],
  [{ add: { coins: '-fee', pot: 'fee' } }, 'lose 3 coins and add 3 to the pot.'],
  [{ add: { coins: '-coins', pot: 'coins' } }, 'pay all your coins into the pot.'],
  [{ gain: 'key' }, 'take a key.'],
  [{ spend: { gem: 2 } }, 'give up 2 gems (losing 8 points).'],
  [{ spend: { key: 'bag.key' } }, 'give up every key you have.'],
  [{ skip: 1 }, 'miss a turn.'],
  [{ skip: 'roll' }, 'miss as many turns as you rolled.'],
  [{ skip: 'forever' }, 'miss every turn until set free.'],
  ['release', 'go free (with no more turns to miss).'],
  ['again', 'go again.'],
  [{ again: false }, 'get no extra turn.'],
  [{ draw: 'fate' }, 'draw a card.'],
  [{ say: '{player} owes {fee}, and has {coins}' }, 'say "[your name] owes 3, and has [your coins]".'],
  [
    { choose: { pay: { when: 'coins > 0', do: { add: { coins: -1 } } }, wait: {} } },
    'choose one: Pay (if you have any coins): lose 1 coin. Wait: do nothing.',
  ],
  [{ if: 'roll == 6', then: 'again', else: { skip: 2 } }, 'if you rolled a 6, go again. Otherwise, miss 2 turns.'],
  [
    [{ if: 'roll == 6', then: 'again' }, { move: 1 }],
    'if you rolled a 6, go again. After that, move forward 1 square.',
  ],
  [{ if: 'hard', then: { skip: 5 }, else: { skip: 2 } }, 'miss 2 turns.'],
  [{ others: { do: { move: -2 } } }, 'all other players move back 2 squares.'],
  [
    { others: { where: 'position > mover.position', do: { skip: 1 } } },
    'any other players who are ahead of you miss a turn.',
  ],
  [
    { opponent: { do: { add: { coins: '-min(5, coins)', 'mover.coins': 'min(5, coins)' } } } },
    'pick one of the other players: they give you 5 coins (or all they have, if that is less).',
  ],
  [
    { opponent: { do: { set: { position: 'mover.position', 'mover.position': 'position' } } } },
    'pick one of the other players: they change places with you (and nothing happens on either square).',
  ],
])('the effect %j', (effects, expected) => {
  expect(told(effects)).toBe(expected);
});

test.each([
  ['roll in [1, 6]', 'you rolled a 1 or a 6'],
  ['not roll in [1, 6]', 'you did not roll a 1 or a 6'],
  ['4 <= roll', 'you rolled at least 4'],
  ['roll % 2 == 0', 'the number rolled is even'],
  ['coins % 3 != 0', 'your coins are no multiple of 3'],
  ['coins == 0', 'you have no coins'],
  ['coins < fee', 'you have fewer than 3 coins'],
  ['bag.key > 0', 'you have a key'],
  ['bag.key >= 2', 'you have at least 2 keys'],
  ['level != pot', 'your level is not the same as the pot'],
  ['level in [2, 4]', 'your level is 2 or 4'],
  ['position > 10', 'you are past square 10'],
  ['position in [3, 4]', 'you are on square 3 or square 4'],
  ['position + 5 > last', 'you are less than 5 squares from the last square'],
  ['position == most(position)', 'nobody is ahead of you'],
  ['coins > least(coins)', 'somebody has fewer coins than you'],
  ['count(position == mover.position) > 1', 'you share your square with another player'],
  ['count(skipping) >= 2', 'the number of players who are missing turns is at least 2'],
  ['most(level) > 3', 'the highest level that any player has is more than 3'],
  ['is(red) and not skipping', 'you are on a red square and are not missing turns'],
  ['not (coins > 2 and level < 1)', 'you have at most 2 coins or your level is at least 1'],
  ['(roll == 1 or roll == 2) and pot > 0', 'you rolled a 1 or rolled a 2, and the pot is more than 0'],
  ['roll == 1 and not hard', 'you rolled a 1'],
  ['heading < 0', 'you were going backwards'],
  ['seat == 1', 'you are the first player'],
  ['round > players', 'the number of the round is more than the number of players'],
  ['place == 0', 'your finishing place is 0'],
  ['die1 > rows', 'the first die is more than the number of rows'],
  [
    'abs(level - pot) <= max(1, roll)',
    'the difference between your level and the pot is at most the larger of 1 and the number rolled',
  ],
  [
    '(level + 1) * -pot / 7 > 0',
    '((your level plus 1) times (minus the pot)) divided by 7 (rounded toward zero) is more than 0',
  ],
])('the condition %s', (condition, expected) => {
  expect(told({ if: condition, then: 'again' })).toBe(`if ${expected}, go again.`);
});

// `/` rounds toward zero, which is down only for what is never below zero: -1 / 2 is 0, not -1.
test.each([
  ['roll', { dice: 'd6' }, 'down'],
  ['roll', { dice: '4d2-4' }, 'down'],
  ['roll', { dice: 'd6-2' }, 'toward zero'],
  ['roll', { turn: { roll: [-1, 1], move: 'roll' } }, 'toward zero'],
  ['roll', { turn: ['roll', { keep: '2 * roll' }, { move: 'kept' }] }, 'down'],
  ['roll', { turn: ['roll', { keep: '-roll' }, { move: 'kept' }] }, 'toward zero'],
  ['die1', { dice: 'd6-2' }, 'down'],
  ['die1', { dice: [-1, 1] }, 'toward zero'],
])('half of %s with %j is rounded %s', (number, more, rounding) => {
  expect(told({ set: { level: `${number} / 2` } }, more)).toContain(`(rounded ${rounding})`);
});

describe('a hidden stat', () => {
  const hidden = (start = 0) => ({ zork: { start, hidden: true } });
  const wish = (when, change) => ({ choose: { wish: { when, do: [change, { move: 1 }] }, wait: {} } });

  test.each([
    [0, 'zork == 0', { add: { zork: 1 } }, 'once in a game'],
    [0, 'zork != 1', { set: { zork: 1 } }, 'once in a game'],
    [0, 'zork < 2', { add: { zork: 1 } }, 'up to twice in a game'],
    [6, 'zork > 0', { add: { zork: -2 } }, 'up to 3 times in a game'],
    [0, 'coins > 0 and 0 == zork', { add: { zork: 1 } }, 'if you have any coins; once in a game'],
  ])('that starts at %i and guards an option by %s is a limit', (start, when, change, terms) => {
    expect(told(wish(when, change), { stats: hidden(start) })).toBe(
      `choose one: Wish (${terms}): move forward 1 square. Wait: do nothing.`,
    );
  });

  test('that is shared limits the whole table', () => {
    const effects = { if: 'zork == 0', then: { set: { zork: 1 }, add: { coins: 9 } } };
    expect(told(effects, { shared: hidden() })).toBe('once in a game, among all the players, gain 9 coins.');
  });

  test('that can be put back is no limit', () => {
    const squares = { lever: { at: 3, do: { set: { zork: 0 } } } };
    expect(told(wish('zork == 0', { set: { zork: 1 } }), { stats: hidden(), squares })).toContain(
      'Wish (if you have not yet chosen "Wish")',
    );
  });

  test.each([
    [{ set: { zork: 1 } }, 'zork == 1', 'you have landed on a lever square'],
    [{ add: { zork: 1 } }, 'zork == 0', 'you have not yet landed on a lever square'],
    [{ add: { zork: 5 } }, 'zork >= 15', 'you have landed on a lever square at least 3 times'],
    [
      { add: { zork: 1 } },
      'zork > level',
      'the number of times you have landed on a lever square is more than your level',
    ],
    [{ add: { zork: 'roll' } }, 'zork > 9', 'your count of "zork" is more than 9'],
  ])('written by %j and tested by %s is told by the deed behind it, if there is one', (write, test, expected) => {
    const squares = { lever: { at: 3, do: write } };
    expect(told({ if: test, then: 'again' }, { stats: hidden(), squares })).toBe(`if ${expected}, go again.`);
  });

  test('that is tested ahead of being written leaves out the deed under way', () => {
    expect(told([{ if: 'zork > 0', then: 'again' }, { add: { zork: 1 } }], { stats: hidden() })).toContain(
      'if you have landed on a spot square before, go again.',
    );
  });

  test('that no rule reads is not told at all', () => {
    expect(told({ add: { zork: 1, coins: 2 } }, { stats: hidden() })).toBe('gain 2 coins.');
  });
});

test('a short action is told where it runs, and actions that multiply are named', () => {
  expect(told({ run: 'trip' }, { actions: { trip: { skip: 1 } } })).toBe('miss a turn.');

  const doubling = Array.from({ length: 16 }, (_, step) => [
    `step${step}`,
    [{ run: `step${step + 1}` }, { run: `step${step + 1}` }],
  ]);
  const actions = { ...Object.fromEntries(doubling), step16: { add: { coins: 1 } } };
  const leaflet = prose(inline({ ...base, actions, squares: { spot: { at: 2, do: { run: 'step0' } } } }));
  expect(leaflet).toContain('follow the rule "Step');
  expect(leaflet.length).toBeLessThan(4000);
});

test("points are counted in the score's own label", () => {
  const file = { ...base, stats: { score: { label: 'Stars' } }, squares: { spot: { at: 2, points: -1 } } };
  expect(prose(inline(file))).toMatch(/Spot \(2\): lose 1 star\..*Gem: worth 4 stars\./);
});

test.each([
  ['Soles', /sole\b/i],
  ['Pez', /pezs|pezes/i],
])('the label %s keeps its form', (label, inflected) => {
  const counts = [1, 2, 'roll'];
  const effects = counts.flatMap((count) => [
    { add: { score: count } },
    { gain: { thing: count } },
    { if: `score >= ${count} or bag.thing > ${count} or bag.thing == 0`, then: { spend: { thing: 'bag.thing' } } },
    { if: 'bag.thing == most(bag.thing)', then: 'again' },
  ]);
  const leaflet = prose(
    inline({
      board: { length: 30 },
      stats: { score: { label, start: 1 } },
      objects: { thing: { label, points: 1 } },
      squares: { spot: { at: 2, points: -1, do: effects } },
      random: { objects: '2..3' },
    }),
    undefined,
    { layout: 'random' },
  );
  expect(leaflet).toContain(label.toLowerCase());
  expect(leaflet).not.toMatch(inflected);
});

test.each([
  [{ add: { coins: 'toll' } }],
  [{ add: { coins: '-toll * roll', pot: 'toll * roll' } }],
  [{ set: { coins: 'coins + toll' } }],
  [{ move: '-toll' }],
  [{ skip: 'toll' }],
  [{ gain: { key: 'toll' } }],
  [{ if: 'roll == 6', then: { add: { coins: 'toll' } } }],
  [{ if: 'coins < toll', then: { skip: 1 } }],
  [{ others: { do: { add: { coins: '-toll', 'mover.coins': 'toll' } } } }],
])('%j is left out where the constant is 0, and only there', (effect) => {
  expect(told([effect, 'again'], { constants: { toll: 0 } })).toBe('go again.');
  expect(told([effect, 'again'], { constants: { toll: 2 } })).toMatch(/\b2\b|twice/);
});

describe('a hidden stat that counts a run of rolls', () => {
  const count = { if: 'roll == 6', then: { add: { run: 1 } }, else: { set: { run: 0 } } };
  const turn = (effects, more) =>
    prose(
      inline({ board: { length: 50 }, stats: { run: { hidden: true } }, turn: ['roll', ...effects], ...more }),
      'Your turn',
    );

  test("reads as the manual's recipe is meant", () => {
    const penalty = { if: 'run == 3', then: { set: { position: 0, run: 0 }, again: false }, else: { move: 'roll' } };
    expect(turn([count, penalty])).toContain(
      'Roll the die. If you have rolled three 6s in a row, put your piece on the start (ignoring what is there), ' +
        'start counting again and get no extra turn. Otherwise, move forward',
    );
  });

  const miss = (test) => ({ if: test, then: { skip: 1 } });
  test.each([
    [[count, miss('run > 1')], 'If you have rolled two 6s in a row, miss'],
    [[count, miss('run == 2')], 'If you have rolled exactly two 6s in a row, miss'],
    [[miss('run >= 2'), count], 'If you had rolled two 6s in a row before this roll, miss'],
    [[{ if: 'roll != 6', then: count.else, else: count.then }, miss('run >= 3')], 'three 6s in a row'],
    [[{ ...count, if: 'die1 == die2' }, miss('run >= 3')], 'three doubles in a row'],
    [[count, { move: 'run' }], 'the number of 6s you have rolled in a row'],
    [[{ if: 'roll == 6', then: count.then }, miss('run >= 3')], 'you have rolled a 6 at least 3 times'],
  ])('%j says "%s"', (effects, expected) => {
    expect(turn(effects, { dice: '2d6' })).toContain(expected);
  });
});

// Were any part worded twice, these would take 2^28 times as long.
test.each([
  ['level', (inner) => `${inner} + level`, 'your level'],
  ['level', (inner) => `${inner} - level`, 'your level'],
  ['next(red, level)', (inner) => `next(red, 1 + ${inner})`, 'red square'],
])('%s nested deeply is worded part by part', (core, wrap, words) => {
  const expression = Array.from({ length: 28 }).reduce(wrap, core);
  const game = inline({ ...base, squares: { red: { at: [5, 9] } }, turn: { set: { pot: expression } } });
  expect(prose(game, 'Your turn').split(words)).toHaveLength(30);
});

test('a text is worded away from any game', () => {
  const options = { slide: { label: 'Slide down to {to} for {fee}', do: { goto: 'to' } }, stay: {} };
  const definition = inline({ ...base, snakes: { 9: 2 }, on: { snake: { choose: options } } });
  const [{ label, node }] = definition.on.snake[0].options;
  expect(textsOf(definition)(label, node)).toBe("Slide down to the snake's tail for 3");
});
