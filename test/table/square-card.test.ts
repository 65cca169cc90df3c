import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { explainSquare } from '../../src/table/explain-square.js';
import { firstScene, settingOf } from '../../src/table/scene.js';
import { bundled, inline } from '../support/games.js';
import { generatedGames } from '../support/generated-games.js';
import { runsOf } from '../support/share.js';

const NOTHING = 'Nothing happens here.';

function cardsOf(game) {
  const [scene, setting] = [firstScene(game), settingOf(game)];
  return (square) => {
    const { facts, rules } = explainSquare(square, scene, setting);
    return JSON.stringify([facts, rules]);
  };
}

test.each([
  ['senet', 15, /born again/],
  ['senet', 26, /pass/],
  ['senet', 27, /water.*4/],
  ['senet', 28, /a 3/, /a 2/],
  ['senet', 29, /a 2/, /a 3/],
  ['senet', 30, /water/],
  ['ludo', 9, /safe here/],
  ['ludo', 10, /capture/, /safe|star /],
  ['ludo', 53, /Nothing happens/],
  ['ludo', 58, /exact number/],
  ['four-home', 41, /home row/],
  ['high-street', 1, /100/],
  ['high-street', 2, /house/],
  ['high-street', 13, /Nothing happens/],
  ['classic', 2, /Nothing happens/],
  ['classic', 100, /first to reach/],
])('in %s, square %i tells %s', (name, square, told, untold = /^$/) => {
  const card = cardsOf(new Game(bundled(name), { seed: 1 }))(square);
  expect(card).toMatch(told);
  expect(card).not.toMatch(untold);
});

test('a hidden value makes no square differ from the rest', () => {
  const card = cardsOf(
    new Game(
      inline({
        board: { length: 9 },
        squareStats: { mine: { start: 0, hidden: true } },
        details: { 4: { mine: 1 } },
        on: { land: { if: 'mine == 1', then: { goto: 0 } } },
      }),
    ),
  );
  expect(card(4)).toBe(card(5));
  expect(card(4)).not.toContain(NOTHING);
});

describe('"Nothing happens here" is said only where the engine does nothing', () => {
  const LAST = 9;
  const square = fc.integer({ min: 1, max: LAST - 1 });
  const simple = fc.oneof(
    square.map((at) => `position == ${at}`),
    square.map((at) => `step > ${at}`),
    square.map((at) => `togo == ${at}`),
    square.map((at) => `near(${at})`),
    fc.constantFrom('is(mud)', 'not is(mud)', 'depth > 1', 'position % 3 == 0', 'position in [2, 7]'),
  );
  const condition = fc.oneof(
    simple,
    fc.tuple(simple, fc.constantFrom('and', 'or'), simple).map((parts) => parts.join(' ')),
    simple.map((each) => `${each} and coins == 0`),
  );
  const gain = (test) => ({ if: test, then: { add: { coins: 1 } } });
  const walk = ['roll', { move: 'roll' }];
  const rules = {
    land: (test) => ({ on: { land: gain(test) } }),
    action: (test) => ({ on: { land: { run: 'act' } }, actions: { act: gain(test) } }),
    amount: (test) => ({ on: { land: { add: { coins: `if(${test}, 2, 0)` } } } }),
    turn: (test) => ({ turn: [...walk, gain(test)] }),
    round: (test) => ({ on: { round: gain(test) } }),
    again: (test) => ({ rules: { again: test } }),
    refuse: (test) => ({ rules: { refuse: test } }),
    goal: (test) => ({ win: { goal: `position == last or (${test})` } }),
    counted: (test) => ({ win: { goal: `position == last or pieces(${test}) == 1` } }),
    out: (test) => ({ win: { out: test } }),
  };
  const base = {
    board: { length: LAST },
    dice: `1..${LAST}`,
    stats: { coins: 0 },
    squareStats: { depth: { start: 0 } },
    squares: { mud: { at: [3, 4] } },
    terms: { near: { with: ['n'], is: 'abs(position - n) <= 1' } },
    details: { 5: { depth: 2 } },
  };
  /** What a first move onto this square comes to. */
  const outcome = (definition, at) => {
    const game = new Game(definition, { players: 1, seed: 1 });
    game.answer(at);
    return JSON.stringify(game.events.map(({ type }) => type));
  };
  const plain = inline(base);

  test.each(Object.keys(rules))('with a condition about the square in: %s', (place) => {
    fc.assert(
      fc.property(condition, (written) => {
        const definition = inline({ ...base, ...rules[place](written) });
        const card = cardsOf(new Game(definition, { players: 1 }));
        const squares = Array.from({ length: LAST - 1 }, (_, index) => index + 1);
        const acting = squares.filter((at) => outcome(definition, at) !== outcome(plain, at));
        // What happens on every square alike is a rule of the game, and of no square.
        fc.pre(acting.length < squares.length);
        for (const at of squares) expect([at, JSON.parse(card(at))[1].length > 0]).toEqual([at, acting.includes(at)]);
      }),
      { numRuns: runsOf(60), seed: 27 },
    );
  });

  test('in generated games', () => {
    let landings = 0;
    fc.assert(
      fc.property(generatedGames({ wide: true }), ({ definition, players, seed }) => {
        const game = new Game(definition, { players, seed });
        const card = cardsOf(game);
        const idle = Array.from({ length: game.board.last + 1 }, (_, at) => at > 0 && card(at).includes(NOTHING));
        try {
          while (game.question && game.inputCount < 60) game.answerByChance();
        } catch {
          // What happened before an endless turn still counts.
        }
        for (const [index, event] of game.events.entries()) {
          const next = game.events[index + 1];
          // A refusal is that of the next move.
          if (event.type !== 'landed' || !idle[event.square] || !next || next.type === 'refused') continue;
          landings++;
          expect(next.node).not.toMatch(/^(squares|objects|snakes|ladders|details|on\.land|rules\.occupied)/);
        }
      }),
      { numRuns: runsOf(400), seed: 27 },
    );
    expect(landings).toBeGreaterThan(0);
  });
});
