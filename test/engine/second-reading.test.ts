import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { bundled } from '../support/games.js';
import { generatedGames } from '../support/generated-games.js';
import { replayedBySecondReading } from './lockstep.js';
import { runsOf, shareOf } from '../support/share.js';

test.each([{}, { together: true }, { moving: true }, { moving: true, together: true }])(
  'generated games %j go as a second reading of the rules says',
  (sort) => {
    const numRuns = Number(process.env.RUNS ?? runsOf(Object.keys(sort).length > 0 ? 100 : 300));
    let inputs = 0;
    fc.assert(
      fc.property(generatedGames({ wide: true, ...sort }), ({ definition, players, seed }) => {
        inputs += replayedBySecondReading(new Game(definition, { players, seed }), 100);
      }),
      { seed: 20261225, numRuns, endOnFailure: true },
    );
    expect(inputs).toBeGreaterThan(numRuns * 10);
  },
);

const games = readdirSync(new URL('../../boards', import.meta.url))
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => [name, bundled(name.replace('.yaml', ''))])
  .filter(([, { board, layout }]) => board && layout === 'fixed');

test.each(shareOf(games))('%s goes as a second reading of the rules says', (_name, definition) => {
  const game = new Game(definition, { players: Math.min(4, definition.players.max), seed: 1 });
  expect(replayedBySecondReading(game, 600)).toBeGreaterThan(10);
});
