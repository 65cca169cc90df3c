import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Positions } from '../../../src/analysis/solve/graph/positions.js';
import { hasOver } from '../../../src/analysis/solve/graph/sample.js';
import { Walker } from '../../../src/analysis/solve/graph/walker.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { compile } from '../../../src/engine/compile/compile.js';
import { emitRunner } from '../../../src/engine/vm/emit/runner.js';
import { Machine } from '../../../src/engine/vm/machine.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { Random } from '../../../src/base/random.js';
import { inline } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { unlessUnsolvable } from './solvable.js';
import { runsOf } from '../../support/share.js';

const numRuns = Number(process.env.SOLVE_RUNS ?? runsOf(100));

function machineFor({ definition, players }) {
  const board = planLayout(definition, { players }).place(0);
  return new Machine(compile(definition, board, players), board);
}

test('a game that is packed and restored at every question goes just as it would have', () => {
  let compared = 0;
  const property = (game) =>
    unlessUnsolvable(() => {
      const [plain, packed] = [machineFor(game), machineFor(game)];
      const { start, memory } = plain.program;
      const positions = new Positions(packed.program);
      const [state, copy] = [start.slice(), start.slice()];
      const random = new Random(game.seed);
      for (
        let asked = 0, ask = plain.nextQuestion(state);
        ask && asked < 100;
        asked++, ask = plain.nextQuestion(state)
      ) {
        const twin = packed.nextQuestion(copy);
        const position = positions.add(copy);
        expect(positions.find(state)).toBe(position);
        positions.restore(position, copy);
        const answer = plain.draw(state, ask, random);
        plain.answer(state, ask, answer);
        packed.answer(copy, twin, answer);
      }
      packed.nextQuestion(copy);
      expect(copy[memory.outcome.at]).toBe(state[memory.outcome.at]);
      expect(packed.tally).toEqual(plain.tally);
      compared++;
    });
  fc.assert(fc.property(fc.oneof(generatedGames(), generatedGames({ together: true })), property), {
    seed: 7,
    numRuns,
  });
  expect(compared).toBeGreaterThan(0.8 * numRuns);
});

test('a question at the end of thousands of actions is reached', () => {
  const depth = 3000;
  const chain = Array.from({ length: depth }, (_, step) => [`a${step}`, { run: `a${step + 1}` }]);
  const actions = Object.fromEntries([...chain, [`a${depth}`, { choose: { idle: {}, go: { do: { move: 1 } } } }]]);
  expect(solve(inline({ board: { length: 3 }, actions, turn: { run: 'a0' } })).turns.mean).toBe(5);
});

describe('a sample of games', () => {
  const throwCode = (dice) => [
    { set: { code: 0 } },
    ...Array.from({ length: dice }, () => ['roll', { set: { code: '6 * code + roll' } }]).flat(),
  ];
  const walkerFor = (file, chooser = 'open') => {
    const { program, table } = machineFor({ definition: inline(file), players: 1 });
    return new Walker(new Machine(program, table, emitRunner(program)), [chooser]);
  };
  // The code is read before it is thrown anew, so that it tells positions apart.
  const anew = {
    stats: { code: 0, done: 0 },
    turn: [{ if: 'code < 0', then: { set: { done: 1 } } }, ...throwCode(7)],
    win: { goal: 'done == 1' },
  };
  const once = {
    stats: { code: 0, age: 0 },
    turn: [{ if: 'age == 0', then: throwCode(5) }, { add: { age: 1 } }],
    win: { goal: 'age == 90 and code > 0' },
  };

  test.each([
    ['seven dice are thrown anew each turn', anew, 6 ** 7 + 1],
    ['five dice are thrown once, and two games that meet never part', once, 6 ** 5 * 89 + 1],
  ])('shows a tenth of the positions and never more than all, where %s', (_, file, positions) => {
    expect([hasOver(positions / 10, walkerFor(file)), hasOver(positions, walkerFor(file))]).toEqual([true, false]);
  });

  test('leaves out what a first bot never chooses', () => {
    const file = { ...anew, turn: { choose: { rest: {}, throw: { do: anew.turn } } } };
    expect([hasOver(10, walkerFor(file)), hasOver(10, walkerFor(file, 'first'))]).toEqual([true, false]);
  });
});
