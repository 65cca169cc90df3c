import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledGames } from '../../../src/node/game-files.js';
import { openGame } from '../../../src/cli/open-game.js';
import { play, scratchFolder } from '../../support/cli.js';
import { checked, HEAD } from './checking.js';
import { slowTest } from '../../support/share.js';

/** A folder with these files, and the program run in it. */
function folderWith(files = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return { cwd, run: (...args) => play(args, { cwd }), read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

describe('play check', () => {
  slowTest('passes every bundled game, strictly', () => {
    const { status, stderr } = play(['check', '--strict', ...bundledGames().map(({ name }) => name)]);
    expect([status, stderr]).toEqual([0, '']);
  });

  test('fails on a warning only with --strict', () => {
    const { run } = folderWith({ 'a.yaml': `${HEAD}dice: 2d6` });
    expect(run('check', 'a.yaml')).toMatchObject({ status: 0, stdout: 'a.yaml: 1 warning\n' });
    expect(run('check', 'a.yaml', '--strict').status).toBe(1);
  });

  test('does not fail on advice, even with --strict', () => {
    const { run } = folderWith({ 'a.yaml': `${HEAD}objects: { gem: { at: 4, points: 5 } }` });
    expect(run('check', 'a.yaml', '--strict')).toMatchObject({ status: 0, stdout: 'a.yaml: 1 warning\n' });
  });

  test('goes on after a missing file, and tells the mistake of a shared base once', () => {
    const { run } = folderWith({
      'base.yaml': `${HEAD}dice: x`,
      'a.yaml': 'extends: base.yaml',
      'b.yaml': 'extends: base.yaml',
    });
    const { status, stdout, stderr } = run('check', 'bsae.yaml', 'a.yaml', 'b.yaml', '--json');
    expect([status, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([
      { file: 'bsae.yaml', code: 'unreadable-file', message: expect.stringContaining('did you mean "base.yaml"') },
      { file: 'base.yaml', line: 3, column: 7, severity: 'error', code: 'bad-value' },
    ]);
  });

  test('underlines the right cells after wide characters, and prints no escape from the file', () => {
    const { stderr } = folderWith({ 'a.yaml': `${HEAD}stats: { 金貨: x } # \x1b[2J` }).run('check', 'a.yaml');
    expect(stderr).toContain('  3 | stats: { 金貨: x } # \ufffd[2J\n    |                ^\n');
  });
});

describe('finding a game', () => {
  test('extends is relative to the file that says it, and a file beside it comes before a bundled game', () => {
    const { cwd } = folderWith({
      'a/top.yaml': 'extends: ../b/middle.yaml',
      'b/middle.yaml': 'extends: classic',
      'b/classic': HEAD,
    });
    expect(openGame(join(cwd, 'a/top.yaml')).name).toBe('Test');
  });

  test('a cycle is seen through a link', () => {
    const { cwd } = folderWith({ 'a.yaml': 'extends: here/a.yaml' });
    symlinkSync('.', join(cwd, 'here'));
    expect(() => openGame(join(cwd, 'a.yaml'))).toThrow('extends-cycle');
  });

  test('a missing boards/NAME.yaml is the bundled game, with a notice', () => {
    const { status, stderr } = folderWith().run('check', 'boards/classic.yaml');
    expect([status, stderr]).toEqual([0, expect.stringContaining('bundled game classic')]);
  });

  test('a misspelt name and a folder are explained', () => {
    expect(() => openGame('clasic')).toThrow('did you mean "classic"?');
    expect(() => openGame(scratchFolder())).toThrow('is a folder');
  });
});

describe('play new', () => {
  test('writes a game that passes check --strict and plays, linked to a schema beside it', () => {
    const { cwd, run, read } = folderWith({ 'games/notes.txt': '' });
    expect(run('new', 'games/frog-race.yaml').status).toBe(0);
    expect(run('check', '--strict', 'games/frog-race.yaml').status).toBe(0);
    expect(JSON.parse(run('games/frog-race.yaml', '--auto', '--json', '--seed', '1').stdout).over).toBe(true);
    const [, link] = /^# yaml-language-server: \$schema=(.*)/.exec(read('games/frog-race.yaml'));
    expect(read(join('games', link))).toBe(readFileSync('schemas/game.schema.json', 'utf8'));
    expect(openGame(join(cwd, 'games/frog-race.yaml')).name).toBe('Frog race');
  });

  test('the rules that the starter offers in comments work too', () => {
    const { run, read } = folderWith();
    run('new', 'true.yaml');
    const { definition } = checked(
      read('true.yaml').replace(/^( *)# (?= *(again|occupied|objects|coin|win|highest):)/gm, '$1'),
    );
    expect(definition).toMatchObject({
      name: 'True',
      rules: { occupied: 'bump' },
      win: { best: { order: 'highest' } },
    });
  });

  test.each(['treasure', 'house-rules'])('--from %s is the same game', (name) => {
    const { cwd, run } = folderWith();
    run('new', 'mine.yaml', '--from', name);
    expect(openGame(join(cwd, 'mine.yaml')).file).toEqual(openGame(name).file);
  });

  test('--from a file in another folder still finds what that extends', () => {
    const { cwd, run } = folderWith({ 'old/a.yaml': 'extends: base.yaml # kept\ndice: d4', 'old/base.yaml': HEAD });
    run('new', 'mine.yaml', '--from', 'old/a.yaml');
    expect(openGame(join(cwd, 'mine.yaml')).file).toEqual({ name: 'Test', board: { length: 30 }, dice: 'd4' });
  });

  test('overwrites neither a game nor a schema without --force', () => {
    const { run, read } = folderWith({ 'a.yaml': 'mine', 'game.schema.json': 'mine' });
    expect(run('new', 'a.yaml').status).toBe(1);
    expect(run('new', 'b.yaml')).toMatchObject({ status: 0, stderr: expect.stringContaining('left as it is') });
    expect([read('a.yaml'), read('game.schema.json')]).toEqual(['mine', 'mine']);
    expect(run('new', 'a.yaml', '--force').status).toBe(0);
    expect(read('a.yaml')).toContain('name: A');
  });

  test('--force does not put a variant in the place of the file that it extends', () => {
    const { run, read } = folderWith({ 'base.yaml': HEAD, 'a.yaml': 'extends: base.yaml' });
    expect(run('new', 'base.yaml', '--from', 'a.yaml', '--force').status).toBe(2);
    expect(read('base.yaml')).toBe(HEAD);
  });

  test('writes nothing from a game with errors', () => {
    const { cwd, run } = folderWith({ 'bad.yaml': 'name: x\nboard: 3' });
    expect(run('new', 'mine.yaml', '--from', 'bad.yaml').status).toBe(1);
    expect(existsSync(join(cwd, 'mine.yaml'))).toBe(false);
  });
});

slowTest('every command that reads a game warns of 1.000', () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'bank.yaml'),
    'name: Bank\nboard: { length: 6 }\nsquares: { bank: { at: 3, points: 1.000 } }',
  );
  const commands = [
    '--auto',
    'check',
    'rules',
    'board',
    'tour',
    'solve',
    'simulate --games 1',
    'replay --inputs 1',
    'export --html a.html',
    'new copy.yaml --from',
  ];
  const isSilent = (command) => !play([...command.split(' '), 'bank.yaml'], { cwd }).stderr.includes('[thousands-dot]');
  expect(commands.filter(isSilent)).toEqual([]);
});

// Were each term worded twice, this would never end.
test.each(['rules', 'board --svg sum.svg'])('%s words a sum of 60 terms', (command) => {
  const cwd = scratchFolder();
  const sum = new Array(60).fill('n').join(' + ');
  writeFileSync(
    join(cwd, 'sum.yaml'),
    `name: Sum\nboard: { length: 9 }\nstats: { n: 1 }\nsquares: { a: { at: 3, do: { add: { n: ${sum} } } } }`,
  );
  expect(play([...command.split(' '), 'sum.yaml'], { cwd }).status).toBe(0);
});
