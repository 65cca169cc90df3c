import { expect, test } from 'vitest';
import { planLayout } from '../../../src/engine/game/plan.js';
import type { Definition } from '../../../src/file/model/definition.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { plannedBoard, type Overlay } from '../../../src/telling/picture/board-picture.js';
import { contains, middleOf, overlap } from '../../../src/telling/picture/plane.js';
import { bundled, inline } from '../../support/games.js';

function drawn(definition: Definition, overlay: Overlay = {}) {
  return plannedBoard(definition, planLayout(definition, { players: definition.players.usual }).place(1), overlay);
}
const stepsIn = (svg: string): string[] => [...svg.matchAll(/data-step="([^"]*)"/g)].map((match) => match[1]!).sort();
const textsIn = (svg: string): string[] =>
  [...svg.replace(/<tspan[^>]*>/g, '').matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]!);
const arrowsOf = (svg: string, step: string): string => new RegExp(`data-step="${step}">(.*?)</g>`).exec(svg)![1]!;

test.each([
  ['a line', { board: { length: 3 } }, ['0 1', '1 2', '2 3']],
  ['a link, past a square that nobody reaches', { board: { length: 4 }, links: { 1: 3 } }, ['0 1', '1 3', '3 4']],
  ['a fork', { board: { length: 4, start: 1 }, links: { 1: { a: 2, b: 3 }, 2: 4 } }, ['1 2', '1 3', '2 4', '3 4']],
  ['routes', { board: { length: 5 }, routes: { a: [1, 2, 3], b: [5, 4, 3] } }, ['1 2', '2 3', '4 3', '5 4']],
  ['a ring that ends', { board: { length: 4, path: 'ring', start: 1 } }, ['1 2', '2 3', '3 4']],
])('the arrows of %s are the steps that pieces take', (_, file, steps) => {
  expect(stepsIn(drawn(inline(file)).svg)).toEqual(steps);
});

test('a ring that wraps is closed, and has the name of the game inside', () => {
  const { svg, plan } = drawn(bundled('high-street'));
  expect(stepsIn(svg)).toContain('24 1');
  expect(plan.middle).toEqual({ x: 140, y: 140, width: 500, height: 500 });
});

test('a board on which nothing moves has neither arrows nor a start', () => {
  const { svg } = drawn(bundled('harvest'));
  expect(stepsIn(svg)).toEqual([]);
  expect(textsIn(svg)).not.toContain('START');
});

test('two players of Ludo get no arrows up the lanes of the other two', () => {
  const count = (players: number): number => stepsIn(drawn(bundled('ludo'), { players }).svg).length;
  expect([count(4), count(2)]).toEqual([52 + 4 * 6, 52 + 2 * 6]);
});

test('a step that two routes share has an arrow in the colour of each', () => {
  const colours = (step: string) => new Set(arrowsOf(drawn(bundled('ur')).svg, step).match(/#\w{6}/g));
  expect([...colours('5 6')]).toEqual([...colours('1 2'), ...colours('15 16')]);
});

test('only a step over other squares is a dashed arrow', () => {
  const { svg } = drawn(inline({ board: { map: '1 . 2 .\n. . . 3\n5 6 4 .' } }));
  const dashed = stepsIn(svg).filter((step) => arrowsOf(svg, step).includes('dasharray'));
  expect(dashed).toEqual(['4 5']);
});

test('a square shows its name, icon, owner and visible values as they now are', () => {
  const definition = inline({
    board: { length: 2 },
    squareStats: { price: 0, secret: { start: 7, hidden: true } },
    details: { 1: { label: 'Mill', icon: '🌾', price: 60 } },
    on: { land: { set: { owner: 'seat' } } },
  });
  const valuesAt = (square: number) => new Map(Object.entries(square === 1 ? { price: 75, owner: 2 } : {}));
  const { svg } = drawn(definition, { valuesAt });
  expect(textsIn(svg)).toEqual(['START', '🌾', '1', '2', 'Mill', 'Price\u00a075', '2', 'FINISH']);
  expect(svg.match(/data-owner="\d"/g)).toEqual(['data-owner="2"']);
});

test('objects without icons that share an initial are told apart', () => {
  const objects = { sword: { at: 1 }, shield: { at: 2 }, key: { at: 3 } };
  expect(textsIn(drawn(inline({ board: { length: 4 }, objects })).svg)).toEqual(
    expect.arrayContaining(['Sw', 'Sh', 'K']),
  );
});

const ODD = {
  'a crowd on a column': { board: { rows: 9, columns: 1 }, pieces: 16, players: '2..8' },
  'trays inside a ring': { board: { length: 41, path: 'ring' }, pieces: 3, players: '2..6' },
  'a small ring': {
    board: { length: 12, path: 'ring' },
    pieces: 4,
    routes: { red: ['1..12'], blue: ['7..12', '1..6'] },
  },
  'there and back': { board: { length: 8 }, pieces: 2, routes: { white: ['1..8', '7..1'], black: ['8..1', '2..8'] } },
};

test.each(
  [
    ...bundledGames().map(({ name }) => [name, bundled(name)] as const),
    ...Object.entries(ODD).map(([name, file]) => [name, inline(file)] as const),
  ].filter(([, { board }]) => board),
)('in %s all lies in the picture, and no tray covers anything', (_, definition) => {
  const { plan } = drawn(definition, { players: definition.players.max });
  const trays = plan.seats.flatMap(({ waiting, home }) => [waiting ?? [], home ?? []].flat());
  const boxes = [...plan.squares.values(), ...trays];
  expect(boxes.filter((box) => !contains(plan.viewBox, box))).toEqual([]);
  for (const tray of trays) {
    expect(tray.spots.filter((spot) => contains(tray, spot))).toHaveLength(definition.pieces.count);
    const covered = boxes.filter((box) => box !== tray && overlap(box, tray));
    // In a hub or a well, pieces rest on their last square.
    expect(covered.filter((box) => !['hub', 'well'].includes(tray.kind) || !contains(box, middleOf(tray)))).toEqual([]);
  }
});
