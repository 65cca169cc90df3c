import { expect, test } from 'vitest';
import { simulate } from '../../src/simulate/simulate.js';
import { bundledGames } from '../../src/node/game-files.js';
import { compile } from '../../src/compile/compile.js';
import { playoutSource } from '../../src/vm/emit/playout.js';
import { emitRunner, runnerSource } from '../../src/vm/emit/runner.js';
import { Machine } from '../../src/vm/machine.js';
import { emitPlayout } from '../../src/vm/playout.js';
import { planLayout } from '../../src/game/plan.js';
import { Random } from '../../src/base/random.js';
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

test.each([
  [true, { 2: 1, 5: 1 }, { 9: 1 }, [2, 3, 5, 9]],
  [false, { 2: 1, 5: 0 }, { 9: 0 }, [2]],
])(
  'with chain %s, a shortcut over plain jumps still counts each landing and jump',
  (chain, ladders, snakes, landed) => {
    const file = {
      board: { length: 12 },
      dice: [2],
      ladders: { 2: 5, 5: 9 },
      snakes: { 9: 3 },
      rules: { chain },
      win: { rounds: 1, highest: 'position' },
    };
    const { usage } = simulate(inline(file), { games: 5, players: 1, seed: 1 });
    expect(usage).toMatchObject({
      ladders,
      snakes,
      squares: Array.from({ length: 13 }, (_, square) => Number(landed.includes(square))),
    });
  },
);

test('a shortcut does not pass the limit on landings', () => {
  const stairs = (steps) => {
    const ladders = Object.fromEntries(Array.from({ length: steps }, (_, index) => [index + 1, index + 2]));
    return simulate(inline({ board: { length: steps + 1 }, dice: [1], ladders }), { games: 1, seed: 1 });
  };
  expect(stairs(999).wins).toEqual([1, 0]);
  expect(() => stairs(1000)).toThrow('after 1,000 landings');
});
