import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answerUnaided } from '../../../src/analysis/bots/built-in-bots.js';
import { Game } from '../../../src/engine/game/game.js';
import { play, root, scratchFolder } from '../../support/cli.js';
import { bundled } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

const run = (command, ...lines) =>
  play(command.split(' ').filter(Boolean), { input: lines.map((line) => `${line}\n`).join('') });
const inputsOf = (command, ...lines) => JSON.parse(run(`${command} --json`, ...lines).stdout).inputs;
const TREASURE = 'treasure --layout fixed --players Ann,Bo --dice ask';

describe('without a terminal', () => {
  test('a game opens with its rules, tells each move with all stats, and writes no escape code', () => {
    const { status, stdout } = play(TREASURE.split(' '), { input: '2\ntake\n', env: { CI: 'true' } });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Treasure Snakes and Ladders\n[^]*The aim[^]*FINISH[^]*Ann rolled 2/);
    expect(stdout).toContain('Ann: square 2  points 10  bag: Gold  |  Bo: at the start  points 0');
    expect(stdout).toMatch(/play resume \S+\.json\n$/);
    expect(stdout).not.toContain('\x1b');
  });

  test("an answer is an option's number or id, and an empty line takes the first", () => {
    expect(inputsOf(TREASURE, 2, 2, 2, 'LEAVE\r', 6, '')).toEqual(['2', 'leave', '2', 'leave', '6', 'take']);
  });

  test('a mistyped answer is asked again, and costs nothing', () => {
    expect(inputsOf(TREASURE, 7, 'two', '2 2', 2, 3, 0, 'tkae', 'take')).toEqual(['2', 'take']);
    expect(run(TREASURE, 2, 'tkae').stdout).toContain('"tkae" is not on offer. Answer 1 or take, 2 or leave.');
  });

  test('no line is lost, and a game ends with its winner', () => {
    const { stdout } = run('classic --seed 3', ...new Array(2000).fill(''));
    expect(stdout.match(/^\? /gm).length).toBe(stdout.match(/^Player \d rolled/gm).length);
    expect(stdout).toMatch(/Player \d wins!\n$/);
  });

  test('quit reads no further, and rules costs no turn', () => {
    expect(inputsOf(TREASURE, 1, 'rules', 3, 'quit', 5)).toEqual(['1', '3']);
    expect(run(TREASURE, 'rules').stdout.match(/The aim/g)).toHaveLength(2);
  });

  test('an option called quit is the option', () => {
    const path = join(scratchFolder(), 'game.yaml');
    writeFileSync(path, 'name: Q\nboard: {length: 9}\nturn: {choose: {go: {do: {move: 1}}, quit: {do: {move: 2}}}}\n');
    expect(inputsOf(path, 'quit', 'q', 'go')).toEqual(['quit']);
  });
});

describe('undo', () => {
  slowTest.each(['pig', 'goose', 'gold-rush', 'chance'])(
    'in %s goes back past the bot, and does not roll again',
    (name) => {
      const command = `${name} --players Ann,bot:random --seed 5`;
      expect(inputsOf(command, '', '', '', 'undo')).toEqual(inputsOf(command, '', ''));
      expect(inputsOf(command, '', '', 'undo', 'undo', 'undo', '', '', '')).toEqual(inputsOf(command, '', '', ''));
    },
  );

  test('takes back one real die at a time, or the pair', () => {
    expect(inputsOf('goose --dice ask', '1 2', 3, 'undo')).toEqual(['1', '2']);
    expect(inputsOf('goose --dice ask', '1 2', 'undo')).toEqual([]);
  });
});

describe('--auto', () => {
  test('lists the snakes and ladders, draws the board, tells each move and names the winner', () => {
    const { status, stdout } = run('classic --auto --seed 7');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Snakes: 16 to 6,[^]*Ladders: 1 to 38,[^]*FINISH[^]*\nPlayer \d wins!\n$/);
    expect(stdout.match(/^Player \d rolled/gm)).toHaveLength(inputsOf('classic --auto --seed 7').length);
  });

  test('shows the seed that it drew, which gives the same game again', () => {
    const { stdout, stderr } = run('treasure --auto');
    expect(run(`treasure --auto ${/--seed \d+/.exec(stderr)[0]}`).stdout).toBe(stdout);
  });

  test("plays the library's game of the same seed", () => {
    const players = [
      { name: 'Bot 1', bot: 'random' },
      { name: 'Bot 2', bot: 'smart' },
    ];
    const game = new Game(bundled('treasure'), { players, seed: 11, size: 6 });
    while (game.question) answerUnaided(game);
    const { stdout } = run('treasure --auto --seed 11 --size 6 --players bot:random,bot:smart --json');
    expect(JSON.parse(stdout)).toEqual(game.toJSON());
  });

  test('a perfect bot plays, or is refused before the game begins', () => {
    expect(run('pig --auto --set constants.target=10 --players bot:perfect,bot:random').stdout).toContain('wins!');
    expect(run('pig --players bot:perfect,Ann,Bo')).toMatchObject({ status: 1, stdout: '' });
  });
});

test('replay tells a game from its inputs, and what it waits for', () => {
  const args = ['replay', 'treasure', '--layout', 'fixed', '--inputs', '2 take 3 6'];
  expect(play(args).stdout).toMatch(/Player 1 is to choose take or leave\.\n$/);
  expect(JSON.parse(play([...args, '--json']).stdout)).toMatchObject({
    turns: 2,
    waiting: { seat: 1, kind: 'choice', options: ['take', 'leave'] },
    players: [{ position: 8, stats: { score: 10 }, bag: { gold: 1 } }, { position: 3 }],
  });
});

test('list names every bundled game', () => {
  expect(run('list').stdout).toMatch(/^classic +Snakes and Ladders \(1 to 8 players\)$/m);
  expect(
    JSON.parse(run('list --json').stdout)
      .games.map(({ name }) => `${name}.yaml`)
      .sort(),
  ).toEqual(
    readdirSync(join(root, 'boards'))
      .filter((file) => file.endsWith('.yaml'))
      .sort(),
  );
});

test.each([
  ['', 2, 'name a game'],
  ['nothing.yaml', 1, 'no file'],
  ['classic --players 9', 1, 'for 1 to 8 players'],
  ['classic --players Ann,bot:wise', 2, 'no bot called'],
  ['classic --size 4', 1, 'from 5 to 10'],
  ['classic --auto --dice ask', 2, 'cannot go with'],
  ['replay classic', 2, '--inputs'],
  ['replay classic --inputs 4,7', 1, 'input 2'],
  ['resume', 1, 'no unfinished game'],
  ['resume nothing.json', 1, 'no such file'],
])('play %s exits with %i', (command, status, cause) => {
  const result = run(command);
  expect(result).toMatchObject({ status, stdout: '' });
  expect(result.stderr).toContain(cause);
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test('with real dice, an empty answer rolls all the dice that are left', () => {
  const { stdout } = play(['goose', '--dice', 'ask', '--json'], { input: '\n' });
  expect(JSON.parse(stdout)).toMatchObject({ turns: 1, inputs: { length: 2 } });
});

test('namesakes are told apart by their seats', () => {
  const { players } = JSON.parse(play(['classic', '--players', 'Ann,Bo,Ann', '--json']).stdout);
  expect(players.map(({ name }) => name)).toEqual(['Ann 1', 'Bo', 'Ann 3']);
});

test.each([
  ['resum', 'the command "resume"'],
  ['simulat classic', 'the command "simulate"'],
  ['classic --players Ann Bo', '--players Ann,Bo'],
])('play %s is pointed to %s', (line, cure) => {
  expect(play(line.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(cure) });
});

test.each([
  [{ FORCE_COLOR: '1' }, [], true],
  [{ FORCE_COLOR: '0' }, [], false],
  [{ FORCE_COLOR: '1' }, ['--no-color'], false],
  [{ FORCE_COLOR: '1' }, ['--json'], false],
])('with %j and %j, colour in a pipe is %s', (env, flags, isColoured) => {
  const { stdout } = play(['classic', '--auto', '--seed', '1', ...flags], { env: { NO_COLOR: '', ...env } });
  expect(stdout.includes('\x1b[')).toBe(isColoured);
});

slowTest('a game of a million events is told in a small memory', () => {
  const path = join(scratchFolder(), 'busy.json');
  const tenOf = (run) => new Array(10).fill({ run });
  const actions = { a0: { add: { gold: 1 } }, a1: tenOf('a0'), a2: tenOf('a1'), a3: tenOf('a2'), a4: tenOf('a3') };
  const turn = ['roll', { run: 'a4' }, { move: 'roll' }];
  const stats = { gold: { hidden: true } };
  writeFileSync(path, JSON.stringify({ name: 'Busy', board: { length: 100 }, dice: [1], stats, actions, turn }));
  const { stdout } = play([path, '--auto', '--players', 'Ann'], { node: ['--max-old-space-size=48'] });
  expect(stdout).toMatch(/Ann wins!\n$/);
});

test('a way is offered as a move, and taken by its number or its id, through undo and resume', () => {
  const record = join(scratchFolder(), 'game.json');
  const { stdout } = run(`ludo --players Ann,Bo --dice ask --save ${record}`, 6, 6, 2, 'undo');
  expect(stdout).toContain('Which move?  1) 1 → 7  2) start → 1  (or');
  expect(JSON.parse(run(`resume ${record} --json`, 'from1').stdout).players[0].pieces).toEqual([7, 0, 0, 0]);
});
