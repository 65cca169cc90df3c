import { describe, expect, test } from 'vitest';
import { balance, balanceAsync, loadGame, solve } from '../../../src/index.js';
import { Examiner } from '../../../src/analysis/balance/evidence.js';
import { settingsOf } from '../../../src/analysis/balance/trials.js';
import { parseWishes, verdictOf } from '../../../src/analysis/balance/wishes.js';
import { defineGame } from '../../../src/file/format/load.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { brokenPromises } from '../../file/layout/promises.js';
import { bundled, inline } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

/**
 * Each turn wins with the chance p = hit / 100. So a game takes 1 / p turns, and seat 1 wins 1 / (2 - p) of them.
 * Where seat 2 has `help` more, its chance is q, and seat 1 wins p / (p + q - pq).
 */
const DUEL = {
  players: '2..4',
  dice: 'd100',
  constants: { hit: 50, help: 0 },
  stats: { won: 0 },
  turn: ['roll', { if: 'roll <= hit + if(seat == 2, help, 0)', then: { set: { won: 1 } } }],
  win: { goal: 'won == 1' },
};
/** The same odds, but each game has a board of its own, so that it has to be simulated. */
const UNSOLVED = { ...DUEL, board: { rows: 3, columns: 3 }, random: { snakes: 1 } };

const firstWins = ({ 'constants.hit': hit = 50, 'constants.help': help = 0 }) => {
  const [p, q] = [hit / 100, (Number(hit) + Number(help)) / 100];
  return p / (p + q - p * q);
};
const variantOf = (definition, { set }) => defineGame(definition.file, { set: settingsOf(set) });

describe('where a game solves', () => {
  test('it takes the nearest variant that meets the wish, with exact figures', () => {
    // 100 / 10 turns; 11 gives 9.09, which is more than 5% short.
    const result = balance(inline(DUEL), { want: 'turns=10', vary: 'constants.hit=1..99', seed: 1 });
    expect(result).toMatchObject({ met: true, exact: true, set: { 'constants.hit': '10' }, draw: 0, games: 0 });
    expect(result.turns.mean).toBeCloseTo(10, 7);
    expect(result.wins[0]).toBeCloseTo(1 / 1.9, 7);
    // A round is two tries; a turn and its roll take 8 seconds.
    expect(result.rounds.mean).toBeCloseTo(1 / (1 - 0.9 ** 2), 7);
    expect(result.minutes).toBeCloseTo(80 / 60, 7);
  });

  slowTest('on two ranges it finds what the whole grid would, from a small part of it', () => {
    const vary = ['constants.hit=1..60', 'constants.help=0..29'];
    const result = balance(inline(DUEL), { want: 'fair,rounds=2', vary, seed: 1 });
    const grid = Array.from({ length: 60 * 30 }, (_, index) => ({
      hit: 1 + (index % 60),
      help: Math.floor(index / 60),
    }));
    const distance = ({ hit, help }) => Math.abs(hit - 50) / 59 + help / 29;
    const good = grid.filter(({ hit, help }) => {
      const rounds = 1 / (1 - (1 - hit / 100) * (1 - (hit + help) / 100));
      return (
        Math.abs(rounds / 2 - 1) <= 0.05 &&
        Math.abs(firstWins({ 'constants.hit': hit, 'constants.help': help }) - 0.5) <= 0.01
      );
    });
    const { hit, help } = good.sort((a, b) => distance(a) - distance(b))[0];
    expect(result).toMatchObject({ met: true, set: { 'constants.hit': `${hit}`, 'constants.help': `${help}` } });
    expect(result.variants).toBeLessThan(grid.length / 4);
  });

  test('a file that meets the wishes stays as it is, also where it leaves the key to its default', () => {
    const classic = bundled('classic', 'rules=null');
    const vary = ['rules.overshoot=finish,bounce,stay', 'dice=d4..d8'];
    const result = balance(classic, { want: 'fair=2', vary, seed: 1 });
    expect(result).toMatchObject({ met: true, set: { 'rules.overshoot': 'stay', dice: 'd6' }, variants: 1 });
  });

  test.each([
    ['turns=10', 'constants.hit=20..30', '20', 'low'],
    ['turns=2', 'constants.hit=20..30', '30', 'high'],
  ])('%s is out of reach of %s, and it says which way to widen', (want, range, nearest, end) => {
    const result = balance(inline(DUEL), { want: `${want},draws=0`, vary: [range, 'stats.won.max=1..3'], seed: 1 });
    expect(result).toMatchObject({
      met: false,
      set: { 'constants.hit': nearest },
      widen: [{ path: 'constants.hit', end }],
    });
    expect(result.wishes.map(({ met }) => met)).toEqual([false, true]);
  });

  test('variants that do not load, or never end, are passed over', () => {
    const result = balance(inline(DUEL), { want: 'turns=100', vary: 'constants.hit=0,nonsense,1,2', seed: 1 });
    expect(result).toMatchObject({ met: true, set: { 'constants.hit': '1' }, unplayable: 2 });
    expect(() => balance(inline(DUEL), { want: 'turns=9', vary: 'constants.hit=0' })).toThrow('does not end');
    expect(() => balance(inline(DUEL), { want: 'turns=9', vary: 'dise=d4,d6' })).toThrow('did you mean "dice"');
  });

  test('fairness is among teams, and the number of players may vary', () => {
    // Seats 1 and 3 are one team, which must both hit.
    const teams = balance(inline({ ...DUEL, teams: 2 }), { want: 'fair=30', vary: 'constants.hit=100', players: 4 });
    expect(teams).toMatchObject({ met: false, wins: [1, 0, 1, 0], wishes: [{ value: 0.5 }] });
    // With three tries a round, 1 / (1 - 1/8) rounds.
    const three = balance(inline(DUEL), { want: 'rounds=1.14', vary: 'players=2..4', seed: 1 });
    expect(three).toMatchObject({ met: true, set: { players: '3' }, bots: ['random', 'random', 'random'] });
  });

  test('bots are random unless told', () => {
    // Of two options, one wins at once.
    const file = { ...DUEL, turn: { choose: { win: { do: { set: { won: 1 } } }, wait: {} } } };
    const turnsWith = (bots) =>
      balance(inline(file), { want: 'turns=1', vary: 'dice=d6', bots, games: 400 }).turns.mean;
    expect([turnsWith(undefined), turnsWith('perfect'), turnsWith('smart')]).toEqual([expect.closeTo(2, 7), 1, 1]);
  });
});

describe('where it must be simulated', () => {
  const options = { want: 'fair=3', vary: 'constants.help=0..50', games: 20_000 };

  test.each([1, 2, 3])('what it calls met is so by the rules, with seed %i', (seed) => {
    const result = balance(inline(UNSOLVED), { ...options, seed });
    expect(result).toMatchObject({ met: true, exact: false });
    // 39 is the least help that will do, and 50 makes it even.
    expect(Math.abs(firstWins(result.set) - 0.5)).toBeLessThanOrEqual(0.03);
    expect(Number(result.set['constants.help'])).toBeLessThan(50);
    expect(result.wishes[0].interval[1]).toBeLessThanOrEqual(0.03);
  });

  test('a variant that only just misses is not called met', () => {
    const result = balance(inline(UNSOLVED), { ...options, vary: 'constants.help=36..38', seed: 1 });
    expect(result.met).toBe(false);
  });

  test('the same seed gives the same answer, with pauses or without', async () => {
    const once = { ...options, games: 4000, seed: 5 };
    expect(await balanceAsync(inline(UNSOLVED), once)).toEqual(balance(inline(UNSOLVED), once));
  });

  test('it can be stopped, and then confirms nothing', async () => {
    const controller = new AbortController();
    const onProgress = ({ games }) => games > 0 && controller.abort();
    const stoppable = { ...options, want: 'fair=40', seed: 1, signal: controller.signal, onProgress };
    expect(await balanceAsync(inline(UNSOLVED), stoppable)).toMatchObject({ interrupted: true, met: false });
  });

  test('intervals hold the true figures, and are as wide as the rules make them', () => {
    const examiner = new Examiner({ file: inline(UNSOLVED).file, options: { seed: 1 }, needsRounds: false });
    const wishes = parseWishes('fair,turns=1,rounds=1,minutes=1,draws=1');
    const truths = [1 / 6, 2, 4 / 3, 16 / 60, 0];
    const runs = Array.from({ length: 40 }, (_, run) => {
      const evidence = examiner.examine({
        set: [],
        limits: undefined,
        first: 2000 * run,
        games: 2000,
        turns: Infinity,
      });
      return wishes.map((wish) => verdictOf(wish, evidence).interval);
    });
    const misses = runs.filter((run) => run.some(([low, high], index) => truths[index] < low || truths[index] > high));
    expect(misses.length).toBeLessThanOrEqual(2);
    // The variance of the turns is (1 - p) / p² = 2.
    const width = runs.reduce((sum, [, [low, high]]) => sum + high - low, 0) / runs.length;
    expect(width / (6 * Math.sqrt(2 / 2000))).toBeCloseTo(1.05, 1);
  });
});

describe('a layout', () => {
  test('keeps its numbers and the promises of a random one', () => {
    const classic = bundled('classic');
    const result = balance(classic, { want: 'fair=2,turns=30', vary: 'layout', seed: 1 });
    const tuned = variantOf(classic, result);
    const board = planLayout(tuned, { players: 2 }).place(0);
    expect([result.met, board.snakes.size, board.ladders.size]).toEqual([true, 10, 9]);
    expect(brokenPromises(tuned, board)).toEqual([]);
    expect(result.layout).toMatchObject(board.toJSON());
    expect(Math.abs(solve(tuned).turns.mean - 30)).toBeLessThanOrEqual(1.5);
  });

  test('moves one snake where that is enough, and leaves special squares alone', () => {
    const file = {
      board: { rows: 6, columns: 6 },
      snakes: { 35: 2, 20: 9 },
      ladders: { 5: 15 },
      squares: { bog: { at: [8, 22], do: { skip: 1 } } },
    };
    const { mean } = solve(inline({ ...file, snakes: { 20: 9, 27: 23 } })).turns;
    const result = balance(inline(file), { want: `turns=${mean}`, vary: 'layout', seed: 1 });
    expect(result).toMatchObject({ met: true, layout: { moved: 1, squares: { bog: [8, 22] } } });
  });

  test('that is random becomes a fixed one', () => {
    const game = inline({ board: { rows: 5, columns: 5 }, random: { size: '5..6', snakes: 2, ladders: 2 } });
    const tuned = variantOf(game, balance(game, { want: 'turns=16', vary: 'layout', seed: 1 }));
    expect([tuned.layout, tuned.placement.snakes.size, tuned.placement.ladders.size]).toEqual(['fixed', 2, 2]);
    const sized = variantOf(game, balance(game, { want: 'turns=99', vary: 'size=5..6', seed: 1, games: 2000 }));
    expect([sized.layout, sized.board.last]).toEqual(['random', 36]);
  });
});

test.each([
  [{ want: 'round=9' }, 'there is no wish "round"; did you mean "rounds"?'],
  [{ want: 'turns' }, 'needs a number above 0'],
  [{ want: 'fair=0' }, 'needs points from even'],
  [{ want: 'draws=101' }, 'needs a percentage'],
  [{ want: 'fair,fair=2' }, 'made twice'],
  [{ want: undefined }, 'the wishes cannot be undefined'],
  [{ vary: [] }, 'vary takes 1 to 12 ranges'],
  [{ vary: 'dice' }, 'needs a path'],
  [{ vary: ['dice=d4', 'dice=d6'] }, 'names "dice" twice'],
  [{ vary: 'layout' }, 'it has no snakes or ladders'],
  [{ players: 1 }, 'needs two sides'],
])('%j is refused', (changes, message) => {
  const game = loadGame('{ name: Hop, board: { length: 9 } }');
  expect(() => balance(game, { want: 'fair', vary: 'dice=d4,d6', ...changes })).toThrow(message);
});
