import { capitalised, listOf, stopped } from '../../../words/english.js';
import type { Paragraph } from '../leaflet.js';
import type { Person } from '../voice.js';

/** Something to do, which can share a sentence: "lose 3 coins". Its verb suits an order, "you" and "they" alike. */
export interface Clause {
  readonly person: Person;
  readonly deed: string;
}

/** A clause, or sentences of their own, which begin in lower case and may introduce a list. */
export type Step = Clause | Sentence;

export interface Sentence extends Paragraph {
  /** `first` opens a conditional, and `otherwise` goes on with the one before it. */
  readonly branch?: 'first' | 'otherwise';
}

const MOST_CLAUSES = 3;

export function isClause(step: Step): step is Clause {
  return 'deed' in step;
}

/** "roll the die and move on"; where other players act too, each deed says whose it is. */
export function clausesInWords(clauses: readonly Clause[]): string {
  const deeds = clauses.map(({ person, deed }, index) =>
    person === (clauses[index - 1]?.person ?? 'you') ? deed : `${person} ${deed}`,
  );
  return listOf(deeds);
}

/**
 * The steps as running text, broken only after a list.
 * A `lead` that ends in a comma or a colon runs into the first sentence.
 */
export function paragraphsOf(lead: string, steps: readonly Step[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const sentences = sentencesOf(steps);
  let text = sentences[0]?.branch ? lead.replace(/,$/, ':') : lead;
  for (const [index, sentence] of sentences.entries()) {
    const words = linkBetween(sentences[index - 1], sentence) + sentence.text;
    text = `${text} ${/[,:]$/.test(text) ? words : capitalised(words)}`.trim();
    if (sentence.items.length === 0) continue;
    paragraphs.push({ text, items: sentence.items });
    text = '';
  }
  return text === '' ? paragraphs : [...paragraphs, { text, items: [] }];
}

/** The steps as a list, an entry a sentence. */
export function listedSteps(steps: readonly Step[]): Paragraph[] {
  return sentencesOf(steps).map(({ text, items }) => ({ text: capitalised(text), items }));
}

/** What follows a conditional must not be taken for a part of it. */
function linkBetween(previous: Sentence | undefined, next: Sentence): string {
  if (!previous || next.branch === 'otherwise') return '';
  if (previous.branch) return 'after that, ';
  return next.branch ? '' : 'then ';
}

/** The steps as one entry of a list. */
export function entryOf(lead: string, steps: readonly Step[]): Paragraph {
  const paragraphs = paragraphsOf(lead, steps);
  return paragraphs.length === 1 ? paragraphs[0]! : { text: lead.replace(/,$/, ':'), items: listedSteps(steps) };
}

function sentencesOf(steps: readonly Step[]): Sentence[] {
  const sentences: Sentence[] = [];
  let clauses: Clause[] = [];
  const finish = (): void => {
    if (clauses.length > 0) sentences.push({ text: stopped(clausesInWords(clauses)), items: [] });
    clauses = [];
  };
  for (const step of steps) {
    if (!isClause(step) || clauses.length === MOST_CLAUSES) finish();
    if (isClause(step)) clauses.push(step);
    else sentences.push(step);
  }
  finish();
  return sentences;
}
