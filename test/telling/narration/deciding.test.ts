import { expect, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { narrate, printKit } from '../../../src/index.js';
import { explainSquare } from '../../../src/table/explain-square.js';
import { firstScene, settingOf } from '../../../src/table/scene.js';
import { cardWords, whyNotOffered } from '../../../src/telling/prose/narration/cards.js';
import { whoseDecision, wordChoice } from '../../../src/telling/prose/narration/choice.js';
import { transcriptLines } from '../../../src/terminal/draw/transcript.js';
import { inline } from '../../support/games.js';

function play(file, inputs = '') {
  const game = new Game(inline({ board: { length: 20 }, ...file }), { players: ['Ann', 'Bo'], seed: 1 });
  for (const input of inputs.split(' ').filter(Boolean)) game.answer(input);
  return game;
}

const cards = {
  oak: { value: 3, count: 4 },
  elm: { text: 'Rest', count: 2, when: 'is(inn)', do: { skip: 1 } },
};
const hands = {
  squares: { inn: { at: 5 } },
  decks: { pack: { hand: 'secret', cards } },
  on: { start: { deal: { pack: 2 } } },
  turn: { play: 'pack' },
};

test('a deal is one sentence that names no secret card, though a replay does', () => {
  const game = play(hands, 'oak elm oak oak');
  expect(narrate(game)).toEqual(['Ann and Bo got 2 cards each.']);
  expect(transcriptLines(game)[0]).toBe('Ann got "Oak" and "Rest". Bo got "Oak" and "Oak".');
});

test('a card says what it does, and when it may be played', () => {
  const setting = settingOf(play(hands));
  expect(cardWords('pack', 'oak', setting)).toMatchObject({ name: 'Oak', value: 3, rule: 'Move forward 3 squares.' });
  expect(cardWords('pack', 'elm', setting)).toMatchObject({ name: 'Rest', rule: 'Miss a turn.' });
  expect(whyNotOffered('pack', 'elm', setting)).toMatch(/^It cannot be played now\. Played only if .*inn/);
});

test('a plain card that cannot be played names the rules that may be in its way', () => {
  const whyNot = (rules) => whyNotOffered('pack', 'oak', settingOf(play({ ...hands, rules })));
  expect(whyNot({ occupied: 'refuse', overshoot: 'finish' })).toMatch(
    /now\. No move may end on a rival's piece[^.]*\.$/,
  );
  expect(whyNot({ overshoot: 'stay' })).toMatch(/now\. You need the exact number/);
});

test('a square tells of the card that is played there', () => {
  const game = play(hands);
  const rulesAt = (square) => JSON.stringify(explainSquare(square, firstScene(game), settingOf(game)).rules);
  expect([rulesAt(5), rulesAt(6)]).toEqual([expect.stringContaining('Rest'), '[]']);
});

test('the kit has every copy of the pack with its value, and backs that are all alike', () => {
  const { html } = printKit(play(hands).definition);
  const part = (kind) => html.split('<section').find((section) => section.includes(`sheet ${kind}"`));
  expect(part('fronts').match(/em">3</g)).toHaveLength(4);
  expect(part('fronts').match(/Played only if/g)).toHaveLength(2);
  expect(part('backs')).not.toMatch(/Oak|Rest/);
});

test('an auction is told in bids', () => {
  const number = { from: 'top + 10', to: 50, by: 10, optional: true, do: { set: { top: 'number' } } };
  const file = { shared: { top: { hidden: true } }, turn: { everyone: { do: { number } } } };
  const asked = play(file, 'n20');
  expect(wordChoice(asked.question, settingOf(asked)).ask).toBe('What do you bid?');
  expect(whoseDecision(asked.question.seat, asked.mover.seat, settingOf(asked))).toBe("Bo decides, in Ann's turn");
  expect(narrate(play(file, 'n20 none'))[0]).toBe('Ann bid 20. Bo passed.');
});

test('a sale is told as an offer and a purchase', () => {
  const sell = [
    { add: { coins: 'number', 'mover.coins': '-number' } },
    { everywhere: { where: 'square == 4', do: { set: { owner: 'mover.seat' } } } },
  ];
  const file = {
    stats: { coins: 9 },
    details: { 4: { label: 'The Mill', owner: 2 } },
    turn: { number: { to: 9, do: { others: { do: { choose: { sell: { do: sell }, keep: {} } } } } } },
  };
  expect(narrate(play(file, 'n6 sell'))[0]).toBe(
    'Ann offered 6. Bo chose "Sell". Ann buys The Mill from Bo for 6 coins.',
  );
});
