// No rule of the format asks anybody but the mover, so these tests hand the `choose` of a game to another seat.

import { describe, expect, test, vi } from 'vitest';
import { answerUnaided, bot } from '../../src/analysis/bots/built-in-bots.js';
import { compile } from '../../src/engine/compile/compile.js';
import { Game } from '../../src/engine/game/game.js';
import { Random } from '../../src/base/random.js';
import { simulate } from '../../src/analysis/simulate/simulate.js';
import { exactChances } from '../../src/analysis/solve/chances.js';
import { solve } from '../../src/analysis/solve/solve.js';
import { tour } from '../../src/analysis/tour/tour.js';
import { Machine } from '../../src/engine/vm/machine.js';
import { emitPlayout, steppedPlayout } from '../../src/engine/vm/playout.js';
import { inline } from '../support/games.js';

vi.mock('../../src/engine/compile/choices.js', async (original) => {
  const real = await original();
  const { store } = await import('../../src/engine/ir/code.js');
  const { instructionsIn } = await import('../../src/engine/ir/instruction.js');
  const { binary, constant } = await import('../../src/engine/ir/value.js');
  const { seatAfter } = await import('../../src/engine/compile/seats.js');
  const lowerChoose = (lowering, effect, scope) => {
    const code = real.lowerChoose(lowering, effect, scope);
    const seat = {
      Rival: () => seatAfter(lowering, scope.actor, constant(1)),
      'By lot': () => binary('&', lowering.memory.roll, 1),
    }[lowering.definition.name]?.();
    if (!seat) return code;
    // A word that nothing else reads, so that whatever drops idle words must know that a question needs it.
    const decider = lowering.memory.slot(lowering.memory.seat);
    for (const each of instructionsIn(code)) if (each.op === 'ask') each.decider = decider;
    return [store(decider, seat), ...code];
  };
  return { ...real, lowerChoose };
});

// The mover wins on a die of four faces: with `hard` on a 4, with `easy` on anything but a 1.
const winsFrom = (face) => ({ do: ['roll', { if: `roll >= ${face}`, then: { move: 1 } }] });
const FILE = { board: { length: 1 }, dice: '1d4', turn: { choose: { hard: winsFrom(4), easy: winsFrom(2) } } };
const rival = inline({ ...FILE, name: 'Rival' });

/** Seat 1 wins at once, or both fail and all begins again. `first` and `second` are the chances of one turn. */
const firstSeatWins = (first, second) => first / (1 - (1 - first) * (1 - second));
const [HARD, EVEN, EASY] = [1 / 4, 1 / 2, 3 / 4];

describe('a game', () => {
  test('names the seat that decides, and the mover for the die', () => {
    const game = new Game(rival, { players: ['Ann', 'Bob'] });
    expect([game.mover.seat, game.question.seat, game.toJSON().waiting.seat]).toEqual([1, 2, 2]);
    expect(() => game.answer('soft')).toThrow('Bob is choosing');
    game.answer('hard');
    expect(game.question).toMatchObject({ kind: 'die', seat: 1 });
  });

  test("is undone to a person's choice in a bot's turn, and not to a bot's in a person's", () => {
    const game = new Game(rival, { players: [{ name: 'Bot', bot: 'first' }, { name: 'Bob' }] });
    for (const input of ['hard', '1', 'hard']) game.answer(input);
    game.undo();
    expect(game.inputs).toEqual([]);
  });

  test('is toured through both options to its end', () => {
    const board = new Game(rival).startingBoard;
    expect(tour(rival, { board, players: 2, seed: 1 }).complete).toBe(true);
  });
});

describe('bots', () => {
  test.each(['smart', 'perfect'])('%s makes it hard for a rival, and easy for itself', (kind) => {
    expect([rival, inline(FILE)].map((each) => bot(kind)(new Game(each, { seed: 1 })))).toEqual(['hard', 'easy']);
  });

  test('the bot of the deciding seat answers unaided', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = new Game(rival, { seed, players: [{ name: 'Ann' }, { name: 'Bot', bot: 'first' }] });
      answerUnaided(game);
      expect(game.inputs).toEqual(['hard']);
    }
  });
});

// Each seat's chance in a turn is set by the other seat's bot. Both `first` and `perfect` pick `hard`.
const SEATINGS = [
  [['first', 'random'], firstSeatWins(EVEN, HARD)],
  [['random', 'first'], firstSeatWins(HARD, EVEN)],
  [['perfect', 'random'], firstSeatWins(EVEN, HARD)],
  [['random', 'perfect'], firstSeatWins(HARD, EVEN)],
  [['perfect', 'perfect'], firstSeatWins(HARD, HARD)],
];

describe('the odds', () => {
  test.each(SEATINGS)('of %j are solved, by the general method whichever is asked for', (bots, wins) => {
    for (const method of [undefined, 'layered', 'general'])
      expect(solve(rival, { bots, method })).toMatchObject({
        method: 'general',
        wins: [expect.closeTo(wins, 9), expect.closeTo(1 - wins, 9)],
      });
  });

  test('of the same game with the mover deciding still take the quicker methods', () => {
    expect(solve(inline(FILE), { bots: ['first', 'random'] }).method).toBe('independent');
    expect(solve(inline(FILE), { method: 'layered' })).toMatchObject({
      method: 'layered',
      wins: [expect.closeTo(firstSeatWins(EASY, EASY), 9), expect.anything()],
    });
  });

  test('of three seats follow the bot of the next seat', () => {
    const wins = EVEN / (1 - (1 - EVEN) * (1 - EVEN) * (1 - HARD));
    expect(solve(rival, { bots: ['first', 'random', 'random'] }).wins[0]).toBeCloseTo(wins, 9);
  });

  test('keep apart positions that differ only in who decides', () => {
    const byLot = inline({ ...FILE, name: 'By lot', turn: ['roll', FILE.turn] });
    const [perfect, mixed] = [(EASY + HARD) / 2, (HARD + EVEN) / 2];
    expect(solve(byLot).wins[0]).toBeCloseTo(firstSeatWins(perfect, perfect), 9);
    const { turns } = simulate(byLot, { bots: ['first', 'random'], games: 4000, seed: 1 });
    expect(Math.abs(turns.mean - 1 / mixed)).toBeLessThan(0.15);
  });

  test('at the table are those of perfect play', () => {
    expect(exactChances(new Game(rival)).wins[0]).toBeCloseTo(firstSeatWins(HARD, HARD), 9);
  });

  test.each(SEATINGS)('of %j are simulated', (bots, wins) => {
    expect(Math.abs(simulate(rival, { bots, games: 4000, seed: 1 }).wins[0] - wins)).toBeLessThan(0.03);
  });

  test.each([
    ['emitted', emitPlayout],
    ['stepped', steppedPlayout],
  ])('of a playout that is %s follow the seat that takes the first option', (_, playoutOf) => {
    const board = new Game(rival).startingBoard;
    const program = compile(rival, board, 2);
    const state = program.start.slice();
    const playOut = playoutOf(new Machine(program, board), state, new Random(1), { firstSeats: 0b01, counts: false });
    let won = 0;
    for (let game = 0; game < 4000; game++) {
      state.set(program.start);
      playOut(1000);
      won += Number(state[program.memory.outcome.at] === 1);
    }
    expect(Math.abs(won / 4000 - firstSeatWins(EVEN, HARD))).toBeLessThan(0.03);
  });

  test("a bot of the caller's own is asked its own seat's questions, and blamed for its answers", () => {
    const bots = ['random', () => 'soft'];
    expect(() => simulate(rival, { bots, games: 1, seed: 1 })).toThrow('the bot of seat 2 gave');
  });

  test('a habit is that of the bot that decided', () => {
    const { habits } = simulate(rival, { bots: ['first', 'random'], rotate: true, games: 200, seed: 1 }).rotation;
    const taken = habits.map(({ bot, id, offered, taken }) => [bot, id, taken / offered]);
    expect(taken).toEqual([
      ['first', 'easy', 0],
      ['first', 'hard', 1],
    ]);
  });
});
