import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { EndlessTurnError } from '../../src/base/errors.js';
import { valuesAt } from '../../src/table/square.js';
import { firstScene, sceneAfter } from '../../src/table/scene.js';
import { transcriptLines } from '../../src/terminal/draw/transcript.js';
import { played, solo } from '../support/games.js';
import { generatedGames } from '../support/generated-games.js';
import { runsOf } from '../support/share.js';

test("each move has a line, and every player's visible stats follow it", () => {
  const file = { board: { length: 9 }, stats: { coins: 2, secret: { hidden: true } }, ladders: { 3: 7 } };
  expect(transcriptLines(played(file, '3 1'))).toEqual([
    'Player 1 rolled 3 and moved from the start to 3. A ladder! Up to 7.',
    '    Player 1: square 7  coins 2  |  Player 2: at the start  coins 2',
    'Player 2 rolled 1 and moved from the start to 1.',
    '    Player 1: square 7  coins 2  |  Player 2: square 1  coins 2',
  ]);
});

test('turns that ask nothing are each told, with the stats of their own moment', () => {
  const lines = transcriptLines(solo({ board: { length: 3 }, turn: { move: 1 } }));
  expect(lines.filter((line) => line.startsWith(' ')).map((line) => /square \d/.exec(line)[0])).toEqual([
    'square 1',
    'square 2',
    'square 3',
  ]);
  expect(lines.at(-1)).toBe('Player 1 wins!');
});

test('the scene that the events add up to is the game as it stands', () => {
  const check = ({ definition, players, seed }) => {
    try {
      const game = new Game(definition, { players, seed });
      let scene = game.events.reduce(sceneAfter, firstScene(game));
      while (game.question && game.inputs.length < 80) {
        scene = game.answerByChance().reduce(sceneAfter, scene);
        const json = game.toJSON();
        expect(
          scene.players.map((player, index) => ({ ...player, seat: index + 1, name: `Player ${index + 1}` })),
        ).toEqual(json.players.map((player, index) => ({ ...player, home: game.players[index].home })));
        for (let square = 1; square <= scene.board.last; square++)
          expect(valuesAt(square, scene, definition)).toEqual(game.valuesAt(square));
        expect([scene.shared, scene.board.toJSON()]).toEqual([json.shared, json.layout]);
      }
    } catch (error) {
      if (!(error instanceof EndlessTurnError)) throw error;
    }
  };
  fc.assert(fc.property(generatedGames({ wide: true }), check), { seed: 7, numRuns: runsOf(100), endOnFailure: true });
});
