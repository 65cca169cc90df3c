// A sheet's first row may be a question, a title, or a header in words that are not known, such as "Country, Capital".
// Nothing marks which. It is taken for a question only where it asks something, or is plainly of a kind with the rest.

import { anyOf, asks, endsAsQuestion, isNumber, lengthOf, plain, wordsOf } from '../cells.js';
import { roleOf } from './headings.js';
import { columnOf, filledCells, mostly, type Row } from '../rows.js';

/** What people write over a list, or beside its title. */
const LABEL = new RegExp(
  `^${anyOf(`word words translation meaning vocabulary name names title teacher student pupil school quiz test exam total
    country capital city element symbol formula year event person animal verb noun infinitive past present participle
    tense simple singular plural synonym antonym opposite phrase sentence example clue sum result item value description
    column col field side language concept
    palabra traduccion significado vocabulario nombre titulo profesor* alumno examen prueba pais ciudad elemento simbolo
    ano verbo infinitivo operacion resultado columna termino definicion concepto
    mot traduction sens vocabulaire nom titre classe pays capitale ville symbole annee verbe infinitif calcul resultat
    colonne terme recto verso wort ubersetzung bedeutung vokabel* titel lehrer* land hauptstadt stadt jahr tier begriff
    infinitiv ergebnis spalte vorderseite ruckseite summe parola traduzione paese palavra traducao woord vertaling
    slowo tlumaczenie ord oversattning sana kaannos slovo preklad kelime anlam* слово перевод страна столица
    单词 词语 生词 翻译 意思 释义 拼音 汉字 国家 首都 姓名 班级 日期 中文 英文 単語 意味 단어 뜻`)}$`,
);

const TONGUES = 'en es fr de zh it pt nl pl ru uk tr sv el ja ko ar la'.split(' ');
const known = new Map<string, Set<string>>();

/** The names of countries or of languages, in the common languages, as the system has them. */
function isNameOf(type: 'region' | 'language', text: string): boolean {
  if (!known.has(type)) {
    const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    const codes = type === 'language' ? TONGUES : letters.flatMap((one) => letters.map((other) => one + other));
    const names = TONGUES.flatMap((tongue) => {
      const display = new Intl.DisplayNames(tongue, { type, fallback: 'none' });
      return codes.flatMap((code) => display.of(code) ?? []);
    });
    known.set(type, new Set(names.map(plain)));
  }
  return known.get(type)!.has(plain(text));
}

/** Such as "Teacher", "Class:" or "Column 2". */
export function isLabel(cell: string): boolean {
  const words = wordsOf(cell).filter((word) => /\D{3}|\P{ASCII}/u.test(word));
  if (words.length === 0 || words.length > 3 || asks(cell)) return false;
  return (words.length < 3 && /[:：]$/.test(cell)) || words.every((word) => LABEL.test(word) || roleOf(word));
}

const sharesWord = (text: string, others: readonly string[]): boolean => {
  const words = wordsOf(text);
  const same = (other: string[]): boolean =>
    other.length > 1 && (other[0] === words[0] || other.at(-1) === words.at(-1));
  return words.length > 1 && others.map(wordsOf).some(same);
};

/** One cell above the questions, unless it is a question that lacks its answer. */
export function isTitle(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...others] = filledCells(row);
  if (others.length > 0) return false;
  if (below[0]?.number !== row.number + 1 || text.startsWith('#')) return true;
  const questions = columnOf(
    below.filter((other) => filledCells(other).length > 1),
    row.cells.indexOf(text),
  );
  const openingOf = (cell: string): string => wordsOf(cell).slice(0, 2).join(' ');
  // "Times tables 1-10" asks nothing.
  const isAsked = asks(
    /\p{L}{3}/u.test(text) ? text.replace(/\d\s*[-/:]\s*\d/g, '') : text.replace(/\d+[-/.]\d+[-/.]\d+/, ''),
  );
  if (isAsked || (lengthOf(text) > 2 && questions.some((each) => openingOf(each) === openingOf(text)))) return false;
  return mostly(questions, asks) || !isNameOf('region', text);
}

/** A digit, a capital, a small letter, or a letter of a script that has no capitals. */
const shapeOf = (cell: string): string =>
  /^\P{L}*\d/u.test(cell)
    ? 'digit'
    : /^\P{L}*\p{Lu}/u.test(cell)
      ? 'capital'
      : /^\P{L}*\p{Ll}/u.test(cell)
        ? 'small'
        : 'other';

/** Quizlet writes a term, a tab and its definition, and never a header. */
export const isFromQuizlet = ({ separator, cells }: Row): boolean => separator === '\t' && cells.length === 2;

export function isSurelyQuestion(body: readonly Row[], question: number, right: number): boolean {
  const [first, rest] = [body[0]!, body.slice(1)];
  const [text = '', answer = ''] = [first.cells[question], first.cells[right]];
  const [cells, questions] = [filledCells(first), columnOf(rest, question)];
  const stems = cells.flatMap((cell) => /^(\p{L}{3,}.*?)[ _]?(\d|\b[A-H])$/u.exec(cell)?.[1] ?? []);
  if (rest.length === 0) return true;
  if (endsAsQuestion(answer) && !columnOf(rest, right).some(endsAsQuestion)) return false;
  if (isFromQuizlet(first) && (isNumber(answer) || /^\p{Ll}{1,3} \p{L}+$/u.test(text))) return !/[:：]$/.test(text);
  if (asks(text)) return !/^\p{L}+[?？]$/u.test(text) || !isLabel(text.slice(0, -1));
  const standsApart = rest[0]!.number > first.number + 1 && rest[1]?.number === rest[0]!.number + 1;
  const isParallel =
    lengthOf(text) > 1 &&
    sharesWord(text, [answer]) &&
    !rest.some((row) => sharesWord(row.cells[question] ?? '', [row.cells[right] ?? '']));
  if (text.startsWith('# ') || standsApart || (isParallel && lengthOf(text) < 4)) return false;
  if (lengthOf(text) > 5 || lengthOf(answer) > 6 || sharesWord(text, questions)) return true;
  // "Okerra 1, Okerra 2"
  if (new Set(stems).size < stems.length) return false;

  const isOfKind = (holds: (cell: string) => boolean, index: number): boolean =>
    holds(first.cells[index] ?? '') === mostly(columnOf(rest, index), holds);
  const hasTitleWord = /\b(quiz+|test|exam(en)?|week|semana|semaine|woche|unit|lesson|chapter|worksheet)\b/i.test(text);
  if (hasTitleWord || !isOfKind(isNumber, right)) return lengthOf(text) > 3 && !hasTitleWord;
  if (mostly(questions, asks)) return lengthOf(text) > 2 && !cells.some(isLabel) && !/\d/.test(text);
  if (isNumber(text) || isNumber(answer)) return !isLabel(text) || isOfKind(isLabel, question);

  const isCountry = (cell: string): boolean => isNameOf('region', cell);
  if (isCountry(text) || isCountry(answer)) return true;
  if ([question, right].some((index) => mostly(columnOf(rest, index), isCountry)))
    return /^(USA|UK|England|Scotland|Wales)$/.test(text);
  if (cells.some((cell) => isLabel(cell) || isNameOf('language', cell))) return false;
  const shapes = first.cells.flatMap((cell, index) => {
    const column = columnOf(rest, index);
    return cell
      ? {
          shape: shapeOf(cell),
          isShared: column.length === 0 || column.some((other) => shapeOf(other) === shapeOf(cell)),
        }
      : [];
  });
  if (lengthOf(answer) > 3) return true;
  const isAsLong = !mostly(columnOf(rest, right), (cell) => lengthOf(cell) > 2 * lengthOf(answer) + 1);
  if (isFromQuizlet(first) && isAsLong && shapes.some(({ isShared }) => isShared)) return true;
  // Headings are few, short and in capitals; a symbol such as "Fe" is shorter still.
  const isUnlikeHeadings =
    cells.length > 3 ||
    lengthOf(text) > 2 ||
    cells.some((cell) => /^\w{1,2}$|\d/.test(cell)) ||
    shapes.some(({ shape }) => shape === 'small');
  return isUnlikeHeadings && shapes.every(({ isShared }) => isShared);
}
