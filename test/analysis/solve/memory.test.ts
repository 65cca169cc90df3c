// Programs are extended by hand here, with rows that no file can ask for.

import { expect, test } from 'vitest';
import { compile } from '../../../src/engine/compile/compile.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { block, store, when } from '../../../src/engine/ir/code.js';
import { independenceOf } from '../../../src/engine/ir/independence.js';
import { cell } from '../../../src/engine/ir/memory.js';
import { binary, constant, equal, less, minus, plus, sum } from '../../../src/engine/ir/value.js';
import { Effort } from '../../../src/analysis/solve/effort.js';
import { solveInGeneral } from '../../../src/analysis/solve/general.js';
import { Positions } from '../../../src/analysis/solve/graph/positions.js';
import { Machine } from '../../../src/engine/vm/machine.js';
import { inline } from '../../support/games.js';

/** A race to square 1 in which the turn is what `write` gives. */
function machineWith(write, players = 1) {
  const definition = inline({ board: { length: 1 }, dice: [1] });
  const board = planLayout(definition, { players }).place(0);
  const program = compile(definition, board, players);
  const { memory } = program;
  program.play.body = write(memory, store(cell(memory.position, memory.seat), 1));
  return new Machine({ ...program, start: Int32Array.from(memory.words, ({ start }) => start) }, board);
}

const row = (memory, lifetime, ...dimensions) =>
  memory.row({ name: 'new', lifetime, low: 0, high: 9, dimensions: dimensions.map(([of, size]) => ({ of, size })) });

function die(memory, sides) {
  const [into, weights] = [memory.slot({ low: 0, high: sides - 1 }), Array(sides).fill(constant(1))];
  return { op: 'ask', kind: 'die', into, weights, total: constant(sides) };
}

function loop(memory, times, body) {
  const index = memory.slot({ low: 0, high: times });
  const again = (restart) => [store(index, plus(index, 1)), ...when(less(index, times), [restart])];
  return [store(index, 0), block((_, restart) => [...body(index), ...again(restart)])];
}

const solved = (machine, bots = ['random']) => solveInGeneral(machine, bots, new Effort('Test', {}));

test('with a new row that lasts, collecting four coupons takes 4 × (1 + 1/2 + 1/3 + 1/4) turns', () => {
  const machine = machineWith((memory, finish) => {
    const [seen, ask] = [row(memory, 'game', ['square', 4]), die(memory, 4)];
    const collected = sum([0, 1, 2, 3].map((index) => cell(seen, index)));
    return [ask, store(cell(seen, ask.into), 1), ...when(equal(collected, 4), [finish])];
  });
  expect(solved(machine).mean).toBeCloseTo(25 / 3, 10);
});

test('with a new row for each seat and piece, the first to see both sides of a coin is the starter two times in three', () => {
  // Each needs one throw, and then a wait that ends with chance 1/2: the first wins 1/2 + 1/8 + 1/32 + …
  const machine = machineWith((memory, finish) => {
    const [seen, ask] = [row(memory, 'game', ['seat', 2], ['piece', 2]), die(memory, 2)];
    const side = (index) => cell(seen, plus(binary('*', memory.seat, 2), index));
    return [ask, store(side(ask.into), 1), ...when(equal(plus(side(0), side(1)), 2), [finish])];
  }, 2);
  expect(solved(machine, ['random', 'random']).wins[0]).toBeCloseTo(2 / 3, 10);
});

test('a scratch row that a loop has filled is carried over a question', () => {
  // The entries are 0 to 2 plus the first die, so one pair of throws in 900 finds a 0.
  const machine = machineWith((memory, finish) => {
    const [ways, first, second] = [row(memory, 'turn', ['entry', 3]), die(memory, 300), die(memory, 3)];
    const fill = loop(memory, 3, (index) => [store(cell(ways, index), binary('min', plus(index, first.into), 9))]);
    return [first, ...fill, die(memory, 300), second, ...when(equal(cell(ways, second.into), 0), [finish])];
  });
  const effort = new Effort('Test', { maxWork: 1e6 });
  expect(solveInGeneral(machine, ['random'], effort).mean).toBeCloseTo(900, 6);
});

/** How many positions there are at the question after a first that fills a scratch row, when `filled` of its 3 entries are then written anew. */
function positionsBetweenFills(filled) {
  const machine = machineWith((memory, finish) => {
    const [ways, first, second] = [row(memory, 'turn', ['entry', 3]), die(memory, 5), die(memory, 3)];
    const fill = (times, value) => loop(memory, times, (index) => [store(cell(ways, index), value)]);
    return [
      first,
      ...fill(3, first.into),
      second,
      ...fill(filled, second.into),
      ...when(cell(ways, second.into), [finish]),
    ];
  });
  const positions = new Positions(machine.program);
  for (let answer = 0; answer < 5; answer++) {
    const state = machine.program.start.slice();
    machine.answer(state, machine.run(state), answer);
    positions.add(state);
  }
  return positions.count;
}

test('a scratch row tells positions apart only while some entry may be read before it is written', () => {
  expect([positionsBetweenFills(3), positionsBetweenFills(2)]).toEqual([1, 5]);
});

test('what an earlier turn left in a scratch row is no part of a position', () => {
  const machine = machineWith((memory, finish) => {
    const [ways, ask] = [row(memory, 'turn', ['entry', 3]), die(memory, 3)];
    return [ask, store(cell(ways, ask.into), plus(ask.into, 1)), ...when(equal(cell(ways, ask.into), 9), [finish])];
  });
  const [positions, state] = [new Positions(machine.program), machine.program.start.slice()];
  for (const answer of [0, 1, 2]) {
    const ask = machine.run(state);
    expect(positions.add(state)).toBe(0);
    machine.answer(state, ask, answer);
  }
});

const own = ({ seat }, pieces, piece) => cell(pieces, plus(binary('*', seat, 2), piece));

test.each([
  ['a piece of the mover', true, (memory, pieces) => ({ play: [store(own(memory, pieces, 1), 1)] })],
  ['a piece past the mover’s own', false, (memory, pieces) => ({ play: [store(own(memory, pieces, 2), 1)] })],
  ['a look at another’s piece', false, (memory, pieces) => ({ again: cell(pieces, minus(3, memory.seat)) })],
  [
    'a value on a square',
    false,
    (memory) => ({ play: [store(cell(row(memory, 'game', ['square', 2]), memory.seat), 1)] }),
  ],
  ['a piece moved between turns', false, (memory, pieces) => ({ frame: [store(own(memory, pieces, 1), 1)] })],
  ['a question between turns', false, (memory) => ({ frame: [die(memory, 2)] })],
])('with %s, that players are apart is %s', (_, isApart, write) => {
  const { memory } = machineWith(() => [], 2).program;
  const none = { play: [], frame: [], again: constant(0), tests: [], uponTests: [] };
  const { apart } = independenceOf(memory, {
    ...none,
    ...write(memory, row(memory, 'game', ['seat', 2], ['piece', 2])),
  });
  expect(apart !== undefined).toBe(isApart);
});
