import { expect, test } from 'vitest';
import { bot } from '../../../src/analysis/bots/built-in-bots.js';
import { Game } from '../../../src/engine/game/game.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { inline } from '../../support/games.js';
import { expectFigures } from './agreement.js';

const questions = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`q${index}`, { text: `${index} + 1?`, answer: index + 1 }]),
  );

test('a quiz of 200 takes 10 / 0.8 turns to ten right answers, and each question has its share', () => {
  const decks = { sums: { skill: 80, right: { move: 1 }, cards: questions(200) } };
  const solution = solve(inline({ board: { length: 10 }, decks, turn: { draw: 'sums' } }), { players: 1 });
  expectFigures(solution, { exact: true, turns: { mean: 12.5 }, acts: { questions: 12.5 } });
  expectFigures(solution.usage.cards.sums, { q0: 12.5 / 200, q199: 12.5 / 200 });
  expect(solution.states).toBeLessThan(50);
});

test('a deck that runs empty still does: one card in 41 comes up after 21 draws', () => {
  const cards = { ...questions(38), twice: { text: '2?', answer: 2, count: 2 }, joker: { do: { move: 5 } } };
  const solution = solve(inline({ board: { length: 5 }, decks: { sums: { cards } }, turn: { draw: 'sums' } }), {
    players: 1,
  });
  expectFigures(solution, {
    turns: { mean: 21, max: 41 },
    usage: { cards: { sums: { q0: 0.5, twice: 1, joker: 1 } } },
  });
});

test('cards whose effects differ stay apart', () => {
  const cards = { one: { do: { move: 1 } }, also: { text: 'One.', do: { move: 1 } }, two: { do: { move: 2 } } };
  const game = inline({
    board: { length: 2 },
    rules: { overshoot: 'finish' },
    decks: { pile: { cards } },
    turn: { draw: 'pile' },
  });
  expectFigures(solve(game, { players: 1 }), { turns: { distribution: [0, 1 / 3, 2 / 3] } });
});

test('the perfect bot plays a quiz of 200, and knows when the joker is gone', () => {
  const cards = { ...questions(200), joker: { do: { set: { gone: 1 } } } };
  const definition = inline({
    stats: { gone: 0, called: 0 },
    decks: { sums: { cards } },
    turn: { choose: { call: { do: { set: { called: 1 } } }, draw: { do: { draw: 'sums' } } } },
    win: { goal: 'called == 1 and gone == 1', out: 'called == 1 and gone == 0 or round > 202' },
  });
  const game = new Game(definition, { players: 1, seed: 5 });
  while (game.question) {
    if (game.question.kind === 'choice') game.answer(bot('perfect')(game));
    else game.answerByChance();
  }
  expect(game.inputs.slice(-2)).toEqual(['joker', 'call']);
});
