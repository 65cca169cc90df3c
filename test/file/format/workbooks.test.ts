import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checked } from './checking.js';

/** Each question as its text, its answer and its decoys; or the messages, and the first cure. */
function read(bytes: Uint8Array, language?: string): { rows?: unknown[][]; said: string; cure?: string | undefined } {
  const game = `name: Quiz\nboard: { length: 9 }\nturn: { draw: quiz }\ndecks: { quiz: { right: { move: 3 }, cards: q.xlsx } }`;
  const { definition, diagnostics } = checked(language ? `${game}\nlanguage: ${language}` : game, {
    files: { 'q.xlsx': bytes },
  });
  const rows = definition?.decks
    .get('quiz')
    .cards.map(({ text, answer, decoys }) => [text.map((part) => part.text).join(''), answer, ...decoys]);
  return { rows, said: diagnostics.map(({ message }) => message).join('\n'), cure: diagnostics[0]?.cure };
}

const sample = (name: string): Uint8Array => readFileSync(`test/file/format/sheets/${name}.xlsx`);
const answers = (bytes: Uint8Array, language?: string): unknown => {
  const { rows, said } = read(bytes, language);
  return rows?.map((row) => row[1]) ?? said;
};

/** A text, or a cell by the XML of its parts. */
type Cell =
  string | { text?: string; xml?: string; attributes?: string; font?: string; fill?: string; format?: string | number };

interface Extras {
  /** The attributes of rows, by number. */
  readonly rows?: Record<number, string>;
  readonly before?: string;
  readonly after?: string;
  readonly merged?: string[];
  readonly drawing?: string;
  readonly settings?: string;
  readonly font?: string;
  readonly utf16?: boolean;
}

/** With the names of a strict workbook. */
function workbook(rows: Cell[][], extras: Extras = {}): Uint8Array {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? { text: cell } : cell)));
  const all = cells.flat();
  const each = (write: (cell: (typeof all)[number], at: number) => string): string => all.map(write).join('');
  const data = cells.map((row, at) => {
    const written = row.map((cell) => {
      const { text, xml = text ? `<is><t>${text}</t></is>` : '', attributes = '' } = cell;
      return `<c s="${all.indexOf(cell)}" ${xml.startsWith('<is>') ? 't="inlineStr"' : attributes}>${xml}</c>`;
    });
    return `<row r="${at + 1}" ${extras.rows?.[at + 1] ?? ''}>${written.join('')}</row>`;
  });
  const links = (...targets: [string, string][]): string =>
    `<Relationships>${targets.map(([type, target]) => `<Relationship Id="${type}" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  const merged = extras.merged?.map((range) => `<mergeCell ref="${range}"/>`).join('') ?? '';
  const parts = {
    '_rels/.rels': links(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook conformance="strict">${extras.settings ?? ''}<sheets><sheet name="Quiz" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(['worksheet', 'worksheets/a.xml'], ['styles', 'styles.xml']),
    'xl/worksheets/a.xml': `<worksheet>${extras.before ?? ''}<sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells><drawing r:id="drawing"/>${extras.after ?? ''}</worksheet>`,
    'xl/worksheets/_rels/a.xml.rels': links(['drawing', '../drawings/a.xml']),
    'xl/drawings/a.xml': `<wsDr>${extras.drawing ?? ''}</wsDr>`,
    'xl/styles.xml': `<styleSheet>
      <numFmts>${each(({ format }, at) => (typeof format === 'string' ? `<numFmt numFmtId="${200 + at}" formatCode='${format}'/>` : ''))}</numFmts>
      <fonts>${each(({ font = extras.font ?? '' }) => `<font>${font}</font>`)}</fonts>
      <fills>${each(({ fill }) => `<fill>${fill ? `<patternFill patternType="solid"><fgColor rgb="${fill}"/></patternFill>` : ''}</fill>`)}</fills>
      <cellXfs>${each(({ format = 0 }, at) => `<xf numFmtId="${typeof format === 'string' ? 200 + at : format}" fontId="${at}" fillId="${at}"/>`)}</cellXfs>
    </styleSheet>`,
  };
  const bytesOf = (xml: string): Uint8Array => (extras.utf16 ? Buffer.from(`\ufeff${xml}`, 'utf16le') : strToU8(xml));
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, bytesOf(xml)])));
}

const HEADER = ['Question', 'Answer', 'Wrong'];
const PERU = ['Capital of Peru?', 'Lima', 'Quito'];
const CUBA = ['Capital of Cuba?', 'Havana', 'Nassau'];
const CHILE = ['Capital of Chile?', 'Santiago', 'La Paz'];
const answering = (cell: Cell, extras?: Extras): Uint8Array =>
  workbook([HEADER, ['Which is it?', cell, 'None']], extras);
const number = (value: number | string, format: string | number = 0): Cell => ({ xml: `<v>${value}</v>`, format });
const OCTOBER_FIRST = 45_566;

test.each([
  ['tiny-number', ['1.6E-19']],
  ['superscripts', ['2ᵃ', 'xᵉ', '90ᵒ', 'Mᵐᵉ', 'XIXeme', '2nde', 'Lego®', 'Kₐ', 'mₑ']],
  ['month-1904', ['October', '2024-10-01', 'Oct']],
  ['iso', ['2024-10-01', '2024-10-01 14:30', '14:30', '14:30', 'FALSE']],
  ['macrosheet', ['Lima']],
  ['workbook2', ['Lima']],
  ['logo-and-note', ['Lima', 'Santiago', 'Havana']],
  ['coloured-columns', ['Lima', 'Santiago', 'Havana']],
])('%s.xlsx has the answers %j', (name, expected) => {
  expect(answers(sample(name))).toEqual(expected);
});

test('parts may be in UTF-16', () => {
  expect(answers(answering('Wisła', { utf16: true }))).toEqual(['Wisła']);
});

describe('a number', () => {
  // As LibreOffice shows them, but where it leaves a pattern unread.
  test('is shown in the language, the calendar and the numerals of its format', () => {
    expect(answers(sample('patterns'))).toEqual([
      ...['Tuesday, October 1, 2024', 'Tuesday, October 1, 2024', '2:30:00 PM', '2:30:00 PM', '1. Oktober 2024'],
      ...['1. Oktober 2024', '01 октября 2024 г.', '1 października 2024', '1 de octubre de 2024', '令和6年10月1日'],
      ...[
        '星期二',
        '2024年10月1日',
        '一百二十三',
        '壹佰贰拾叁',
        '下午2时30分',
        '5 cm',
        '5 m²',
        '5.00 €',
        '1 1/2',
        '1/2',
      ],
      ...['10/1/2024', '01/10/2024', 'Tuesday, October 01, 2024', 'October', 'TRUE', '1/10/2567', '01/10/2024'],
      ...['₹ 1,234.00', '١٢'],
    ]);
  });

  test.each([
    [-6.674e-11, 0, '-6.674E-11'],
    [6.02214076e23, 0, '6.02214076E+23'],
    [1e100, 0, '1E+100'],
    [0.00001, 0, '0.00001'],
    [12_345_678_901.5, 0, '12345678901.5'],
    [1234.5, 43, '1,234.50'],
    [1234.5, '[$€-407]#,##0.00', '€1,234.50'],
    [0.75, 'h:mm a/p', '6:00 p'],
    [-40_346, 'd mmmm yyyy', '13 July 1789'],
    [-40_346, 'mmmm', 'July'],
    [OCTOBER_FIRST + 0.6, 'mmm h:mm', 'Oct 14:24'],
    [OCTOBER_FIRST, '[$-424]mmmm', 'oktober'],
    [OCTOBER_FIRST, '[$-40B]d. mmmm\\t\\a', '1. lokakuuta'],
    [OCTOBER_FIRST, '[$-404]e"年"', '113年'],
    [32_000, '[$-411]ge.m.d', 'S62.8.11'],
    [20_300_400, '[DBNum1][$-804]General', '二千〇三十万〇四百'],
    [45_590, '[DBNum1][$-804]yyyy"年"m"月"d"日";@', '二〇二四年十月二十五日'],
  ])('%d in the format %s is %s', (value, format, shown) => {
    expect(answers(answering(number(value, format)))).toEqual([shown]);
  });

  test.each([
    ['de', 1.6e-19, 0, '1,6E-19'],
    ['eu', 0.5, 0, '0,5'],
    ['es', OCTOBER_FIRST, 'mmmm', 'octubre'],
    ['de', OCTOBER_FIRST, '[$-409]mmmm', 'October'],
    // ECMA-376, 18.8.30.
    ['zh', 14.5 / 24, 32, '14时30分'],
    ['zh', OCTOBER_FIRST, 58, '10月1日'],
    ['zh-TW', OCTOBER_FIRST, 58, '113年10月1日'],
    ['ja', OCTOBER_FIRST, 56, '10月1日'],
    ['ko', 14.5 / 24, 32, '14시 30분'],
  ])('in a game in %s, %d in the format %s is %s', (language, value, format, shown) => {
    expect(answers(answering(number(value, format)), language)).toEqual([shown]);
  });

  test('in a format of East Asia needs a language, or a font that tells the country', () => {
    expect(read(sample('cjk-time'))).toMatchObject({
      said: expect.stringMatching(/cell B2 .* China/),
      rows: undefined,
    });
    expect(answers(sample('cjk-time'), 'zh')).toEqual(['14时30分', '10月1日']);
    expect(answers(answering(number(OCTOBER_FIRST, 56), { font: '<charset val="128"/>' }))).toEqual(['10月1日']);
  });

  test('counts its days from 1904 in a date, and not in a span of time', () => {
    const settings = '<workbookPr date1904="true"/>';
    expect(answers(answering(number(0, 'dddd'), { settings }))).toEqual(['Friday']);
    expect(answers(answering(number(1.5, '[h]:mm'), { settings }))).toEqual(['36:00']);
  });

  test.each([['[$-1060401]d/m/yyyy'], ['B2yyyy'], ['[DBNum1][$-412]General'], ['QQ yyyy'], [71], ['0/0/0.0']])(
    'in the format %s is refused, but only where it is used',
    (format) => {
      const cell = number(OCTOBER_FIRST, format);
      expect(answers(answering(cell))).toMatch(/cell B2 has a number or a date that cannot be shown/);
      expect(
        answers(
          workbook([
            [...HEADER, 'Notes'],
            [...PERU, cell],
          ]),
        ),
      ).toEqual(['Lima']);
    },
  );

  test.each([
    ['an error', { attributes: 't="e"', xml: '<f>1/0</f><v>#DIV/0!</v>' }, ''],
    ['no text', { attributes: 't="str"', xml: '<f>A1</f>' }, ''],
    ['a 0 that was never worked out', { xml: '<f>7*8</f><v>0</v>' }, '<calcPr fullCalcOnLoad="1"/>'],
  ])('from a formula with %s is refused', (_, cell, settings) => {
    expect(answers(answering(cell, { settings }))).toMatch(/row 2 .*(formula|error)/);
  });

  test('that is 0 is no answer where zeros are not shown', () => {
    const before = '<sheetViews><sheetView showZeros="0"/></sheetViews>';
    expect(read(workbook([HEADER, ['Who?', 'Ann', number(0)]], { before })).rows).toEqual([['Who?', 'Ann']]);
    expect(read(workbook([HEADER, ['Who?', 'Ann', number(0, '0;-0;;@')]])).rows).toEqual([['Who?', 'Ann']]);
  });
});

describe('a text', () => {
  const run = (text: string, font = ''): string => `<r><rPr>${font}</rPr><t>${text}</t></r>`;
  const up = (text: string): string => run(text, '<vertAlign val="superscript"/>');
  const down = (text: string): string => run(text, '<vertAlign val="subscript"/>');
  const rich = (...runs: string[]): { xml: string } => ({ xml: `<is>${runs.join('')}</is>` });

  test.each([
    ['xⁿ⁺¹ y', rich(run('x'), up('n'), up('+1 '), run('y'))],
    ['10⁻³', rich(run('10'), up('-3'))],
    ['2^(1/2)', rich(run('2'), up('1'), up('/2'))],
    ['k_B', rich(run('k'), down('B'))],
    ['k_(B)T', rich(run('k'), down('B'), run('T'))],
    ['21st', rich(run('21'), up('st'))],
    ['eˢᵗ', rich(run('e'), up('st'))],
    ['¹⁴C', { ...rich('<r><t>14</t></r>', run('C')), font: '<vertAlign val="superscript"/>' }],
    ['2πr', rich(run('2'), run('p', '<rFont val="Symbol"/>'), run('r'))],
    ['東京', rich('<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>')],
    ['one\ntwo _x000D_', 'one_x000D_\ntwo _x005F_x000D_'],
    ['five cm', { text: 'five', format: '@" cm"' }],
    ['not this', rich(run('not', '<b/><strike val="0"/>'), run(' this'))],
  ])('reads %j', (shown, cell) => {
    expect(answers(answering(cell))).toEqual([shown]);
  });

  test.each([
    ['struck out', rich(run('Quito', '<strike/>'), run(' Lima'))],
    ['struck out', { text: 'Lima', font: '<strike/>' }],
    ['hides', { text: 'Lima', format: ';;;' }],
    ['hides', number(7, ';;;')],
    ['hides', { text: 'Lima', font: '<color theme="0"/>' }],
    ['another encoding', 'Wis\ufffda'],
    ['other signs', { text: 'ü', font: '<name val="Wingdings"/>' }],
  ])('is refused: %s', (words, cell) => {
    expect(answers(answering(cell))).toMatch(new RegExp(`cell B2 .*${words}`));
  });

  test('is refused if the question is about its underlined word', () => {
    const question = rich(run('What is the underlined word? The '), run('dog', '<u/>'), run(' runs.'));
    expect(answers(workbook([HEADER, [question, 'a noun', 'a verb']]))).toMatch(/cell A2 marks some of its words/);
  });
});

describe('what is hidden', () => {
  const hiding = (column: number, how = 'hidden="1"'): Extras => ({
    before: `<cols><col min="${column}" max="${column}" ${how}/></cols>`,
  });

  test.each(['hidden="1"', 'hidden="true"', 'ht="0" customHeight="1"'])('a row with %s is left out', (how) => {
    expect(read(workbook([HEADER, PERU, CUBA, CHILE], { rows: { 3: how } }))).toMatchObject({
      rows: [PERU, CHILE],
      said: '',
    });
  });

  test.each([
    ['Wrong 2', 'hidden="1"'],
    ['Wrong 2', 'width="0"'],
    ['Notes', 'hidden="1"'],
    ['Pupils who failed', 'hidden="1"'],
  ])('a column %j with %s is left out', (heading, how) => {
    const rows = [HEADER.toSpliced(1, 0, heading), PERU.toSpliced(1, 0, 'Secret')];
    expect(read(workbook(rows, hiding(2, how)))).toMatchObject({ rows: [PERU], said: '' });
  });

  test.each([
    ['the right answers', [HEADER, PERU], 2],
    ['the questions', [HEADER, PERU], 1],
    ['the right answers, without a header', [PERU, CUBA], 2],
    [
      'the key',
      [
        ['Question', 'A', 'B', 'Correct'],
        ['Capital of Peru?', 'Quito', 'Lima', 'B'],
      ],
      4,
    ],
    [
      'an option that the key counts',
      [
        ['Question', 'Option', 'Option', 'Option', 'Correct'],
        ['Capital of Peru?', 'Quito', 'Lima', 'La Paz', '2'],
      ],
      2,
    ],
  ])('a column with %s is refused, until it shows', (_, rows, column) => {
    expect(answers(workbook(rows, hiding(column)))).toContain(`column ${'ABCD'[column - 1]} is hidden`);
    expect(answers(workbook(rows))).toContain('Lima');
  });

  test('a column with an unknown heading is the cause, if no right answer shows', () => {
    const rows = [
      ['Question', 'A', 'B', 'Freagra'],
      ['Capital of Peru?', 'Quito', 'Lima', 'B'],
    ];
    expect(answers(workbook(rows, hiding(4)))).toContain('column D is hidden');
  });

  test('every question at once is refused', () => {
    expect(answers(workbook([HEADER, PERU], { rows: { 2: 'hidden="1"' } }))).toContain(
      'from row 2 on, every row is hidden',
    );
  });

  test('a header is refused', () => {
    const rows = [
      ['Question', 'Wrong', 'Answer'],
      ['Capital of Peru?', 'Quito', 'Lima'],
    ];
    expect(answers(workbook(rows, { rows: { 1: 'hidden="1"' } }))).toContain('row 1 is hidden');
  });
});

describe('a merged cell', () => {
  test.each(['merged', 'merged-wrong'])('stands in each of its rows: %s.xlsx', (name) => {
    expect(read(sample(name)).rows).toEqual([
      ['Is 4 even?', 'yes', 'no'],
      ['Is 6 even?', 'yes', 'no'],
    ]);
  });

  test('hides what it covers, and shows though its first row is hidden', () => {
    const bytes = workbook([HEADER, PERU, CUBA], { merged: ['C2:C3'], rows: { 2: 'hidden="1"' } });
    expect(read(bytes).rows).toEqual([['Capital of Cuba?', 'Havana', 'Quito']]);
  });

  test('makes one question of rows that are merged all across', () => {
    expect(read(workbook([HEADER, PERU, CUBA], { merged: ['A2:A3', 'B2:B3', 'C2:C3'] })).rows).toEqual([PERU]);
  });

  test('is refused for a question whose answers stand one below the other', () => {
    const rows = [
      ['Question', 'Answer'],
      ['Capital of Peru?', 'Lima'],
      ['', 'Quito'],
    ];
    expect(answers(workbook(rows, { merged: ['A2:A3'] }))).toContain('cell A3 is merged');
  });
});

describe('a right answer that is only marked', () => {
  const marks = [{ font: '<b/>' }, { font: '<color rgb="FFFF0000"/>' }, { fill: 'FFFFFF00' }];
  const marked = (mark: object): Cell[][] => [
    ['Capital of Peru?', 'Quito', { text: 'Lima', ...mark }, 'La Paz'],
    ['Capital of Cuba?', { text: 'Havana', ...mark }, 'Nassau', 'Kingston'],
  ];

  test.each(marks)('by %j is refused, whatever the header', (mark) => {
    for (const header of [[], ['Question', 'A', 'B', 'C'], ['Question', 'Answer', 'Wrong', 'Wrong']])
      expect(answers(workbook([header, ...marked(mark)]))).toContain('cell C2 stands out');
  });

  test('is read where the marks and the columns agree, and black is no mark', () => {
    const rows = [
      [
        'Capital of Peru?',
        { text: 'Lima', font: '<b/>' },
        'Quito',
        { text: 'La Paz', font: '<color rgb="FF000000"/>' },
      ],
    ];
    expect(answers(workbook([['Question', 'Answer', 'Wrong', 'Wrong'], ...rows]))).toEqual(['Lima']);
  });
});

describe('a drawing', () => {
  const corners = (row: number, column: number, lastRow = row): string =>
    `<from><col>${column}</col><row>${row - 1}</row></from><to><col>${column + 1}</col><row>${lastRow}</row></to>`;
  const at = (row: number, column: number, what = '<pic/>', lastRow = row): string =>
    `<twoCellAnchor>${corners(row, column, lastRow)}${what}</twoCellAnchor>`;
  const quiz = (extras: Extras, first: Cell[] = PERU): Uint8Array =>
    workbook([['Our school'], HEADER, first, CUBA], extras);

  test.each([
    ['cell B2 there is a picture', sample('pictures')],
    ['cell D3 there is a picture', sample('picture-in-cell')],
    ['cell D2 there is a text box', sample('text-box')],
    [
      'cell D3 there is a picture',
      quiz({}, [...PERU, { attributes: 't="str"', xml: '<f>_xlfn.DISPIMG("ID_1",1)</f><v/>' }]),
    ],
    [
      'cell A3 there is an equation',
      quiz({ drawing: `<AlternateContent><Choice>${at(3, 0, '<sp><oMath/></sp>')}</Choice></AlternateContent>` }),
    ],
    ['cell B1 there is a chart', quiz({ drawing: at(1, 1, '<graphicFrame/>') })],
    ['cell B4 there is a shape', quiz({ drawing: at(4, 1, '<sp/>') })],
    ['cell A9 there is a chart', quiz({ drawing: at(9, 0, '<graphicFrame/>') })],
    [
      'cell C3 there is a control',
      quiz({
        after: `<controls><control><controlPr><anchor>${corners(3, 2)}</anchor></controlPr></control></controls>`,
      }),
    ],
    ['cell B1 there is a picture', quiz({ drawing: at(1, 1) }, ['Which city is on the map?', 'Lima', 'Quito'])],
  ])('is refused: at %s', (words, bytes) => {
    expect(answers(bytes)).toContain(words);
  });

  test.each([
    ['above the questions', { drawing: at(1, 1) }],
    ['that hangs down beside the table', { drawing: at(1, 5, '<pic/>', 8) }],
    ['that is hidden', { drawing: at(3, 1, '<pic><cNvPr hidden="1"/></pic>') }],
    ['in a hidden row', { drawing: at(4, 1), rows: { 4: 'hidden="1"' } }],
  ])('%s is passed over', (_, extras) => {
    expect(read(quiz(extras))).toMatchObject({ rows: expect.arrayContaining([PERU]), said: '' });
  });
});
