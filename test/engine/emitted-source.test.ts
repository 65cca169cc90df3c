import { expect, test, vi } from 'vitest';
import { simulate } from '../../src/analysis/simulate/simulate.js';
import { bundledGames } from '../../src/node/game-files.js';
import { compile } from '../../src/engine/compile/compile.js';
import { settleShortcuts } from '../../src/engine/compile/shortcut.js';
import { solve } from '../../src/analysis/solve/solve.js';
import { playoutSource } from '../../src/engine/vm/emit/playout.js';
import { emitRunner, runnerSource } from '../../src/engine/vm/emit/runner.js';
import { Machine } from '../../src/engine/vm/machine.js';
import { emitPlayout, steppedPlayout } from '../../src/engine/vm/playout.js';
import { planLayout } from '../../src/engine/game/plan.js';
import { Random } from '../../src/base/random.js';
import { bundled, inline } from '../support/games.js';
import { slowTest } from '../support/share.js';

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

test.each(bundledGames().map(({ name }) => name))('%s is emitted', (name) => {
  const machine = machineOf(bundled(name));
  expect(emitRunner(machine.program)).toBeTypeOf('function');
  expect(emitPlayout(machine, machine.program.start.slice(), new Random(1), STYLE)).toBeTypeOf('function');
});

/** The state, tally and generator after a game, played by the interpreter, the emitted runner and the emitted playout. */
function playedThreeWays(definition, prepare = (random) => random) {
  const { program, table } = machineOf(definition);
  const runner = emitRunner(program);
  expect(runner).toBeTypeOf('function');
  return [[steppedPlayout], [steppedPlayout, runner], [emitPlayout]].map(([playout, runner]) => {
    const [machine, state, random] = [new Machine(program, table, runner), program.start.slice(), new Random(5)];
    prepare(random);
    playout(machine, state, random, STYLE)(300);
    settleShortcuts(program, table, machine.tally);
    return [program.memory.wordsOf('game').map((at) => state[at]), machine.tally.join(), random.words.join()];
  });
}

const numbered = (count, prefix, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index}`, make(index)]));
const busy = (index) => [
  { add: { gold: `position % ${index + 2} - 1` } },
  {
    if: `gold % 7 == ${index % 7}`,
    then: { move: (index % 5) - 2 },
    else: { choose: { on: { do: { move: 1 } }, off: {} } },
  },
];
const LARGE = { board: { length: 200 }, stats: { gold: 0 }, rules: { overshoot: 'finish' } };

slowTest.each([
  [
    'hundreds of cards',
    {
      ...LARGE,
      decks: { fate: { cards: numbered(300, 'card', (index) => ({ do: busy(index) })) } },
      squares: { draw: { at: [3, 5, 8, 13, 21, 34, 55, 89, 144], do: { draw: 'fate' } } },
      turn: ['roll', { draw: 'fate' }, { move: 'roll' }],
    },
  ],
  [
    'hundreds of kinds of square, whose moves chain',
    {
      ...LARGE,
      squares: numbered(150, 'kind', (index) => ({ at: index + 1, do: busy(index % 5 === 0 ? 3 : index | 3) })),
      rules: { chain: true, overshoot: 'finish' },
    },
  ],
  [
    'actions that would double in size at each level',
    {
      ...LARGE,
      actions: {
        ...numbered(30, 'a', (index) => ({
          if: 'roll > 3',
          then: { run: `a${index + 1}` },
          else: { run: `a${index + 1}` },
        })),
        a30: busy(4),
      },
      turn: ['roll', { run: 'a0' }],
    },
  ],
])('a program with %s is emitted as several functions, and plays as the interpreter does', (_, file) => {
  const functions = playoutSource(machineOf(inline(file)).program, STYLE, []).split('const routine');
  expect(functions.length).toBeGreaterThan(3);
  expect(Math.max(...functions.map((source) => source.length))).toBeLessThan(50_000);
  const [interpreted, ...emitted] = playedThreeWays(inline(file));
  expect(emitted).toEqual([interpreted, interpreted]);
});

/** Undoes one step of xoshiro128**. */
function stepBack(words) {
  const [a, b, c, d] = words;
  const [unrotated, mixed] = [(d >>> 11) | (d << 21), b ^ c];
  const before = mixed ^ (mixed << 9) ^ (mixed << 18) ^ (mixed << 27);
  words.set([a ^ unrotated, before, b ^ before ^ a ^ unrotated, unrotated ^ before]);
}

test.each([
  ['a die', { dice: 'd6' }],
  ['two dice', { dice: '2d6' }],
  ['a die after a count', { stats: { turns: 0 }, turn: [{ add: { turns: 1 } }, 'roll', { move: 'roll' }] }],
  [
    'a deck that runs empty',
    { decks: { pile: { cards: numbered(6, 'card', (index) => ({ do: { move: index } })) } }, turn: { draw: 'pile' } },
  ],
])('for %s, emitted code draws again where a word would bias it', (_, file) => {
  // With b = 0, xoshiro128** gives the word 0, which is one of the four in 2^24 that six faces leave over.
  for (const drawsBefore of [0, 1, 2, 3]) {
    const [interpreted, ...emitted] = playedThreeWays(inline({ board: { length: 30 }, ...file }), ({ words }) => {
      words[1] = 0;
      for (let draw = 0; draw < drawsBefore; draw++) stepBack(words);
      const ahead = new Random(0);
      ahead.words.set(words);
      expect(Array.from({ length: drawsBefore + 1 }, () => ahead.word()).at(-1)).toBe(0);
    });
    expect(emitted).toEqual([interpreted, interpreted]);
  }
});

test('where code may not be generated, the interpreter gives the same figures, and the result says so', () => {
  const results = () => [
    simulate(bundled('classic'), { games: 20, seed: 1 }),
    solve(bundled('classic'), { players: 1 }),
  ];
  const emitted = results();
  vi.stubGlobal('Function', function () {
    throw new EvalError('Refused by the content security policy.');
  });
  const interpreted = results();
  vi.unstubAllGlobals();
  expect(emitted.map((result) => 'interpreted' in result)).toEqual([false, false]);
  expect(interpreted).toEqual(emitted.map((result) => ({ ...result, interpreted: true })));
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
