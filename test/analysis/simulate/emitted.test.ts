import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Random, writeSeeds } from '../../../src/base/random.js';
import { compile } from '../../../src/engine/compile/compile.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { Game } from '../../../src/engine/game/game.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { firstGameSeed, runOf } from '../../../src/analysis/simulate/run.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { Machine } from '../../../src/engine/vm/machine.js';
import { emitPlayout, steppedPlayout } from '../../../src/engine/vm/playout.js';
import { bundled, inline } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { runsOf, shareOf } from '../../support/share.js';

afterEach(() => vi.unstubAllGlobals());

function emittedAndInterpreted(definition, options) {
  const attempt = () => {
    try {
      const { interpreted = false, ...result } = simulate(definition, options);
      return { interpreted, result };
    } catch (error) {
      return { result: String(error) };
    }
  };
  const emitted = attempt();
  vi.stubGlobal('Function', function () {
    throw new EvalError('Refused.');
  });
  const interpreted = attempt();
  vi.unstubAllGlobals();
  expect(emitted.result).toEqual(interpreted.result);
  return [emitted.interpreted, interpreted.interpreted];
}

test.each(shareOf(bundledGames().map(({ name }) => name)))(
  '%s is simulated as emitted code, as the interpreter would',
  (name) => {
    expect(emittedAndInterpreted(bundled(name), { games: 4, seed: 3 })).toEqual([false, true]);
  },
);

test.each([{}, { moving: true }])('so are generated games, with %o', (sort) => {
  let played = 0;
  const check = ({ definition: { file }, players, seed }) => {
    const short = inline({
      ...file,
      win: { ...file.win, rounds: 8, ...(!file.win.lowest && { highest: file.win.highest ?? 'position' }) },
    });
    played += Number(emittedAndInterpreted(short, { games: 4, players, seed })[1] === true);
  };
  fc.assert(fc.property(generatedGames({ wide: true, ...sort }), check), {
    seed: 1,
    numRuns: runsOf(40),
    endOnFailure: true,
  });
  expect(played).toBeGreaterThan(runsOf(25));
});

const deckOf = (cards, reshuffle) =>
  inline({
    board: { length: 900 },
    rules: { overshoot: 'finish' },
    decks: {
      pile: {
        reshuffle,
        cards: Object.fromEntries(
          Array.from({ length: cards }, (_, index) => [
            `c${index}`,
            { count: 1 + (index % 4), do: { move: index % 5 } },
          ]),
        ),
      },
    },
    turn: { draw: 'pile' },
  });

test.each([
  [17, 'empty'],
  [32, 'always'],
  [70, 'empty'],
])('a deck of %i cards, reshuffled when %s, deals alike to a playout that stops and goes on', (cards, reshuffle) => {
  const definition = deckOf(cards, reshuffle);
  const board = planLayout(definition, { players: 2 }).place(0);
  const program = compile(definition, board, 2);
  const [stepped, emitted] = [steppedPlayout, emitPlayout].map((playout) => {
    const [machine, state] = [new Machine(program, board), program.start.slice()];
    [7, 30, 200, 400].forEach(playout(machine, state, new Random(1), { firstSeats: 0, counts: true }));
    return program.memory.wordsOf('game').map((at) => state[at]);
  });
  expect(emitted).toEqual(stepped);
});

test('on random boards, the landings counted are those of the same games at the table', () => {
  const [definition, options] = [bundled('diagonal'), { games: 30, seed: 2 }];
  const { usage } = simulate(definition, options);
  const landings = usage.squares.map(() => 0);
  for (let index = 0; index < options.games; index++) {
    const game = new Game(definition, { seed: firstGameSeed(runOf(definition, options)) + index });
    while (game.question) game.answerByChance();
    for (const event of game.events) if (event.type === 'landed') landings[event.square]++;
  }
  expect(usage.squares).toEqual(landings.map((count) => count / options.games));
});

test('seeds that are written in one go are those written one by one, also across 2^32', () => {
  const words = new Int32Array(16);
  writeSeeds(words, 3 * 2 ** 32 - 2, 4);
  expect([...words]).toEqual([-2, -1, 0, 1].flatMap((step) => [...new Random(3 * 2 ** 32 + step).words]));
});
