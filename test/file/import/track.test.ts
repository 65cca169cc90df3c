import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { imported } from './imported.js';

const squaresOf = (text: string): unknown[] => Object.values(parse(imported(text).yaml).squares);

const PLAIN = [
  { at: 3, label: '* Ahead 2', text: 'Downhill, so roll on.', do: { move: 2 } },
  { at: 12, label: '? Back 4', text: 'Lost: go back 4', do: { move: -4 } },
];
const SCORED = [
  { at: 3, label: '$ +5', text: 'A purse, 5 coins.', points: 5 },
  { at: 12, label: '? Back 4', text: 'Robbed', points: -2, do: { move: -4 } },
];

test('a track has squares 0 to 19, rolls 1 to 5, stops on the last square and does not chain', () => {
  const { game } = imported('3 +2 * Downhill');
  expect(game.board).toMatchObject({ start: 0, last: 19 });
  expect(game.dice).toEqual({ count: 1, faces: [1, 2, 3, 4, 5], modifier: 0 });
  expect([game.rules.overshoot, game.rules.chain, game.win.best]).toEqual(['finish', false, undefined]);
});

test.each([
  ['any order and spaces', '  12  -4 ?   Lost: go back 4 \n\n3 +2 * Downhill, so roll on.'],
  ['an unsigned move', '3 2 * Downhill, so roll on.\n12 -4 ? Lost: go back 4'],
  ['tabs', '3\t+2\t*\tDownhill, so roll on.\n12\t-4\t?\tLost: go back 4'],
  ['commas', '3,2,*,"Downhill, so roll on."\n,,,\n12,-4,?,Lost: go back 4'],
  ['an unquoted comma', '3,2,*,Downhill, so roll on.\n12,-4,?,Lost: go back 4,'],
  [
    'a title and a header',
    'Hills 2;;;\nSquare;Move;Symbol;Message\n3;2;*;Downhill, so roll on.\n12;-4;?;Lost: go back 4',
  ],
  [
    'named columns in any order',
    'symbol,message,square,move\n*,"Downhill, so roll on.",3.0,2\n?,Lost: go back 4,12,-4',
  ],
  ['a header over spaces', 'square move symbol message\n3 2 * Downhill, so roll on.\n12 -4 ? Lost: go back 4'],
  ['a message against its symbol', '3 +2 *Downhill, so roll on.\n12 -4 ?Lost: go back 4'],
  ['two lines for a square', '3 -1 ! Uphill\n12 -4 ? Lost: go back 4\n3 +2 * Downhill, so roll on.'],
  ['a line for the start', '0 +9 S Start\n3 +2 * Downhill, so roll on.\n12 -4 ? Lost: go back 4'],
])('a track with %s', (_, text) => {
  expect(squaresOf(text)).toEqual(PLAIN);
});

test.each([
  '3 0 $ +5 A purse, 5 coins.\n12 -4 ? -2 Robbed',
  'square,move,symbol,score,message\n3,0,$,5,"A purse, 5 coins."\n12,-4,?,-2,Robbed',
])('with a score column the highest score wins: %j', (text) => {
  expect(squaresOf(text)).toEqual(SCORED);
  expect(imported(text).game.win.best?.order).toBe('highest');
});

test('a message stays text, whatever it holds', () => {
  const { game } = imported('3 +2 # {roll}: #1\n5 -1 ! 2 wolves howl\n6 0 @');
  expect([...game.squares.values()].map(({ text, points }) => [text, points])).toEqual([
    [[{ kind: 'text', text: '{roll}: #1' }], 0],
    [[{ kind: 'text', text: '2 wolves howl' }], 0],
    [undefined, 0],
  ]);
});

test('# is a symbol where all moves are short, not a comment on a pair', () => {
  expect(squaresOf('4 1 # Wind')).toEqual([{ at: 4, label: '# Ahead 1', text: 'Wind', do: { move: 1 } }]);
});

test('a longer track needs --length', () => {
  expect(() => imported('25 +2 * Downhill')).toThrow(/no square 25[^]*--length/);
  expect(imported('25 +2 * Downhill', { length: 29 }).game.board?.last).toBe(29);
});

test.each([
  ['3 0 $ +5 1 A purse\n12 -4 ? -2 0 Robbed', 1, 'further column'],
  ['3 0 5 $ A purse\n12 -4 0 ? Robbed', 1, 'where the symbol belongs'],
  ['3 0 -5 $ A purse', 1, 'where a symbol of one character belongs'],
  ['3 0 $ y A purse\n12 -4 ? n Robbed', 1, 'further column'],
  ['3 0 $ 5 gold A purse\n12 -4 ? 0 none Robbed', 1, 'further column'],
  ['3,0,$,Red,A purse\n12,-4,?,Blue,Robbed', 1, 'further column'],
  ['square move symbol skip message\n3 0 $ 1 A nap', 1, 'further column, "skip"'],
  ['square,move,symbol,message\n#REF!,0,$,A purse', 2, 'is not a whole number'],
  ['square,move,symbol,message\n3,0,$,A purse,5', 2, 'the header does not name'],
  ['square,move,symbol,message', 1, 'no squares follow'],
  ['3 0 $ 0.5 A purse', 1, 'further column'],
  ['3 0 $ A purse. 5\n12 -4 ? Robbed! -2', 1, 'further column'],
  ['3,0,$,A purse,5\n12,-4,?,Robbed,-2', 1, 'further column'],
  ['square,move,symbol,colour,message\n3,0,$,Red,A purse\n12,-4,?,Blue,Robbed', 1, '"colour" is not understood'],
  ['3 0 $ +5 A purse\n4 0 $ +1 A coin\n12 -4 ? Robbed', 3, 'no score, unlike line 1'],
  ['3 +2 * 2 steps on', 1, 'could be a score'],
  ['3 +2 * Downhill\n12 -4 Lost again', 2, 'where a symbol of one character belongs'],
  ['3 +2 * Downhill\n12 four ? Lost', 2, 'not a line of a track'],
  ['l2 -4 ? Lost\n3 +2 * Downhill', 1, 'not a line of a track'],
])('%j is refused at line %i', (text, line, cause) => {
  expect(() => imported(text)).toThrow(new RegExp(`^board\\.txt:${line}: .*${cause}`));
});

test('a track is imported by itself', () => {
  expect(() => imported({ 'game.txt': '3 +2 * Downhill', 'more.txt': '3 22' })).toThrow('by itself');
});

test('--skip leaves out a named column', () => {
  const { game } = imported('square,move,symbol,fuel,message\n3,2,*,9,Downhill', { skip: ['fuel'] });
  expect(game.file['squares']).toEqual({ square3: { at: 3, label: '* Ahead 2', text: 'Downhill', do: { move: 2 } } });
});
