import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { widthOf } from '../../../src/base/width.js';
import { Game } from '../../../src/engine/game/game.js';
import { Host, optionsOf } from '../../../src/table/host.js';
import { resultsCsv } from '../../../src/telling/results/csv.js';
import { resultsJson } from '../../../src/telling/results/findings.js';
import { ownResultsPage } from '../../../src/telling/results/own.js';
import { resultsPage } from '../../../src/telling/results/page.js';
import { resultsOf } from '../../../src/telling/results/results.js';
import { resultsText } from '../../../src/telling/results/text.js';
import { english } from '../../../src/words/catalogue.js';
import { catalogues, wordsFor } from '../../../src/words/languages.js';
import { play, scratchFolder } from '../../support/cli.js';
import { inline } from '../../support/games.js';
import { sitAt } from '../../table/local-table.js';

const PERU = { text: 'Of Peru?', answer: 'Lima', decoys: ['Quito', 'Bogotá'] };
const MALI = { text: 'Of Mali?', answer: 'Bamako', decoys: ['Dakar'] };

const quiz = (cards, more = {}) =>
  inline({ board: { length: 30 }, turn: { draw: 'd' }, decks: { d: { right: { move: 1 }, cards } }, ...more });
const people = (...names) => names.map((name) => ({ name }));
const jsonOf = (...records) => resultsJson(resultsOf(records));
const scoresOf = (...records) => jsonOf(...records).people.map(({ name, right, asked }) => `${name} ${right}/${asked}`);

/** A class's record. Each answer is [name, card, pick, and anything more]. */
function lesson(cards, answers, { seed = 1, ...more } = {}) {
  const record = new Game(quiz(cards, more), { players: people('Owls', 'Bats'), seed }).save();
  const given = ([name, card, pick, rest], at) => {
    return { name, seat: 1, deck: 'd', card, round: 1, at, right: pick === cards[card].answer, pick, ...rest };
  };
  return { ...record, answers: answers.map(given) };
}

/** Draws a card, and picks this answer. */
function pick(table, text) {
  if (table.client.state.waiting.question.form === 'card') table.answer(0);
  return table.answer(table.client.state.waiting.question.answers.indexOf(text));
}

test('a class has its pupils as people, and not its groups', () => {
  const record = lesson({ q1: PERU, q2: MALI, q3: { ...MALI, text: 'Never asked' } }, [
    ['Bo', 'q2', 'Dakar', { seat: 2 }],
    ['Ana', 'q2', 'Bamako'],
    ['Ana', 'q1', 'Quito'],
    ['Bo', 'q1', 'Quito', { seat: 2 }],
  ]);
  expect(jsonOf({ ...record, inputs: ['q2', 'right', 'q1', 'wrong'] })).toEqual({
    questions: [
      { id: 'q1', text: 'Of Peru?', answer: 'Lima', asked: 2, right: 0, picks: { Quito: 2 } },
      { id: 'q2', text: 'Of Mali?', answer: 'Bamako', asked: 2, right: 1, picks: { Bamako: 1, Dakar: 1 } },
    ],
    people: [
      { name: 'Ana', seat: 1, asked: 2, right: 1, wrong: ['q1'] },
      { name: 'Bo', seat: 2, asked: 2, right: 0, wrong: ['q1', 'q2'] },
    ],
  });
});

describe('at a table', () => {
  const alone = () => sitAt(new Game(quiz({ q1: PERU }), { players: people('Ann'), seed: 1 }));
  const resumed = (record) => sitAt(Game.restore(record), optionsOf(JSON.parse(JSON.stringify(record))));
  const undo = (table) => expect(table.take('undo', { isConfirmed: true })).toBe('taken');

  test('the first answer counts, through undo, saving and resuming', () => {
    let table = pick(alone(), 'Quito');
    undo(table);
    table = pick(resumed(table.host.record), 'Bogotá');
    undo(table);
    pick(table, 'Lima');
    expect(jsonOf(table.host.record).questions[0]).toMatchObject({ asked: 1, right: 0, picks: { Quito: 1 } });
    expect(scoresOf(pick(table, 'Lima').host.record)).toEqual(['Ann 1/2']);
  });

  test('a question that came twice counts twice, though both were taken back and given again', () => {
    const table = pick(pick(alone(), 'Quito'), 'Bogotá');
    for (let count = 0; count < 3; count++) undo(table);
    pick(pick(table, 'Lima'), 'Lima');
    expect(jsonOf(table.host.record).questions[0].picks).toEqual({ Quito: 1, Bogotá: 1 });
  });

  test('a record without picks gives right and wrong, also once it is resumed, and a bot is nobody', () => {
    const game = new Game(quiz({ q1: PERU }), { players: [{ name: 'Ann' }, { name: 'Bot', bot: 'random' }], seed: 1 });
    for (const input of 'q1 wrong q1 right q1 right q1 right'.split(' ')) game.answer(input);
    expect(jsonOf(game.save()).questions[0]).toMatchObject({ asked: 2, right: 1 });
    expect(jsonOf(game.save()).questions[0].picks).toEqual({});
    const { record } = pick(resumed(game.save()), 'Quito').host;
    expect(scoresOf(record)).toEqual(['Ann 1/3']);
    expect(jsonOf(record).questions[0].picks).toEqual({ Quito: 1 });
  });

  test('nobody answers in a game that plays itself, whichever release saved it', () => {
    const game = new Game(quiz({ q1: PERU }), { seed: 1 });
    const host = new Host(game, { isWatched: true });
    for (let turn = 0; turn < 4; turn++) host.take('owner', { kind: 'playOn', number: host.number });
    expect(game.turns).toBeGreaterThan(0);
    expect(scoresOf(host.record)).toEqual([]);
    while (game.question) game.answerByChance();
    expect(scoresOf(game.save())).toEqual([]);
  });
});

describe('over several records', () => {
  const monday = lesson({ q1: PERU, q2: MALI }, [
    ['José', 'q1', 'Lima'],
    ['José', 'q2', 'Dakar'],
  ]);

  test('questions are matched by their text, and people by their name', () => {
    const cards = { q1: MALI, q2: { ...PERU, text: 'Which has a port?' } };
    const friday = lesson(cards, [
      ['jose\u0301', 'q1', 'Bamako'],
      ['jose\u0301', 'q2', 'Quito'],
    ]);
    const { questions, people: all } = jsonOf(monday, friday);
    expect(questions.map(({ id, text, asked }) => `${id} ${text} ${asked}`)).toEqual([
      'q1 Of Peru? 1',
      'q2 Of Mali? 2',
      'q3 Which has a port? 1',
    ]);
    expect(all).toEqual([{ name: 'José', seat: 1, asked: 4, right: 2, wrong: ['q2', 'q3'] }]);
  });

  test('a copy, or an earlier save, adds nothing, but another game does', () => {
    const earlier = { ...monday, answers: monday.answers.slice(0, 1) };
    expect(scoresOf(earlier, monday, structuredClone(monday))).toEqual(['José 1/2']);
    expect(scoresOf(monday, { ...monday, seed: 2 })).toEqual(['José 2/4']);
  });

  test('what one game tells apart stays apart', () => {
    const record = lesson({ q1: PERU, q2: { ...MALI, text: PERU.text } }, [
      ['Ana', 'q1', 'Lima'],
      ['ana', 'q2', 'Dakar'],
    ]);
    expect(scoresOf(record)).toEqual(['Ana 1/1', 'ana 0/1']);
    expect(jsonOf(record).questions.map(({ answer }) => answer)).toEqual(['Lima', 'Bamako']);
  });
});

test('the text names who needs help, the hardest question and its commonest wrong answer', () => {
  const picks = { Ana: ['Lima', 'Bamako'], Bo: ['Quito', 'Bamako'], Cy: ['Quito', 'Dakar'], Di: ['Bogotá'] };
  const answers = Object.entries(picks).flatMap(([name, all]) => all.map((each, at) => [name, `q${at + 1}`, each]));
  const text = resultsText(resultsOf([lesson({ q1: PERU, q2: MALI }, answers)]), english);
  expect(text).toContain('4 people answered 2 questions in 1 game. 43% of the answers were right.');
  expect(text).toContain('(under 60% right)\n  Cy  0/2  0%    Di  0/1  0%    Bo  1/2 50%\n');
  expect(text).toMatch(/hardest questions\n {2}1\. Of Peru\?\n +1 of 4 right \(25%\)\n.*Lima\n.*answer: Quito \(2\)\n/);
  expect(text).toContain('  Bo   1/2  50%  ✗ ✓\n');
  expect(text).toContain('✗ Quito (2): Bo, Cy\n');
});

test('100 pupils and 60 questions fit 80 columns, in every language', () => {
  const ids = Array.from({ length: 60 }, (_, index) => `q${index + 1}`);
  const cards = Object.fromEntries(ids.map((id) => [id, { ...PERU, text: `${id} ${'long '.repeat(30)}` }]));
  const names = Array.from({ length: 100 }, (_, index) => `${index} 李明 Papadopoulou-Smythe`);
  const answers = ids.flatMap((id, at) => names.map((name, index) => [name, id, (at + index) % 3 ? 'Quito' : 'Lima']));
  const results = resultsOf([lesson(cards, answers)]);
  for (const words of catalogues()) {
    const text = resultsText(results, words);
    expect(Math.max(...text.split('\n').map(widthOf))).toBeLessThanOrEqual(80);
    // Two in three are wrong, and each is marked in the grid. So are the legend, and each question's Quito.
    expect(text.match(/✗/g)).toHaveLength(4000 + 1 + 60);
    expect(/Results|right|wrong|answer/.test(text)).toBe(words === english);
  }
});

describe("users' text stays text", () => {
  const cards = { q1: { text: '=SUM(1) <img src=x>', answer: '1/2', decoys: ['007', '=2+2'] } };
  const names = ['=1+1', '@x;=2,=3', '007', 'May 1', '<script>\x1b[2J', '__proto__', 'Ana 2'];
  const answers = names.map((name, at) => [name, 'q1', ['1/2', '007', '=2+2'][at % 3]]);
  const results = resultsOf([lesson(cards, answers)]);

  test('in a spreadsheet', () => {
    const lines = resultsCsv(results, english, ',').split('\r\n');
    expect(lines[0]).toBe('\ufeffName,Group or seat,Answered,Right,Right (%),[1] =SUM(1) <img src=x>');
    expect(lines).toEqual(
      expect.arrayContaining([
        "'=1+1,1,1,1,100,✓ 1/2",
        `"'@x;'=2,=3",1,1,0,0,✗ 007`,
        "'007,1,1,0,0,✗ =2+2",
        "'May 1,1,1,1,100,✓ 1/2",
        'Ana 2,1,1,1,100,✓ 1/2',
        'Right (%),,,,,43',
      ]),
    );
    expect(resultsCsv(results, english, ';')).toContain(`"'@x;=2,'=3";1;1;0;0;✗ 007`);
  });

  test('on a page, and in a terminal', () => {
    for (const page of [resultsPage(results, english), ownResultsPage(results, english, '')]) {
      expect(page).not.toMatch(/<script|<img/);
      expect(page).toContain('&lt;script&gt;');
    }
    expect(resultsText(results, english)).not.toContain('\x1b');
  });
});

test("a game's own texts are translated", () => {
  const translations = { 'Of Peru?': { de: 'Von Peru?' }, Bogotá: { de: 'Bogota' } };
  const results = resultsOf([lesson({ q1: PERU }, [['Ana', 'q1', 'Bogotá']], { translations })], wordsFor('de'));
  expect(results.questions[0]).toMatchObject({ text: 'Von Peru?', answers: [{ pick: 'Bogota' }] });
});

test('the console says how to get the results, and the command writes them in the language of the game', () => {
  const cwd = scratchFolder();
  const file = quiz({ q1: { ...PERU, order: ['Lima', 'Quito', 'Bogotá'] } }, { language: 'es' }).file;
  writeFileSync(join(cwd, 'quiz.yaml'), JSON.stringify(file));
  const played = play(['quiz.yaml', '--players', 'Ana,Bo', '--save', 'r.json'], { cwd, input: '\nc\n\na\n' });
  expect(played.stdout + played.stderr).toMatch(/qué respondió cada cual:\n.* results r\.json/);

  const written = play(['results', 'r.json', './r.json', '--json', '--csv', 'r.csv', '--html', 'r.html'], { cwd });
  expect(JSON.parse(written.stdout).questions[0]).toMatchObject({ asked: 2, picks: { Bogotá: 1, Lima: 1 } });
  expect(readFileSync(join(cwd, 'r.csv'), 'utf8')).toMatch(/^\ufeffNombre.*\r\nAna.*✗ Bogotá\r\n/);
  expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toContain('Quién necesita ayuda');

  const record = JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8'));
  writeFileSync(join(cwd, 'bad.json'), JSON.stringify({ ...record, answers: [{ ...record.answers[0], card: 'q9' }] }));
  for (const [args, status, message] of [
    [['r.json', '--csv', 'r.csv'], 1, 'add --force'],
    [['r.json', '--csv', 'r.json', '--force'], 2, 'would be lost'],
    [['r.json', 'bad.json'], 1, 'bad.json: this record is damaged'],
  ]) {
    const refused = play(['results', ...args], { cwd });
    expect(refused).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  }
});
