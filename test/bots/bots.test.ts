import { expect, test } from 'vitest';
import { answerUnaided, bot } from '../../src/bots/built-in-bots.js';
import { simulate } from '../../src/simulate/simulate.js';
import { Game } from '../../src/game/game.js';
import { bundled, inline } from '../support/games.js';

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

test('smart beats random from the second seat, where random wins 43%', () => {
  expect(simulate(bundled('gold-rush'), { games: 200, bots: ['random', 'smart'], seed: 1 }).wins[1]).toBeGreaterThan(
    0.55,
  );
});

test('an unknown bot is refused with the known ones', () => {
  expect(() => bot('clever')).toThrow('there is no bot called "clever". Choose from first, random, smart, perfect.');
});
