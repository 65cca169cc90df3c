import sharp from 'sharp';
import { expect, test } from 'vitest';
import { THEME_NAMES } from '../../../src/file/model/theme.js';
import { boardSvg, Game, printKit } from '../../../src/index.js';
import { loadGameFile } from '../../../src/node.js';
import { plannedBoard } from '../../../src/telling/picture/board-picture.js';
import { printablePage } from '../../../src/telling/picture/page.js';
import { seatColours, tableColours } from '../../../src/telling/picture/palette.js';
import { bundled, inline, played } from '../../support/games.js';

const SMALL = { board: { rows: 3, columns: 3, path: 'rows' } };

const svgOf = (file: object): string => boardSvg(new Game(inline({ ...SMALL, ...file })));
const count = (text: string, part: string): number => text.split(part).length - 1;
const groundOf = (svg: string, square: number): string =>
  new RegExp(`data-square="${square}">(.*?)</g>`).exec(svg)![1]!;

async function pictureOf(width: number, height: number, background: string, kind: 'png' | 'jpeg'): Promise<string> {
  const bytes = await sharp({ create: { width, height, channels: 4, background } })
    .toFormat(kind)
    .toBuffer();
  return `data:image/${kind};base64,${bytes.toString('base64')}`;
}
const PHOTO = await pictureOf(40, 10, '#ff0000', 'jpeg');
const CUT_OUT = await pictureOf(40, 10, '#0000fffe', 'png');

/** The colour at a place of the board, as another program draws it. */
async function colourAt(svg: string, x: number, y: number): Promise<number[]> {
  const view = svg.replace(/viewBox="[^"]*"/, `width="1" height="1" viewBox="${x} ${y} 1 1"`);
  const pixel = await sharp(Buffer.from(view.replace(/<text.*?<\/text>/g, '')))
    .flatten({ background: '#fff' })
    .raw()
    .toBuffer();
  return [...pixel].map((channel) => Math.round(channel / 255));
}

test('every theme has a look of its own, no ids, and no number that is none', () => {
  const boards = THEME_NAMES.map((theme) => boardSvg(new Game(bundled('classic', `theme=${theme}`))));
  expect(new Set(boards).size).toBe(5);
  for (const svg of boards) {
    expect(svg).not.toMatch(/ id=|NaN|Infinity|undefined/);
    expect([count(svg, 'data-snake'), count(svg, 'data-ladder')]).toEqual([10, 9]);
  }
  expect(boards.map((svg) => /class="(snake|ladder)"/.test(svg))).toEqual([true, false, false, false, false]);
});

test.each(['high-street', 'backgammon', 'yut'])('%s can be drawn with named colours over a theme', (name) => {
  const svg = boardSvg(new Game(bundled(name, 'theme={base: sea, squares: [red, gray], table: blue}')));
  expect(svg).toContain('fill="#e5383b"');
  expect(svg).not.toMatch(/NaN|undefined/);
});

test("an author's colours are drawn as given, under ink that reads on them", () => {
  const theme = { base: 'space', background: '#123456', table: '#ffeecc', squares: ['#abcdef'], seats: ['#010203'] };
  const file = { theme, squares: { night: { at: 5, color: '#000033' } }, details: { 6: { color: '#e5383b' } } };
  const svg = svgOf(file);
  expect(groundOf(svg, 5)).toContain('fill="#000033"/>');
  expect(groundOf(svg, 6)).toContain('fill="#e5383b"/>');
  expect(groundOf(svg, 4)).toContain('fill="#abcdef"/>');
  expect(svg).toMatch(/class="ground"[^>]*><rect [^>]*fill="#123456"\/><\/g>/);
  expect(svg).toMatch(/fill="#ffffff" stroke="#000033"[^>]*>5</);
  const definition = inline({ ...SMALL, ...file });
  expect(tableColours(definition)).toEqual({ table: '#ffeecc', ink: '#2b2724' });
  const seats = seatColours(definition, 4);
  expect([seats[0], new Set(seats).size]).toEqual(['#010203', 4]);
});

test('a kind that only colours its squares is not named on them', () => {
  const squares = { lawn: { at: [2, 3], color: 'green' }, mud: { at: [4, 5], color: 'brown', do: { skip: 1 } } };
  const svg = svgOf({ squares });
  expect([count(svg, '>Lawn<'), count(svg, '>Mud<')]).toEqual([0, 2]);
});

test('a photo fills its square and no more, and a cut-out is fitted', async () => {
  const svg = svgOf({ details: { 5: { image: PHOTO, label: 'Beach' }, 4: { image: CUT_OUT } } });
  const places = [
    [110, 110],
    [190, 190],
    [210, 110],
    [50, 154],
    [50, 120],
  ];
  const [red, blue, pale] = [
    [1, 0, 0],
    [0, 0, 1],
    [1, 1, 1],
  ];
  expect(await Promise.all(places.map(([x, y]) => colourAt(svg, x!, y!)))).toEqual([red, red, pale, blue, pale]);
  expect(svg).toContain('<desc>5: Beach</desc>');
});

test('a tall photo loses four times as much at its foot as at its head', async () => {
  const svg = svgOf({ details: { 5: { image: await pictureOf(10, 60, '#ff0000', 'jpeg') } } });
  expect(groundOf(svg, 5)).toContain('viewBox="0 10 10 10"');
});

test("a photo behind the board shows through clear squares, whatever the theme's are", () => {
  expect(groundOf(svgOf({ theme: { base: 'space', background: PHOTO } }), 5)).toContain('"#ffffff" fill-opacity="0.3"');
});

test('a long name takes three lines before it is cut', () => {
  expect(svgOf({ details: { 5: { label: 'Summer holiday at the seaside 2026' } } })).not.toContain('…');
});

test('a picture is in a board, a page and a kit once, and not at all in what is drawn anew', () => {
  const cards = { a: { text: 'Which?', answer: 'Secret', image: PHOTO, count: 3 }, b: { text: 'B', image: CUT_OUT } };
  const definition = inline({
    ...SMALL,
    tokens: [PHOTO, '🐶'],
    squares: { party: { at: '2..8', image: PHOTO, do: { draw: 'quiz' } } },
    decks: { quiz: { cards } },
  });
  const { board } = new Game(definition);
  const { svg, drawing, pictures } = plannedBoard(definition, board);
  const { html } = printKit(definition);
  const all = [svg, printablePage(definition, board, '').svg, html, pictures, drawing];
  expect(all.map((markup) => count(markup, definition.tokenImages[0]!.url))).toEqual([1, 1, 1, 1, 0]);
  expect(all.map((markup) => count(markup, 'data:image/png'))).toEqual([0, 0, 1, 0, 0]);
  expect(count(drawing, '<use ')).toBe(7);
  expect(html).toContain('img-src data:');
  expect([count(html, 'class="picture"'), count(html, 'class="stand-up"')]).toEqual([4, 1]);
});

test('a kit can leave the ground out, and space then has pale squares', () => {
  const kit = (theme: unknown, ground?: boolean): string => printKit(inline({ ...SMALL, theme }), { ground }).html;
  expect(kit('space')).toContain('class="ground"');
  expect(kit('space', false)).not.toContain('class="ground"');
  expect(groundOf(kit('space', false), 2)).toContain('fill="#ffffff"');
  expect(kit({ background: PHOTO })).toContain('data:image/jpeg');
  expect(kit({ background: PHOTO }, false)).not.toContain('data:image/jpeg');
});

test('boardSvg shows a game as it stands, and no hidden value', () => {
  const file = {
    ...SMALL,
    objects: { key: { at: 3, pickup: 'always' } },
    squareStats: { mine: { hidden: true, start: 777 }, toll: { start: 555 } },
  };
  const [before, after] = ['', '3'].map((inputs) => boardSvg(played(file, inputs)));
  expect([before, after].map((svg) => count(svg!, 'data-object'))).toEqual([1, 0]);
  expect(after).toMatch(/data-seat="1" data-step="3"/);
  expect([after!.includes('555<'), /777<|Mine/.test(after!)]).toEqual([true, false]);
  expect(boardSvg(new Game(bundled('pig')))).toBe('');
});

test.each([
  [false, 1],
  [true, 0],
])('an owner who is hidden: %s, is marked %i times', (hidden, marks) => {
  const file = { ...SMALL, squareStats: { owner: { hidden } }, on: { land: { set: { owner: 'seat' } } } };
  expect(count(boardSvg(played(file, '3')), 'data-owner')).toBe(marks);
});

test('the birthday example shows its six pictures', () => {
  expect(count(boardSvg(new Game(loadGameFile('examples/birthday/birthday.yaml'))), '<image ')).toBe(6);
});
