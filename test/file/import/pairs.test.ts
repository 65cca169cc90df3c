import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BoardwrightError } from '../../../src/base/errors.js';
import { imported } from './imported.js';

const JUMPS = { 3: 22, 40: 59, 27: 5 };

test.each([
  ['spaces', '3 22\n40   59\n27 5'],
  ['tabs', '3\t22\n40\t59\n27\t5\n'],
  ['commas', '3,22\n40, 59\n27,5'],
  ['semicolons', '3;22\n40;59\n27;5'],
  ['arrows', '3 -> 22\n40→59\n27=>5'],
  ['dashes and colons', '3-22\n40 - 59\n27: 5'],
  ['brackets', '(3, 22), (40, 59),\n(27, 5)'],
  ['quotes and decimals', '"3","22"\n40.0,59.0\n27,5'],
  ['empty rows and columns', ',,\n,3,22\n\n,40,59\n,,\n,27,5\n'],
  ['comments', '# mine\n3 22 # short\n40 59 # a long one\n// 1 2\n27 5'],
  ['remarks', '3,22,nice one\n40,59,\n27,5,bad luck'],
  ['a header', 'from,to\n3,22\n40,59\n27,5'],
  ['a header in another language', 'von;nach\n3;22\n40;59\n27;5'],
  ['a title above the header', 'sep=;\n2031 board of class 4;\n;\nStart;End\n3;22\n40;59\n27;5'],
  ['a title alone', 'Our board 2\n3 22\n40 59\n27 5'],
  ['a title with ends in it', 'A race from start to finish\n3 22\n40 59\n27 5'],
  ['the columns the other way round', 'to,from\n22,3\n59,40\n5,27'],
  ['a header repeated', 'from,to\n3,22\nfrom,to\n40,59\n27,5'],
  ['further named columns', 'id,type,start,end,note\n1,Ladder,3,22,"up, 19"\n2,L,40,59,\n3,snake,27,5,'],
  ['a column of row numbers', '#,from,to\n1,3,22\n2,40,59\n3,27,5'],
  ['a fence and wide digits', '```csv\n３,２２\n40,59\n27,5\n```'],
  ['tops and bottoms', 'kind,top,bottom\nladder,22,3\nladder,59,40\nsnake,27,5'],
  ['two tables side by side', 'snake_head,snake_tail,ladder_foot,ladder_top\n27,5,3,22\n,,40,59'],
  ['a table with bars', '| From | To |\n| --- | --- |\n| 3 | 22 |\n| 40 | 59 |\n| 27 | 5 |'],
  ['headings', 'Ladders:\n3 22\n40 59\n\n[Snakes]\n27 5'],
  ['headings with headers', 'Ladders\nfoot,top\n3,22\n40,59\nSnakes\ntail,head\n5,27'],
  ['labels', 'L 3 22\nLadder from 40 to 59\nS,27,5'],
  ['labels last', '3 22 L\n40 59 L\n27 5 S'],
  ['labelled lists', 'Ladders: 3-22, 40-59\nSnakes: 27-5'],
  ['counts', '2\n3 22\n40 59\n1\n27 5'],
  ['one count', '3\n3 22\n40 59\n27 5'],
  ['counts in headings', 'Ladders: 2\n3 22\n40 59\nSnakes: 1\n27 5'],
  ['both counts first', '2\n1\n3 22\n40 59\n27 5'],
  ['both counts on a line', '2,1\n3,22 40,59\n27,5'],
  ['counts and names', '1\n27 5\n2\n3 22\n40 59\n2\nAnn\nPlayer 2'],
  ['a pair twice, and one that goes nowhere', '3 22\n3 22\n7 7\n40 59\n27 5'],
])('pairs with %s', (_, text) => {
  const { jumps, game } = imported(text);
  expect(jumps).toEqual(JUMPS);
  expect(game.board).toMatchObject({ rows: 10, columns: 10, last: 100, start: 0 });
});

test('a file reads the same however it was saved', () => {
  const text = 'from,to\n3,22\n40,59\n27,5\n';
  const saved = [
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
    text.replaceAll('\n', '\r'),
    text.replaceAll(',', '\u00a0'),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  ];
  for (const content of saved) expect(imported(content).yaml).toBe(imported(text).yaml);
});

test('down is a snake and up a ladder, in one file or two', () => {
  const { game } = imported({ 'ladders.csv': '3,22\n40,59', 'snakes.csv': 'head,tail\n27,5' });
  expect([...game.placement.snakes]).toEqual([[27, 5]]);
  expect([...game.placement.ladders.keys()]).toEqual([3, 40]);
});

test('a title names the game, and what is assumed is said', () => {
  const { game, notes } = imported('Jungle: the "big" #1 race\nfrom,to\n3,22');
  expect(game.name).toBe('Jungle: the "big" #1 race');
  expect(notes).toMatch(/Assumed 100 squares.*\nAssumed one six-sided die/);
});

test.each([
  ['64\n\n3 22\n27 5', 64, 8],
  ['30\n1\n3 22\n1\n27 5', 30, 10],
  ['Size: 45\n3 22', 45, 10],
  ['5x6\n3 22', 30, 6],
  ['6 6\n3 22', 36, 6],
  ['Small board (6 x 6)\n3 22', 36, 6],
  ['3 22\n90 120', 120, 10],
  ['3 22\n117 90', 120, 10],
])('%j has %i squares in %i columns', (text, last, columns) => {
  expect(imported(text).game.board).toMatchObject({ last, columns });
});

test('--length sets the last square', () => {
  expect(imported('3 22', { length: 30 }).game.board?.last).toBe(30);
});

describe.each([
  ['newer', '2\n2\n3 22\n40 59\n1\n27 5\n1\n8 30\n2\n90 11\n70 2\n'],
  ['older', '2\n2,1\n3,22 40,59\n27,5\n1,2\n8,30\n90,11 70,2\n'],
])("HackerRank's %s form", (_, text) => {
  test('gives the first board, starting on square 1', () => {
    const { jumps, game, notes } = imported(text);
    expect([jumps, game.board?.start]).toEqual([JUMPS, 1]);
    expect(notes).toContain('board 1 of 2');
  });

  test('gives the board asked for, if there is one', () => {
    expect(imported(text, { board: 2 }).jumps).toEqual({ 8: 30, 90: 11, 70: 2 });
    expect(() => imported(text, { board: 3 })).toThrow('boards 1 to 2');
  });
});

test.each([
  ['3 22\n40 59 61', 2, 'there are 3 numbers'],
  ['3 22 40 59', 1, 'there are 4 numbers'],
  ['3 22\n4O 59', 2, 'not a whole number'],
  ['l4,59\n3,22', 1, 'not a whole number'],
  ['3 22\n4.5 59', 2, 'not a whole number'],
  ['3 22\n40 -5', 2, 'not a whole number'],
  ['3 22\nfour to nine', 2, 'not a pair'],
  ['3 22\n5 <- 27', 2, ''],
  ['3 22\n40\n27 5\n60 2', 2, '40 stands alone'],
  ['from,to\n3,22\n40,\n', 3, ''],
  ['from,to\n3,22,7', 2, 'there are 3 numbers'],
  ['square,move\n3,19', 1, 'a distance'],
  ['top,bottom\n22,3', 2, 'which way'],
  ['2\n3 22\n40 59\n2\n27 5', 4, 'count is 2, but 1 pair follows'],
  ['3\n3 22\n40 59', 1, 'does not count'],
  ['2\n1\n3 22\n1\n27 5\n2\n8 30\n1\n90 11', 6, 'count is 2, but 1 pair follows'],
  ['2 1\n3 22\n40 59\n27 5', 1, 'could be a pair of squares, or the counts'],
  ['Snakes\n5 27', 2, 'this snake goes up'],
  ['3 22\n3 40', 2, 'but to 22 at board.txt:1'],
  ['3 22\n22 3', 1, 'lead back'],
  ['Size: 20\n3 22', 2, 'no square 22'],
  ['0 22', 1, 'no square 0'],
  ['3 99999', 1, 'no square 99999'],
  ['100 22', 1, 'starts on the last square'],
  [`3 22\n${'9 '.repeat(1001)}`, 2, 'over 2,000 characters'],
  ['from,to\n#N/A,22\n27,5', 2, 'not a pair'],
  ['from,to\n,99\n27,5', 2, 'not a pair'],
  ['4 +1', 1, 'without a sign'],
  ['just some words', 1, 'found no snakes'],
  ['', 1, 'found no snakes'],
])('$0 is refused at line $1', (text, line, cause) => {
  expect(() => imported(text)).toThrow(new RegExp(`^board\\.txt:${line}: .*${cause}`));
});

test('a pair that goes up in the file of snakes is refused', () => {
  expect(() => imported({ 'ladders.txt': '3 22', 'snakes.txt': '5 27' })).toThrow('snakes.txt:1: this snake goes up');
});

test('bytes that are not text are refused', () => {
  expect(() => imported(Uint8Array.of(0x50, 0x4b, 3, 4, 0xff, 0))).toThrow('not text');
});

test('any text gives a game that loads, or a refusal that names a line', () => {
  const pieces = ['1', '2', '3', '22', '100', '-1', '+2', '*', '"', ' ', ' ', ',', ';', '\t', '\n', '\n', '->', 'x'];
  const words = ['from', 'to', 'snakes', 'size', 'Go', '[', ']', '{', '}', ':', '#', '\x1b', 'square symbol'];
  const texts = fc.array(fc.constantFrom(...pieces, ...pieces, ...words), { maxLength: 24, size: 'max' });
  const property = fc.property(texts, (parts) => {
    try {
      expect(imported(parts.join('')).yaml).not.toContain('\x1b');
    } catch (error) {
      expect(error).toBeInstanceOf(BoardwrightError);
      expect((error as Error).message).toMatch(/^board\.txt:\d+: /);
      expect((error as Error).message).not.toContain('\x1b');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
