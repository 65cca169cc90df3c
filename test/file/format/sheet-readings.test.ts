// A sheet is read rightly, or refused; and whoever follows the cure gets the right questions.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import readSheet from '../../../src/file/format/questions/read-sheet.js';

const read = (content) => readSheet({ name: 'q.csv', content }, { tab: undefined, language: undefined });

/** The questions as "text = answer ~ decoy ~ decoy", or else the problems. */
function told(content) {
  const { questions, problems } = read(content);
  if (problems.length > 0) return problems.map(({ message }) => `refused: ${message}`);
  return questions.map(({ text, answer, decoys }) => `${text} = ${[answer, ...decoys].join(' ~ ')}`);
}

const PLANETS = ['Largest planet? = Jupiter ~ Mars ~ Venus', 'Red planet? = Mars ~ Saturn ~ Earth'];
const ALOUD = ['Largest planet? = Jupiter', 'Red planet? = Mars'];
/** The same two questions, with the right answer among the options, and these cells after them. */
const keyed = (one, other) => `Largest planet?,Mars,Jupiter,Venus,${one}\nRed planet?,Mars,Saturn,Earth,${other}`;
/** The same with the right answer first. */
const usual = (one, other) => `Largest planet?,Jupiter,Mars,Venus,${one}\nRed planet?,Mars,Saturn,Earth,${other}`;

describe('without a header', () => {
  test.each([
    '7 × 8,56,54,64\n6 × 7,42,48,36',
    '1 + 1,2,3,4\n5 - 4,1,9,2\n6 : 2,3,2,4',
    '8 / 4,2,32,12\n9 / 9,1,81,18',
    '2 × 2,4,8,1\n3 × 3,9,6,2',
    'France,Paris\nPeru,Lima\nMali,Bamako',
    'Frankreich;Paris;Lyon;Nizza\nSpanien;Madrid;Sevilla;Bilbao',
    '法国,巴黎\n日本,东京',
    'Paris,France\nLima,Peru',
    'dog\tperro\ncat\tgato\nproblem\tproblema',
    'Hund;dog\nKatze;cat',
    'dog,Hund,Katze,Maus\ncow,Kuh,Pferd,Schaf',
    'der Hund;the dog\ndie Frage;the question',
    '苹果,apple\n狗,dog',
    'Hydrogen,H\nIron,Fe',
    '1492,Columbus sails\n1969,Men on the Moon',
    'Battle of Hastings,1066,1086,1215\nMagna Carta,1215,1066,1415',
    'Largest planet,Jupiter,Mars\nSmallest planet,Mercury,Venus',
    'Photosynthesis\tHow plants make sugar from light, water and air\nOsmosis\tWater passing a membrane',
    'Name the largest planet,Jupiter,Mars\nWhich is red?,Mars,Venus\nWhich has rings?,Saturn,Mars',
    'The Sun is a star.,True,False\nThe Moon is a star.,False,True\nMars is red.,True,False',
    'Is Mars red?,Yes,No\nIs grass green?,Yes,No',
    '___ Hund,der,die,das\n___ Katze,die,der,das\n___ Haus,das,der,die\n___ Tisch,der,die,das',
    'Which is a vowel?,A,B,C\nWhich is no vowel?,D,E,A',
    'Which is a mammal?,Whale,Shark\nWhich is a mammal?,Bat,Owl',
    'How many legs has a spider?,8,6,4\nWho wrote Emma?,Austen,Eliot,Brontë\nWhat is 7 × 8?,56',
    'Legs of a dog?,4,2,6\nLegs of a hen?,2,1,4',
    'Spain,Madrid\nEngland,London\nScotland,Edinburgh',
    'Which blood?,A and B,A and O,B and O',
    'Opposite of front,back\nOpposite of up,down',
    'Which tag makes text bold?\t<b>\t<i>\nWhich entity is a space?\t&nbsp;\t&amp;',
    'Which is white?,#FFFFFF,#000000\nWhich is a hashtag?,#blessed!,@home',
    '¿Mitad de 3?;1,5;2,5\n¿Mitad de 5?;2,5;1,5',
    'What is |-3|?,3,-3\nWhat is |0|?,0,1',
  ])('%j is the question, the right answer, then wrong ones', (text) => {
    const separator = /\t/.exec(text)?.[0] ?? /;/.exec(text)?.[0] ?? ',';
    const rows = text.split('\n').map((row) => row.split(separator));
    expect(told(text)).toEqual(rows.map(([asked, ...answers]) => `${asked} = ${answers.join(' ~ ')}`));
  });

  test.each([
    ['Capitals\nFrance,Paris\nPeru,Lima', ['France = Paris', 'Peru = Lima']],
    ['Q1,Largest planet?,Jupiter\nQ2,Red planet?,Mars', ALOUD],
    ['4,Largest planet?,Jupiter\n9,Red planet?,Mars', ALOUD],
    ['Largest planet?, Jupiter, Mars, Venus\nRed planet?, Mars, Saturn, Earth', PLANETS],
    ['Two colours?,red; blue\nTwo numbers?,one; two', ['Two colours? = red; blue', 'Two numbers? = one; two']],
    ['dog,Hund; Köter\ncat,Katze; Mieze', ['dog = Hund; Köter', 'cat = Katze; Mieze']],
    [
      'Is Mars red?,Yes,No,-\nWhich is red?,Mars,Venus,Earth',
      ['Is Mars red? = Yes ~ No', 'Which is red? = Mars ~ Venus ~ Earth'],
    ],
    ['Which adds?,+,*,-', ['Which adds? = + ~ * ~ -']],
    ['#html:false\nWhat is <b>hi</b>?,Bold', ['What is <b>hi</b>? = Bold']],
    [
      '#separator:Comma\n#guid column:1\nx7,Hamlet,Shakespeare\ny9,Emma,Austen',
      ['Hamlet = Shakespeare', 'Emma = Austen'],
    ],
    ['#separator:;\n#columns:Back;Notes;Front\nJupiter;big;Largest planet?\nMars;;Red planet?', ALOUD],
  ])('%j', (text, questions) => expect(told(text)).toEqual(questions));
});

describe('with a header', () => {
  test.each([
    `Question,Option 1,Option 2,Option 3,Correct Answer\n${keyed(2, 1)}`,
    `Question,A,B,C,Key\n${keyed('b)', '(A)')}`,
    `Question,A,B,C,Key\n${keyed('B', 'mars')}`,
    `Question,A,B,C,Key\n${keyed('B) Jupiter', 'A) Mars')}`,
    `Question,1,2,3,Right\n${keyed(2, 1)}`,
    `Question,Answer 1,Answer 2,Answer 3,Answer\n${keyed('Answer 2', 'Answer 1')}`,
    `Question,Choice 1,Choice 2,Choice 3,Answer number\n${keyed(2, 1)}`,
    `question,optionA,optionB,optionC,answer\n${keyed('optionB', 'optionA')}`,
    `question,option0,option1,option2,correct\n${keyed(1, 0)}`,
    `question,choice_1,choice_2,choice_3,answer_index\n${keyed(1, 0)}`,
    `Вопрос,А,Б,В,Ответ\n${keyed('б', 'а')}`,
    `题目,选项A,选项B,选项C,答案\n${keyed('Ｂ', 'Ａ')}`,
    `Frage,Antwort A,Antwort B,Antwort C,Lösung\n${keyed('B', 'A')}`,
    `Pregunta,Opción 1,Opción 2,Opción 3,Nº de la correcta\n${keyed(2, 1)}`,
    'Question,Option 2,Option 1,Option 3,Right\nLargest planet?,Jupiter,Mars,Venus,2\nRed planet?,Saturn,Mars,Earth,1',
    'Question,A,B,C,Right\nLargest planet?,A) Mars,B) Jupiter,C) Venus,B\nRed planet?,a. Mars,b. Saturn,c. Earth,Mars',
    'Question,Options,Answer\nLargest planet?,"Mars, Jupiter, Venus",Jupiter\nRed planet?,"Mars\nSaturn\nEarth",A',
    `question,choices,answer\nLargest planet?,"['Mars', 'Jupiter', 'Venus']",1\nRed planet?,"['Mars', 'Saturn', 'Earth']",0`,
    'Question,Answer,Wrong answers\nLargest planet?,Jupiter,Mars|Venus\nRed planet?,Mars,"[""Saturn"", ""Earth""]"',
    `Q,Question,Answer,Not correct,Not correct\n1,${usual('', '').replace('\n', '\n2,')}`,
    `Question,Answer,Wrong,Wrong,Feedback if correct\n${usual('Well done', 'Yes')}`,
    `Question,Answer,Wrong,Wrong,Points,Image\n${usual(1, 2)}`,
    `Question,Answer 1 (correct),Answer 2,Answer 3,Remarks\n${usual('Big', 'Dusty')}`,
    `Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\n${usual('', '')}`,
    `Teacher,Mrs Roy\nDate:,3 May\nQuestion,Answer,Wrong,Wrong\n${usual('', '')}\nQUESTION,ANSWER,WRONG,WRONG`,
  ])('%j', (text) => expect(told(text)).toEqual(PLANETS));

  test.each([
    [
      'Question,Answer,Option 1,Option 2\nLargest planet?,Jupiter,Mars,Venus\n7 × 8?,56,54,64',
      [PLANETS[0], '7 × 8? = 56 ~ 54 ~ 64'],
    ],
    ['Q,A,B,C,Right\n5 + 5?,9,10,11,2\n6 + 6?,12,13,14,1', ['5 + 5? = 10 ~ 9 ~ 11', '6 + 6? = 12 ~ 13 ~ 14']],
    [
      'Q,A,B,Right\nLargest planet?,Mars,Jupiter,B\nDays in a week?,,,seven',
      ['Largest planet? = Jupiter ~ Mars', 'Days in a week? = seven'],
    ],
    ['Q,A,B,Right\nIn carrots?,Vitamin C,Vitamin A,Vitamin A', ['In carrots? = Vitamin A ~ Vitamin C']],
    ['Statement,True or false\nMars is red,True', ['Mars is red = True']],
    ['Question,Answer,Wrong 1\nRequired,Required,Optional\nRed planet?,Mars', [ALOUD[1]]],
    ['Term,Definition\nfront,vorn\nproblem,solution', ['front = vorn', 'problem = solution']],
    [
      'question,answer,wrong\nLegs of a cow?,4,2\nLegs of a hen?,2,1',
      ['Legs of a cow? = 4 ~ 2', 'Legs of a hen? = 2 ~ 1'],
    ],
  ])('%j', (text, questions) => expect(told(text)).toEqual(questions));
});

const OPTIONS = 'question,option,option,option';
const NOTES = 'question,answer,wrong,wrong,notes';
const above = (header) => (text) => `${header}\n${text}`;
const instead = (header) => (text) => text.replace(/.*/, header);
const changing = (from, to) => (text) => text.replaceAll(from, to);

// Each: the sheet, its line and cause, the words of the cure that apply, what they tell one to do, and the questions.
test.each([
  // A column without a heading
  [
    keyed('B', 'A'),
    1,
    'column E seems to say which',
    '"right option" over column E',
    above(`${OPTIONS},right option`),
    PLANETS,
  ],
  [keyed('2', '1'), 1, 'column E seems to say which', '(from 1)', above(`${OPTIONS},right option (from 1)`), PLANETS],
  [keyed('1', '0'), 1, 'column E seems to say which', '(from 0)', above(`${OPTIONS},right option (from 0)`), PLANETS],
  [
    keyed('Option 2', 'Option 1'),
    1,
    'column E seems to say which',
    '"option"',
    above(`${OPTIONS},right option`),
    PLANETS,
  ],
  [keyed('Jupiter', 'Mars'), 1, 'column E seems to say which', '"option"', above(`${OPTIONS},right option`), PLANETS],
  [keyed('B,30', 'A,20'), 1, 'column E seems to say which', '"notes"', above(`${OPTIONS},right option,notes`), PLANETS],
  [
    'Largest planet?,b,Mars,Jupiter,Venus\nRed planet?,a,Mars,Saturn,Earth',
    1,
    'column B seems',
    '"option"',
    above('question,right option,option,option,option'),
    PLANETS,
  ],
  [
    '7 × 8,54,56,64,2\n6 × 7,42,48,36,1',
    1,
    'column E seems',
    '(from 1)',
    above(`${OPTIONS},right option (from 1)`),
    ['7 × 8 = 56 ~ 54 ~ 64', '6 × 7 = 42 ~ 48 ~ 36'],
  ],
  [
    '7 × 8,54,56\n6 × 7,48,42',
    1,
    'result of its sum among the wrong',
    '"answer" over',
    above('question,wrong,answer'),
    ['7 × 8 = 56 ~ 54', '6 × 7 = 42 ~ 48'],
  ],
  ...[
    ['Space', 'Space'],
    ['easy', 'hard'],
    ['Astronomy', 'Geography'],
    ['giants', 'rocks'],
    ['20', '30'],
    ['Unit 3', 'Unit 4'],
    ['a.png', ''],
    ['It is eleven times as wide as the Earth.', 'Its dust is full of rust.'],
    ['Jupiter is huge', 'Mars is rusty'],
    ['Who wrote Emma?', 'Who wrote Ulysses?'],
  ].map((cells) => [usual(...cells), 1, 'E', '"notes" over', above(NOTES), PLANETS]),
  [
    'Largest planet?,Sky,Jupiter\nRed planet?,Sky,Mars',
    1,
    'column B repeats',
    '"notes" over',
    above('question,notes,answer'),
    ALOUD,
  ],
  [
    'Space,Largest planet?,Jupiter\nSpace,Red planet?,Mars',
    1,
    'seem to be in column B',
    '"notes" over',
    above('notes,question,answer'),
    ALOUD,
  ],
  [
    'Maths,7 × 8,56\nSums,6 + 7,13',
    1,
    'seem to be in column B',
    '"notes" over',
    above('notes,question,answer'),
    ['7 × 8 = 56', '6 + 7 = 13'],
  ],
  [
    'pets,dog,Hund\npets,cat,Katze',
    1,
    'column A repeats',
    '"notes" over',
    above('notes,question,answer'),
    ['dog = Hund', 'cat = Katze'],
  ],
  [
    'Hund,dog,Der Hund bellt\nKatze,cat,Die Katze schläft',
    1,
    'examples',
    '"notes" over',
    above('question,answer,notes'),
    ['Hund = dog', 'Katze = cat'],
  ],
  [
    'Largest planet?,Mars,*Jupiter,Venus\nRed planet?,*Mars,Saturn,Earth',
    1,
    'with a sign',
    'right answer first',
    () => usual('', ''),
    PLANETS,
  ],
  [
    'Largest planet?,A) Mars,B) Jupiter,C) Venus',
    1,
    'letters its answers',
    'right answer first',
    () => usual('', ''),
    PLANETS,
  ],
  [
    'Largest planet?,Jupiter,Mars;Venus\nRed planet?,Mars,Saturn;Earth',
    1,
    'several answers in column C',
    'a column of its own',
    changing(';', ','),
    PLANETS,
  ],
  [
    '#separator:comma\nLargest planet?,Jupiter,big\nRed planet?,Mars',
    2,
    'besides the front',
    'Below the lines',
    changing('comma\n', 'comma\nquestion,answer,notes\n'),
    ALOUD,
  ],

  // The first row
  ...['Country,Capital', 'Kraj,Stolica', 'Geography quiz,Mrs Roy', 'Name:,Date:'].map((first) => [
    `${first}\nFrance,Paris\nPeru,Lima`,
    1,
    'may be a question, or a header',
    'delete it',
    instead('question,answer'),
    ['France = Paris', 'Peru = Lima'],
  ]),
  ...[
    'English,Spanish',
    'inglés,español',
    'word,translation',
    'Saesneg,Sbaeneg',
    'Column 1,Column 2',
    '英文,西班牙文',
  ].map((first) => [
    `${first}\ndog,perro\ncat,gato`,
    1,
    'may be a question, or a header',
    'delete it',
    instead('question,answer'),
    ['dog = perro', 'cat = gato'],
  ]),
  [
    'Hamlet,Shakespeare\nEmma,Austen',
    1,
    'may be a question, or a header',
    'put a row',
    above('question,answer'),
    ['Hamlet = Shakespeare', 'Emma = Austen'],
  ],
  [
    'Peru,Lima\nproblem,solution',
    1,
    'stands above the header',
    'add one',
    above('question,answer'),
    ['Peru = Lima', 'problem = solution'],
  ],
  [
    'France\nPeru,Lima',
    1,
    'has no right answer',
    'column B',
    changing('France', 'France,Paris'),
    ['France = Paris', 'Peru = Lima'],
  ],
  [
    'Question,Largest planet?,Red planet?\nAnswer,Jupiter,Mars',
    1,
    'run across',
    'Transpose',
    () => 'Question,Answer\nLargest planet?,Jupiter\nRed planet?,Mars',
    ALOUD,
  ],

  // A header that leaves something open, or is belied by its columns
  [
    `question,answer,wrong,wrong\n${keyed('B', 'A')}`,
    1,
    'column E seems',
    'change the header',
    instead(`${OPTIONS},right option`),
    PLANETS,
  ],
  [
    `question,answer,wrong,wrong,wrong\n${keyed('B', 'A')}`,
    1,
    'column E seems',
    'change the header',
    instead(`${OPTIONS},right option`),
    PLANETS,
  ],
  [
    `question,wrong,wrong,wrong,answer\n${keyed('2', '1')}`,
    1,
    'column E seems',
    '(from 1)',
    instead(`${OPTIONS},right option (from 1)`),
    PLANETS,
  ],
  [
    'question,answer,wrong,wrong\nMoons of Mars?,2,none,many\nMoons of Earth?,1,none,two',
    1,
    'column B seems',
    '"answer (text)"',
    instead('question,answer (text),wrong,wrong'),
    ['Moons of Mars? = 2 ~ none ~ many', 'Moons of Earth? = 1 ~ none ~ two'],
  ],
  [`question,answer,wrong\n${usual('Space', 'Space')}`, 1, 'B and E', '"notes" over', instead(NOTES), PLANETS],
  [
    `question,answer,wrong,wrong,extra\n${usual('Pluto', 'Io')}`,
    1,
    'column E, "extra"',
    '"notes" over',
    instead(NOTES),
    PLANETS,
  ],
  [
    'Question,A,B,C\nLargest planet?,Mars,Jupiter,Venus',
    1,
    'which column holds the right answer',
    '"answer" over',
    instead('question,wrong,answer,wrong'),
    [PLANETS[0]],
  ],
  [
    'Question,Answer,Solution\nLargest planet?,Jupiter,Compare them',
    2,
    'only column B',
    '"notes"',
    instead('Question,Answer,notes'),
    [ALOUD[0]],
  ],
  [
    'Question,Answer,Wrong answers\nLargest planet?,Jupiter,"Mars, Venus"',
    2,
    'several answers',
    'a column of its own',
    changing('"Mars, Venus"', 'Mars,Venus'),
    [PLANETS[0]],
  ],
  [
    'Question,Answer,Wrong answers\nCapital of Peru?,Lima,"Washington, D.C."',
    2,
    'several answers',
    '"wrong 1"',
    instead('Question,Answer,wrong 1'),
    ['Capital of Peru? = Lima ~ Washington, D.C.'],
  ],
  [
    'Question,Answer,Image\nLargest planet?,Jupiter,j.png',
    2,
    'a picture',
    'headed "notes"',
    instead('Question,Answer,notes'),
    [ALOUD[0]],
  ],
  [
    'Question,Answer\nLargest planet?,Jupiter\n\nAnswer,Question\nMars,Red planet?',
    4,
    'a second header',
    'order the columns',
    changing('Answer,Question\nMars,Red planet?', 'Red planet?,Mars'),
    ALOUD,
  ],
  ...['Type your question here,Type the answer here', 'Example: What is 1 + 1?,2'].map((row) => [
    `Question,Answer\n${row}\nLargest planet?,Jupiter`,
    2,
    'advice or sample',
    'Delete it',
    changing(row, ''),
    [ALOUD[0]],
  ]),

  [
    'question,answer,wrong\n¿Mitad de 3?;1,5;2,5',
    1,
    'parted by commas',
    'Put a semicolon',
    instead('question;answer;wrong'),
    ['¿Mitad de 3? = 1,5 ~ 2,5'],
  ],
  [
    'The correct answer is last\nLargest planet?,Mars,Jupiter',
    1,
    'where the right answers are',
    '"answer" over',
    changing('last', 'last\nquestion,wrong,answer'),
    ['Largest planet? = Jupiter ~ Mars'],
  ],

  // A key that can be read in two ways, or in none
  [
    `question,a,b,c,answer\n${keyed(1, 1)}`,
    2,
    'from 1, or a place, counted from 0',
    '"right option (from 0)"',
    instead('question,a,b,c,right option (from 0)'),
    [PLANETS[0], 'Red planet? = Saturn ~ Mars ~ Earth'],
  ],
  [
    'Q,A,B,Right\nLegs of a hen?,2,3,2',
    2,
    'the text of an option, or a place',
    '"right option (text)"',
    instead('Q,A,B,right option (text)'),
    ['Legs of a hen? = 2 ~ 3'],
  ],
  [
    'Q,A,B,Right\nFirst vowel?,b,a,a',
    2,
    'the text of an option, or the letter',
    '"right option (text)"',
    instead('Q,A,B,right option (text)'),
    ['First vowel? = a ~ b'],
  ],
  [
    'Q,A,B,Right\nFirst vowel?,b,a,b',
    2,
    'the text of an option, or the letter',
    '"right option (letter)"',
    instead('Q,A,B,right option (letter)'),
    ['First vowel? = a ~ b'],
  ],
  ...['Q,Right,Option 1,Option 2\nLegs of a hen?,2,4,6', 'Q,Option 1,Option 2,Right\nLegs of a hen?,4,6,2'].map(
    (text) => [
      text,
      2,
      'or the answer itself',
      'other answers "wrong"',
      changing('Option', 'wrong'),
      ['Legs of a hen? = 2 ~ 4 ~ 6'],
    ],
  ),
  [
    `Question,A,B,C,Right\n${keyed('II', 'A')}`,
    2,
    'not one of its options',
    'the letter',
    changing('II', 'B'),
    PLANETS,
  ],
  [
    `Question,A,B,C,Right\n${keyed('Jupitre', 'Mars')}`,
    2,
    'not one of its options',
    'the letter',
    () => `Question,A,B,C,Right\n${keyed('B', 'A')}`,
    PLANETS,
  ],
  [
    `Question,A,B,C,Right\n${keyed('2', '5')}`,
    3,
    'not one of its options',
    'the letter',
    () => `Question,A,B,C,Right\n${keyed('B', 'A')}`,
    PLANETS,
  ],
  [
    'Q,A,B,Right\nLargest planet?,Mars,Jupiter,B\nIs Mars red?,,,A',
    3,
    'has no options',
    'Write its options',
    changing(',,,A', ',Yes,No,A'),
    ['Largest planet? = Jupiter ~ Mars', 'Is Mars red? = Yes ~ No'],
  ],
  [
    'Which has rings?,Both A and B,Saturn,Uranus',
    1,
    'does not say which answers',
    'write out',
    changing('A and B', 'Saturn and Uranus'),
    ['Which has rings? = Both Saturn and Uranus ~ Saturn ~ Uranus'],
  ],

  // Cells
  [
    'Capital of the USA?,Washington, D.C.\nCapital of Peru?,Lima',
    1,
    'a comma',
    'quotes',
    changing('Washington, D.C.', '"Washington, D.C."'),
    ['Capital of the USA? = Washington, D.C.', 'Capital of Peru? = Lima'],
  ],
  [
    '10 × 100,1,000\n10 × 10,100',
    1,
    'a comma',
    'quotes',
    changing('1,000', '"1,000"'),
    ['10 × 100 = 1,000', '10 × 10 = 100'],
  ],
  [
    'What is <b>x</b>?,Bold\nWhich tag is a link?,<a>',
    1,
    'HTML',
    '#html:false',
    above('#html:false'),
    ['What is <b>x</b>? = Bold', 'Which tag is a link? = <a>'],
  ],
  ...['go,went,gone', 'go,went,gone\nsing,sang,sung\nbuy,bought,got', 'gehen,ging,gegangen\nsehen,sah,gesehen'].map(
    (text) => [
      text,
      1,
      'further forms of a word',
      '"notes" over',
      above('question,answer,notes'),
      text.split('\n').map((row) => row.split(',', 2).join(' = ')),
    ],
  ),
  [
    'What does 1/0 give?,#DIV/0!',
    1,
    'without a value',
    'add a word',
    changing('#', 'The error #'),
    ['What does 1/0 give? = The error #DIV/0!'],
  ],
])('%j is refused at line %i: %s', (text, line, cause, cure, follow, questions) => {
  const [first] = read(text).problems;
  expect(first, told(text).join('\n')).toMatchObject({
    code: 'bad-sheet',
    row: { line },
    message: expect.stringContaining(cause),
    cure: expect.stringContaining(cure),
  });
  expect(told(follow(text))).toEqual(questions);
});

test.each([
  ...'#WERT! #NV #N/A #¡VALOR! #¿NOMBRE? #N/D #VALEUR! #ЗНАЧ! #Н/Д #DEEL/0! #N/B #PUUTTUU! #SAYI/0! #HIÁNYZIK #ΤΙΜΗ! #ERROR! #SPILL! ######## Err:502'.split(
    ' ',
  ),
])('the error value %s is no answer', (value) => {
  expect(told(`Was noch?;${value}`)).toEqual(['refused: row 1 has a formula without a value in column B']);
});

test.each([
  ['[{"question": "Who?", "answer": "Ann"}]', 'JSON'],
  ['<?xml version="1.0"?>\n<quiz>a, b</quiz>', 'XML'],
  ['dog,Hund;cat,Katze;cow,Kuh', 'on one line'],
  ['dog - a loyal, furry animal\ncat - a proud, furry animal', 'a comma'],
  ['Capital of Per\ufffd?,Lima', 'lost a letter'],
  ['7 × 8,56\n6 × 7,42\nTotal,98', 'a total'],
  ['Capital of Peru?,Lima,South America\nCapital of Mali?,Bamako,West Africa', 'topics'],
  ['7 × 8,56,54,64,30\n6 × 7,42,48,36,20\n9 × 9,81,72,90,30', 'column E may hold points or seconds'],
  ['7 × 8,56,1\n6 × 7,42,2', 'column C may hold points'],
  ['Legs of a cow?,2,4,6,8,2\nLegs of a hen?,2,4,6,8,1\nLegs of an ant?,2,4,6,8,3', 'column F seems to say which'],
  [
    'Largest planet?,Mars,Jupiter,Venus,B\nIs Io red?,Yes,No,B\nRed planet?,Earth,Io,Venus,Mars,D',
    'place of its right answer',
  ],
  ['Geography,Name the capital of Peru,Lima\nHistory,Name the first emperor,Augustus', 'seem to be in column B'],
  ['My science questions for next Friday,Mrs Roy\n\nLargest planet?,Jupiter\nRed planet?,Mars', 'header or title'],
  ['Name the largest planet\nName the red planet,Mars', 'row 1 has no right answer'],
  ['Question,Answer,A,B,C\nLargest planet?,The planet Jupiter,Mars,Jupiter,Venus', 'not one of its options'],
  ['Question,Answer,Option 1,Option 2\nLargest planet?,second,Mars,Jupiter', 'not one of its options'],
  ['Question,Answer,Wrong,Wrong\nLargest planet?,Mars,*Jupiter,Venus', 'with a sign'],
  ['dog,Hund,,cat,Katze\ncow,Kuh,,hen,Huhn', 'stands apart'],
  ['Question,Option,Correct\nLargest planet?,Mars,FALSE\nLargest planet?,Jupiter,TRUE', 'only column B'],
  ['Largest planet?,Mars,FALSE\nLargest planet?,Jupiter,TRUE', 'true and false'],
  ['Question,Answer,Times wrong\nLargest planet?,Jupiter,12', 'leaves it open'],
  ['Question,Answer - incorrect,Wrong 2\nLargest planet?,Mars,Io', 'which column holds the right answer'],
  ['Question,Answer,Alternative answer\n2 + 2?,4,four', 'leaves it open'],
])('%j is refused for its true cause', (text, cause) => {
  expect(told(text)[0]).toMatch(new RegExp(`^refused: .*${cause}`));
});

describe('an option that speaks of the others', () => {
  const orderOf = (text) => read(text).questions[0].order;

  test.each([
    'All of the above',
    'None of these.',
    'All of them',
    'All answers are correct',
    'Both A and B',
    'A & C only',
    'a, b and c',
    'Neither',
    'Options 1 and 2',
    'Todas las anteriores',
    'Ninguna de las anteriores',
    'A y B son correctas',
    'Toutes les réponses ci-dessus',
    'Aucune de ces réponses',
    'Les deux',
    'Tout ce qui précède',
    'Todo lo anterior',
    'The first two',
    'A + B',
    'Both A and B are true, but C is false',
    'А и Б',
    'Alle oben genannten',
    'Keine der Antworten ist richtig',
    'Sowohl A als auch B',
    '以上都对',
    'A和B',
    'Nessuna delle precedenti',
    'Todas as alternativas',
    'Geen van bovenstaande',
    'Żadne z powyższych',
    'Все перечисленные',
    '上記のすべて',
  ])('%s keeps them in their places', (option) => {
    expect(orderOf(`Q;A;B;C;D;Right\nWhich?;Venus;Mars;Earth;${option};B`)).toEqual(['Venus', 'Mars', 'Earth', option]);
  });

  test.each(['All Saints', 'Above the clouds', 'None', 'Vitamins A and C', 'a + b'])('%s does not', (option) => {
    expect(orderOf(`Q;A;B;C;Right\nWhich?;Venus;Mars;${option};B`)).toBeUndefined();
  });

  test('comes last where the right answer is listed first, and the order does not tell which that is', () => {
    const order = ['Marte', 'Venus', 'Todas las anteriores', 'Ninguna de las anteriores'];
    for (const right of order) {
      const wrong = order.filter((each) => each !== right).reverse();
      expect(orderOf(['¿Cuál?', right, ...wrong].join(';'))).toEqual(order);
    }
  });
});

describe('a sheet from real use', () => {
  const sample = (name) => readFileSync(`test/file/format/questions/${name}`, 'utf8');
  const answers = JSON.parse(sample('answers.json'));
  const cardsOf = (text) => {
    const { questions, problems } = read(text);
    expect(problems).toEqual([]);
    return questions.map(({ text: asked, answer, alsoRight }) => [asked, alsoRight ? [answer, ...alsoRight] : answer]);
  };
  const options = 'question;option;option;option;option';
  const REFUSED = {
    'key-column-no-header.csv': ['column F seems to say which', above(`${options};right option;notes`)],
    'key-column-cure-followed.csv': ['column F seems to say which', instead(`${options};right option;notes`)],
    'first-row-sample.csv': ['column F seems to say which', instead(`${options};right option (from 0)`)],
    'key-from-zero-no-zero.csv': ['counted from 0', changing('correct_index', 'right option (from 0)')],
  };

  test.each(Object.keys(answers).filter((name) => !REFUSED[name]))('%s is read rightly', (name) => {
    expect(cardsOf(sample(name))).toEqual(answers[name].cards);
  });

  test.each(Object.entries(REFUSED))('%s is refused', (name, [cause, follow]) => {
    expect(read(sample(name)).problems[0]).toMatchObject({ message: expect.stringContaining(cause), row: {} });
    if (follow) expect(cardsOf(follow(sample(name)))).toEqual(answers[name].cards);
  });

  test("Anki's decks and tags are no answers", () => {
    for (const name of ['anki-tags.txt', 'anki-columns.txt'])
      expect(read(sample(name)).questions.flatMap(({ decoys }) => decoys)).toEqual([]);
  });

  test('line breaks are kept', () => {
    expect(cardsOf(sample('several-lines.csv'))[1]).toEqual(['Suma:\n12\n345\n6', '363']);
  });

  test('error values in German are refused, each in its row', () => {
    expect(read(sample('local-errors.csv')).problems.map(({ row }) => row.number)).toEqual([2, 3]);
  });
});
