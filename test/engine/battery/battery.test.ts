import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tour, tourBoard } from '../../../src/analysis/tour/tour.js';
import { bundledGames, checkGameFile } from '../../../src/node/game-files.js';
import { Game } from '../../../src/engine/game/game.js';
import { layoutsOffered } from '../../../src/engine/game/plan.js';
import { rulesOf } from '../../../src/telling/prose/rules/rules-of.js';
import { leafletText } from '../../../src/telling/prose/rules/leaflet.js';
import { transcriptLines } from '../../../src/terminal/draw/transcript.js';
import { bundled } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

const SEEDS = [1, 2, 3, 4, 5];
const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
/** Of a long playthrough, this many lines are stored from each end. */
const STORED = 40;
/** Random play takes seconds a game, so `npm test` plays only the stored one. */
const LONG = ['backgammon', 'parchis', 'slides', 'tock'];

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
function setupsOf(definition, name) {
  // Games of several pieces run to hundreds of turns.
  const seeds = SEEDS.slice(0, LONG.includes(name) ? 1 : definition.pieces.count > 1 ? 2 : undefined);
  return [...new Set([definition.players.min, definition.players.max])].flatMap((players) =>
    layoutsOffered(definition, players).layouts.flatMap((layout) => seeds.map((seed) => ({ players, layout, seed }))),
  );
}

/** A long game is stored by its opening and its end, which any change on the way would shift. */
function abridged(lines) {
  if (lines.length <= 5 * STORED) return lines;
  return [...lines.slice(0, STORED), `[${lines.length - 2 * STORED} more lines]`, ...lines.slice(-STORED)];
}

describe.each(bundledGames().map(({ name, path }) => [name, path]))('%s', (name, path) => {
  test('loads without a word', () => {
    const { definition, diagnostics } = checkGameFile(path);
    expect(diagnostics).toEqual([]);
    expect(definition.description).toBeTruthy();
  });

  const testInBulk = LONG.includes(name) ? slowTest : test;

  testInBulk('ends under random play, and replays to the same state whatever the seed', () => {
    const definition = bundled(name);
    for (const setup of setupsOf(definition, name)) {
      const game = playedOut(definition, setup);
      expect(game.over).toBe(true);
      const again = replayed(definition, { ...setup, board: game.startingBoard, seed: 99 }, game.inputs);
      expect(again.toJSON()).toEqual({ ...game.toJSON(), seed: 99 });
      expect(again.events).toEqual(game.events);
    }
  });

  slowTest('tours whole, in a few short games that end', () => {
    // The tour finds no short way home for a team of eight pieces, and takes long over the search.
    const definition = name === 'pachisi' ? bundled(name, 'pieces=1') : bundled(name);
    const longest = { pachisi: 200, tock: 400 }[name] ?? 100;
    const players = definition.players.usual;
    const { board, seed } = tourBoard(definition, { players });
    const { checklist, games } = tour(definition, { board, players, seed });
    expect(checklist.filter(({ seen }) => !seen)).toEqual([]);
    expect(games.length).toBeLessThanOrEqual(4);
    for (const { inputs } of games) {
      const game = replayed(definition, { board, players, seed }, inputs);
      expect(game.over).toBe(true);
      expect(game.turns).toBeLessThan(longest);
    }
  });

  // After a change that is meant, renew these two with `npx vitest run test/engine/battery --update`, and read the difference.
  test('matches its stored playthrough', async () => {
    const definition = bundled(name);
    const game = playedOut(definition, { players: NAMES.slice(0, definition.players.usual), seed: 1 });
    await expect(`${abridged(transcriptLines(game)).join('\n')}\n`).toMatchFileSnapshot(`playthroughs/${name}.txt`);
  });

  test('matches its stored leaflet', async () => {
    await expect(`${leafletText(rulesOf(bundled(name)))}\n`).toMatchFileSnapshot(`leaflets/${name}.txt`);
  });
});

// A stick or shell falls either way alike, so the weights are binomial. None up is the highest throw.
test.each([
  ['yut', 4, [5, 1, 2, 3, 4]],
  ['senet', 4, [5, 1, 2, 3, 4]],
  ['pachisi', 6, [25, 10, 2, 3, 4, 5, 6]],
])('the die of %s stands for %i sticks or shells', (name, count, throws) => {
  const ways = (up) => (up === 0 ? 1 : (ways(up - 1) * (count - up + 1)) / up);
  const { faces, weights } = bundled(name).dice;
  expect(throws.map((face) => weights[faces.indexOf(face)])).toEqual(throws.map((_, up) => ways(up)));
});

test.each(['ur', 'ludo', 'four-home', 'pachisi'])('every step of a route of %s is to a square that touches', (name) => {
  const { board, routes } = bundled(name);
  const cells = new Map(board.map.flatMap((row, y) => row.map((square, x) => [square, [x, y]])));
  const apart = (one, other) => Math.max(...cells.get(one).map((at, axis) => Math.abs(at - cells.get(other)[axis])));
  // The last step may cross a gap, to a home that stands alone.
  const leaps = routes.flatMap(({ squares }) =>
    squares.slice(1, -1).filter((square, step) => apart(squares[step], square) > 1),
  );
  expect(leaps).toEqual([]);
});

test('the rules of ur take 15 lines', () => {
  const lines = readFileSync('boards/ur.yaml', 'utf8').split('\ntranslations:')[0].split('\n');
  expect(lines.filter((line) => !/^(#|description:|$)/.test(line)).length).toBeLessThanOrEqual(15);
});

// Mill Lane costs 60, and a house on it 30.
test.each([
  [89, 2],
  [91, 1],
])('in high-street, %i in cash against a street with a house is a win for seat %i', (cash, winner) => {
  const set = ['win.rounds=1', `stats.money.start=[${cash}, 0]`, 'details.2.owner=2', 'details.2.houses=1'];
  expect(replayed(bundled('high-street', ...set), { seed: 1 }, ['2', '4', '2', '4']).toJSON().winner).toBe(winner);
});
