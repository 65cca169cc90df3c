import { expect, test } from 'vitest';
import { simulate } from '../../src/analysis/simulate/simulate.js';
import { bundledGames } from '../../src/cli/game-files.js';
import { compile } from '../../src/compile/compile.js';
import { playoutSource } from '../../src/engine/emit/playout.js';
import { emitRunner, runnerSource } from '../../src/engine/emit/runner.js';
import { Machine } from '../../src/engine/machine.js';
import { emitPlayout } from '../../src/engine/playout.js';
import { planLayout } from '../../src/layout/plan.js';
import { Random } from '../../src/random.js';
import { bundled, inline } from '../support/games.js';

const STYLE = { firstSeats: 0, counts: true };

function machineOf(definition) {
  const board = planLayout(definition, { players: 2 }).place(1);
  return new Machine(compile(definition, board, 2), board);
}

function sourcesWith(id, text) {
  const things = { [id]: { at: 2, label: text, text, do: { add: { [id]: 1 }, say: text } } };
  const { program } = machineOf(
    inline({
      name: text,
      board: { length: 9 },
      stats: { [id]: 0 },
      squares: things,
      turn: { choose: { [id]: { label: text, do: { move: 2 } }, other: { do: 'roll' } } },
    }),
  );
  return [runnerSource(program), playoutSource(program, STYLE, [])];
}

test('no word of a file reaches the source', () => {
  expect(sourcesWith('process', '"; throw 1; //`')).toEqual(sourcesWith('plain', 'Plain'));
});

test.each(bundledGames().map(({ name }) => name))('%s is small enough to emit', (name) => {
  const machine = machineOf(bundled(name));
  expect(emitRunner(machine.program)).toBeTypeOf('function');
  expect(emitPlayout(machine, machine.program.start.slice(), new Random(1), STYLE)).toBeTypeOf('function');
});

test('a program too large to gain is interpreted', () => {
  const kinds = Array.from({ length: 3000 }, (_, index) => [`kind${index}`, { at: 1, points: 1 }]);
  const definition = inline({ board: { length: 1 }, dice: [1], squares: Object.fromEntries(kinds) });
  expect(emitRunner(machineOf(definition).program)).toBeUndefined();
  expect(simulate(definition, { games: 5, seed: 1 }).stats.score[0].mean).toBe(3000);
});
