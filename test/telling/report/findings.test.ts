import { describe, expect, test } from 'vitest';
import { lengthOf } from '../../../src/analysis/odds/length.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { Random } from '../../../src/base/random.js';
import { errorsNeeded } from '../../../src/telling/report/evidence.js';
import { bundled, inline } from '../../support/games.js';
import { asSolved, counted, findings, simulated, sweepOf } from './studies.js';

const said = (study) => findings(study).join('\n');

describe('fairness', () => {
  test.each([
    [[508_000, 492_000], 'Seat 1 wins 50.8% and seat 2 wins 49.2%: a small edge.'],
    [[45_000, 55_000], 'Seat 2 wins 55.0% and seat 1 wins 45.0%: a clear edge.'],
    [[7000, 3000], 'Seat 1 wins 70.0% and seat 2 wins 30.0%: a large edge.'],
    // The gap of 10 points may be as little as 3.8, or as much as 16.2.
    [[550, 450], 'Seat 1 wins 55.0% and seat 2 wins 45.0%: at least a small edge.'],
    [[40_000, 35_000, 25_000], 'Seat 1 wins 40.0% and seat 3 wins 25.0%: a large edge. An even share is 33.3%.'],
    [[508, 492], 'No seat shows an edge, but one could hide in only 1,000 games. Play more with --games.'],
    // 0.2 seen, and 2.576 standard errors of 0.316 on top.
    [[50_100, 49_900], 'No seat shows an edge: each wins about 50.0%, and any gap is under 1.1 percentage points.'],
  ])('wins of %j', (wins, finding) => {
    expect(findings(counted(wins))[0]).toBe(finding);
  });

  test('seven wins in a row, which a fair coin gives once in 64 tries, prove nothing', () => {
    expect(said(counted([7, 0]))).toContain('No seat shows an edge');
  });

  test.each([
    [2, 2.576],
    [5, 3.291],
  ])('among %i seats a gap must reach the %f standard errors of the normal table', (seats, errors) => {
    expect(errorsNeeded(seats)).toBeCloseTo(errors, 2);
  });

  test('of 300 samples of a fair game for eight, about one in a hundred claims an edge', () => {
    const random = new Random(5);
    const fair = counted([1, 1, 1, 1, 1, 1, 1, 1]);
    const claims = Array.from({ length: 300 }, () => {
      const wins = new Array(8).fill(0);
      for (let game = 0; game < 2000; game++) wins[random.below(8)] += 1 / 2000;
      return findings({ ...fair, result: { ...fair.result, games: 2000, wins } })[0];
    }).filter((finding) => !finding.startsWith('No seat'));
    expect(claims.length).toBeLessThanOrEqual(9);
  });

  test('an exact edge is told however small, with the digits that show it', () => {
    expect(findings(asSolved(counted([500_030, 499_970])))[0]).toContain('50.003% and seat 2 wins 49.997%: a small');
    expect(findings(asSolved(counted([1, 1])))[0]).toBe('Every seat wins 50.0%: the game is fair.');
  });

  test('with different bots, a lead is not put down to the seat', () => {
    const [lead, caveat] = findings(counted([200, 800], { bots: ['random', 'smart'] }));
    expect(lead).toBe('Seat 2 (smart) wins 80.0% and seat 1 (random) wins 20.0%.');
    expect(caveat).toContain('mixes skill with seat order');
  });

  test('different bots do not matter where there is no choice', () => {
    expect(said(simulated(bundled('classic'), { bots: ['first', 'random'] }))).not.toContain('skill');
  });

  test('one player has no edge and no draws', () => {
    const text = said(counted([750], { draws: 250 }));
    expect(text).toContain('One game in four ends without a win (25.0%).');
    expect(text).not.toMatch(/edge|draw/);
  });
});

describe('endings', () => {
  test.each([
    [{ draws: 500 }, 'One game in three is a draw (33.3%).'],
    [{ draws: 667 }, '40.0% of games are draws.'],
    [{ draws: 3 }, '3 of 1,003 games are draws.'],
    [{ unfinished: 1 }, '1 of 1,001 games is still going after 100,000 turns.'],
  ])('beside 1,000 wins, %j', (others, finding) => {
    expect(findings(counted([500, 500], others))).toContain(finding);
  });

  test('only a solution says that a game never ends', () => {
    expect(findings(asSolved(counted([2, 2], { unfinished: 1 })))).toContain('One game in five never ends (20.0%).');
  });

  test('where every game is a draw, nothing is said of fairness', () => {
    expect(findings(counted([0, 0], { draws: 200 }))[0]).toBe('All 200 games are draws.');
  });
});

describe('length', () => {
  test('a small sample says so, and nothing of what is typical', () => {
    expect(findings(counted([6, 4]))[0]).toContain('this run has 10');
    expect(said(counted([6, 4]))).not.toContain('A typical game');
  });

  test('a long tail is a concern', () => {
    const weights = Array.from({ length: 81 }, (_, length) => ({ 10: 98, 80: 2 })[length] ?? 0);
    const text = 'Some drag on: one in a hundred takes 80 turns or more.';
    expect(findings(counted([500, 500], { turns: lengthOf(weights) }))).toContain(text);
    expect(said(counted([500, 500]))).not.toContain('drag');
  });
});

describe('what never comes up', () => {
  const evens = inline({
    board: { length: 8 },
    dice: [2],
    snakes: { 5: 1 },
    squares: { bog: { at: 3, label: 'Deep bog' } },
    objects: { gem: { at: 4 } },
    turn: { choose: { go: { do: ['roll', { move: 'roll' }] }, fly: { label: 'Fly to {last}', when: 'position > 8' } } },
  });

  test('a sample tells what it did not see, by the labels of the file', () => {
    expect(findings(simulated(evens, { bots: 'first' }))).toEqual(
      expect.arrayContaining([
        'In 300 games, nobody ever chose "Fly to the last square".',
        'In 300 games, nobody ever landed on "Deep bog".',
        'In 300 games, nobody ever met the snake from 5 to 1.',
        'In 300 games, nobody ever landed on square 3 or square 7.',
        'These bots do not play to win. See whether --bots smart does the same.',
      ]),
    );
  });

  test('a solution tells what never happens', () => {
    expect(findings(asSolved(simulated(evens)))).toContain(
      'With these bots, nobody ever chooses "Fly to the last square".',
    );
  });

  test('a few games, or an iteration that did not converge, show nothing missing', () => {
    expect(said(simulated(evens, { games: 20 }))).not.toContain('nobody');
    expect(findings(asSolved(simulated(evens), false))).toEqual([expect.stringContaining('did not converge')]);
  });

  test.each([
    [100_000, 200, 'Hardly anybody chooses "On": about once in 500 games.'],
    [100_000, 4, 'Hardly anybody chooses "On": 4 times in 100,000 games.'],
    // Once in 200 games could well be once in 50.
    [200, 1, undefined],
  ])('in %i games, %i uses', (games, uses, finding) => {
    const run = counted([games]);
    run.result.usage.options['turn.choose.on'] = uses / games;
    expect(findings(run).find((text) => text.startsWith('Hardly'))).toBe(finding);
  });
});

describe('a sweep', () => {
  const lasting = (mean) => {
    const run = counted([5000, 5000]);
    run.result.turns.mean = mean;
    run.result.intervals.meanTurns = [mean - 0.2, mean + 0.2];
    return run;
  };

  test.each([
    [[30, 20, 40], 'The mean length is lowest with x=2 (20.00 turns) and highest with x=3 (40.00 turns).'],
    [
      [20.1, 20, 40],
      'The mean length runs from 20.00 turns with x=2 to 40.00 turns with x=3. The lowest is x=1 or 2: too close to call.',
    ],
    [[20.1, 20, 20.2], 'The mean length shows no clear difference between the variants.'],
  ])('of mean lengths %j, each give or take 0.2', (means, finding) => {
    expect(findings(sweepOf(means.map(lasting)))).toEqual(['No seat shows an edge in any variant.', finding]);
  });

  test('exact figures are ranked however close they are', () => {
    expect(said(sweepOf([20.1, 20, 20.2].map((mean) => asSolved(lasting(mean)))))).toContain('lowest with x=2 (20.00');
  });

  test('it names the variants that have an edge, and the fairest', () => {
    const text = said(sweepOf([counted([7000, 3000]), counted([5010, 4990]), counted([6000, 4000])]));
    expect(text).toContain('Seat 1 shows an edge with x=1 and 3.');
    expect(text).toContain('is lowest with x=2 (0.2% of games) and highest with x=1 (40.0% of games).');
  });

  test('a variant that was cut short is not ranked', () => {
    const cut = counted([9, 1], { interrupted: true });
    const text = said({ ...sweepOf([lasting(20), cut]), sweep: { paths: ['x'], asked: 5 } });
    expect(text).toContain('Interrupted: this covers 2 of 5 variants, and stops at x=2, after 10 games.');
    expect(text).not.toContain('mean length');
  });
});

test('where bots pick numbers at random, the report says that this tells little', () => {
  const game = inline({
    board: { length: 9 },
    turn: { number: { to: 3, do: { move: 'number' } } },
    rules: { overshoot: 'finish' },
  });
  const [random, first] = ['random', 'first'].map((bots) =>
    said({ definition: game, result: simulate(game, { bots, games: 20, seed: 1 }) }),
  );
  expect(random).toContain(
    'Random bots pick any number, however wild, so these figures say little about people. Try --bots smart.',
  );
  expect(first).not.toContain('say little');
});
