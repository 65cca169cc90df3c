// Moodle's GIFT: `::title:: question {=right ~wrong ####explanation}`, with a blank line between questions.
//
// It is read as Moodle reads it, so `:` and `=` need no backslash outside the braces. Escaped signs are first swapped
// for private characters, so that every sign that is left has its meaning, and are swapped back in the texts.

import { anyOf, lengthOf, plain } from '../cells.js';
import { attempt, leftOut, type Entry, type WrittenQuestion } from '../question.js';
import { lineOf, rowFault, type Row } from '../rows.js';

/** A title, a category, or answers in braces that are not a cell of a table. */
export const GIFT_SIGN =
  /^ *::[^\n]{1,300}?::[^{]{0,2000}\{|^\$CATEGORY:|(?<![,;\t|"])\{\s*([=~#][^{}]{1,2000}|(T|F|TRUE|FALSE)\s*(#[^{}]{0,2000})?)\}(?![^\n]*(\t\S|[,;|]\S|"$))/m;

const ESCAPED = '\\:#={}~n';
const PRIVATE = 0xf8f0;

const hidden = (text: string): string =>
  text.replace(/\\([\\:#={}~n])/g, (_, sign: string) => String.fromCharCode(PRIVATE + ESCAPED.indexOf(sign)));
const shown = (text: string): string =>
  text.replace(/[\uf8f0-\uf8f7]/g, (sign) => ESCAPED[sign.charCodeAt(0) - PRIVATE]!.replace('n', '\n'));

const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/;
const textOf = (written: string): string => shown(written.replace(MARKUP, '')).trim();

const TRUTHS: Readonly<Record<string, readonly [string, string]>> = {
  es: ['Verdadero', 'Falso'],
  fr: ['Vrai', 'Faux'],
  de: ['Wahr', 'Falsch'],
  zh: ['正确', '错误'],
};

export function readGift(text: string, language: string | undefined): Entry[] {
  const truths = TRUTHS[language?.slice(0, 2).toLowerCase() ?? ''] ?? ['True', 'False'];
  return blocksOf(hidden(text)).flatMap(({ line, lines }) => {
    const block = lines.join('\n');
    return attempt(() => questionOf(block, lineOf(line, shown(lines[0]!)), truths));
  });
}

interface Block {
  readonly line: number;
  readonly lines: string[];
}

/** The lines of each question. Many files leave the blank line out between two, or have one within the braces. */
function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let [isOpen, isApart] = [false, true];
  text.split('\n').forEach((written, index) => {
    const line = written.trim();
    if (/^(\/\/|\$CATEGORY:)/.test(line)) return;
    if (line === '') return void (isApart = !isOpen);
    const last = blocks.at(-1)?.lines;
    const wantsAnswers = /^\{[^{}]*\}?$/.test(line) && last?.every((each) => !each.includes('{'));
    if (!last || line.startsWith('::') || (isApart && !wantsAnswers)) blocks.push({ line: index + 1, lines: [line] });
    else last.push(line);
    isOpen = /[{}]/.test(line) ? line.lastIndexOf('{') > line.lastIndexOf('}') : isOpen && !line.startsWith('::');
    isApart = false;
  });
  return blocks.flatMap(({ line, lines }) => {
    const ends = lines.flatMap((each, index) => (each.endsWith('}') ? index + 1 : []));
    if (ends.at(-1) !== lines.length || ends.length !== lines.join('').split('{').length - 1) return { line, lines };
    return ends.map((end, index) => ({
      line: line + (ends[index - 1] ?? 0),
      lines: lines.slice(ends[index - 1], end),
    }));
  });
}

function questionOf(block: string, row: Row, [yes, no]: readonly [string, string]): WrittenQuestion {
  const [titled = '', title = ''] = /^::(.*?)::/s.exec(block) ?? [];
  const body = block.slice(titled.length);
  const [before = '', inside, after = '', ...more] = body.split(/\{([^{}]*)\}/);
  if (/[{}]/.test(before + after))
    throw rowFault(row, 'has a brace without its partner', 'Close the answers with }. Write \\{ and \\} in a text.');
  const rest = after.replace(/^\s*\/\/.*/, '');
  const text = textOf(rest.trim() ? `${before}_____${rest}` : before) || textOf(title);
  if (inside === undefined) throw leftOut(row, text, 'a description, with no answers in braces');
  if (more.length > 0) {
    const cure = 'Give each gap a question of its own. Write \\{ and \\} for braces in a text.';
    throw leftOut(row, text, 'a question with several gaps', cure);
  }
  const [answers = '', general = ''] = inside.split('####').map((part) => part.trim());
  const markup = MARKUP.exec(body)?.[1];
  const question = { row, text, ...(markup && markup !== 'moodle' && { isHtml: markup === 'html' }) };
  const explained = (feedback = ''): string => textOf(general) || withoutPraise(textOf(feedback));

  if (answers === '') throw leftOut(row, text, 'an essay question');
  const [truth = '', , ifRight] = answers.split('#').map((part) => part.trim());
  if (/^(t|true|f|false)$/i.test(truth)) {
    const [right, wrong] = /^t/i.test(truth) ? [yes, no] : [no, yes];
    return { ...question, right: [right], wrong: [wrong], explanation: explained(ifRight) };
  }
  const isNumerical = answers.startsWith('#');
  const isPicked = !isNumerical && answers.includes('~');
  if (!isPicked && /^=.*->.*=.*->/s.test(answers)) throw leftOut(row, text, 'a matching question');

  const choices = choicesOf(isNumerical ? answers.slice(1).trim() : answers, row);
  const best = choices.some(({ weight }) => weight >= 100) ? 100 : Number.MIN_VALUE;
  const rights = choices.filter(({ weight }) => weight >= best);
  if (rights.length === 0) throw rowFault(row, 'has no right answer', 'Put = before it, in place of ~.');
  const right = rights.map((choice) => (isNumerical ? choice.text.replace(/:\s*0*\.?0*$/, '') : choice.text));
  if (isNumerical && right.some((number) => /:|\.\./.test(number)))
    throw leftOut(row, text, 'a numerical question that takes a range', 'Give it one number, as in {#42}.');
  const explanation = explained(rights[0]!.feedback);
  if (!isPicked) return { ...question, right, wrong: [], explanation };
  const wrong = choices.filter((choice) => !rights.includes(choice)).map((choice) => choice.text);
  return { ...question, right, wrong, placed: choices.map((choice) => choice.text), explanation };
}

/** `weight` is the percentage of the marks that it earns. */
function choicesOf(answers: string, row: Row): { text: string; weight: number; feedback: string }[] {
  // Where each choice has a line, an = within a line is part of its text.
  const isByLines = /^[=~].*\n[=~]/s.test(answers) && !/\S[ \t]+~\S/.test(answers) && /^(=|~\s*%\d)/m.test(answers);
  if (!isByLines && answers.split('=').length > 2 && /\S=|=\s/.test(answers))
    throw rowFault(row, 'has an = that may begin a right answer, or belong to a text', 'Write \\= in a text.');
  return answers.split(isByLines ? /\n(?=[=~])/ : /(?=[=~])/).map((choice) => {
    const [start, sign, percent] = /^([=~]?)\s*(?:%(-?[\d.]+)%)?/.exec(choice)!;
    const [text = '', ...feedback] = choice.slice(start.length).split('#');
    const weight = percent === undefined ? (sign === '~' ? 0 : 100) : Number(percent);
    if (textOf(text) === '' || (sign === '' && choice !== answers))
      throw rowFault(row, 'has an answer that is empty, or lacks its = or ~', 'Write \\=, \\~ and \\# in a text.');
    return { text: textOf(text), weight, feedback: feedback.join('#') };
  });
}

const PRAISE = new RegExp(
  `(^|[ ¡])${anyOf(`correct* corret* right yes good well great excel* exact* perfe* bravo bien bonne oui si richtig gut
    genau ja верно правильно *正确* *对了*`)}( |$)`,
);

/** An explanation is also shown to whoever was wrong, who must not be told "Well done!". */
function withoutPraise(feedback: string): string {
  const sentences = feedback.replace(/<\/?p\b[^<>]*>/g, '').split(/(?<=[.!;:,] |[。！，])/);
  const isPraise = (each: string): boolean => lengthOf(each) < 5 && PRAISE.test(plain(each).replace(/[.!;:,]/g, ''));
  const start = sentences.findIndex((each) => !isPraise(each));
  return start < 0 ? '' : sentences.slice(start).join('');
}
