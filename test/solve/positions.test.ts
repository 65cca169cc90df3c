import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Positions } from '../../src/solve/graph/positions.js';
import { solve } from '../../src/solve/solve.js';
import { compile } from '../../src/compile/compile.js';
import { Machine } from '../../src/vm/machine.js';
import { planLayout } from '../../src/game/plan.js';
import { Random } from '../../src/base/random.js';
import { inline } from '../support/games.js';
import { generatedGames } from '../support/generated-games.js';
import { unlessUnsolvable } from './solvable.js';

const numRuns = Number(process.env.SOLVE_RUNS ?? 100);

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
  fc.assert(fc.property(generatedGames(), property), { seed: 7, numRuns });
  expect(compared).toBeGreaterThan(0.8 * numRuns);
});

test('a question at the end of thousands of actions is reached', () => {
  const depth = 3000;
  const chain = Array.from({ length: depth }, (_, step) => [`a${step}`, { run: `a${step + 1}` }]);
  const actions = Object.fromEntries([...chain, [`a${depth}`, { choose: { idle: {}, go: { do: { move: 1 } } } }]]);
  expect(solve(inline({ board: { length: 3 }, actions, turn: { run: 'a0' } })).turns.mean).toBe(5);
});
