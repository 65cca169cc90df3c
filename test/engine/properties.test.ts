import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../src/engine/compile/compile.js';
import { settleShortcuts } from '../../src/engine/compile/shortcut.js';
import { emitRunner } from '../../src/engine/vm/emit/runner.js';
import { Game } from '../../src/engine/game/game.js';
import { EndlessTurnError } from '../../src/base/errors.js';
import { Machine } from '../../src/engine/vm/machine.js';
import { interpreter } from '../../src/engine/vm/interpret.js';
import { emitPlayout, steppedPlayout } from '../../src/engine/vm/playout.js';
import { planLayout } from '../../src/engine/game/plan.js';
import { Random } from '../../src/base/random.js';
import { solo } from '../support/games.js';
import { generatedGames } from '../support/generated-games.js';
import { runsOf } from '../support/share.js';

const TURNS = 150;
const holds = (check, runs = 150) =>
  fc.assert(
    fc.property(
      fc.oneof(
        ...[{}, { wide: true }, { wide: true, together: true }, { wide: true, moving: true }].map(generatedGames),
      ),
      check,
    ),
    {
      seed: 20261225,
      numRuns: runsOf(runs, 10),
      endOnFailure: true,
    },
  );

/** Runs this, and gives the message if it met an endless turn, which a generated game may well have. */
function endlessIn(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof EndlessTurnError) return error.message;
    throw error;
  }
}

function playedByChance({ definition, players, seed }, afterEach = () => {}) {
  const game = new Game(definition, { players, seed });
  endlessIn(() => {
    while (game.question && game.inputs.length < TURNS) {
      game.answerByChance();
      afterEach(game);
    }
  });
  return game;
}

function compiled({ definition, players }) {
  const board = planLayout(definition, { players }).place(0);
  return { board, program: compile(definition, board, players) };
}

test('values keep their bounds after every input', () => {
  holds((generated) => {
    const { stats, shared, board } = generated.definition;
    const outside = (declared, values) =>
      [...values].filter(([id, value]) => value < declared.get(id).min || value > declared.get(id).max);
    playedByChance(generated, (game) => {
      const strays = game.players.filter(
        ({ position, skips, stats: values }) =>
          position < board.start ||
          position > board.last ||
          skips > 1000 ||
          skips < 0 ||
          outside(stats, values).length > 0,
      );
      expect([...strays, ...outside(shared, game.shared)]).toEqual([]);
    });
  });
});

test('the same inputs give the same game, whatever the seed', () => {
  holds((generated) => {
    const game = playedByChance(generated);
    const again = new Game(generated.definition, { players: generated.players, seed: generated.seed + 1 });
    for (const input of game.inputs) again.answer(input);
    expect({ ...again.toJSON(), seed: game.seed }).toEqual(game.toJSON());
    expect(again.events).toEqual(game.events);
  });
});

test('a game that is rewound goes on with the same dice', () => {
  holds((generated) => {
    const game = playedByChance(generated);
    const whole = game.toJSON();
    game.rewind(generated.seed % (whole.inputs.length + 1));
    while (game.inputs.length < whole.inputs.length) game.answerByChance();
    expect(game.toJSON()).toEqual(whole);
  }, 50);
});

test('a copied state goes on as the original does, and between turns it needs nothing of the last one', () => {
  holds((generated) => {
    const { board, program } = compiled(generated);
    const { resumeAt, outcome } = program.memory;
    const scratch = new Set(program.memory.wordsOf('turn'));
    const lasting = (state) => state.filter((_, at) => !scratch.has(at)).join();
    const interpret = interpreter(program);
    const machine = new Machine(program, board);
    const random = new Random(generated.seed);
    const state = program.start.slice();
    endlessIn(() => {
      for (let step = 0; step < TURNS && state[outcome.at] === 0; step++) {
        const ask = machine.pending(state);
        const copy = state.slice();
        if (!ask) for (const at of scratch) copy[at] = at === resumeAt.at ? 0 : -77;
        const index = ask && machine.draw(state, ask, random);
        const next = ask ? machine.answer(state, ask, index) : machine.run(state);
        // The machine would wipe the copy's scratch.
        expect(ask ? new Machine(program, board).answer(copy, ask, index) : interpret(copy, machine)).toBe(next);
        expect(lasting(copy)).toBe(lasting(state));
      }
    });
  }, 80);
});

test('emitted code plays as the interpreter does: the same state, tally, generator and errors', () => {
  const emitted = { runner: 0, playout: 0 };
  holds((generated) => {
    const { board, program } = compiled(generated);
    const style = { firstSeats: generated.seed % 4, counts: true };
    const outcomeOf = (runner, makePlayout) => {
      const machine = new Machine(program, board, runner);
      const state = program.start.slice();
      const random = new Random(generated.seed);
      const playOut = makePlayout(machine, state, random, style);
      if (!playOut) return undefined;
      const error = endlessIn(() => [TURNS / 3, TURNS].forEach(playOut));
      settleShortcuts(program, machine.table, machine.tally);
      const { round, turns } = program.memory;
      const position = [...program.memory.wordsOf('game'), round.at, turns.at].map((at) => state[at]);
      return error ?? { position, tally: machine.tally.join(), random: random.words.join() };
    };
    const interpreted = outcomeOf(undefined, steppedPlayout);
    const runner = emitRunner(program);
    const results = { runner: runner && outcomeOf(runner, steppedPlayout), playout: outcomeOf(undefined, emitPlayout) };
    for (const [form, result] of Object.entries(results).filter(([, result]) => result)) {
      emitted[form]++;
      expect(result).toEqual(interpreted);
    }
  }, 600);
  expect(Math.min(emitted.runner, emitted.playout)).toBe(runsOf(600, 10));
});

test('is() tells apart more kinds than a word has bits', () => {
  const ids = Array.from({ length: 70 }, (_, index) => `k${index + 1}`);
  const game = solo({
    board: { length: 71 },
    dice: [1],
    stats: { found: 0 },
    squares: Object.fromEntries(ids.map((id, index) => [id, { at: index + 1 }])),
    on: {
      land: [
        { set: { found: 0 } },
        ...ids.map((id, index) => ({ if: `is(${id})`, then: { add: { found: index + 1 } } })),
      ],
    },
  });
  for (let square = 1; square <= 70; square++) {
    game.answer(1);
    expect(game.players[0].stats.get('found')).toBe(square);
  }
});
