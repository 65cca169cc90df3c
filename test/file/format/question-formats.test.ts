// The files that other programs write, in the shapes in which people really save them.

import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import readSheet from '../../../src/file/format/questions/read-sheet.js';
import { checked } from './checking.js';

const read = (content, name = 'q.txt', language?: string) => readSheet({ name, content }, { tab: undefined, language });

/** Each question as "text = right = right ~ wrong # explanation", and then what is left out; or else the problems. */
function told(...file: Parameters<typeof read>) {
  const { questions, problems, leftOut } = read(...file);
  if (problems.length > 0) return problems.map(({ message }) => `refused: ${message}`);
  const lines = questions.map(({ text, answer, alsoRight = [], decoys, explanation }) =>
    [[[text, answer, ...alsoRight].join(' = '), ...decoys].join(' ~ '), ...(explanation ? [explanation] : [])].join(
      ' # ',
    ),
  );
  return [...lines, ...leftOut.map(({ message }) => message)];
}

const csv = (rows, separator = ',') =>
  rows
    .map((row) => row.map((cell) => (/[,;"\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator))
    .join('\r\n');

/** With a logo in its top row, and a sheet of advice. */
function workbook(rows) {
  const cell = (text) =>
    text === ''
      ? '<c/>'
      : /^[\d.]+$/.test(text)
        ? `<c><v>${text}</v></c>`
        : `<c t="inlineStr"><is><t>${text.replaceAll('&', '&amp;')}</t></is></c>`;
  const sheet = (all, more = '') =>
    `<worksheet><sheetData>${all.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData>${more}</worksheet>`;
  const links = (...targets) =>
    `<Relationships>${targets.map((target, n) => `<Relationship Id="r${n}" Type="x/${target.match(/drawing|worksheet/)}" Target="/xl/${target}"/>`).join('')}</Relationships>`;
  const corner = (name) => `<${name}><col>0</col><row>0</row></${name}>`;
  const parts = {
    'xl/workbook.xml':
      '<workbook><sheets><sheet name="Instructions" r:id="r0"/><sheet name="Quiz" r:id="r1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': links('worksheets/0.xml', 'worksheets/1.xml'),
    'xl/worksheets/0.xml': sheet([['Step 1', 'Fill it in']]),
    'xl/worksheets/1.xml': sheet(rows, '<drawing r:id="r0"/>'),
    'xl/worksheets/_rels/1.xml.rels': links('drawings/0.xml'),
    'xl/drawings/0.xml': `<wsDr><twoCellAnchor>${corner('from')}${corner('to')}<pic/></twoCellAnchor></wsDr>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });
}

const rowsOf = (...lines) => lines.map((line) => line.split('|'));
const numbered = (name, count, more = '') =>
  Array.from({ length: count }, (_, n) => `${name} ${n + 1}${more}`).join('|');

describe.each([
  [
    'Kahoot',
    rowsOf(
      '',
      '|Quiz template',
      '|Write questions, answers and a time limit, and choose the correct answers.',
      '|Text will turn red if it is too long. If several answers are correct, part them by a comma.',
      '',
      `|Question - max 95 characters|${numbered('Answer', 4, ' - max 60 characters')}|Time limit (sec) – 5, 10, 20, or 240 secs|Correct answer(s) - choose at least one`,
      '1|Is this sum even: 1 + 3?|Yes|No|||20|1',
      '2|Which are even?|2|3|4|5|20|1,3',
      '3|Which are odd?|2|3|4|5|20|2.4',
      '4|Half of 4?|4|3|2|2|20|3',
      '5||||||20|1',
      '6',
    ),
    [
      'Is this sum even: 1 + 3? = Yes ~ No',
      'Which are even? = 2 = 4 ~ 3 ~ 5',
      'Which are odd? = 3 = 5 ~ 2 ~ 4',
      'Half of 4? = 2 ~ 4 ~ 3',
    ],
  ],
  [
    'Blooket',
    rowsOf(
      `Blooket\nImport Template|${numbered('Unnamed:', 7)}`,
      'Question #|Question Text|Answer 1|Answer 2|Answer 3\n(Optional)|Answer 4\n(Optional)|Time Limit (sec)\n(Max: 300 seconds)|Correct Answer(s)\n(Only include Answer #)||',
      '1|Legs of a hen?|4|1|2||20|3',
      '2|Solve for x.\n\nx + 1 = 3|2|x=2|||60|||typing',
      '3|Which fly?|Owl|Cow|Bat||20|1, 3',
      '4|||||||||',
    ),
    ['Legs of a hen? = 2 ~ 4 ~ 1', 'Solve for x.\n\nx + 1 = 3 = 2 = x=2', 'Which fly? = Owl = Bat ~ Cow'],
  ],
  [
    'Quizizz',
    rowsOf(
      `Question Text|Question Type|${numbered('Option', 3)}|Correct Answer|Time in seconds|Image Link|Answer explanation`,
      'What is asked\n\n(required)|Its type\n\n(default is Multiple Choice)|The first\n\n(required)|The second\n\n(required)|The third\n\n(optional)|The correct choice (between 1-5).\n\nLeave blank for "Poll".|Seconds\n\n(optional)|A link\n\n(optional)|Why\n(optional)',
      'Moons of Mars?|Multiple Choice|3|1|2|3|20||Phobos and Deimos.',
      'Which of these are giants of gas?|Checkbox|Saturn|Mars|Jupiter|1,3|20|https://example.org/sky.jpg',
      'Name a moon of Mars|Fill-in-the-Blank|Phobos|Deimos|||60',
      'Moons of the Earth?||2|1|3|2',
      'Why explore space?|Open-Ended|||||180',
      'Your favourite?|Poll|Stars|Comets|||20',
      'Which planet do you see in this photo?|Multiple Choice|Mars|Venus||1|20|https://example.org/mars.jpg',
    ),
    [
      'Moons of Mars? = 2 ~ 3 ~ 1 # Phobos and Deimos.',
      'Which of these are giants of gas? = Saturn = Jupiter ~ Mars',
      'Name a moon of Mars = Phobos = Deimos',
      'Moons of the Earth? = 1 ~ 2 ~ 3',
      expect.stringMatching(/^row 4, "Which of these .* is asked without its picture/),
      expect.stringMatching(/^row 7, "Why explore space\?", is left out: .*"Open-Ended"/),
      expect.stringMatching(/^row 8, "Your favourite\?", is left out: .*"Poll"/),
      expect.stringMatching(/^row 9, .* is left out: it is a question with a picture/),
    ],
  ],
  [
    'Gimkit',
    rowsOf(
      'Gimkit Spreadsheet Import Template||||',
      'Question|Correct Answer|Incorrect Answer 1|Incorrect Answer 2 (Optional)|Incorrect Answer 3 (Optional)',
      'Moons of Mars?|2|none|many|many',
      'Moons of the Earth?|1|none|two',
      'The red planet?|Mars',
    ),
    ['Moons of Mars? = 2 ~ none ~ many', 'Moons of the Earth? = 1 ~ none ~ two', 'The red planet? = Mars'],
  ],
])("%s's template", (_, rows, questions) => {
  test.each([',', ';', '\t'])('parted by %j', (separator) =>
    expect(told(csv(rows, separator), 'q.csv')).toEqual(questions),
  );
  test('as a workbook', () => expect(told(workbook(rows), 'q.xlsx')).toEqual(questions));
});

const left = (place, kind) => expect.stringMatching(new RegExp(`^${place}, .* is left out: it is .*${kind}`));

describe('GIFT', () => {
  test.each([
    ['In 1492, Columbus sailed.{T}', 'In 1492, Columbus sailed. = True ~ False'],
    [
      '::sun:: It rises in the west. {FALSE#Look again.#Yes! It sets there.}',
      'It rises in the west. = False ~ True # It sets there.',
    ],
    ['Solve: x = 1 + 1 #2 {=2 ~3}', 'Solve: x = 1 + 1 #2 = 2 ~ 3'],
    ['Two and two make {=four =4 =%50%fore}', 'Two and two make = four = 4'],
    ['::q::Paris is {~on =in} France.', 'Paris is _____ France. = in ~ on'],
    ['Giants? {~%50%Saturn ~%-100%Mars ~%50%Jupiter}', 'Giants? = Saturn = Jupiter ~ Mars'],
    ['Born in? {~%25%Hessen =Ulm#Correct!}', 'Born in? = Ulm ~ Hessen'],
    ['Which? {\n  =x = 2 # Well done.\n\n  ~x = 3\n  ####Add one.\n}', 'Which? = x = 2 ~ x = 3 # Add one.'],
    ['Is \\{1\\} a set\\: yes?\\nSay. {=a\\=b ~p->q ~\\#1 \\~2}', 'Is {1} a set: yes?\nSay. = a=b ~ p->q ~ #1 ~2'],
    ['::Capital of Peru?::{=Lima}', 'Capital of Peru? = Lima'],
    ['6 × 7?\n\n{#42:0}', '6 × 7? = 42'],
    [
      '// question: 7  name: gas\n::gas::[html]<p dir\\="ltr">Which gas<br></p>{\n\t=<p>CO<sub>2</sub></p>\n\t~<p>x &lt; y</p>\n}',
      'Which gas = CO₂ ~ x < y',
    ],
    ['[plain]What does <b>x</b> show? {=A bold x}', 'What does <b>x</b> show? = A bold x'],
  ])('%j', (text, question) => expect(told(text)).toEqual([question]));

  test('leaves out by name what cannot be asked, and needs no blank lines', () => {
    const text = [
      '$CATEGORY: $course$/Space\n\nRead on.\n',
      '::a:: Match them. {=Io -> Jupiter =Titan -> Saturn}',
      '::b:: Why explore? {}',
      '::c:: Pi? {#3.14:0.01}',
      '::d:: {=Mars} has {=two} moons.\n',
      'Mars is red. {T}\nVenus is cold. {F}',
    ];
    expect(told(text.join('\r\n'), 'q.gift', 'es')).toEqual([
      'Mars is red. = Verdadero ~ Falso',
      'Venus is cold. = Falso ~ Verdadero',
      left('line 3', 'description'),
      left('line 5', 'matching'),
      left('line 6', 'essay'),
      left('line 7', 'numerical'),
      left('line 8', 'several gaps'),
    ]);
  });

  test('keeps the order of options that speak of the others', () => {
    expect(read('Which? {~Venus ~Mars =Both A and B}').questions[0].order).toEqual(['Venus', 'Mars', 'Both A and B']);
  });

  test.each([
    ['Which? {~x=3 =x=2}', 'an = that may begin', 'Which? {~x\\=3 =x\\=2}'],
    ['Which? {~x ~y}', 'no right answer', 'Which? {~x =y}'],
    ['::a:: Which? {~x =y\n::b:: So? {T}', 'brace', '::a:: Which? {~x =y}\n::b:: So? {T}'],
    ['::a:: Why? {}', 'no question can be asked.*essay', '::a:: Why? {=So}'],
  ])('%j is refused: %s', (text, cause, cured) => {
    expect(told(text)).toEqual([expect.stringMatching(new RegExp(`^refused: .*${cause}`))]);
    expect([read(text).problems[0].row.line, read(cured).problems]).toEqual([1, []]);
  });
});

describe('Aiken', () => {
  const PLANETS = ['Largest, by far? = Jupiter ~ Mars', 'Red? = Mars ~ Io'];
  test.each([
    ['Largest, by far?\nA) Mars\nB) Jupiter\nANSWER: B\nRed?\nA) Mars\nB) Io\nANSWER: A', PLANETS],
    [
      '\ufeffWeek 3\r\n\r\n1. Largest, by far?\r\n\r\n a. Mars\r\n b. Jupiter \r\n\r\nAnswer:b\r\n\r\n2. Red?\r\n(A) Mars\r\n(B) Io\r\nCorrect answer: A) Mars\r\n',
      PLANETS,
    ],
    [
      'A. Lincoln was born in?\nA.1809\nB.1865\nANSWER: A\nExplanation: In Kentucky.',
      ['A. Lincoln was born in? = 1809 ~ 1865 # In Kentucky.'],
    ],
    ['Add:\n1\n2\nA. 3\nB. 12, or\nso\nC. three\nANSWER: A, C', ['Add:\n1\n2 = 3 = three ~ 12, or\nso']],
    [
      'Red?\nA. Mars\nB. Io\n\nBig?\nA. Io\nB. Sun\nANSWER: B',
      ['refused: line 1 begins a question that has no right answer'],
    ],
    ['Red?\nA. Mars\nB. Io\nANSWER: C', ['refused: line 4 names no option of its question']],
    ['Red?\nA. Mars\nB. Io\nD. Sun\nANSWER: A', ['refused: line 4 has an option out of turn']],
  ])('%j', (text, questions) => expect(told(text)).toEqual(questions));
});

describe('flashcards', () => {
  const anki = '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:6\n';
  test.each([
    ['Hamlet\tShakespeare\nEmma\tAusten\n', ['Hamlet = Shakespeare', 'Emma = Austen']],
    [
      '¿Y tú?\tAnd you?\nQué tal\tHow are you?\nhola\thi, hello; hey\nsí\tyes',
      ['¿Y tú? = And you?', 'Qué tal = How are you?', 'hola = hi, hello; hey', 'sí = yes'],
    ],
    ['"To be" speaker\tHamlet\ninch\t"\n"open\tA quote', ['"To be" speaker = Hamlet', 'inch = "', '"open = A quote']],
    ['la semana\tweek\nproblem\tsolution', ['la semana = week', 'problem = solution']],
    ['Organelle\tFunction\nNucleus\tHolds the genes of a cell', [expect.stringContaining('or a header')]],
    [
      `${anki}"a#1"\tBasic\tHund [sound:h.mp3]\t"<div class=""x"">dog</div><img src=""d.jpg"">"\t\tpets`,
      ['Hund = dog'],
    ],
    [
      `${anki}b\tBasic (optional reversed card)\tx &lt; 3<br>x<sup>2</sup>\t<ul><li>a<li>b</ul>\ty\t`,
      ['x < 3\nx² = • a\n• b'],
    ],
    [
      `${anki}c\tCloze\t{{c1::Lima::a city}} is in {{c2::Peru}}.\tSince 1535.\t\t\nd\tBasic\t"Who? <img src=""a.jpg"">"\tAnn\t\t`,
      [
        '_____ (a city) is in Peru. = Lima # Since 1535.',
        'Lima is in _____. = Peru # Since 1535.',
        left('row 7', 'picture'),
      ],
    ],
  ])('%j', (text, questions) => expect(told(text)).toEqual(questions));
});

describe('a table', () => {
  const RINGS = 'Rings? = Saturn = Uranus ~ Mars';
  test.each([
    ...['"A, C"', 'AC', 'a and c', '1;3', '"Saturn, Uranus"', 'Saturn|Uranus', '"[1, 3]"'].map((key) => [
      `Question,A,B,C,Right\nRings?,Saturn,Mars,Uranus,${key}`,
      RINGS,
    ]),
    ['question,options,answer\nRings?,Saturn|Mars|Uranus,Saturn|Uranus', RINGS],
    [`question,choices,answer_index\nRings?,['Saturn' 'Mars' 'Uranus'],"[0, 2]"`, RINGS],
    ['Question,Right answers,Wrong 1\nRings?,Saturn|Uranus,Mars', RINGS],
    ['Question,Correct 1,Correct 2,Wrong\nRings?,Saturn,Uranus,Mars', RINGS],
    ['Question,Options,Answer\nRed?,"A) Io, Titan, B) Mars",B', 'Red? = Mars ~ Io, Titan'],
    ['Question,Options,Answer\n1 + 1?,"[1, 2, 5]",B', '1 + 1? = 2 ~ 1 ~ 5'],
    ['Question,Options,Answer\nWho?,Tom &amp; Jo;Al,Al', 'Who? = Al ~ Tom & Jo'],
    ['Question,Answer,Wrong answers\nRed?,Mars,Io; Titan', 'Red? = Mars ~ Io ~ Titan'],
    ['Question,A,B,Correct letter,Correct answer\nRed?,Io,Mars,B,Mars', 'Red? = Mars ~ Io'],
    ['Type,Question,Answer\ntrue_false,Mars is red.,T', 'Mars is red. = True ~ False'],
    ['Pregunta;Respuesta;Explicación\n¿Rojo?;Marte;Por el óxido.', '¿Rojo? = Marte # Por el óxido.'],
    ['Question,Answer,Feedback if wrong,Why\nRed?,Mars,No.,Rust.', 'Red? = Mars # Rust.'],
    ['Is x < 3 and y > 2?,a<b and c>d,R&D', 'Is x < 3 and y > 2? = a<b and c>d ~ R&D'],
    ['Is a<b and c>d &amp; so on?,&pi;,List<T>', 'Is a<b and c>d & so on? = π ~ List<T>'],
    ['Gas of breath?,CO<sub>2</sub>', 'Gas of breath? = CO₂'],
    ['Which HTML is bold?,<b>x</b>,<i>x</i>', 'Which HTML is bold? = <b>x</b> ~ <i>x</i>'],
    ['Which HTML tag is &quot;bold&quot;?,&lt;b&gt;', 'Which HTML tag is "bold"? = <b>'],
  ])('%j', (text, question) => expect(told(text, 'q.csv')).toEqual([question]));

  test('may part its options by commas, if every row has as many, and have a column of labels', () => {
    const rows = ['1', '1', '2', '2'].map((round, n) => `Which ${n}?,"Io, Mars, Sun",B,${round}`);
    expect(told(['Question,Options,Answer,Round', ...rows].join('\n'))[3]).toBe('Which 3? = Mars ~ Io ~ Sun');
  });

  test('does not take an order for several right answers', () => {
    const text = 'Question,A,B,C,Right\nRed?,Io,Mars,Sun,2\nSort by size,Sun,Io,Mars,"2,3,1"';
    expect(told(text)).toEqual(['Red? = Mars ~ Io ~ Sun', left('row 3', 'in order')]);
  });

  test('leaves out a kind that has no right answers, and a question about its own styles', () => {
    const text =
      'Type;Question;A;B;Réponse\nDuo;Rouge ?;Io;Mars;B\nCash;Pourquoi ?;;;\nDuo;Quel mot est souligné : le <u>chat</u> ?;le;chat;B';
    expect(told(text)).toEqual(['Rouge ? = Mars ~ Io', left('row 3', '"Cash"'), left('row 4', 'style')]);
  });
});

test('a game warns of what its sheet leaves out, at its line', () => {
  const game = 'name: Q\nboard: { length: 9 }\nturn: { draw: d }\ndecks: { d: { cards: q.gift } }';
  const files = { 'q.gift': 'Rings? {=Saturn =Uranus ~Mars ####Of ice.}\n\nWhy? {}' };
  const { definition, diagnostics } = checked(game, { files });
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'left-out', file: 'q.gift', line: 3 }]);
  expect(definition.file.decks.d.cards).toEqual({
    q1: { text: 'Rings?', answer: ['Saturn', 'Uranus'], decoys: ['Mars'], explanation: 'Of ice.' },
  });
});
