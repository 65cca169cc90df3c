// Aiken: a question, its options on lines that begin "A." or "A)", and then a line "ANSWER: B".
// People also number the questions, use small letters, and add a line "Explanation: …".

import { anyOf, asks, lengthOf } from '../cells.js';
import { attempt, type Entry, type WrittenQuestion } from '../question.js';
import { lineOf, rowFault, type Row } from '../rows.js';

const ANSWER = `(?:correct |right )?${anyOf('answers answer ans respuesta resposta r?ponse antwort risposta ответ 答案')}(?: correcta)?`;
const KEY = new RegExp(`^${ANSWER} *[:：] *(.*)$`, 'i');
const EXPLANATION = /^(?:explanation|feedback|rationale|explicaci[oó]n|explication|erkl[aä]rung|解析) *[:：] *(.*)$/i;
const OPTION = /^\(?([a-z])[.)．、] *(.*)$/i;
const NUMBER = /^(?:q(?:uestion)? ?)?(\d+)[.):] +/i;

export const AIKEN_SIGN = new RegExp(`^[ \\t]*\\(?[b-z][.)．、].*\\n\\s*${ANSWER} *[:：]`, 'im');

interface Block {
  /** Up to its key. */
  readonly lines: Row[];
  key?: Row;
  explanation?: string;
}

const textOf = ({ cells }: Row): string => cells[0]!;

export function readAiken(text: string): Entry[] {
  const blocks: Block[] = [];
  text.split('\n').forEach((written, index) => {
    const row = lineOf(index + 1, written.trim());
    if (textOf(row) === '') return;
    const [last, explanation] = [blocks.at(-1), EXPLANATION.exec(textOf(row))?.[1]];
    if (last?.key && explanation !== undefined) return void (last.explanation = explanation);
    if (!last || last.key) blocks.push({ lines: [] });
    if (KEY.test(textOf(row))) blocks.at(-1)!.key = row;
    else blocks.at(-1)!.lines.push(row);
  });
  const questions = blocks.map((block) => attempt(() => questionOf(block)));
  // "1. " is a question's number only if the others have theirs.
  const areNumbered = questions.every((each) => !('text' in each) || NUMBER.test(each.text));
  return questions.map((each) =>
    'text' in each && areNumbered ? { ...each, text: each.text.replace(NUMBER, '') } : each,
  );
}

const placeOf = (letter: string): number => letter.toLowerCase().charCodeAt(0) - 97;

function questionOf({ lines, key, explanation }: Block): WrittenQuestion {
  const places = lines.map((row) => placeOf(OPTION.exec(textOf(row))?.[1] ?? '`'));
  // "A. Lincoln was born in?" is no option, since no B is the next to follow it.
  const lettered = places.flatMap((place, at) => (place < 0 ? [] : at));
  const starts = lettered.filter((at, index) => places[at] === 0 && places[lettered[index + 1]!] === 1);
  const asked = withoutHeading(lines.slice(0, starts[0]));
  const row = asked[0] ?? lines[0] ?? key!;
  if (!key || starts.length > 1)
    throw rowFault(
      row,
      'begins a question that has no right answer',
      'Below its options, write a line such as ANSWER: B',
    );
  if (asked.length === 0) throw rowFault(row, 'has no question above it', 'Write it on a line of its own.');

  const options: string[] = [];
  for (let at = starts[0] ?? lines.length; at < lines.length; at++) {
    const line = textOf(lines[at]!);
    if (places[at] === options.length) options.push(OPTION.exec(line)![2]!);
    else if (places[at]! < 0 || /^\w\.\w/.test(line)) options.push(`${options.pop()!}\n${line}`.trim());
    else throw rowFault(lines[at]!, 'has an option out of turn', 'Letter the options A, B, C and so on.');
  }
  const question = { row, text: asked.map(textOf).join('\n'), explanation };
  const answer = KEY.exec(textOf(key))![1]!;
  if (options.length === 0 && !/^\w?$/.test(answer) && !places.includes(0))
    return { ...question, right: [answer], wrong: [] };
  const right = rightPlacesOf(answer, options);
  if (right.length === 0 || right.some((place) => !options[place]))
    throw rowFault(
      key,
      'names no option of its question',
      'Write the letter of the right one, and each option on a line: A) Mars',
    );
  const having = (isRight: boolean): string[] =>
    options.filter((text, place) => text && right.includes(place) === isRight);
  return { ...question, right: having(true), wrong: having(false), placed: options };
}

/** A few words that ask nothing and stand apart, such as "Week 3: the planets". */
function withoutHeading(lines: readonly Row[]): readonly Row[] {
  const start = lines.findLastIndex((row, at) => at > 0 && row.line > lines[at - 1]!.line + 1);
  const [above, next] = [lines.slice(0, Math.max(0, start)).map(textOf), textOf(lines[start] ?? lineOf(0, ''))];
  const isHeading = (line: string): boolean =>
    lengthOf(line) < 9 && !NUMBER.test(line) && !/[.:]$/.test(line) && !asks(line.replaceAll('=', ''));
  return above.length > 0 && above.every(isHeading) && (NUMBER.test(next) || asks(next)) ? lines.slice(start) : lines;
}

/** "B", "A, C", "B) Jupiter" or "Jupiter". */
function rightPlacesOf(answer: string, options: readonly string[]): number[] {
  const letters = answer.split(/(?:[\s,;&().]|\band\b)+/).filter(Boolean);
  if (letters.every((letter) => /^[a-z]$/i.test(letter))) return letters.map(placeOf);
  if (options.includes(answer)) return [options.indexOf(answer)];
  const [, letter = '', text] = /^\(?([a-z])[.):\s-]+(.*)$/i.exec(answer) ?? [];
  return letter && options[placeOf(letter)] === text ? [placeOf(letter)] : [];
}
