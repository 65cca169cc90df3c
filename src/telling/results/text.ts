// The results for a terminal.

import { printable } from '../../base/printable.js';
import { textStyle, type TextStyle } from '../../base/style.js';
import { pack, padEnd, padStart, truncate, widest, widthOf, wrap } from '../../base/width.js';
import type { Words } from '../../words/catalogue.js';
import { reportWords, type ReportWords } from '../../words/results/report.js';
import { bandsOf, findingsOf, markOf, namesOf, PASS_MARK, percentOf } from './findings.js';
import type { Findings, Mark, NumberedQuestion, Row } from './findings.js';
import { scoreOf, solutionOf, type Results } from './results.js';

const INDENT = '  ';
const NARROWEST = 40;
const WIDEST_NAME = 22;
/** In a crowded grid, so many marks stand together. */
const CLUSTER = 5;

interface Frame {
  readonly width: number;
  readonly style: TextStyle;
  readonly words: Words;
  readonly say: ReportWords;
}

export function resultsText(results: Results, words: Words, style: TextStyle = textStyle(), columns = 80): string {
  const findings = findingsOf(results, words);
  const { title, summary, questions, rows, needHelp, hardest } = findings;
  const [say, width] = [reportWords(words), Math.max(NARROWEST, columns)];
  const frame = { width: width - INDENT.length, style, words, say };
  const heading = (text: string): string[] => wrap(text, width).map((line) => style.colors.bold(line));
  const section = (name: string, lines: readonly string[]): string[] =>
    rows.length > 0 && lines.length > 0
      ? ['', ...heading(name), ...lines.map((line) => (INDENT + line).trimEnd())]
      : [];
  const digits = String(questions.at(-1)?.number).length;
  const listed = (all: readonly NumberedQuestion[], details: typeof pickLines): string[] =>
    all.flatMap((question) => questionLines(question, digits, details, frame));
  const helped = needHelp.length > 0 ? pack(scoreLines(needHelp, frame), frame.width, '    ') : [say.noneNeedsHelp];
  return [
    ...heading(title),
    ...wrap(summary, width),
    ...section(say.needsHelp({ percent: say.percent(PASS_MARK) }), helped),
    ...section(say.hardest, listed(hardest, mistakeLines)),
    ...section(say.grid, gridLines(findings, frame)),
    ...section(say.questions, listed(questions, pickLines)),
  ]
    .map((line) => style.spelt(line))
    .join('\n');
}

/** A name, a score and a share for each, all equally wide. */
function scoreLines(rows: readonly Row[], { width, style, say }: Frame): string[] {
  const room = Math.min(WIDEST_NAME, Math.floor(width / 3));
  const names = rows.map(({ name }) => truncate(style.spelt(printable(name)), room, style.glyphs.ellipsis));
  const scores = rows.map(({ answers }) => `${scoreOf(answers).right}/${answers.length}`);
  const shares = rows.map(({ answers }) => say.percent(percentOf(answers)));
  const [name, score, share] = [widest(names), widest(scores), widest(shares)];
  return rows.map(
    (_, at) => padEnd(names[at]!, name) + padStart(scores[at]!, score + 2) + padStart(shares[at]!, share + 1),
  );
}

/** With many questions each has one column, under a number that is read downwards, and a right answer is a mere dot. */
function gridLines({ questions, rows }: Findings, frame: Frame): string[] {
  const { style, say } = frame;
  const leads = scoreLines(rows, frame);
  const lead = widest(leads) + 1;
  const room = frame.width - lead;
  const digits = String(questions.at(-1)?.number).length;
  const isCrowded = questions.length * (digits + 1) > room;
  const signs = signsOf(style, isCrowded);
  const line = (start: string, cells: readonly string[]): string =>
    padEnd(start, lead) +
    cells.map((cell, at) => (isCrowded ? (at % CLUSTER === 0 ? ' ' : '') + cell : padStart(cell, digits + 1))).join('');
  const most = isCrowded ? CLUSTER * Math.max(1, Math.floor(room / (CLUSTER + 1))) : questions.length;
  const bands = bandsOf(questions.length, most).flatMap(([from, to]) => {
    const numbers = questions.slice(from, to).map(({ number }) => String(number).padStart(digits));
    const heads = isCrowded ? Array.from({ length: digits }, (_, at) => numbers.map((each) => each[at]!)) : [numbers];
    const marks = (row: Row): string[] => row.cells.slice(from, to).map((answers) => signs[markOf(answers)]);
    return [
      ...heads.map((head) => style.colors.dim(line('', head))),
      ...rows.map((row, index) => line(leads[index]!, marks(row))),
      '',
    ];
  });
  const used = new Set(rows.flatMap(({ cells }) => cells.map(markOf)));
  const legend = (['right', 'wrong', 'mixed', 'none'] as const).filter((mark) => used.has(mark));
  const meanings = legend.map((mark) => `${signs[mark]} ${say.marks[mark]}`.trim());
  return [...bands, ...pack(meanings, frame.width, '   ')];
}

function signsOf({ ascii, colors }: TextStyle, isCrowded = false): Record<Mark, string> {
  const [right, wrong, mixed] = ascii ? `${isCrowded ? '.' : '+'}x~` : `${isCrowded ? '·' : '✓'}✗±`;
  return { right: colors.green(right), wrong: colors.red(wrong), mixed: colors.yellow(mixed), none: ' ' };
}

function questionLines(question: NumberedQuestion, digits: number, details: typeof pickLines, frame: Frame): string[] {
  const { words, say, style } = frame;
  const label = `${String(question.number).padStart(digits)}. `;
  const width = frame.width - label.length;
  const score = words.marks.noted(say.score(scoreOf(question.answers)), say.percent(percentOf(question.answers)));
  return [
    ...wrap(style.spelt(printable(question.text)), width),
    ...wrap(score, width).map((line) => style.colors.dim(line)),
    ...details(question, { ...frame, width }),
  ].map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line);
}

function mistakeLines(question: NumberedQuestion, { width, style, words, say }: Frame): string[] {
  const { entry, noted, series } = words.marks;
  const wrong = series(question.commonestWrong.map(({ text, answers }) => noted(text!, String(answers.length))));
  return [entry(say.answer, solutionOf(question, words)), ...(wrong ? [entry(say.commonestWrong, wrong)] : [])].flatMap(
    (line) => wrap(style.spelt(printable(line)), width),
  );
}

/** Who gave a wrong answer is said where there is room. */
function pickLines({ answer, picks }: NumberedQuestion, { width, style, words, say }: Frame): string[] {
  const { entry, noted, series } = words.marks;
  const signs = signsOf(style);
  return picks.flatMap((pick) => {
    const text = noted(pick.text ?? (pick.isRight ? answer : say.marks.wrong), String(pick.answers.length));
    const named = entry(text, series(namesOf(pick)));
    const said = style.spelt(printable(!pick.isRight && widthOf(named) <= width - 2 ? named : text));
    return wrap(said, width - 2).map((line, at) => `${at > 0 ? ' ' : signs[pick.isRight ? 'right' : 'wrong']} ${line}`);
  });
}
