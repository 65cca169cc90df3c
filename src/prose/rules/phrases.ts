import type { Paragraph } from './leaflet.js';
import { capitalised, listOf, stopped } from '../../words/english.js';
import type { Person } from './voice.js';

/** Something to do, which can share a sentence: "lose 3 coins". Its verb suits an order, "you" and "they" alike. */
export interface Clause {
  readonly person: Person;
  readonly deed: string;
  /** It may send a piece to land somewhere. */
  readonly sends?: true;
}

/** A clause, or sentences of their own, which begin in lower case and may introduce a list. */
export type Phrase = Clause | Sentence;

export interface Sentence extends Paragraph {
  /** `first` opens a conditional, and `otherwise` goes on with the one before it. */
  readonly branch?: 'first' | 'otherwise';
}

const MOST_CLAUSES = 3;

export function isClause(phrase: Phrase): phrase is Clause {
  return 'deed' in phrase;
}

/** "roll the die and move on"; where other players act too, each deed says whose it is. */
export function clausesInWords(clauses: readonly Clause[]): string {
  const deeds = clauses.map(({ person, deed }, index) =>
    person === (clauses[index - 1]?.person ?? 'you') ? deed : `${person} ${deed}`,
  );
  return listOf(deeds);
}

/**
 * The phrases as running text, broken only after a list; no paragraph if there are none.
 * A `lead` that ends in a comma or a colon runs into the first sentence.
 */
export function paragraphsOf(lead: string, phrases: readonly Phrase[]): Paragraph[] {
  if (phrases.length === 0) return [];
  const paragraphs: Paragraph[] = [];
  const sentences = sentencesOf(phrases);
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

export function orNothing(phrases: readonly Phrase[]): readonly Phrase[] {
  return phrases.length > 0 ? phrases : [{ text: 'nothing happens.', items: [] }];
}

/** The phrases as a list, an entry a sentence. */
export function listedPhrases(phrases: readonly Phrase[]): Paragraph[] {
  return sentencesOf(phrases).map(({ text, items }) => ({ text: capitalised(text), items }));
}

/** What follows a conditional must not be taken for a part of it. */
function linkBetween(previous: Sentence | undefined, next: Sentence): string {
  if (!previous || next.branch === 'otherwise') return '';
  if (previous.branch) return 'after that, ';
  return next.branch ? '' : next.text.startsWith('for ') ? 'then, ' : 'then ';
}

/** The phrases as one entry of a list. */
export function entryOf(lead: string, phrases: readonly Phrase[]): Paragraph {
  const [first = { text: lead, items: [] }, second] = paragraphsOf(lead, phrases);
  return second ? { text: lead.replace(/,$/, ':'), items: listedPhrases(phrases) } : first;
}

function sentencesOf(phrases: readonly Phrase[]): Sentence[] {
  const sentences: Sentence[] = [];
  let clauses: Clause[] = [];
  const finish = (): void => {
    if (clauses.length > 0) sentences.push({ text: stopped(clausesInWords(clauses)), items: [] });
    clauses = [];
  };
  for (const phrase of phrases) {
    if (!isClause(phrase) || clauses.length === MOST_CLAUSES) finish();
    if (isClause(phrase)) clauses.push(phrase);
    else sentences.push(phrase);
  }
  finish();
  return sentences;
}
