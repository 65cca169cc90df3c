import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { argumentsOf, blocksOf } from '../../project/docs/pages.js';
import { play, scratchFolder } from '../../support/cli.js';
import { slowTest } from '../../support/share.js';

slowTest(
  'the manual takes a lopsided game to a fair one',
  () => {
    const cwd = scratchFolder();
    const [game, ...blocks] = blocksOf('docs/balancing.md');
    writeFileSync(join(cwd, 'apples.yaml'), game.code);
    const statuses = [];
    let printed;
    for (const { language, code } of blocks) {
      if (language === 'sh') {
        const { status, stdout } = play(argumentsOf(code.trim()), { cwd });
        statuses.push(status);
        printed = stdout;
      } else {
        const shown = language === 'yaml' ? readFileSync(join(cwd, 'fair.yaml'), 'utf8') : printed;
        expect(shown.split('\n')).toEqual(expect.arrayContaining(code.trimEnd().split('\n')));
      }
    }
    expect(statuses).toEqual([0, 1, 0, 0]);
    const { wins, minutes } = JSON.parse(play(['solve', 'fair.yaml', '--json'], { cwd }).stdout);
    expect(Math.abs(wins[0] - 0.5)).toBeLessThanOrEqual(0.01);
    expect(Math.abs(minutes / 3 - 1)).toBeLessThanOrEqual(0.05);
  },
  120_000,
);

test('the answer is the same on any number of threads', () => {
  const args = [
    'balance',
    'diagonal',
    '--want',
    'turns=40',
    '--vary',
    'dice=d4..d12',
    '--games',
    '3000',
    '--seed',
    '4',
    '--json',
  ];
  const [one, three] = ['1', '3'].map((workers) => play([...args, '--workers', workers]).stdout);
  expect(JSON.parse(one)).toMatchObject({ exact: false });
  expect(three).toBe(one);
});

slowTest.each([
  ['balance', 'quiz.yaml', '--want', 'turns=4', '--vary', 'board.length=2..3', '--seed', '1', '--out', 'other/b.yaml'],
  ['new', 'other/b.yaml', '--from', 'quiz.yaml'],
  ['new', 'other/b.yaml', '--questions', 'q.csv'],
])('%s --force replaces no sheet that nobody named', (...command) => {
  const cwd = scratchFolder();
  const [ours, theirs] = ['question,answer\nTwo and two?,4\n', 'question,answer\nThree and three?,6\n'];
  const quiz =
    'name: Quiz\nboard: { length: 2 }\nturn: { draw: q }\ndecks: { q: { cards: q.csv, right: { move: 1 } } }\n';
  mkdirSync(join(cwd, 'other'));
  for (const [path, text] of Object.entries({ 'q.csv': ours, 'other/q.csv': theirs, 'quiz.yaml': quiz }))
    writeFileSync(join(cwd, path), text);
  for (let run = 0; run < 2; run++) play([...command, '--force'], { cwd });
  const sheets = readdirSync(join(cwd, 'other')).filter((file) => file.endsWith('.csv'));
  const texts = Object.fromEntries(sheets.map((file) => [file, readFileSync(join(cwd, 'other', file), 'utf8')]));
  expect(texts).toEqual({ 'q.csv': theirs, 'q-2.csv': ours });
  expect(play(['other/b.yaml', '--auto', '--seed', '1'], { cwd }).stdout).toContain('Two and two?');
});

test('a file that is written to another folder still finds its base and its questions', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'out'));
  writeFileSync(join(cwd, 'q.csv'), 'question,answer\nTwo and two?,4\n');
  writeFileSync(join(cwd, 'base.yaml'), 'name: Quiz\nplayers: 1\nboard: { length: 2 }\nturn: { draw: q }\n');
  writeFileSync(
    join(cwd, 'quiz.yaml'),
    'extends: base.yaml # the board\ndecks: { q: { cards: q.csv, right: { move: 1 } } }\n',
  );
  // Two right answers take 2 / skill turns, of a minute each at this pace.
  const pace = ['--pace', 'turn=10,question=50'];
  const args = ['balance', 'quiz.yaml', '--want', 'minutes=8', '--vary', 'decks.q.skill=5..95 by 5', ...pace];
  const { status, stdout } = play([...args, '--set', 'name=Sums', '--out', 'out/slow.yaml', '--json'], { cwd });
  expect([status, JSON.parse(stdout).set]).toEqual([0, { 'decks.q.skill': '25' }]);
  expect(readFileSync(join(cwd, 'out/slow.yaml'), 'utf8')).toContain('# the board');
  const solved = JSON.parse(play(['solve', 'out/slow.yaml', '--json', ...pace], { cwd }).stdout);
  expect(solved).toMatchObject({ name: 'Sums', minutes: expect.closeTo(8, 6) });
});

test.each([
  [['--vary', 'layout'], 2, 'say what you wish for'],
  [['--want', 'fair'], 2, 'say what may change'],
  [['--want', 'quick', '--vary', 'layout'], 2, 'there is no wish "quick"'],
  [['--want', 'fair', '--vary', 'dice=d8..d4'], 2, 'of --vary runs backwards'],
  [['--want', 'fair', '--vary', 'players=2..3', '--players', '2'], 2, '--vary varies players'],
  [['--want', 'fair', '--vary', 'layout', '--pace', 'rol=3'], 2, 'did you mean "roll"'],
  [['--want', 'fair', '--vary', 'layout', '--out', 'README.md'], 1, 'README.md is already there'],
  [['--want', 'turns=5', '--vary', 'constants.typo=1..2'], 1, 'typo'],
])('%j is refused, or warned of', (args, status, message) => {
  expect(play(['balance', 'classic', ...args])).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

test.each([
  [2, 'fair=0.01', ['Team 1 wins', 'Team 2 wins'], /team 1 wins .* and team 2 wins/],
  [1, 'turns=9', ['All win'], /All win +100/],
])('the text for %i teams lists them, and not the seats', (teams, want, rows, sentence) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'g.yaml'), `name: G\nplayers: 4\nteams: ${teams}\nboard: { length: 3 }\ndice: d2`);
  const { stdout } = play(['balance', 'g.yaml', '--want', want, '--vary', 'board.length=3..4', '--seed', '1'], { cwd });
  expect(stdout.match(/(Seat|Team) \d wins|All win/g)).toEqual(rows);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(sentence);
});
