import { describe, expect, test } from 'vitest';
import { simulate, solve } from '../../../src/index.js';
import { simulateOnWorkers } from '../../../src/node/workers/simulate-on-workers.js';
import { reportCsv } from '../../../src/telling/report/csv.js';
import { reportOf } from '../../../src/telling/report/report-of.js';
import { reportText } from '../../../src/telling/report/text.js';
import { inline } from '../../support/games.js';
import { findings, sweepOf } from './studies.js';

const near = (value, digits = 7) => expect.closeTo(value, digits);
const METHODS = [
  ['solved', (game, options) => solve(game, { bots: 'random', ...options }), 7],
  ['simulated', (game, options) => simulate(game, { games: 20_000, seed: 1, ...options }), 1],
];

describe.each(METHODS)('%s', (_, run, digits) => {
  // Three rounds for two: each turn has a roll of two dice, a real choice, a forced one, and a card, which is a question
  // one time in four. One choice in two brings a second roll.
  const BUSY = inline({
    players: 2,
    dice: '2d6',
    decks: { pile: { reshuffle: 'always', cards: { plain: { count: 3 }, sum: { text: 'One and one?', answer: 2 } } } },
    turn: ['roll', { choose: { more: { do: 'roll' }, less: {} } }, { choose: { only: {} } }, { draw: 'pile' }],
    win: { rounds: 3, highest: 'seat' },
  });

  test('minutes are the sum of the turns, rolls, choices, cards and questions, at the pace', () => {
    const result = run(BUSY);
    expect(result.acts).toEqual({
      rolls: near(9, digits),
      choices: near(6),
      cards: near(4.5, digits),
      questions: near(1.5, digits),
    });
    expect(result.rounds.mean).toEqual(near(3));
    expect(result.minutes).toEqual(near((6 * 4 + 9 * 4 + 6 * 6 + 4.5 * 8 + 1.5 * 20) / 60, digits));
    expect(run(BUSY, { pace: { turn: 0, roll: 0, choice: 30, card: 0, question: 0 } }).minutes).toEqual(near(3));
  });

  test('the choice of a piece counts only where there are two to choose from', () => {
    // The pieces are alike on the start. Then one is on 1 and the other on 0: a choice. Either way, none follows.
    const game = inline({ players: 1, pieces: 2, dice: [1], board: { length: 2 } });
    expect(run(game).acts).toMatchObject({ rolls: near(4), choices: near(1) });
  });

  test('the report states its assumptions, and a sweep has rounds and minutes', () => {
    const trial = { definition: BUSY, result: run(BUSY, { pace: { choice: 60 } }) };
    expect(reportText(reportOf({ trials: [trial] }))).toMatch(/Choices +6\.00 +60 +6\.0/);
    expect(findings(trial)).toContain(
      'People would take about 8 minutes on average, at a pace that --pace can change.',
    );
    const sweep = reportText(reportOf(sweepOf([trial, trial])), undefined, 100);
    expect(sweep).toMatch(/Rounds +Minutes\n.* 3\.0 +8\.1\n/);
    expect(reportCsv({ trials: [trial] })).toMatch(/^minutes,,,8\.[01]/m);
  });

  // Each has one turn, and takes 1 point or none; seat 1 wins a tie. So the perfect player wins always in seat 1, and in
  // seat 2 whenever the random one took none.
  const POINT = {
    players: 2,
    stats: { points: 0 },
    turn: { choose: { take: { do: { add: { points: 1 } } }, spurn: { label: 'Spurn it' } } },
    win: { rounds: 1, highest: '2 * points - seat' },
  };

  test('going round parts the edge of a seat from that of playing well', () => {
    const result = run(inline(POINT), { bots: 'perfect', rotate: true });
    expect(result.rotation.seatings).toEqual([
      { bots: ['perfect', 'random'], wins: [1, 0] },
      { bots: ['random', 'perfect'], wins: [near(0.5, digits), near(0.5, digits)] },
    ]);
    expect(result.rotation.bots).toMatchObject([
      { bot: 'perfect', wins: near(0.75, digits), even: near(0.5) },
      { bot: 'random', wins: near(0.25, digits), even: near(0.5) },
    ]);
    expect(result.wins).toEqual([near(0.75, digits), near(0.25, digits)]);
    expect(result.turns).toMatchObject({ mean: near(2), min: 2, median: 2, max: 2 });
    const said = findings({ definition: inline(POINT), result }).join('\n');
    expect(said).toMatch(
      /Skill counts: going round the seats, the perfect bot wins 7[45]\.\d% of games against random/,
    );
    // In one game of four it has lost before it chooses.
    expect(said).toMatch(/The perfect bot never took "Spurn it" \(0 of 1[45],\d+ offers\)/);
  });

  test('a team has one bot, and each of its seats has its wins', () => {
    const game = inline({ ...POINT, players: 4, teams: 2, win: { rounds: 1, highest: 'points' } });
    const { rotation, wins } = run(game, { bots: 'first', rotate: true });
    // Two points, against none, one or two from two coins.
    expect(rotation.bots[0]).toMatchObject({ bot: 'first', wins: near(0.75, digits), even: near(0.375, digits) });
    expect(wins).toEqual(new Array(4).fill(near(0.375, digits)));
  });

  test('the lead changes, and holds from half time, as often as the rules make it', () => {
    // Each of two rounds gives each player 0 or 1, so the gap moves by -1, 0, 0 or 1, and by three times that in the second.
    // Somebody leads at half time in one game of two, and loses one in four of those.
    const game = inline({
      players: 2,
      dice: [0, 1],
      stats: { points: 0 },
      turn: ['roll', { add: { points: 'roll * (2 * round - 1)' } }],
      win: { rounds: 2, highest: 'points' },
    });
    const { suspense } = run(game, { suspense: true });
    expect(suspense).toMatchObject({ measure: 'best', games: 20_000, halfTimeLed: near(0.5, 1) });
    expect(Math.abs(suspense.leadChanges - 1 / 8)).toBeLessThan(0.01);
    expect(Math.abs(suspense.halfTimeLeaderWins - 3 / 4)).toBeLessThan(0.015);
  });
});

// Seat 1 begins 3 ahead and gains 1 a round; seat 2 gains 2. It leads for two rounds, is level after the third, and then trails.
const gain = 'seat + if(round == 1 and seat == 1, 3, 0)';
test.each([
  ['steps', { board: { length: 10 }, turn: { move: gain } }, 1],
  ['steps', { board: { length: 14 }, turn: { move: gain } }, 0],
  ['goal', { stats: { n: 0 }, turn: { add: { n: gain } }, win: { goal: 'n >= 10' } }, 1],
  ['goal', { stats: { n: 10 }, turn: { add: { n: `-(${gain})` } }, win: { goal: 'n < 1 and round > 1' } }, 1],
  ['best', { stats: { n: 0 }, turn: { add: { n: `-(${gain})` } }, win: { rounds: 5, lowest: 'n' } }, 1],
  ['out', { stats: { n: 0 }, turn: { add: { n: `${gain} - 3` } }, win: { out: 'n < -6' } }, 1],
])('the lead by %s passes once, in %j', (measure, file, halfTimeLed) => {
  const { suspense, wins } = simulate(inline({ players: 2, ...file }), { games: 3, suspense: true });
  expect(wins).toEqual([0, 1]);
  expect(suspense).toMatchObject({ measure, leadChanges: 1, halfTimeLed, halfTimeLeaderWins: halfTimeLed ? 0 : null });
});

const FORK = {
  board: { length: 12 },
  dice: 'd2',
  links: { 1: { short: 11, long: 2 } },
  objects: { mud: { at: 11, do: { skip: 9 } } },
  rules: { overshoot: 'finish' },
};

test('a good player is seen to shun a branch and an object', () => {
  const definition = inline(FORK);
  const result = simulate(definition, { bots: 'perfect', rotate: true, games: 400, seed: 1 });
  expect(findings({ definition, result }).join()).toMatch(/perfect bot never took "Long" \(0 of .*\) or "Take Mud"/);
});

test('watching changes no game, and gives the same on any number of threads', async () => {
  const options = { games: 500, seed: 3, bots: ['first', 'random'] };
  const { suspense, ...watched } = simulate(inline(FORK), { ...options, suspense: true });
  expect([watched, suspense.games]).toEqual([simulate(inline(FORK), options), 500]);
  const all = { ...options, rotate: true, suspense: true };
  expect(await simulateOnWorkers(inline(FORK), { ...all, workers: 2 })).toEqual(simulate(inline(FORK), all));
});

test('one side alone has neither a lead nor a seat to change', () => {
  expect(() => simulate(inline(FORK), { players: 1, suspense: true })).toThrow('only one side');
  expect(() => solve(inline({ ...FORK, teams: 1 }), { rotate: true })).toThrow('only one side');
});
