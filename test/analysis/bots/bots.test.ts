import { expect, test } from 'vitest';
import { answerUnaided, bot } from '../../../src/analysis/bots/built-in-bots.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { Game } from '../../../src/engine/game/game.js';
import { bundled, inline } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

const choosing = (options, more = {}) => inline({ board: { length: 10 }, turn: { choose: options }, ...more });
const picks = (definition, kind, players = 2) =>
  Array.from({ length: 60 }, (_, seed) => bot(kind)(new Game(definition, { players, seed })));

const THREE_OPEN = {
  shut: { when: 'false' },
  crawl: { do: { move: 1 } },
  fly: { do: { move: 10 } },
  walk: { do: { move: 2 } },
};

test.each([
  ['first', ['crawl']],
  ['random', ['crawl', 'fly', 'walk']],
  ['smart', ['fly']],
])('%s takes %j', (kind, expected) => {
  expect([...new Set(picks(choosing(THREE_OPEN), kind))].sort()).toEqual(expected);
});

test('playing alone, where every option wins, smart takes the quickest', () => {
  expect(new Set(picks(choosing(THREE_OPEN), 'smart', 1))).toEqual(new Set(['fly']));
});

test.each([
  ['one in six', 'roll == 6', 'draw'],
  ['five in six', 'roll > 1', 'gamble'],
])('between a sure draw and a win %s times, smart takes the better', (_, wins, better) => {
  const gamble = { do: ['roll', { set: { luck: -1 } }, { if: wins, then: { set: { luck: 1 } } }] };
  const definition = inline({
    stats: { luck: 0 },
    turn: { if: 'seat == 1', then: { choose: { gamble, draw: {} } } },
    win: { rounds: 1, highest: 'luck' },
  });
  expect(bot('smart')(new Game(definition, { players: 2, seed: 1 }))).toBe(better);
});

test('smart does not see the die that is to come', () => {
  // Calling "low" is right two times in three. A bot that peeked would call "high" for a third of the seeds.
  const call = (right) => ({ do: ['roll', { if: right, then: { move: 10 } }] });
  const definition = choosing(
    { high: call('roll > 4'), low: call('roll <= 4') },
    { win: { out: 'roll > 0 and position == 0 and seat == 1' } },
  );
  expect(new Set(picks(definition, 'smart'))).toEqual(new Set(['low']));
});

test('smart keeps clear of a turn that would never end, and copes with a game that never does', () => {
  const trap = { squares: { whirl: { at: 1, do: { goto: 1 } } } };
  expect(bot('smart')(new Game(choosing(THREE_OPEN, trap), { seed: 1 }))).toBe('fly');
  expect(bot('smart')(new Game(choosing({ sit: { do: { move: 0 } }, stand: { do: { move: 0 } } }), { seed: 1 }))).toBe(
    'sit',
  );
});

test('a bot leaves the game as it was, and chooses alike after an undo', () => {
  const game = new Game(bundled('gold-rush'), { players: ['Ann', { name: 'Bot', bot: 'smart' }], seed: 3 });
  const before = game.toJSON();
  bot('smart')(game);
  expect(game.toJSON()).toEqual(before);

  while (game.question) answerUnaided(game);
  const whole = game.toJSON();
  while (game.undo());
  expect(game.inputs).toEqual([]);
  while (game.question) answerUnaided(game);
  expect(game.toJSON()).toEqual(whole);
});

slowTest('smart beats random from the second seat, where random wins 43%', () => {
  expect(simulate(bundled('gold-rush'), { games: 200, bots: ['random', 'smart'], seed: 1 }).wins[1]).toBeGreaterThan(
    0.55,
  );
});

test('an unknown bot is refused with the known ones', () => {
  expect(() => bot('clever')).toThrow('there is no bot called "clever". Choose from first, random, smart, perfect.');
});

/** A race along a line of 40, with pieces on these steps. */
const duel = (pieces, more = {}) =>
  inline({ players: 2, board: { length: 40 }, pieces, dice: [1, 2, 3], rules: { occupied: 'bump' }, ...more });
const picksAfter = (definition, throws) =>
  [1, 2, 3, 4, 5].map((seed) => {
    const game = new Game(definition, { seed });
    for (const input of throws) game.answer(input);
    return bot('smart')(game);
  });

test('with several pieces, smart sends back a piece that has come far', () => {
  const pieces = [
    [30, 20, 0],
    [22, 1, 0],
  ];
  expect(new Set(picksAfter(duel(pieces), [2]))).toEqual(new Set(['from20']));
});

test('where the slowest wins, smart leaves that piece alone', () => {
  const pieces = [
    [30, 20, 0],
    [22, 1, 0],
  ];
  const slowest = { win: { rounds: 4, lowest: 'pieces(true, step)' } };
  expect(picksAfter(duel(pieces, slowest), [2])).not.toContain('from20');
});

test('in a long race, where who wins is mostly luck, smart still takes a hit worth a dozen steps', () => {
  const pieces = [
    [110, 90, 70, 10, 0, 0],
    [120, 100, 50, 12, 0, 0],
  ];
  expect(new Set(picksAfter(duel(pieces, { board: { length: 150 } }), [2]))).toEqual(new Set(['from10']));
});

test('smart plays for its team', () => {
  const definition = inline({
    players: 4,
    teams: 2,
    stats: { score: 0 },
    turn: {
      if: 'seat == 1',
      then: {
        choose: { own: { do: { add: { score: 1 } } }, mate: { do: { pay: { score: 3, to: 3 }, add: { score: 3 } } } },
      },
      else: { add: { score: 'if(team == 2, 1, 0)' } },
    },
    win: { rounds: 1, highest: 'score' },
  });
  expect(bot('smart')(new Game(definition, { seed: 1 }))).toBe('mate');
});

test('in Harvest, smart picks from the fullest tree', () => {
  // Fruit left on one tree alone needs that face of the die; on several, any of theirs will do.
  const harvest = bundled('harvest').file;
  const details = { 1: { fruit: 1 }, 2: { fruit: 4 }, 3: { fruit: 1 }, 4: { fruit: 0 } };
  const late = inline({ ...harvest, details, shared: { raven: 3 } });
  expect(new Set(picksAfter(late, [5]))).toEqual(new Set(['s2']));
});

test('bots answer questions as often as the deck says, whatever their kind', () => {
  const quiz = inline({
    stats: { score: 0 },
    decks: { quiz: { skill: 30, right: { add: { score: 1 } }, cards: { one: { text: '1 + 1?', answer: 2 } } } },
    turn: [{ choose: { once: { do: { draw: 'quiz' } }, again: { do: { draw: 'quiz' } } } }],
    win: { rounds: 1, highest: 'score' },
  });
  const { stats } = simulate(quiz, { bots: ['first', 'random', () => 'once'], games: 2000, seed: 1 });
  for (const { mean } of stats.score) expect(Math.abs(mean - 0.3)).toBeLessThan(0.04);
});

test.each(['ur', 'treasure'])("in %s, a bot of one's own that takes the first option fares as `first` does", (name) => {
  const options = { games: 12, seed: 1 };
  const own = simulate(bundled(name), { ...options, bots: [(game) => game.question.options[0].id, 'random'] });
  expect(own).toEqual({
    ...simulate(bundled(name), { ...options, bots: ['first', 'random'] }),
    bots: ['custom', 'random'],
  });
});
