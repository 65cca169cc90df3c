// Lays steps out as paragraphs. A reader must be able to see where an "if" ends, so whatever governs more than simple
// deeds gets a list, and nothing else shares its line, unless the language has idioms that mark the end in words.

import { capitalised } from '../../../words/english.js';
import type { Deed, RuleContext, Sentence, Step } from './context.js';
import type { Paragraph } from './leaflet.js';

const MOST_DEEDS = 3;

export function isDeed(step: Step): step is Deed {
  return 'deed' in step;
}

/** One paragraph of these sentences, or none if there are none. */
export function paragraphOf(
  { words }: RuleContext,
  ...sentences: readonly (string | false | undefined)[]
): Paragraph[] {
  const text = words.marks.sentences(sentences.flatMap((sentence) => sentence || []));
  return text === '' ? [] : [{ text, items: [] }];
}

/** The steps after their lead, which may be empty; no paragraph if there are no steps. */
export function paragraphsOf(lead: string, steps: readonly Step[], context: RuleContext): Paragraph[] {
  if (steps.length === 0) return [];
  const idiom = context.idioms.paragraphs?.(lead, sentencesOf(steps, context));
  return idiom ?? (lead === '' ? listed(steps, context) : [governed(lead, steps, context)]);
}

/** The same as one entry of a list. */
export function entryOf(lead: string, steps: readonly Step[], context: RuleContext): Paragraph {
  const [first = { text: lead, items: [] }, second] = paragraphsOf(lead, steps, context);
  return second ? { text: beforeList(lead), items: listed(steps, context) } : first;
}

/** "if …, do this." where that cannot be misread, and otherwise a list. */
export function governed(lead: string, steps: readonly Step[], context: RuleContext): Paragraph {
  const { marks } = context.words;
  if (steps.every(isDeed)) return { text: marks.sentences([lead, deedsInWords(steps, context)]), items: [] };
  const [only, another] = steps;
  if (only && !another && !isDeed(only) && !only.branch)
    return { text: marks.sentences([only.isAuthors ? beforeList(lead) : lead, only.text]), items: only.items };
  return { text: beforeList(lead), items: listed(steps, context) };
}

/** A lead that is to be followed by a list ends in a colon, where it would have ended in a comma. */
export function beforeList(lead: string): string {
  return lead.endsWith(',') ? `${lead.slice(0, -1)}:` : lead;
}

export function orNothing(steps: readonly Step[], { say }: RuleContext): readonly Step[] {
  return steps.length > 0 ? steps : [{ text: say.effects.nothing, items: [] }];
}

function deedsInWords(deeds: readonly Deed[], { idioms, words }: RuleContext): string {
  return idioms.deeds?.(groupsOf(deeds)) ?? words.marks.sentences(deeds.map(({ deed }) => deed));
}

/** Each roll with what follows it. */
function groupsOf(deeds: readonly Deed[]): Deed[][] {
  const groups: Deed[][] = [];
  for (const deed of deeds) {
    if (groups.length === 0 || deed.opens) groups.push([]);
    groups.at(-1)!.push(deed);
  }
  return groups;
}

function listed(steps: readonly Step[], context: RuleContext): Paragraph[] {
  return sentencesOf(steps, context).map(({ text, items }) => ({ text: capitalised(text), items }));
}

function sentencesOf(steps: readonly Step[], context: RuleContext): Sentence[] {
  const groups: (Deed[] | Sentence)[] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (!isDeed(step)) groups.push(step);
    else if (Array.isArray(last) && last.length < MOST_DEEDS && !step.opens) last.push(step);
    else groups.push([step]);
  }
  return groups.map((group) => (Array.isArray(group) ? { text: deedsInWords(group, context), items: [] } : group));
}
