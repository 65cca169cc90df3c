import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { firstScene, sceneAfter } from '../../src/table/scene.js';
import { played } from '../support/games.js';
import { generatedGames } from '../support/generated-games.js';

const sceneOf = (game) => game.events.reduce(sceneAfter, firstScene(game));

test('a player who is released is no longer shown as stuck', () => {
  const well = { at: 2, do: { skip: 'forever' } };
  const rope = { at: 3, do: { others: { do: 'release' } } };
  const skipsAfter = (inputs) =>
    sceneOf(played({ board: { length: 9 }, squares: { well, rope } }, inputs)).players[0].skips;
  expect([skipsAfter('2'), skipsAfter('2 3')]).toEqual(['forever', 0]);
});

test('the events alone tell where the engine has every player', () => {
  const shown = ({ position, steps, stats, bag, skips, place, out }) => ({
    position,
    steps,
    stats,
    bag,
    skips,
    place,
    out,
  });
  fc.assert(
    fc.property(generatedGames(), ({ definition, players, seed }) => {
      const game = new Game(definition, { players, seed });
      for (let inputs = 0; inputs < 60 && game.question; inputs++) game.answerByChance();
      expect(sceneOf(game).players.map(shown)).toEqual(game.toJSON().players.map(shown));
    }),
    { seed: 7, numRuns: 40, endOnFailure: true },
  );
});
