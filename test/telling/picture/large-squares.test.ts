import { describe, expect, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { squareLabel } from '../../../src/file/layout/geometry.js';
import type { Definition } from '../../../src/file/model/definition.js';
import { boardPicture, plannedBoard } from '../../../src/telling/picture/board-picture.js';
import { drawingPlanOf } from '../../../src/telling/picture/plan.js';
import { between, contains, middleOf } from '../../../src/telling/picture/plane.js';
import { Narrator } from '../../../src/table/narrator.js';
import { piecesOf } from '../../../src/web/pieces.js';
import { english } from '../../../src/words/catalogue.js';
import { bundled, inline } from '../../support/games.js';

const drawn = (definition: Definition) => plannedBoard(definition, new Game(definition, { seed: 1 }).board);
const mapOf = (...rows: string[]): string => rows.join('\n');
const SMALL = ['13 14 15 16', '12 11 10 9', '5 6 7 8', '4 3 2 1'];
/** The same board, with its outer rows and columns doubled. */
const LARGE = [SMALL[0]!, ...SMALL, SMALL[3]!].map((row) => row.replace(/^\d+|\d+$/g, '$& $&'));

test('the size of squares changes no rule, no coordinate and no random board', () => {
  const [small, large] = [SMALL, LARGE].map((rows) => {
    const board = { map: mapOf(...rows), labels: 'coordinates' };
    const turn = ['roll', { move: 'if(roll == 6, columns, roll)' }];
    const game = new Game(inline({ board, turn, random: { snakes: 'rows - 2', ladders: 2 } }), { seed: 5 });
    const labels = [1, 7, 13].map((square) => squareLabel(game.board, square));
    while (game.question) game.answerByChance();
    return { labels, events: game.events, jumps: [...game.board.snakes, ...game.board.ladders] };
  });
  expect(large).toEqual(small);
  expect(large!.labels).toEqual(['(0,3)', '(1,2)', '(3,0)']);
});

test('a large square has its whole rectangle, and an arrow where it meets the next', () => {
  const { svg, plan } = drawn(inline({ board: { map: mapOf('2 3 3', '1 3 3', '. 4 5') } }));
  expect(plan.squares.get(3)).toEqual({ x: 100, y: 0, width: 200, height: 200 });
  expect(svg).toMatch(/data-step="2 3"><path [^>]*translate\(100 50\) rotate\(0\)/);
  expect(svg).toMatch(/data-step="3 4"><path [^>]*translate\(150 200\) rotate\(90\)/);
});

test('the smallest square has the usual size, however many cells it fills', () => {
  const { plan } = drawn(inline({ board: { map: mapOf('1 1 2 2 2', '1 1 2 2 2') } }));
  expect([1, 2].map((square) => plan.squares.get(square)!.width)).toEqual([100, 150]);
});

test('a yard leaves a diagonal road clear', () => {
  const map = mapOf('1 . . . 4', '. . . . .', '. . . . .', '. . . . .', '3 . . . 2', '. . . . .', '. . . . .');
  const { plan } = drawn(inline({ players: 2, pieces: 2, board: { map }, routes: { a: [1, 2], b: [3, 4] } }));
  const road = (from: number, to: number) =>
    [0.2, 0.35, 0.5, 0.65, 0.8].map((share) =>
      between(middleOf(plan.squares.get(from)!), middleOf(plan.squares.get(to)!), share),
    );
  for (const { waiting } of plan.seats)
    expect([...road(1, 2), ...road(3, 4)].filter((point) => contains(waiting!, point))).toEqual([]);
});

describe('backgammon', () => {
  test('has 24 points in two colours, a bar, and a tray for each side', () => {
    const { svg, plan } = drawn(bundled('backgammon'));
    const fills = [...svg.matchAll(/class="point"[^>]* fill="([^"]*)"/g)].map((match) => match[1]);
    expect(fills).toEqual(Array.from({ length: 24 }, (_, index) => fills[index % 2]));
    expect(fills[0]).not.toBe(fills[1]);
    expect(plan.seats).toMatchObject([
      { waiting: { kind: 'bar', x: 600, y: 550 }, home: { kind: 'well', x: 1300, y: 0 } },
      { waiting: { kind: 'bar', x: 600, y: 0 }, home: { kind: 'well', x: 1300, y: 600 } },
    ]);
  });

  test('shows on paper where the thirty pieces begin', () => {
    const definition = bundled('backgammon');
    const { markup } = boardPicture(drawingPlanOf(definition, new Game(definition).board, 2), english);
    expect(markup.match(/class="set-up"/g)).toHaveLength(30);
  });

  test('stacks pieces from the rim, and counts them past five', () => {
    const definition = bundled('backgammon', `pieces.1=[${[1, 1, ...new Array<number>(13).fill(19)].join()}]`);
    const { scene } = new Narrator(new Game(definition, { seed: 1 }));
    const show = { scene, steps: scene.players.map(({ steps }) => steps), luck: undefined };
    const pieces = piecesOf(show, drawn(definition).plan, undefined, () => false);
    const stackOn = (point: number) =>
      pieces.filter(({ square, count }) => square === point && count > 0).map(({ y, count }) => [Math.round(y), count]);
    expect(stackOn(1)).toEqual([
      [1050, 1],
      [954, 1],
    ]);
    expect(stackOn(19)).toEqual([50, 146, 242, 338, 434].map((y) => [y, y === 434 ? 13 : 1]));
  });

  test.each([
    ['one piece', 1, ['1 2 3', '1 2 3', '1 2 3'], 0],
    ['one row', 3, ['1 2 3', '1 2 3', '1 2 3'], 3],
    ['squares that lie on their side', 3, ['1 1 1 . 4 4 4', '2 2 2 . 3 3 3'], 4],
    ['squares that are too short', 3, ['1 2 3', '1 2 3', '6 5 4'], 0],
  ])('is found from the shape: %s', (_, pieces, rows, points) => {
    expect(drawn(inline({ pieces, board: { map: mapOf(...rows) } })).plan.points.size).toBe(points);
  });
});
