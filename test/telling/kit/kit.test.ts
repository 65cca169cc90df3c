import { describe, expect, test } from 'vitest';
import { printKit } from '../../../src/index.js';
import { kitOf } from '../../../src/telling/kit/kit.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { english } from '../../../src/words/catalogue.js';
import { bundled, inline } from '../../support/games.js';

const made = (file: object, options = {}) => printKit(inline({ board: { length: 10 }, ...file }), options);
const countIn = (html: string, text: string): number => html.split(text).length - 1;
const sectionsOf = (html: string): string[] =>
  [...html.matchAll(/<section class="(?:sheet )?([^"]*)"/g)].map(([, kind]) => kind!);
const drawing = (cards: object) => ({ turn: ['roll', { move: 'roll' }, { draw: 'pile' }], decks: { pile: { cards } } });
const facesIn = (html: string): number[] => [...html.matchAll(/data-face="(-?\d+)"/g)].map(([, face]) => Number(face));

test.each([
  ['classic', 'board cut-outs rules'],
  ['chance', 'board cut-outs fronts backs scores rules'],
  ['pig', 'cut-outs cut-outs rules'],
  ['times-tables', 'board cut-outs fronts backs fronts backs rules key'],
])('the kit of %s has the parts: %s', (game, parts) => {
  expect(sectionsOf(printKit(bundled(game)).html).join(' ')).toBe(parts);
});

describe('cards', () => {
  test('come in their numbers, each with a back', () => {
    const { html } = made(drawing({ a: { text: 'Apple', count: 17 }, b: { text: 'Berry', count: 2 } }));
    expect(['<b>Apple<', '<b>Berry<', 'class="back"'].map((text) => countIn(html, text))).toEqual([17, 2, 19]);
  });

  test.each([1, 2, 3, 4])('begin on an odd page after a board on %i sheets', (sheets) => {
    const { html, cardPages } = made({ board: { length: 30, columns: 15 }, ...drawing({ a: {} }) }, { sheets });
    const first = sectionsOf(html).indexOf('fronts') + 1;
    expect([first % 2, cardPages]).toEqual([1, { first, last: first + 1 }]);
    expect(sectionsOf(html)).toContain('cut-outs');
  });

  test('that are too long are named, and their text is not lost', () => {
    const text = 'very '.repeat(300).trim();
    const { html, longCards } = made(drawing({ short: { text: 'Short' }, long: { text } }));
    expect(longCards).toEqual([{ deck: 'pile', card: 'long' }]);
    expect(html.slice(html.indexOf('<h2>Long cards'))).toContain(text);
  });

  test('past 2,000 are refused', () => {
    expect(() => made(drawing({ a: { count: 1000 }, b: { count: 1000 }, c: {} }))).toThrow(/2001 cards.*"count"/);
  });
});

describe('a quiz', () => {
  const cards = Array.from({ length: 30 }, (_, n) => [
    `q${n}`,
    { text: `Ask ${n}`, answer: `yes${n}`, decoys: ['no', 'nay'] },
  ]);
  const quiz = drawing({ ...Object.fromEntries(cards), aloud: { text: 'Say it', answer: 'Bamako' } });
  const lettersIn = (html: string): string[] =>
    [...html.matchAll(/<b>(\w)<\/b><span[^>]*>yes/g)].map(([, letter]) => letter!);
  const [front, key] = made(quiz).html.split('<section class="key"') as [string, string];

  test('has a key that gives the letter on each card', () => {
    expect([...key.matchAll(/<b>(\w)<\/b><\/td><td[^>]*>yes/g)].map(([, letter]) => letter)).toEqual(lettersIn(front));
    expect(lettersIn(front)).toHaveLength(30);
  });

  test('has a key that tells what follows a right answer, and what a wrong one', () => {
    const pile = { cards: { q: { text: 'Q?', answer: 'A' } }, right: { move: 3 }, wrong: { skip: 1 } };
    const [, told] = made({ turn: { draw: 'pile' }, decks: { pile } }).html.split('<section class="key"');
    expect(told).toMatch(/<p>[^<]*right[^<]*forward 3[^<]*<\/p><p>[^<]*wrong[^<]*miss[^<]*<\/p>/i);
  });

  test('tells an answer nowhere else', () => {
    expect([countIn(front, 'Bamako'), countIn(key, 'Bamako'), countIn(front, 'yes7')]).toEqual([0, 1, 1]);
  });

  test('shuffles its letters by the seed', () => {
    expect(new Set(lettersIn(front))).toEqual(new Set('ABC'));
    expect(lettersIn(made(quiz).html)).toEqual(lettersIn(front));
    expect(lettersIn(made(quiz, { seed: 5 }).html)).not.toEqual(lettersIn(front));
  });
});

describe('dice', () => {
  test.each([
    ['d6', [1, 2, 3, 4, 5, 6]],
    ['d3', [1, 1, 2, 2, 3, 3]],
    ['2d6', [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]],
    [{ 0: 1, 5: 2 }, [0, 0, 5, 5, 5, 5]],
  ])('%j are cubes', (dice, faces) => {
    expect(facesIn(made({ dice }).html)).toEqual(faces);
  });

  test('four two-sided dice are a spinner with sectors of 1, 4, 6, 4 and 1 sixteenths', () => {
    const { html } = printKit(bundled('ur'));
    const ends = [...html.matchAll(/data-face="\d"><path d="[^"]* (\S+) (\S+)Z"/g)];
    const sixteenths = ends.map(([, x, y]) => Math.round(8 - (Math.atan2(Number(x), Number(y)) * 8) / Math.PI) % 16);
    expect([facesIn(html), sixteenths]).toEqual([
      [0, 1, 2, 3, 4],
      [1, 5, 11, 15, 0],
    ]);
  });

  test('are not summed where a rule looks at each', () => {
    expect(facesIn(made({ dice: '2d4', rules: { again: 'die1 == die2' } }).html)).toEqual([1, 2, 3, 4]);
  });

  test('too fine for a spinner are named', () => {
    expect(made({ dice: 'd1000' }).missingDice).toEqual(['d1000']);
  });
});

test('there are pieces for a full table, or for those who play, and a counter for what can be picked up', () => {
  const pieces = (players?: number): number => countIn(printKit(bundled('ludo'), { players }).html, 'class="piece"');
  expect([pieces(), pieces(2)]).toEqual([16, 8]);
  const objects = { coin: { at: [1, 2, 3] }, rock: { at: 4, pickup: 'never' } };
  expect(countIn(made({ objects }).html, 'class="counter"')).toBe(3);
});

test('more sheets give larger squares, and a board too large for one takes more unasked', () => {
  const boardOf = (length: number, sheets?: number) =>
    made({ board: { length, columns: Math.sqrt(length) } }, { sheets }).board!;
  expect(boardOf(100).sheets).toBe(1);
  expect(boardOf(100, 4)).toEqual({ sheets: 4, squareSide: expect.closeTo(35, -1) });
  expect(boardOf(900).squareSide).toBeGreaterThanOrEqual(10);
  expect(boardOf(900, 1).sheets).toBe(1);
});

test("a user's text stays text", () => {
  const text = '</p><img src=x>';
  const { html } = made(
    {
      name: text,
      description: text,
      stats: { luck: { label: text } },
      squareStats: { crop: { label: text } },
      details: { 1: { label: text, text } },
      objects: { odd: { at: 2, label: text, do: { add: { crop: 1 } } } },
      turn: { draw: 'pile' },
      decks: { pile: { label: text, cards: { q: { text, answer: text, decoys: [`${text}!`] } } } },
    },
    { sheets: 2 },
  );
  expect(html).not.toContain('<img');
});

test('but for the rules, no word is written that the catalogue or the file does not give', () => {
  const muted = (message: unknown): unknown => {
    if (typeof message === 'string') return '·';
    if (typeof message === 'function') return () => '·';
    return Object.fromEntries(Object.entries(message as object).map(([key, each]) => [key, muted(each)]));
  };
  const definition = inline({
    name: '1',
    board: { length: 9 },
    pieces: 2,
    dice: 'd8',
    snakes: { 5: 2 },
    stats: { luck: { label: '2' } },
    turn: ['roll', { move: 'roll' }, { draw: 'pile' }, { set: { owner: 'seat' } }],
    decks: { pile: { label: '3', cards: { q: { text: '4', answer: 5, decoys: [6] } } } },
    win: { rounds: 3, highest: 'luck' },
  });
  const board = planLayout(definition, { players: 2 }).place(0);
  const jumps = { ...english.jumps, of: () => muted(english.jumps.of('snake', 'snake')) };
  const { html } = kitOf(definition, board, { sheets: 2 }, { ...(muted(english) as object), jumps } as typeof english);
  const shown = html
    .replace(/<style>[^]*<\/style>|<section class="rules">[^]*?<\/section>/g, '')
    .replace(/<[^>]*>/g, ' ');
  expect(shown.match(/[a-z]{2,}/gi)).toBeNull();
});

test.each([{ paper: 'a3' }, { sheets: 0 }, { sheets: 1.5 }, { players: 99 }, { seed: -1 }])(
  '%j is refused',
  (options) => {
    expect(() => made({}, options)).toThrow(/Give|Seat/);
  },
);

describe('to count with', () => {
  const notesIn = (html: string): number[] =>
    [...html.matchAll(/data-value="(\d+)"/g)].map(([, value]) => Number(value));

  test('High Street has money for four to begin with, and houses for a whole colour', () => {
    const { html } = printKit(bundled('high-street'));
    const notes = notesIn(html);
    expect(Math.min(...notes)).toBe(1);
    expect(notes.reduce((sum, value) => sum + value)).toBeGreaterThan(2 * 4 * 600);
    expect(countIn(html, 'class="value-marker"')).toBeGreaterThanOrEqual(8);
  });

  test('a stat that changes every turn has a track that ends at its bound, and a rare one the score sheet', () => {
    const { html } = made({
      board: { length: 60 },
      stats: { steps: { start: 0, max: 12 }, medals: 0 },
      turn: ['roll', { move: 'roll' }, { add: { steps: 1 } }],
      on: { finish: { add: { medals: 1 } } },
    });
    const track = html.slice(html.indexOf('class="track"'), html.indexOf('class="marker"'));
    expect([...track.matchAll(/>(\d+)</g)].map(([, cell]) => Number(cell))).toEqual([...Array(13).keys()]);
    expect(html.slice(html.indexOf('<section class="scores"'), html.indexOf('<section class="rules"'))).toMatch(
      /^(?!.*Steps).*Medals/s,
    );
  });
});

test("a quiz's board says what earns a roll, and its key shows a card's icon", () => {
  const cards = { cat: { text: 'What is this?', icon: '🐈', answer: 'A cat' } };
  const { html } = made({ turn: { draw: 'pile' }, decks: { pile: { cards, right: ['roll', { move: 'roll' }] } } });
  expect(html.slice(0, html.indexOf('</section>')).replace(/(<[^>]*>|\s)+/g, ' ')).toMatch(/If you are right, roll/);
  expect(html.slice(html.indexOf('<section class="key"'))).toContain('🐈 What is this?');
});

test('the score sheet of sixteen players is two tables of eight', () => {
  const { html } = made({
    players: '2..16',
    stats: { gems: 0 },
    squares: { mine: { at: 9, do: { add: { gems: 1 } } } },
  });
  expect([countIn(html, 'colspan="8"'), countIn(html, 'colspan="16"')]).toEqual([2, 0]);
});
