import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Readings } from '../../../src/analysis/check/readings.js';
import { whereaboutsOf } from '../../../src/analysis/check/whereabouts.js';
import { Game } from '../../../src/engine/game/game.js';
import { BoardwrightError } from '../../../src/base/errors.js';
import { inline } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { runsOf } from '../../support/share.js';

const number = fc.constantFrom(
  1,
  2,
  -3,
  5,
  'roll',
  '-roll',
  'roll * heading',
  'die1',
  'n',
  'n / 2 - 1',
  'position % 3',
  'origin',
  'next(a)',
  'previous(b)',
  'last - position',
  'most(position)',
  'abs(n - 2)',
  'bag.key',
);
const condition = fc.constantFrom(
  'n > 1',
  'roll == 2',
  'is(a)',
  'position < 6',
  'not skipping and seat == 1',
  'round > 2',
  'roll in [1, 3]',
  'players == 3',
);
const plain = fc.oneof(
  fc.record({ move: number }),
  fc.record({ goto: number }),
  fc.record({ set: fc.record({ position: number }) }),
  fc.record({ add: fc.oneof(fc.record({ n: number }), fc.record({ position: number })) }),
  fc.record({ others: fc.record({ do: fc.constantFrom({ move: -1 }, { goto: 5 }, { add: { n: 1 } }) }) }),
  fc.constantFrom('roll', { roll: '0..1' }, { skip: 1 }, []),
);
const effect = fc.oneof(
  plain,
  fc.tuple(plain, plain),
  fc.record({ if: condition, then: plain, else: plain }),
  fc.record({
    choose: fc.record({
      x: fc.record({ when: condition, do: plain }),
      y: fc.record({ when: condition, do: plain }, { requiredKeys: ['do'] }),
    }),
  }),
);
const thing = fc.record({ at: fc.integer({ min: 1, max: 12 }), do: effect });
const optional = (model) => fc.record(model, { requiredKeys: [] });
const file = fc.record({
  board: fc.constant({ length: 12 }),
  dice: fc.constantFrom('d2', '2d2', [3, 4], '-1..2', [4]),
  stats: fc.constant({ n: { min: 0, max: 3 } }),
  snakes: fc.constantFrom({}, { 11: 2 }, { 7: 3, 8: 1 }),
  ladders: fc.constantFrom({}, { 4: 10 }),
  squares: fc.record({ a: thing, b: thing }),
  objects: fc.record({ key: thing }),
  turn: fc.oneof(fc.constant(['roll', { move: 'roll' }]), fc.tuple(fc.constant('roll'), effect)),
  on: optional({
    land: fc.oneof(fc.constant([]), effect),
    snake: fc.oneof(effect, fc.constant({ goto: 'to', remove: 'snake' })),
  }),
  rules: fc.record({
    overshoot: fc.constantFrom('stay', 'bounce', 'finish', 'wrap'),
    chain: fc.boolean(),
    occupied: fc.constantFrom('share', 'share', 'bump', 'swap', 'return'),
  }),
});

function playedOut(definition, players, seed) {
  const game = new Game(definition, { players, seed, layout: 'fixed' });
  const stays = [];
  try {
    for (let inputs = 0; game.question && inputs < 80; inputs++) {
      const turnEnded = game.answerByChance().some(({ type }) => type === 'turn');
      const playing = turnEnded ? game.players.filter(({ place, out }) => !place && !out) : [];
      stays.push(...playing.map(({ seat, steps }) => ({ seat, step: steps[0] })));
    }
  } catch (error) {
    // An endless chain stops the game; what happened before it still counts.
    if (!(error instanceof BoardwrightError)) throw error;
  }
  return { game, stays };
}

test.each([
  ['games made to move oddly', file.map(inline), 150, 30],
  ['games that mix the whole format', generatedGames({ small: true }).map(({ definition }) => definition), 60, 3],
  [
    'games with hands and numbers',
    generatedGames({ small: true, together: true }).map(({ definition }) => definition),
    40,
    0,
  ],
])('none of the %s lands, rests or finishes where the warnings hold it impossible', (_, games, runs, fewest) => {
  let narrowed = 0;
  const property = fc.property(games, (definition) => {
    const found = whereaboutsOf(new Readings(definition), () => true);
    if (!found) return;
    if (found.landed.size < definition.board.last) narrowed++;
    for (const seed of [1, 2, 3]) {
      const { min, max } = definition.players;
      const { game, stays } = playedOut(definition, Math.max(min, Math.min(max, seed)), seed);
      const landings = game.events.filter(({ type }) => type === 'landed');
      expect(landings.filter(({ square }) => !found.landed.has(square))).toEqual([]);
      expect(stays.filter(({ step }) => !found.resting.has(step))).toEqual([]);
      const finishers = stays.filter(({ seat }) => game.players[seat - 1].place > 0);
      expect(finishers.filter(({ step }) => !found.finishing.has(step))).toEqual([]);
    }
  });
  fc.assert(property, {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: runsOf(runs) * Number(process.env.FUZZ_SCALE ?? 1),
  });
  expect(narrowed).toBeGreaterThan(runsOf(fewest));
});
