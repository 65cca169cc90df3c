import { expect, test } from 'vitest';
import { planLayout } from '../../../src/engine/game/plan.js';
import { element, escapeMarkup } from '../../../src/telling/picture/markup.js';
import { plannedBoard } from '../../../src/telling/picture/board-picture.js';
import { legendOf } from '../../../src/telling/picture/legend.js';
import { fit } from '../../../src/telling/picture/lettering.js';
import { printablePage } from '../../../src/telling/picture/page.js';
import { drawingPlanOf } from '../../../src/telling/picture/plan.js';
import { english } from '../../../src/words/catalogue.js';
import { inline } from '../../support/games.js';

function laidOut(file: object) {
  const definition = inline({ board: { rows: 2, columns: 3 }, ...file });
  return [definition, planLayout(definition, { players: 2 }).place(1)] as const;
}
const boardSvg = (...given: Parameters<typeof plannedBoard>) => plannedBoard(...given).svg;
const textsIn = (svg: string): string[] =>
  [...svg.replace(/<tspan[^>]*>/g, '').matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]!);

const FURNISHED = {
  snakes: { 5: 2 },
  squares: { mud: { at: 3, do: { skip: 1 } }, unplaced: {} },
  objects: { coin: { at: 4, points: 2 } },
};

test('markup and characters that XML forbids stay text', () => {
  expect(escapeMarkup(`<a b="c">'&\x00\ud800🎲`)).toBe('&lt;a b=&quot;c&quot;&gt;&#39;&amp;\ufffd\ufffd🎲');
  expect(element('g', { id: '"', x: 1 / 3, y: undefined })).toBe('<g id="&quot;" x="0.33"/>');
});

test('no mark that reorders text gets into markup, not even into an attribute', () => {
  const marks = '\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069';
  expect(element('svg', { 'aria-label': `a${marks}b` })).toBe(`<svg aria-label="a${'\ufffd'.repeat(12)}b"/>`);
});

// The least contrast that WCAG 2 allows for text, by its own formula.
test.each(['#000000', '#000033', '#404040', '#767676', '#0000ff', '#ff0000', '#808080', '#ffff00', '#ffffff'])(
  'the number on a square of %s can be read',
  (fill) => {
    const svg = boardSvg(...laidOut({}), { fills: new Map([[3, fill]]) });
    const [, ink] = /<text[^>]* fill="(#\w{6})"[^>]*>3</.exec(svg);
    const luminance = (colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const value = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0.05);
    const [dark, light] = [luminance(fill), luminance(ink)].sort((a, b) => a - b);
    expect(light / dark).toBeGreaterThanOrEqual(4.5);
  },
);

test('squares show their numbers, what lies there and where it leads', () => {
  const texts = textsIn(boardSvg(...laidOut(FURNISHED)));
  expect(texts).toEqual(['START', '1', '2', '3', 'Mud', '+2', '4', 'Coin', '5', '▼2', '6', 'FINISH']);
});

test('a bare heat map has fills, captions and tooltips, and nothing of the layout', () => {
  const at = (value: string) => new Map([[3, value]]);
  const overlay = { bare: true, fills: at('#123456'), captions: at('9%'), tooltips: at('<9%') };
  const svg = boardSvg(...laidOut(FURNISHED), overlay);
  expect(textsIn(svg)).toEqual(['START', '1', '2', '3', '9%', '4', '5', '6', 'FINISH']);
  expect(svg).toMatch(/<rect x="200" y="100"[^>]* fill="#123456"><title>&lt;9%/);
  expect(svg).not.toContain('snake');
});

test('the legend explains what is on the board, and only that', () => {
  const [definition, board] = laidOut(FURNISHED);
  const { entries } = legendOf(drawingPlanOf(definition, board, 2), english);
  expect(entries.map(({ name }) => name)).toEqual(['Snake ▼', 'Mud', 'Coin']);
  expect(entries[1]!.rule).toMatch(/miss/i);
  expect(entries[2]!.rule).toContain('2 points');
});

test('a legend with no room for all says how many it leaves out', () => {
  const squares = Object.fromEntries(Array.from({ length: 99 }, (_, at) => [`k${at}`, { at: at + 1, points: 1 }]));
  const texts = textsIn(printablePage(...laidOut({ board: { length: 100 }, squares }), '').svg);
  const explained = texts.filter((text) => /1 point/.test(text)).length;
  expect(texts).toContain(`The rules explain ${99 - explained} more.`);
});

test('a wide board turns the page on its side', () => {
  expect(printablePage(...laidOut({ board: { rows: 3, columns: 12 } }), '').svg).toContain('size: landscape');
  expect(printablePage(...laidOut({ board: { rows: 10, columns: 10 } }), '').svg).toContain('size: portrait');
});

test('a text shrinks before a word is broken, and is cut only at the smallest size', () => {
  const room = { width: 100, lines: 2, largest: 20, smallest: 10 };
  expect(fit('Old mill', room)).toMatchObject({ lines: ['Old mill'], size: 20 });
  expect(fit('Observatory', room).lines).toEqual(['Observatory']);
  expect(fit('word '.repeat(50), room)).toMatchObject({
    lines: [expect.any(String), expect.stringMatching(/…$/)],
    size: 10,
  });
});

test('the last square of a loop says where the track goes on', () => {
  const textsOf = (overshoot) =>
    textsIn(boardSvg(...laidOut({ board: { length: 8 }, rules: { overshoot } }))).join(' ');
  expect(textsOf('wrap')).toContain('ON TO START');
  expect(textsOf('stay')).not.toContain('ON TO START');
});
