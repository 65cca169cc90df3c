import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/base/random.js';
import { compile } from '../../../src/engine/compile/compile.js';
import { Game } from '../../../src/engine/game/game.js';
import { loadGameFile } from '../../../src/node.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { valuesWithin } from '../../../src/terminal/draw/cell.js';
import { tour } from '../../../src/analysis/tour/tour.js';
import { playoutSource } from '../../../src/engine/vm/emit/playout.js';
import { Machine } from '../../../src/engine/vm/machine.js';
import { emitPlayout, steppedPlayout } from '../../../src/engine/vm/playout.js';
import { inline } from '../../support/games.js';
import { expectFigures } from './agreement.js';
import { slowTest } from '../../support/share.js';

describe('a rule of thousands of parts', () => {
  const definition = loadGameFile('test/fixtures/games/slow-must.yaml');
  const board = new Game(definition).startingBoard;
  const program = compile(definition, board, 2);
  const style = { firstSeats: 0, counts: false };

  test('is written in pieces that V8 will optimise', () => {
    const lines = playoutSource(program, style, []).split('\n');
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(10_000);
  });

  slowTest('plays as the interpreter does', () => {
    const [emitted, stepped] = [emitPlayout, steppedPlayout].map((playout) => {
      const state = program.start.slice();
      playout(new Machine(program, board), state, new Random(1), style)(40);
      return program.memory.wordsOf('game').map((at) => state[at]);
    });
    expect(emitted).toEqual(stepped);
    expect(emitted).not.toEqual([...program.start.subarray(0, emitted.length)]);
  });
});

describe('many square stats', () => {
  const each = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`v${index}`, 1]));
  const race = { board: { length: 60 }, dice: 'd20', rules: { overshoot: 'finish' } };
  const marked = { ...race, squareStats: each(50), on: { land: { add: each(50) } } };

  test('that only show change no figure, and leave the players apart', () => {
    const { wins, turns } = solve(inline(race));
    expectFigures(solve(inline(marked)), { method: 'independent', wins, turns });
    const [plain, withStats] = [race, marked].map((file) => simulate(inline(file), { games: 50, seed: 1 }).turns);
    expect(withStats).toEqual(plain);
  });

  test('keep the one that a rule reads', () => {
    // The second player lands where the first has, and finds a 3.
    const definition = inline({ ...marked, dice: 'd1', win: { goal: 'v7 == 3 and seat == 2' } });
    expectFigures(solve(definition), { wins: [0, 1], turns: { mean: 2 } });
  });

  test('that the rules read are too many to tour', () => {
    const goal = `${Object.keys(each(11)).join(' + ')} > 30`;
    const file = { board: { length: 10_000 }, squareStats: each(11), on: { land: { add: each(11) } }, win: { goal } };
    const { definition, startingBoard: board } = new Game(inline(file));
    expect(() => tour(definition, { board, players: 2, seed: 1 })).toThrow(/too large to tour.*100,000 values/);
  });

  test('are looked at only as far as a cell has room', () => {
    const unseen = new Proxy({}, { get: () => expect.unreachable() });
    const values = [...['a', 'b', 'c'].map((sign) => ({ sign, label: `${sign}pple`, value: 10 })), unseen];
    expect(valuesWithin(values, 8)).toBe('a10 b10');
  });
});
