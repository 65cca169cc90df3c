import { describe, expect, test } from 'vitest';
import { tourBoard } from '../../src/tour/tour-board.js';
import { tour } from '../../src/tour/tour.js';
import { bundledGames, checkGameFile } from '../../src/node/game-files.js';
import { Game } from '../../src/game/game.js';
import { layoutsOffered } from '../../src/game/plan.js';
import { rulesOf } from '../../src/prose/rules/rules-of.js';
import { leafletText } from '../../src/prose/rules/text.js';
import { transcriptLines } from '../../src/terminal/draw/transcript.js';
import { bundled } from '../support/games.js';

const SEEDS = [1, 2, 3, 4, 5];

function playedOut(definition, setup) {
  const game = new Game(definition, setup);
  while (game.question) game.answerByChance();
  return game;
}

function replayed(definition, setup, inputs) {
  const game = new Game(definition, setup);
  for (const input of inputs) game.answer(input);
  return game;
}

/** Every layout, with the fewest and the most players. */
function setupsOf(definition) {
  return [...new Set([definition.players.min, definition.players.max])].flatMap((players) =>
    layoutsOffered(definition, players).layouts.flatMap((layout) => SEEDS.map((seed) => ({ players, layout, seed }))),
  );
}

describe.each(bundledGames().map(({ name, path }) => [name, path]))('%s', (name, path) => {
  test('loads without a word', () => {
    const { definition, diagnostics } = checkGameFile(path);
    expect(diagnostics).toEqual([]);
    expect(definition.description).toBeTruthy();
  });

  test('ends under random play', () => {
    const definition = bundled(name);
    expect(setupsOf(definition).filter((setup) => !playedOut(definition, setup).over)).toEqual([]);
  });

  test('replays to the same state, whatever the seed', () => {
    const definition = bundled(name);
    for (const setup of setupsOf(definition)) {
      const game = playedOut(definition, setup);
      const again = replayed(definition, { ...setup, board: game.startingBoard, seed: 99 }, game.inputs);
      expect(again.toJSON()).toEqual({ ...game.toJSON(), seed: 99 });
      expect(again.events).toEqual(game.events);
    }
  });

  test('tours whole, in a few short games that end', () => {
    const definition = bundled(name);
    const players = definition.players.usual;
    const { board, seed } = tourBoard(definition, { players });
    const { checklist, games } = tour(definition, { board, players, seed });
    expect(checklist.filter(({ seen }) => !seen)).toEqual([]);
    expect(games.length).toBeLessThanOrEqual(4);
    for (const { inputs } of games) {
      const game = replayed(definition, { board, players, seed }, inputs);
      expect(game.over).toBe(true);
      expect(game.turns).toBeLessThan(100);
    }
  });

  // After a change that is meant, renew these two with `npx vitest run test/battery --update`, and read the difference.
  test('matches its stored playthrough', async () => {
    const game = playedOut(bundled(name), { players: ['Ann', 'Bo'], seed: 1 });
    await expect(`${transcriptLines(game).join('\n')}\n`).toMatchFileSnapshot(`playthroughs/${name}.txt`);
  });

  test('matches its stored leaflet', async () => {
    await expect(`${leafletText(rulesOf(bundled(name)))}\n`).toMatchFileSnapshot(`leaflets/${name}.txt`);
  });
});
