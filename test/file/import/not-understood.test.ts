import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from '../../../src/index.js';
import { imported } from './imported.js';

const withSnake = (more: string): string => `{"snakes": [[27, 5]], ${more}}`;

function refusalOf(files: Parameters<typeof imported>[0]): string {
  try {
    return `imported as ${imported(files).yaml}`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The parts after `--skip` in a refusal, as the command would cut them up. */
const cureOf = (refusal: string): string[] =>
  (/--skip (?:"(.*?)"|(\d+))/.exec(refusal)?.slice(1).join('') ?? '').split(',');

test.each([
  [
    withSnake('"bounce": true, "exactFinish": false, "mines": [4], "mode": "hard", "$odd,key": 3'),
    'bounce,exactFinish,mines,mode,oddkey',
  ],
  [withSnake('"pieces": 4, "rolls_per_turn": 2, "playerStart": 5'), 'pieces,rolls_per_turn,playerStart'],
  [withSnake('"dice": {"type": "crooked"}, "strategy": "AVG"'), 'dice type,strategy'],
  [withSnake('"players": [{"name": "Ann", "position": 37}]'), 'players'],
  [withSnake('"crocodiles": [{"from": 40, "to": 35}]'), 'crocodiles'],
  [withSnake('"specialTiles": {"mines": [5, 12]}'), 'mines'],
  [withSnake('"tiles": [{"id": 3, "power": "freeze"}, {"id": 4, "text": "Miss a turn"}]'), 'power,text'],
  [withSnake('"tiles": [{"id": 3, "type": "portal"}, {"id": 4, "action": {"identifier": "swap"}}]'), 'tile 3,swap'],
  ['{"snakes": [{"from": 27, "to": 5, "value": 10, "player": 1}]}', 'player,value'],
  ['from,to,condition,note\n27,5,six,only once', 'condition,note'],
  ['Jungle\nRoll a six to start\ndice: two\nBoard of 64 squares\n27 5\nlives 3\ncards: yes', '2,3,4,6,7'],
])('all that is not understood in %j is told at once, and --skip %j cures it', (text, parts) => {
  const skip = cureOf(refusalOf(text));
  expect(skip.join()).toBe(parts);
  expect(imported(text, { skip }).jumps).toEqual({ 27: 5 });
});

test('the cure names the file of a line, where there are several', () => {
  const files = { 'a.txt': 'mines 2\n27 5', 'b.txt': '3 22\nlives 3' };
  expect(imported(files, { skip: cureOf(refusalOf(files)) }).jumps).toEqual({ 27: 5, 3: 22 });
});

test("leaving out the game's type keeps those of its tiles", () => {
  const text = withSnake('"type": "classic", "tiles": [{"id": 7, "type": "SkipTurn"}]');
  expect(imported(text, { skip: cureOf(refusalOf(text)) }).game.file['squares']).toMatchObject({
    skip_square: { at: [7] },
  });
});

test('what the cure would leave is told with it', () => {
  expect(refusalOf('{"mines": [4],\n"snakes": [[5, 27]]}')).toMatch(/--skip "mines"[^]*:2: this snake goes up/);
});

test.each([
  ['-s 8\n3 22', 'the meaning of "-s 8"'],
  ['3 22\n-s 8', 'the meaning of "-s 8"'],
  ['3 22\n12 2 miss two turns', 'may give a rule'],
  ['3 22\n10 3 back', 'may give a rule'],
  ['3 22 L\n27 5 S\n4 9 M', 'no snake or ladder'],
  ['Mines\n4 9\nSnakes\n27 5', 'heading is not understood'],
  ['3 22\nSnakes\n27 5', 'or the only ladder'],
  ['from,to,direction\n3,22,down', 'this snake goes up'],
  ['[{"type": "ladder", "from": 30, "to": 22}]', 'this ladder goes down'],
  ['[{"from": 3, "to": 22, "enabled": false}]', 'switched off'],
  [withSnake('"dice": "2d6", "diceSides": 4'), 'disagrees'],
  ['{"size": 9, "board": [[-1, -1], [-1, 3]]}', 'the matrix has 4 cells'],
  ['move square symbol message\n2 3 * Hi', 'the usual order'],
  [{ 'a.txt': 'die 4\n3 22', 'b.txt': 'die 8\n27 5' }, 'disagree about the dice'],
])('%j is refused, and not with --skip, which would make another game', (files, cause) => {
  expect(refusalOf(files)).toContain(cause);
  expect(refusalOf(files)).not.toContain('--skip');
});

test.each([
  ['--rows 5\n--cols 6\n--die 8\n27 5', { board: { rows: 5, columns: 6 }, dice: 'd8' }],
  [withSnake('"die": 3'), { dice: 'd3' }],
  [withSnake('"dice": {"min": 1, "max": 4, "color": "red"}'), { dice: 'd4' }],
  [withSnake('"simulation": {"runs": 100, "diceSides": 8}'), { dice: 'd8' }],
  [withSnake('"players": [{"name": "Ann", "position": 1, "token": "hat"}], "pieces": 1'), { board: { start: 1 } }],
  [withSnake('"tiles": [{"id": 30, "type": "finish", "color": "#d40000"}]'), { board: { rows: 3, columns: 10 } }],
  [withSnake('"tiles": [{"id": 3, "position": [0, 2], "to": 8, "text": "Climb 5 steps"}]'), { ladders: { 3: 8 } }],
  [withSnake('"specialTiles": {"skipTurn": [5, 12]}'), { squares: { skip_square: { at: [5, 12] } } }],
])('%j gives %j', (text, file) => {
  expect(imported(text).game.file).toMatchObject(file);
});

test.each([
  ['MAX', 5],
  ['min', 2],
  ['SUM', 7],
])('under the strategy %s, a 2 and a 5 move %i', (strategy, square) => {
  const text = readFileSync('test/file/import/boards/dice-strategy.json', 'utf8').replace('MAX', strategy);
  const game = new Game(imported(text).game);
  game.answer(2);
  game.answer(5);
  expect(game.players[0]!.position).toBe(square);
});
