// What a teacher reads out of the results, the same in every form.

import { printable } from '../../base/printable.js';
import type { Words } from '../../words/catalogue.js';
import { reportWords } from '../../words/results/report.js';
import { scoreOf, type Answer, type PersonResult, type QuestionResult, type Results } from './results.js';

/** Whoever has under so many percent right is named as needing help. */
export const PASS_MARK = 60;
const HARDEST = 5;

export interface NumberedQuestion extends QuestionResult {
  readonly number: number;
  /** The right one first, even if nobody gave it, and then the commonest. */
  readonly picks: readonly Pick[];
  /** Several, if they are level. */
  readonly commonestWrong: readonly Pick[];
}

/** Those who gave one answer. It has no text where it was given aloud, or not kept. */
export interface Pick {
  readonly text: string | undefined;
  readonly isRight: boolean;
  readonly answers: readonly Answer[];
}

export interface Row extends PersonResult {
  /** Their answers to each question, in the order of `questions`. */
  readonly cells: readonly (readonly Answer[])[];
}

export interface Findings {
  readonly title: string;
  readonly summary: string;
  readonly questions: readonly NumberedQuestion[];
  /** In the order of a register. */
  readonly rows: readonly Row[];
  /** These two begin with the worst. */
  readonly needHelp: readonly Row[];
  readonly hardest: readonly NumberedQuestion[];
}

export function findingsOf(results: Results, words: Words): Findings {
  const say = reportWords(words);
  const { titles, games, people } = results;
  // A sheet's questions keep the numbers that they have in it.
  const areNumbered = results.questions.every(({ id }) => /^q[1-9]\d{0,3}$/.test(id));
  const numbered = results.questions
    .map((question, index) => ({ question, number: areNumbered ? Number(question.id.slice(1)) : index + 1 }))
    .sort((a, b) => a.number - b.number);
  const questions = numbered.map(({ question, number }) => {
    const picks = picksOf(question);
    const wrong = picks.filter(({ text, isRight }) => !isRight && text !== undefined);
    const commonestWrong = wrong.filter(({ answers }) => answers.length === wrong[0]!.answers.length);
    return { ...question, number, picks, commonestWrong };
  });
  const collator = new Intl.Collator(words.tag, { numeric: true });
  const rows = people
    .map((person) => {
      const byQuestion = grouped(person.answers, ({ question }) => question);
      return { ...person, cells: numbered.map(({ question }) => byQuestion.get(question) ?? []) };
    })
    .sort((a, b) => collator.compare(a.name, b.name));
  const percent = say.percent(percentOf(people.flatMap(({ answers }) => answers)));
  const sizes = {
    games,
    people: people.filter(({ answers }) => answers.length > 0).length,
    questions: questions.length,
  };
  return {
    title: printable(words.marks.entry(words.marks.series(titles), say.title)),
    summary: people.length === 0 ? say.nobody : say.summary({ ...sizes, percent }),
    questions,
    rows,
    needHelp: worstFirst(rows.filter(({ answers }) => percentOf(answers) < PASS_MARK)),
    hardest: worstFirst(questions.filter(({ answers }) => markOf(answers) !== 'right')).slice(0, HARDEST),
  };
}

export function percentOf(answers: readonly Answer[]): number {
  const { right, asked } = scoreOf(answers);
  return asked && Math.round((100 * right) / asked);
}

export type Mark = 'right' | 'wrong' | 'mixed' | 'none';

export function markOf(answers: readonly Answer[]): Mark {
  const { right, asked } = scoreOf(answers);
  if (asked === 0) return 'none';
  if (right === 0) return 'wrong';
  return right === asked ? 'right' : 'mixed';
}

/** Who gave this answer, each once. */
export function namesOf({ answers }: Pick): string[] {
  return [...new Set(answers.map(({ person }) => person.name))].sort((a, b) => a.localeCompare(b));
}

/** The places from 0 to `count`, in as few runs of at most `most` as can be, and those about equally long. */
export function bandsOf(count: number, most: number): (readonly [from: number, to: number])[] {
  const bands = Math.ceil(count / most);
  const length = Math.ceil(count / bands);
  return Array.from({ length: bands }, (_, band) => [band * length, Math.min(count, (band + 1) * length)]);
}

/** What `play results --json` prints. */
export function resultsJson({ questions, people }: Results): object {
  return {
    questions: questions.map(({ id, text, answer, answers }) => {
      const picks = [...grouped(answers, ({ pick }) => pick)].filter(([pick]) => pick !== undefined);
      const counts = picks.map(([pick, { length }]) => [pick!, length] as const).sort((a, b) => b[1] - a[1]);
      return { id, text, answer, ...scoreOf(answers), picks: Object.fromEntries(counts) };
    }),
    people: people.map(({ name, seat, answers }) => {
      const missed = new Set(answers.filter(({ isRight }) => !isRight).map(({ question }) => question));
      return {
        name,
        seat,
        ...scoreOf(answers),
        wrong: questions.filter((each) => missed.has(each)).map(({ id }) => id),
      };
    }),
  };
}

function picksOf(question: QuestionResult): Pick[] {
  const picks = [...grouped(question.answers, ({ pick, isRight }) => JSON.stringify([pick, isRight])).values()]
    .map((answers) => ({ text: answers[0]!.pick, isRight: answers[0]!.isRight, answers }))
    .sort((a, b) => Number(b.isRight) - Number(a.isRight) || b.answers.length - a.answers.length);
  return picks[0]!.isRight ? picks : [{ text: question.answer, isRight: true, answers: [] }, ...picks];
}

/** Of two that are level, the one with more answers is the surer case. */
function worstFirst<Each extends { readonly answers: readonly Answer[] }>(all: readonly Each[]): Each[] {
  return all.toSorted((a, b) => percentOf(a.answers) - percentOf(b.answers) || b.answers.length - a.answers.length);
}

function grouped<Key>(answers: readonly Answer[], keyOf: (answer: Answer) => Key): Map<Key, Answer[]> {
  const groups = new Map<Key, Answer[]>();
  for (const answer of answers) {
    const key = keyOf(answer);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(answer);
  }
  return groups;
}
