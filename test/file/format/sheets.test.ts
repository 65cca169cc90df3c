import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkGame, Game, loadGame } from '../../../src/index.js';
import { play, scratchFolder } from '../../support/cli.js';
import { checked, codesOf } from './checking.js';
import { slowTest } from '../../support/share.js';

const sample = (name) => readFileSync(`test/file/format/sheets/${name}`);
const gameOf = (cards, more = '') =>
  `name: Quiz\nboard: { length: 9 }\nturn: { draw: quiz }\ndecks: { quiz: { right: { move: 3 }, cards: ${JSON.stringify(cards)} } }\n${more}`;

/** Each question as its text, its answer and its decoys. */
function read(content, { name = 'q.csv', tab = '', more = '' } = {}) {
  const { definition, diagnostics } = checked(gameOf(name + tab, more), { files: { [name]: content } });
  const cards = definition?.decks.get('quiz').cards;
  return {
    diagnostics,
    rows: cards?.map(({ text, answer, decoys }) => [text.map((part) => part.text).join(''), answer, ...decoys]),
  };
}

const PERU = ['Capital of Peru?', 'Lima', 'Quito', 'La Paz'];

describe('a CSV file', () => {
  test.each([
    ['no header', 'Capital of Peru?,Lima,Quito,La Paz'],
    ['tabs', 'Capital of Peru?\tLima\tQuito\tLa Paz\r\n'],
    ['bars', 'Capital of Peru? | Lima | Quito | La Paz'],
    ['a separator that is told', 'sep=:\nCapital of Peru?:Lima:Quito:La Paz'],
    ['a title with a comma, and empty rows', '\ufeffQuiz, week 3;;;\n;;;\nCapital of Peru?;Lima;Quito;La Paz\n\n'],
    ['an empty first column', ',Capital of Peru?,Lima,Quito,La Paz'],
    ['lines above the header', 'Who knows?\nClass:,5B\nQ,A,Wrong answers,\nCapital of Peru?,Lima,Quito,La Paz'],
    [
      'columns in another order',
      'No.,Wrong 1,Topic,Correct,Question,Wrong 2\n1,Quito,Maps,Lima,Capital of Peru?,La Paz\n2',
    ],
    ['a header twice', 'question,answer,wrong,wrong\nCapital of Peru?,Lima,Quito,La Paz\nquestion,answer,wrong,wrong'],
    ['a letter for the right option', 'Question,A,B,C,Answer\nCapital of Peru?,Quito,Lima,La Paz,b'],
    [
      'the text of the right option',
      'Question,Option 1,Option 2,Option 3,Answer\nCapital of Peru?,Quito,La Paz,Lima,lima',
    ],
    ['options that are all wrong', 'Question,Right,Alternative 1,Alternative 2\nCapital of Peru?,Lima,Quito,La Paz'],
    [
      'a number for the right option',
      'Question - max 120 characters,Answer 1,Answer 2,Answer 3,Time limit (sec),Correct answer(s)\nCapital of Peru?,Quito,La Paz,Lima,20,3',
    ],
    ...[
      'Question;Bonne réponse;Mauvaise réponse 1;Mauvaise réponse 2',
      'FRAGE;Richtige Antwort;Falsch 1;Falsch 2',
      'Pergunta;Resposta certa;Errada 1;Errada 2',
      'Pytanie;Odpowiedź;Błędna 1;Błędna 2',
      'Вопрос;Правильный ответ;Неправильный 1;Неправильный 2',
      '问题;正确答案;错误答案1;错误答案2',
      '問題;正解;不正解1;不正解2',
      '문제;정답;오답1;오답2',
      'السؤال;الإجابة الصحيحة;خطأ 1;خطأ 2',
    ].map((header) => [header, `${header}\nCapital of Peru?;Lima;Quito;La Paz`]),
  ])('with %s', (_, text) => expect(read(text)).toEqual({ diagnostics: [], rows: [PERU] }));

  test.each([
    ['"Two\nlines, ""quoted""?",007,1.50', [['Two\nlines, "quoted"?', '007', '1.50']]],
    ['Is {player} in {1, 2}}?;{no};true', [['Is {player} in {1, 2}}?', '{no}', 'true']]],
    [
      '1,Who is it?,Ann\n2,Who was it?,Bo',
      [
        ['Who is it?', 'Ann'],
        ['Who was it?', 'Bo'],
      ],
    ],
    [
      'Ποιος είναι;,Άννα\nΠοιος ήταν;,Νίκος',
      [
        ['Ποιος είναι;', 'Άννα'],
        ['Ποιος ήταν;', 'Νίκος'],
      ],
    ],
    [
      'Capital of Peru,Lima\nCapital of Mali,Bamako',
      [
        ['Capital of Peru', 'Lima'],
        ['Capital of Mali', 'Bamako'],
      ],
    ],
    ['What follows a question?,An answer', [['What follows a question?', 'An answer']]],
    [
      'Q,A,B,C,Right\n1+1?,3,2,1,2\n3+4?,7,8,9,7',
      [
        ['1+1?', '2', '3', '1'],
        ['3+4?', '7', '8', '9'],
      ],
    ],
    [
      'Q,A,B,C,Right\n1+0?,3,2,1,3\n3+4?,7,8,9,1',
      [
        ['1+0?', '1', '3', '2'],
        ['3+4?', '7', '8', '9'],
      ],
    ],
  ])('%j', (text, rows) => expect(read(text)).toEqual({ diagnostics: [], rows }));

  test.each([
    ['Ceist,Freagra\nCad é sin?,Cat', 1, 'row 1 may be a question, or a header'],
    ['Galdera,Zuzena,Okerra 1,Okerra 2\nPeru,Lima,Quito,La Paz', 1, 'row 1 may be a question, or a header'],
    ['Quiz\n\nDæmi,Útkoma\ntveir og tveir,4', 3, 'row 3 may be a question, or a header'],
    ['"Who\nis it?",Ann\nWho was it?', 3, 'row 2 has no right answer'],
    ['Who was it?\nWho is it?,Ann', 1, 'row 1 has no right answer'],
    ['Who is it?,Ann\n,Bo', 2, 'row 2 has an answer, but no question'],
    ['Who is it?,Ann,Bo,Ann', 1, 'row 1 has the answer "Ann" twice'],
    ['Who is it?,Ann\n"Who was it?,Bo', 2, 'row 2 opens a quote'],
    ['Who is it?,Ann\nIn Peru, who rules?,Bo', 2, 'row 2 has a comma that may part'],
    ['Who is it?;Ann\nIn Peru;who rules?;Bo', 2, 'row 2 seems to have its question cut in two'],
    ['question,answer,wrong 1\nHalf of 1?,0,5,2', 2, 'row 2 has a cell in column D'],
    ['question,answer,extra\nWho is it?,Ann,Bo', 1, 'column C, "extra"'],
    ['question,answer 1,answer 2\nWho is it?,Ann,Bo', 1, 'the right answer: B or C'],
    ['Q,A,B,Right\nWho is it?,Ann,Bo,"1, 3"', 2, 'not one of its options'],
    ['Q,A,B,Right\n1+1?,2,3,2', 2, 'may be the text of an option, or a place'],
    ['Who is it?,Ann,Bo,Cy,B\nWho was it?,Di,Ed,Flo,A', 1, 'column E seems to say which'],
    ['Maps,Capital of Peru?,Lima', 1, 'the questions seem to be in column B'],
    ['1,Peru,Lima\n2,Mali,Bamako', 1, 'or only count them'],
    ['Who is it?,Ann\nquestion,answer\nWho was it?,Bo', 1, 'stands above the header'],
    ['question,answer', 1, 'no question below the header'],
  ])('%j is refused at line %i', (text, line, words) => {
    expect(read(text).diagnostics).toMatchObject([
      { code: 'bad-sheet', file: 'q.csv', line, message: expect.stringContaining(words) },
    ]);
  });

  test('has at most 5,000 rows, 100 columns and 1 MB', () => {
    const rows = (count) => 'Who is it?,Ann\n'.repeat(count);
    expect(read(rows(5000)).rows).toHaveLength(5000);
    for (const text of [rows(5001), `Who is it?${',x'.repeat(100)}`, `Who is it?,${'x'.repeat(2 ** 20)}`])
      expect(codesOf(read(text).diagnostics)).toEqual(['limit']);
  });
});

/** A workbook of inline strings, with prefixed names and no cell references, which the standard allows. */
function workbook(tabs, more = {}) {
  const each = (write) => Object.keys(tabs).map(write).join('');
  const cell = (text) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t><x:rPh><x:t>reading</x:t></x:rPh></x:is></x:c>`;
  const sheet = (rows) =>
    `<x:worksheet><x:sheetData>${rows.map((row) => `<x:row>${row.map(cell).join('')}</x:row>`).join('')}</x:sheetData></x:worksheet>`;
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${each((name, n) => `<sheet name="${name}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Target="/xl/worksheets/${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(Object.values(tabs).map((rows, n) => [`xl/worksheets/${n}.xml`, sheet(rows)])),
    ...more,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}

test('no-break spaces are kept, though a right answer need not match them', () => {
  const [text, answer] = ['Que vaut «\u00a0mille\u00a0»\u202f?', '1\u202f000'];
  const rows = [
    ['Question', 'A', 'B', 'Réponse'],
    [text, '100', answer, '1 000'],
  ];
  const expected = { diagnostics: [], rows: [[text, answer, '100']] };
  expect(read(rows.map((row) => row.join(';')).join('\n'))).toEqual(expected);
  expect(read(workbook({ Quiz: rows }), { name: 'q.xlsx' })).toEqual(expected);
});

describe('a workbook', () => {
  const name = 'q.xlsx';

  // Written by XlsxWriter, and saved again by LibreOffice, which displays these texts. A merged title stands above.
  test.each(['shared-strings', 'inline-strings', 'dates-from-1904', 'libreoffice'])(
    '%s is read as displayed',
    (file) => {
      expect(read(sample(`${file}.xlsx`), { name, more: 'language: en-US' })).toEqual({
        diagnostics: [],
        rows: [
          ['The Moon landing?', '7/20/1969', '21 July 1969', '02/01/70'],
          ['Three quarters?', '3/4', '50%', '12.5%'],
          ['A price?', '$1,234.50', '1.50', '007'],
          ['0.1 + 0.2?', '0.3', 'three', '1234567890123'],
          ['Which is not {1, 2} & <3>?', 'TRUE', 'FALSE'],
          ['A hundred?', '10²', 'H₂O'],
          ['Two lines:\nnoon and a half?', '12:30', '1 1/2'],
        ],
      });
    },
  );

  test.each([
    ['', '1969-07-20', '0.3'],
    ['language: en-GB', '20/07/1969', '0.3'],
    ['language: de', '20.7.1969', '0,3'],
  ])('with %j, a short date is %s and a decimal %s', (more, date, decimal) => {
    const { rows } = read(sample('shared-strings.xlsx'), { name, more });
    expect([rows[0][1], rows[3][1]]).toEqual([date, decimal]);
  });

  test.each([
    ['fr-CA', 'VRAI', 'FAUX'],
    ['es', 'VERDADERO', 'FALSO'],
    ['de', 'WAHR', 'FALSCH'],
    ['zh', 'TRUE', 'FALSE'],
  ])('in %s, true is %s and false %s', (language, ...truths) => {
    const { rows } = read(sample('shared-strings.xlsx'), { name, more: `language: ${language}` });
    expect(rows[4].slice(1)).toEqual(truths);
  });

  test('of several sheets, one must be named', () => {
    const two = workbook({ Cover: [['Our quiz']], 'Week 1': [['Who is it?', 'Ann']], 'Week 2': [PERU] });
    expect(read(two, { name }).diagnostics).toMatchObject([
      { code: 'bad-sheet', cure: expect.stringContaining('q.xlsx#Week 1') },
    ]);
    expect(read(two, { name, tab: '#week 2' })).toEqual({ diagnostics: [], rows: [PERU] });
    expect(read(two, { name, tab: '#Week 3' }).diagnostics[0].message).toContain('no sheet "Week 3"');
    const headed = workbook({ Marks: [['Ann', '7']], Quiz: [['Question', 'Answer', 'Wrong'], PERU] });
    expect(read(headed, { name }).diagnostics).toMatchObject([
      { code: 'bad-sheet', cure: expect.stringContaining('"q.xlsx#Quiz"') },
    ]);
    expect(read(headed, { name, tab: '#Quiz' })).toEqual({ diagnostics: [], rows: [PERU] });
  });

  test.each([
    ['row 8 has a formula without a value', () => sample('formulas-without-values.xlsx')],
    ['or it is damaged', () => sample('shared-strings.xlsx').subarray(0, 2000)],
    ['not an XLSX workbook', () => zipSync({ 'content.xml': strToU8('<a/>') })],
    ['the old XLS format', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0)],
    ['limit of 10 MB', () => workbook({ Quiz: [PERU] }, { 'xl/styles.xml': ' '.repeat(11 * 2 ** 20) })],
    ['limit of 5 MB', () => Buffer.concat([workbook({ Quiz: [PERU] }), Buffer.alloc(5 * 2 ** 20)])],
  ])('is refused: %s', (words, bytes) => {
    expect(read(bytes(), { name }).diagnostics).toMatchObject([{ message: expect.stringContaining(words) }]);
  });

  test('with a byte changed gives questions or an error', () => {
    const whole = sample('libreoffice.xlsx');
    fc.assert(
      fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, byte) => {
        const { rows, diagnostics } = read(Uint8Array.from(whole).with(at, byte), { name });
        expect(rows === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('a game with a sheet', () => {
  test('takes it as bytes in the library, and its record stands alone', () => {
    const game = new Game(loadGame(gameOf('q.csv'), { sheets: { 'q.csv': sample('preguntas.csv') } }));
    game.answer('q7');
    game.answer('right');
    const record = JSON.parse(JSON.stringify(game.save()));
    expect(record.game.decks.quiz.cards.q7).toEqual({
      text: '¿Cuál es el conjunto {{1, 2}} ∪ {{3}}?',
      answer: '{1, 2, 3}',
      decoys: ['{1}', '{3}'],
    });
    expect(Game.restore(record).players[0].position).toBe(3);
    expect(checkGame(gameOf('q.csv'))).toMatchObject([
      { code: 'bad-sheet', line: 4, cure: expect.stringContaining('"sheets"') },
    ]);
  });

  test('under extends, a sheet replaces a sheet, and cards replace one with a warning', () => {
    const files = { base: gameOf('gone.csv'), 'q.csv': PERU.join() };
    expect(checked('extends: base\ndecks: { quiz: { cards: q.csv } }', { files }).diagnostics).toEqual([]);
    expect(codesOf(checked('extends: base\ndecks: { quiz: { cards: { a: {} } } }', { files }).diagnostics)).toEqual([
      'sheet-replaced',
    ]);
  });

  test('reads it only in or below the folder of the file that names it', () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'game/below'), { recursive: true });
    for (const path of ['outside.csv', 'game/below/q.csv']) writeFileSync(join(cwd, path), PERU.join());
    symlinkSync(join(cwd, 'outside.csv'), join(cwd, 'game/link.csv'));
    symlinkSync(cwd, join(cwd, 'game/up'));
    const outside = ['../outside.csv', '../absent.csv', join(cwd, 'outside.csv'), 'link.csv', 'up/outside.csv'];
    const games = [...outside, 'below/q.csv'].map((cards, n) => {
      writeFileSync(join(cwd, `game/${n}.yaml`), gameOf(cards));
      return `game/${n}.yaml`;
    });
    writeFileSync(join(cwd, 'variant.yaml'), `extends: ${games.at(-1)}`);
    const { diagnostics } = JSON.parse(play(['check', '--json', ...games, 'variant.yaml'], { cwd }).stdout);
    expect(diagnostics).toMatchObject(
      outside.map((_, n) => ({ file: join(games[n]), message: expect.stringContaining('not in or below') })),
    );
  });

  slowTest('play new makes a short quiz race, which --from and --yaml take elsewhere', () => {
    const cwd = scratchFolder();
    const run = (line) => play(line.split(' '), { cwd });
    const made = play(['new', 'quiz.yaml', '--questions', resolve('test/file/format/sheets/preguntas.csv')], { cwd });
    expect(made).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('30 questions') });
    expect(readFileSync(join(cwd, 'quiz.yaml'), 'utf8').split('\n').length).toBeLessThan(15);
    mkdirSync(join(cwd, 'other'));
    expect(run('new other/copy.yaml --from quiz.yaml').status).toBe(0);
    expect(run('board quiz.yaml --yaml whole.yaml').status).toBe(0);
    const { stdout } = run('quiz.yaml --auto --seed 1 --json');
    expect(JSON.parse(stdout).over).toBe(true);
    rmSync(join(cwd, 'preguntas.csv'));
    for (const game of ['whole.yaml', 'other/copy.yaml'])
      expect(run(`${game} --auto --seed 1 --json`).stdout).toBe(stdout);
  });

  test('play new writes nothing for a faulty sheet, and overwrites no other', () => {
    const [cwd, elsewhere] = [scratchFolder(), scratchFolder()];
    const make = () => play(['new', 'quiz.yaml', '--questions', join(elsewhere, 'q.csv')], { cwd });
    writeFileSync(join(elsewhere, 'q.csv'), 'Who is it?,Ann\nWho was it?');
    expect(make()).toMatchObject({ status: 1, stderr: expect.stringContaining('row 2') });
    expect(readdirSync(cwd)).toEqual([]);
    writeFileSync(join(elsewhere, 'q.csv'), PERU.join());
    writeFileSync(join(cwd, 'q.csv'), 'mine');
    expect(make().status).toBe(0);
    expect(['q.csv', 'q-2.csv'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual(['mine', PERU.join()]);
  });

  test('board --yaml writes out the order of a row, and needs no encoding', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'q.csv'), '¿Cuál?;Todas las anteriores;Perú;Chile', 'latin1');
    play('new quiz.yaml --questions q.csv --encoding windows-1252'.split(' '), { cwd });
    play('board quiz.yaml --yaml whole.yaml'.split(' '), { cwd });
    const { cards } = loadGame(readFileSync(join(cwd, 'whole.yaml'), 'utf8')).decks.get('questions');
    expect(cards[0].order).toEqual(['Chile', 'Perú', 'Todas las anteriores']);
  });
});
