// A column without a heading of its own is taken for wrong answers. It may as well say which answer is right, or hold
// topics, points or notes. Wrong answers are like the right ones, so a column that is unlike them is in doubt.

import { anyOf, areLettered, endsAsQuestion, isNumber, isTruth, lengthOf, valueOfSum, wordsOf } from '../cells.js';
import { placeIn, roleOf } from './headings.js';
import { speaksOfOthers } from '../order.js';
import { columnName, columnOf, mostly, rowFault, type Row } from '../rows.js';

export interface Answers {
  readonly question: number;
  readonly right: number;
  readonly wrong: readonly number[];
  readonly body: readonly Row[];
}

const isLetter = (cell: string): boolean => /^[a-hа-д]$/i.test(placeIn(cell)?.letter ?? cell);

/** The column, if any, that seems to tell the right one of the others by its letter, its number or its text. */
export function keyColumnOf({ question, right, wrong, body }: Answers): number | undefined {
  const answers = [right, ...wrong];
  if (answers.length < 3 || body.every(({ cells }) => valueOfSum(cells[question] ?? '') === cells[right]))
    return undefined;
  const isPlace = (cell: string): boolean => isLetter(cell) || Number(placeIn(cell)?.digits) < answers.length;
  const isRepeat = (index: number, { cells }: Row): boolean =>
    answers.some((other) => other !== index && cells[other]?.toLowerCase() === cells[index]?.toLowerCase());
  const cellsBeside = (key: number | undefined): string[] =>
    answers.flatMap((index) => (index === key ? [] : columnOf(body, index)));
  const standsAlone = (holds: (cell: string) => boolean): number | undefined => {
    const found = answers.filter((index) => mostly(body, ({ cells }) => holds(cells[index] ?? '')));
    // A key changes from row to row, and stands more often after its options than before them.
    const key = found.findLast((index) => new Set(columnOf(body, index)).size > 1) ?? found.at(-1);
    return mostly(cellsBeside(key), holds) ? undefined : key;
  };
  // Among numbers, a few small ones are no surprise. The fewer the rows, the likelier the key's column must be.
  const isKeyAmongNumbers = (index: number): boolean => {
    const likelihood =
      (index === answers.at(-1) ? 1 : 0) + (answers.length > 3 && [right, answers.at(-1)].includes(index) ? 1 : 0);
    return columnOf(body, index).every(isPlace) && columnOf(body, index).length + likelihood > 2;
  };
  const byNumber = standsAlone(isPlace);
  const hasWords = !mostly(cellsBeside(byNumber), isNumber);
  return (
    standsAlone(isLetter) ??
    (byNumber !== undefined && (hasWords || isKeyAmongNumbers(byNumber)) ? byNumber : undefined) ??
    [answers.at(-1)!, right].find(
      (index) =>
        body.length > 1 &&
        body.every((row) => row.cells[index] && isRepeat(index, row)) &&
        body.some(({ cells }) => answers.some((other) => other !== index && cells[other] === cells[index])),
    )
  );
}

/** What teachers sort questions by. */
const TOPIC = new RegExp(
  `^${anyOf(`easy medium hard difficult beginner intermediate advanced facil medio media dificil facile moyen difficile
    leicht einfach mittel schwer 简单 容易 中等 困难 geogra* histor* histoire geschichte erdkunde science* ciencia* math* matem*
    biolog* chemi* chimie quimica physi* fisica astronom* literat* litterature music* musi?ue musik art arts arte kunst
    sport* deporte* grammar gramatica grammaire grammatik vocab* space nature general 地理 历史 数学 科学 语文
    europ? asia asie asien africa afrique afrika america* oceania noun verb adjective adverb sustantivo verbo adjetivo
    books animals planets capitals multiple mcq`)}$`,
);

export const isTopic = (cell: string): boolean =>
  cell.length < 30 && wordsOf(cell).length < 4 && wordsOf(cell).some((word) => TOPIC.test(word));
const isReference = (cell: string): boolean =>
  /^https?:|\.(png|jpe?g|gif|svg|webp|mp3)$|^#(?![\da-f]{3,6}$)\p{L}|\w::\w/iu.test(cell) ||
  (/^\p{L}+\.? ?\d+$/u.test(cell) && /^(aside|kind)$/.test(roleOf(cell) ?? ''));
const ROUND = /^([0-5]|[1-6]0|15|45|90|[125]00|120|240|[12]000)$/;
const isTime = (cell: string): boolean => /^\d+ ?(s|secs?|seconds|seg|pts?|points?)$/i.test(cell);

/** In each of these, a right answer and its wrong ones agree. */
const TRAITS: readonly (readonly [what: string, holds: (cell: string) => boolean])[] = [
  ['links, tags or references', isReference],
  ['times or points', isTime],
  ['further questions', endsAsQuestion],
  ['marks for true and false', isTruth],
  ['points or other numbers', (cell) => /\d/.test(cell)],
];

/** As in "go, went, gone" and "gehen, ging, gegangen". In a long list, one letter that is always shared is enough. */
function isFormOf(asked: string, cell: string, letters: number): boolean {
  const [, word] = /^(?:to )?(\p{L}+)$/u.exec(asked.toLowerCase()) ?? [];
  const form = wordsOf(cell).at(-1) ?? '';
  return word !== undefined && (form.startsWith(word.slice(0, letters)) || form.includes(word.slice(0, 4)));
}

/** Why one of `doubted` may hold something other than wrong answers. */
export function doubtOfColumns(
  { question, right, wrong, body }: Answers,
  doubted: readonly number[],
): string | undefined {
  const answers = [right, ...wrong];
  const seen = new Map<string, Set<number>>();
  for (const { cells } of body)
    for (const index of answers)
      if (cells[index]) seen.set(cells[index], (seen.get(cells[index]) ?? new Set()).add(index));
  const isFar = ({ cells }: Row, index: number, factor = 1.5): boolean => {
    const numbers = answers.flatMap((other) => (other !== index && cells[other] ? parseFloat(cells[other]) : []));
    const number = parseFloat(cells[index] ?? '');
    return number < Math.min(...numbers) / factor - 4 || number > Math.max(...numbers) * factor + 4;
  };
  // Answers that recur, such as "der, die, das", change columns from row to row. A topic stays in its own.
  const recurs = (index: number): boolean => {
    const cells = columnOf(body, index).filter((cell) => !speaksOfOthers(cell));
    const counts = new Map<string, number>();
    for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    // Small sums have few numbers to choose from.
    if (cells.every(isNumber))
      return counts.size === 1 && cells.length > 1 && !mostly(body, (row) => !isFar(row, index, 1));
    return mostly(cells, (cell) => counts.get(cell)! > 1 && seen.get(cell)!.size === 1 && !isTruth(cell));
  };

  for (const index of doubted) {
    const [column, both] = [`column ${columnName(index)}`, `columns ${columnName(right)} and ${columnName(index)}`];
    const pairs = body.flatMap(({ cells }) => {
      const [asked = '', answer = '', cell = ''] = [cells[question], cells[right], cells[index]];
      return answer && cell && !speaksOfOthers(cell) && !speaksOfOthers(answer) ? { asked, answer, cell } : [];
    });
    if (mostly(pairs, ({ answer, cell }) => lengthOf(cell) >= 2 * lengthOf(answer) + 3))
      return `${column} may hold explanations rather than wrong answers`;
    if (mostly(pairs, ({ answer, cell }) => lengthOf(answer) >= 2 * lengthOf(cell) + 3))
      return `${both} are too unlike to hold right and wrong answers`;
    if (mostly(pairs, ({ answer, cell }) => isReference(cell) && !isReference(answer)))
      return `${column} may hold links, tags or references rather than wrong answers`;
    if (mostly(pairs, ({ answer, cell }) => /^[x✓✔]$/i.test(cell) && /\p{L}{3}/u.test(answer)))
      return `${column} may hold marks rather than wrong answers`;
    if (mostly(pairs, ({ asked, cell }) => isFormOf(asked, cell, pairs.length > 2 ? 1 : 2)))
      return `${column} may hold further forms of a word rather than wrong answers`;
    if (pairs.length < 2) continue;
    const topical = pairs.filter(({ answer, cell }) => isTopic(answer) !== isTopic(cell));
    const isOneSided = new Set(topical.map(({ cell }) => isTopic(cell))).size === 1;
    if (isOneSided && topical.length > Math.max(1, pairs.length / 3))
      return `${both} are unlike, and one may hold topics or levels rather than answers`;
    if (
      pairs.every(({ cell }) => ROUND.test(cell)) &&
      mostly(
        body.filter(({ cells }) => cells[index]),
        (row) => isFar(row, index),
      )
    )
      return `${column} may hold points or seconds rather than wrong answers`;
    for (const [what, holds] of TRAITS) {
      if (mostly(pairs, ({ answer, cell }) => holds(answer) !== holds(cell)))
        return `${both} are unlike, and one may hold ${what} rather than answers`;
    }
    if (recurs(index) && (!recurs(right) || index !== wrong[0]))
      return `${column} repeats itself, and may hold topics or points rather than wrong answers`;
    if (recurs(right) && !recurs(index) && !mostly(pairs, ({ cell }) => isNumber(cell)))
      return `column ${columnName(right)} repeats itself, and may hold topics or points rather than right answers`;
    if (pairs.every(({ answer, cell }) => /^\p{Lu}/u.test(answer) && /^\p{Ll}/u.test(cell)))
      return `${column} may hold tags rather than wrong answers`;
    // "Hund, dog, Der Hund bellt." and "Lima, Lima is the capital"
    const quotes = (text: string, cell: string): boolean =>
      lengthOf(cell) >= lengthOf(text) + 2 && ` ${wordsOf(cell).join(' ')} `.includes(` ${wordsOf(text).join(' ')} `);
    if (
      mostly(
        pairs,
        ({ asked, answer, cell }) => quotes(answer, cell) || (quotes(asked, cell) && !quotes(asked, answer)),
      )
    )
      return `${column} may hold examples or explanations rather than wrong answers`;
  }
  return undefined;
}

const STARRED = /^[*+=] ?\p{L}[^*+=]*$|^\* ?\d[^*]*$|^[^*]*[\p{L}\d] ?\*$|^\*\*.+\*\*$|^\[x\]|\(x\)$/iu;
const TICKED = /[✓✔✅☑]|[([](correct[aoe]?|right|true|richtig|juste|vrai|正确)[)\]]$/i;

/** Answers are lettered or marked in a list that does not begin with the right one. */
export function refuseMarks({ right, wrong, body }: Answers): void {
  const answersIn = ({ cells }: Row): string[] => [right, ...wrong].flatMap((index) => cells[index] || []);
  const rows = body.filter((row) => answersIn(row).length > 1);
  const marks = (mark: RegExp) => (row: Row) =>
    answersIn(row).filter((cell) => mark.test(cell) && cell.length > 1).length === 1;
  const isLettered = (row: Row): boolean => areLettered(answersIn(row));
  const marked = rows.find(marks(TICKED)) ?? (mostly(rows, marks(STARRED)) ? rows.find(marks(STARRED)) : undefined);
  const cure = 'In every row, put the right answer first, and take the marks or letters away.';
  if (marked) throw rowFault(marked, 'seems to mark its right answer with a sign', cure);
  if (mostly(rows, isLettered))
    throw rowFault(rows.find(isLettered)!, 'letters its answers, so the first need not be the right one', cure);
  // Rows of different lengths put their keys in different columns.
  const endsInKey = (row: Row): boolean => {
    const [last = '', ...others] = answersIn(row).reverse();
    const isNumbered = /^\d$/.test(last) && Number(last) <= others.length && !others.some((cell) => /\d/.test(cell));
    return others.length > 1 && (isNumbered || (isLetter(last) && others.every((cell) => cell.length > 1)));
  };
  if (rows.length > 1 && mostly(rows, endsInKey) && new Set(rows.map(({ cells }) => cells.length)).size > 1)
    throw rowFault(rows.find(endsInKey)!, 'seems to end with the place of its right answer', cure);
}
