// The results as one page with no script, to read on a screen or to print.

import type { Words } from '../../words/catalogue.js';
import { reportWords, type ReportWords } from '../../words/results/report.js';
import { element, htmlFile, tag, textTag } from '../picture/markup.js';
import { bandsOf, findingsOf, markOf, namesOf, PASS_MARK, percentOf } from './findings.js';
import type { Findings, Mark, NumberedQuestion, Row } from './findings.js';
import { scoreOf, solutionOf, type Answer, type Results } from './results.js';

/** So many columns fit across A4 or Letter, beside the names. */
const QUESTIONS_ACROSS = 30;

const SIGNS: Readonly<Record<Mark, string>> = { right: '✓', wrong: '✗', mixed: '±', none: '' };

const STYLE = `
* { box-sizing: border-box; }
html { font: 16px/1.4 system-ui, "Segoe UI", Roboto, Arial, sans-serif; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { max-width: 64rem; margin: 0 auto; padding: 1.5rem 1rem; background: #fff; color: #23282b; overflow-wrap: anywhere; }
h1 { margin: 0 0 .3rem; font-size: 1.9rem; }
h2 { margin: 1.8rem 0 .7rem; padding-bottom: .2rem; border-bottom: 2px solid #1f6f8b; font-size: 1.25rem; break-after: avoid; }
h3 { margin: 0; font-size: 1rem; white-space: pre-line; }
p, ul { margin: 0; padding: 0; list-style: none; }
small, .score { color: #595f63; }
.help { columns: 15rem; column-gap: 2rem; }
.help li { display: flex; gap: .7rem; padding: .1rem 0; border-bottom: 1px solid #e3e3e3; break-inside: avoid; }
.help bdi { flex: 1; }
.help b { min-width: 2.8em; text-align: right; }
.help span, .help b { white-space: nowrap; }
article { margin-bottom: .9rem; break-inside: avoid; }
.questions { columns: 22rem; column-gap: 2rem; }
.questions li { margin-top: .15rem; }
.pick { display: flex; gap: .4rem; padding: 0 .3rem; background: linear-gradient(90deg, var(--tint) var(--share), #f5f5f5 0); }
.pick bdi { flex: 1; }
.pick b { white-space: nowrap; }
.questions small { display: block; padding-left: 1.5rem; font-size: .8rem; }
.right { --tint: #d5eedd; }
.wrong { --tint: #f6bdb4; }
.mixed { --tint: #fbe7a8; }
.scroll { margin-top: .7rem; overflow-x: auto; }
table { border-collapse: collapse; font-size: .85rem; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
tr { break-inside: avoid; }
th, td { min-width: 1.6em; padding: .05rem .1rem; border: 1px solid #d4d4d4; text-align: center; white-space: nowrap; }
th[scope=row] { width: 13em; min-width: 8em; padding: .05rem .3rem; font-weight: 400; text-align: left; white-space: normal; overflow-wrap: anywhere; }
td.score { padding: 0 .3rem; text-align: right; }
td.right { color: #2a7654; }
td.wrong, td.mixed { background: var(--tint); font-weight: 700; }
.low th, .low .score { color: #a02c1a; font-weight: 700 !important; }
.total td { font-size: .8em; }
article img { display: block; max-width: 100%; max-height: 8em; margin: .4em 0; }
@page { margin: 12mm; }
@media print {
  html { font-size: 11.5px; }
  body { max-width: none; padding: 0; }
  .scroll { overflow: visible; }
}
`;

export function resultsPage(results: Results, words: Words): string {
  const findings = findingsOf(results, words);
  const { title, summary, questions, rows, needHelp, hardest } = findings;
  const say = reportWords(words);
  const section = (heading: string, content: string): string =>
    rows.length > 0 && content ? tag('section', {}, textTag('h2', {}, heading), content) : '';
  const body = [
    textTag('h1', {}, title),
    textTag('p', {}, summary),
    section(say.needsHelp({ percent: say.percent(PASS_MARK) }), helpList(needHelp, say)),
    section(say.hardest, hardest.map((each) => article(each, mistakes(each, words, say), words, say)).join('\n')),
    section(say.grid, grid(findings, words, say)),
    section(
      say.questions,
      tag(
        'div',
        { class: 'questions' },
        ...questions.map((each) => article(each, picks(each, words, say), words, say)),
      ),
    ),
  ];
  return htmlFile({
    lang: words.tag,
    title,
    screen: { icon: 'data:,' },
    style: STYLE,
    body: [tag('main', {}, ...body)],
  });
}

const fractionOf = (answers: readonly Answer[]): string => `${scoreOf(answers).right}/${answers.length}`;

function helpList(rows: readonly Row[], say: ReportWords): string {
  const items = rows.map(({ name, answers }) =>
    tag(
      'li',
      {},
      textTag('bdi', {}, name),
      textTag('span', { class: 'score' }, fractionOf(answers)),
      textTag('b', {}, say.percent(percentOf(answers))),
    ),
  );
  return rows.length > 0 ? tag('ul', { class: 'help' }, ...items) : textTag('p', {}, say.noneNeedsHelp);
}

function article(
  { number, text, image, answers }: NumberedQuestion,
  details: string,
  words: Words,
  say: ReportWords,
): string {
  const score = words.marks.noted(say.score(scoreOf(answers)), say.percent(percentOf(answers)));
  const heading = tag('h3', {}, `${number}. `, textTag('bdi', {}, text));
  const picture = image ? element('img', { src: image.url, alt: words.quiz.picture }) : '';
  return tag('article', {}, heading, picture, textTag('p', { class: 'score' }, score), details);
}

function mistakes(question: NumberedQuestion, words: Words, say: ReportWords): string {
  const [{ commonestWrong }, { marks }] = [question, words];
  const wrong = marks.series(commonestWrong.map(({ text, answers }) => marks.noted(text!, String(answers.length))));
  const line = (label: string, text: string): string => text && textTag('p', {}, marks.entry(label, text));
  return line(say.answer, solutionOf(question, words)) + line(say.commonestWrong, wrong);
}

function picks(question: NumberedQuestion, { marks }: Words, say: ReportWords): string {
  const items = question.picks.map((pick) => {
    const mark = pick.isRight ? 'right' : 'wrong';
    const share = Math.round((100 * pick.answers.length) / question.answers.length);
    const bar = tag(
      'div',
      { class: `pick ${mark}`, style: `--share:${share}%` },
      SIGNS[mark],
      textTag('bdi', {}, pick.text ?? (pick.isRight ? question.answer : say.marks.wrong)),
      textTag('b', {}, String(pick.answers.length)),
    );
    return tag('li', {}, bar, pick.isRight ? '' : textTag('small', {}, marks.series(namesOf(pick))));
  });
  return tag('ul', {}, ...items);
}

function grid({ questions, rows }: Findings, { marks }: Words, say: ReportWords): string {
  const cell = (answers: readonly Answer[]): string => {
    const [mark, picked] = [markOf(answers), answers.flatMap(({ pick }) => pick ?? [])];
    return textTag('td', { class: mark, title: marks.series(picked) || undefined }, SIGNS[mark]);
  };
  const tables = bandsOf(questions.length, QUESTIONS_ACROSS).map(([from, to]) => {
    const band = questions.slice(from, to);
    const head = [
      textTag('th', { scope: 'col' }, say.name),
      textTag('th', { scope: 'col', colspan: 2 }, say.right),
      ...band.map(({ number, text }) => textTag('th', { scope: 'col', title: text }, String(number))),
    ];
    const body = rows.map(({ name, answers, cells }) =>
      tag(
        'tr',
        { class: percentOf(answers) < PASS_MARK ? 'low' : undefined },
        textTag('th', { scope: 'row' }, name),
        textTag('td', { class: 'score' }, fractionOf(answers)),
        textTag('td', { class: 'score' }, say.percent(percentOf(answers))),
        ...cells.slice(from, to).map(cell),
      ),
    );
    const total = tag(
      'tr',
      { class: 'total' },
      textTag('th', { scope: 'row', colspan: 3 }, say.percentRight),
      ...band.map(({ answers }) => textTag('td', {}, String(percentOf(answers)))),
    );
    const table = tag('table', {}, tag('thead', {}, tag('tr', {}, ...head)), tag('tbody', {}, body.join('\n'), total));
    return tag('div', { class: 'scroll', tabindex: 0 }, table);
  });
  const legend = (['right', 'wrong', 'mixed', 'none'] as const).map((mark) => `${SIGNS[mark]} ${say.marks[mark]}`);
  return textTag('p', { class: 'score' }, legend.join(' · ')) + tables.join('\n');
}
