// Playouts keep pieces as sets of steps, find ways at once, remember walks and reuse a search. Each applies only to some
// rules, which the generated games seldom have all together. These races are made of such rules, and of near misses.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.js';
import { compile } from '../../src/engine/compile/compile.js';
import { planLayout } from '../../src/engine/game/plan.js';
import { Machine } from '../../src/engine/vm/machine.js';
import { emitPlayout, steppedPlayout } from '../../src/engine/vm/playout.js';
import { inline } from '../support/games.js';
import { runsOf } from '../support/share.js';

/** The state, tally, generator and work counted, each time that a playout stops, in two games on end. */
function stopsOf(playout, file, players, stops) {
  const definition = inline(file);
  const board = planLayout(definition, { players }).place(0);
  const program = compile(definition, board, players);
  const [machine, state, random] = [new Machine(program, board), program.start.slice(), new Random(1)];
  const play = playout(machine, state, random, { firstSeats: 0, counts: true });
  const words = [...program.memory.wordsOf('game'), program.memory.effects.at];
  return [1, 2].map((seed) => {
    state.set(program.start);
    random.reseed(seed);
    try {
      return stops.map((turns) => {
        play(turns);
        return [words.map((at) => state[at]).join(), machine.tally.join(), random.words.join()];
      });
    } catch (error) {
      return error.message;
    }
  });
}

function race(seed) {
  const random = new Random(seed);
  const oneOf = (...values) => values[random.below(values.length)];
  const maybe = (percent, part) => (random.below(100) < percent ? part : {});
  // A word has room for the steps from 0 to 31, and with a sign for those to 30.
  const last = oneOf(12, 12, 16, 30, 31, 32);
  const course = oneOf(
    {},
    {},
    { routes: { a: ['1..2', `5..${last - 1}`], b: ['3..4', `5..${last - 2}`], c: ['1..2', '5..9', last] } },
    { routes: { a: [`1..${last}`], b: [`${last}..1`], c: ['2..9', '3..5'].slice(0, oneOf(1, 2)) } },
    { links: { 3: { on: 4, cut: { to: 8, when: oneOf('position == 3', 'seat == 1', 'home > 0') } }, 6: 10 } },
  );
  const amount = oneOf('roll', 'roll', 'roll - 2', 'roll * 12', 'roll + step % 2', 'roll + home');
  const rule = () =>
    oneOf(
      'is(star) and rivals > 0',
      'not is(star) and rivals == 0 and step > 9 and roll == 1',
      'position == 6 or step == 7',
      'rivals > 1',
      'togo == 0 and pieces(step < 3) > 0',
      'home > 1 and roll == 3',
      'pieces(step > 5, step) % 4 == 1',
    );
  return {
    players: '1..3',
    pieces: oneOf(2, 3, 7, 16),
    dice: oneOf('d4', '4d2-4'),
    board: { length: last, ...(course.routes ? {} : maybe(30, { start: 1 })) },
    ...course,
    squares: { star: { at: [5, 8], do: oneOf('again', { move: 1 }) } },
    turn: [
      'roll',
      ...oneOf(
        [{ move: amount }],
        [{ move: amount }],
        [{ if: `can(${amount})`, then: { move: amount }, else: { move: 1 } }],
        [{ if: 'can(roll)', then: { move: amount } }],
        [{ if: 'can(roll) and can(1)', then: { move: 'roll' } }],
        [{ keep: 'roll' }, { keep: 2 }, { repeat: { while: 'can(kept)', do: { move: 'kept' } } }],
      ),
    ],
    rules: {
      overshoot: oneOf('stay', 'finish', 'finish', 'bounce'),
      own: oneOf('share', 'refuse', 'refuse', 'carry'),
      occupied: oneOf('share', 'bump', 'swap', 'return', 'refuse'),
      ...maybe(60, { refuse: rule() }),
      ...maybe(30, { safe: oneOf('is(star)', 'position < 7') }),
      ...maybe(25, { enter: oneOf('roll > 1', 'home < 2') }),
      ...maybe(20, { barrier: oneOf('position == 6 and from < 5', 'is(star) and roll == 4') }),
      ...maybe(20, { optional: true }),
      ...maybe(20, { use: 'most' }),
    },
    ...maybe(30, { win: { ends: 'all' } }),
  };
}

test('a race of several pieces is played out as the interpreter plays it', () => {
  const check = (seed, players) => {
    const [stepped, emitted] = [steppedPlayout, emitPlayout].map((playout) =>
      stopsOf(playout, race(seed), players, [3, 20, 90]),
    );
    expect(emitted, JSON.stringify(race(seed))).toEqual(stepped);
  };
  const options = { seed: 1, numRuns: runsOf(400, 16), endOnFailure: true };
  fc.assert(fc.property(fc.noBias(fc.nat()), fc.constantFrom(1, 2, 2, 3), check), options);
});
