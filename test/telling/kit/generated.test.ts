import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game, printKit } from '../../../src/index.js';
import { plannedBoard } from '../../../src/telling/picture/board-picture.js';
import { generatedGames } from '../../support/generated-games.js';
import { runsOf } from '../../support/share.js';

test('every generated game has a kit with no hole in it, and an arrow for each step of its routes', () => {
  fc.assert(
    fc.property(generatedGames({ wide: true }), ({ definition, players, seed }) => {
      const { html } = printKit(definition, { players, seed, sheets: 1 + (seed % 3) });
      expect(html.match(/(NaN|undefined|Infinity|\[object).{0,80}/)?.[0]).toBeUndefined();
      const [route] = definition.routes;
      if (!route) return;
      const { svg } = plannedBoard(definition, new Game(definition, { players, seed }).startingBoard, { players });
      const steps = route.squares.slice(1).map((to, index) => [route.squares[index], to]);
      expect(steps.filter(([from, to]) => from !== to && !svg.includes(`data-step="${from} ${to}"`))).toEqual([]);
    }),
    { seed: 20261225, numRuns: runsOf(40), endOnFailure: true },
  );
});
