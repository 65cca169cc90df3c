// The results for a spreadsheet: a row for each person, and a column for each question.

import type { Words } from '../../words/catalogue.js';
import { reportWords } from '../../words/results/report.js';
import { csvOf, type Cell } from '../csv.js';
import { findingsOf, percentOf, type NumberedQuestion } from './findings.js';
import { scoreOf, solutionOf, type Results } from './results.js';

/** What a spreadsheet would take for a number, a date, a time or a truth value. */
const NOT_KEPT_AS_TEXT =
  /^\P{L}*\d\P{L}*((e|[ap]m?)\P{L}*)?$|^\P{L}*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\P{L}*\d\P{L}*$|^(true|false)$/iu;

/** Excel parts cells by a semicolon on a computer that writes decimals with a comma, whatever the file's language. */
function localSeparator(): ',' | ';' {
  return (0.5).toLocaleString().includes(',') ? ';' : ',';
}

/** Every answer follows its mark, which also keeps 1/2 from becoming a date, and 007 from becoming 7. */
export function resultsCsv(results: Results, words: Words, separator = localSeparator()): string {
  const say = reportWords(words);
  const { questions, rows } = findingsOf(results, words);
  const marked = (isRight: boolean, text = ''): string => `${isRight ? '✓' : '✗'} ${text}`.trim();
  const byQuestion = (label: string, cell: (question: NumberedQuestion) => Cell): Cell[] => [
    label,
    ...Array<Cell>(4).fill(''),
    ...questions.map(cell),
  ];
  const table = [
    [say.name, say.seat, say.asked, say.right, say.percentRight, ...questions.map(headOf)],
    ...rows.map(({ name, seat, answers, cells }) => [
      NOT_KEPT_AS_TEXT.test(name) ? `'${name}` : name,
      seat,
      answers.length,
      scoreOf(answers).right,
      percentOf(answers),
      ...cells.map((given) => given.map(({ isRight, pick }) => marked(isRight, pick)).join(' ')),
    ]),
    // The gap keeps what follows out of the way when the people are sorted.
    byQuestion('', () => ''),
    byQuestion(say.answer, (question) => marked(true, solutionOf(question, words))),
    byQuestion(say.asked, ({ answers }) => answers.length),
    byQuestion(say.right, ({ answers }) => scoreOf(answers).right),
    byQuestion(say.percentRight, ({ answers }) => percentOf(answers)),
    byQuestion(say.commonestWrong, ({ commonestWrong }) =>
      commonestWrong.map(({ text, answers }) => words.marks.noted(marked(false, text), `${answers.length}`)).join(' '),
    ),
  ];
  return csvOf(table, separator);
}

function headOf({ number, text }: NumberedQuestion): string {
  return `[${number}] ${text}`;
}
