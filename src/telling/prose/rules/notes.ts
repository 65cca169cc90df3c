// A formula that is too long for its sentence is set apart under a letter, as "condition A" or "the number B", and
// explained below the rule. The walks ask for a letter; whoever lays the paragraphs out collects the notes.

import type { Notes, RuleContext } from './context.js';
import type { Paragraph } from './leaflet.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The paragraphs, and after them the notes that they are the first to use. */
export function withNotes(outer: RuleContext, tell: (context: RuleContext) => Paragraph[]): Paragraph[] {
  const notes = outer.notes ?? (new Map() as Notes);
  const known = notes.size;
  const paragraphs = tell({ ...outer, notes });
  return [...paragraphs, ...notesIn({ notes }).slice(known)];
}

export function notesIn({ notes }: Pick<RuleContext, 'notes'>): Paragraph[] {
  return [...(notes?.values() ?? [])].map(({ paragraph }) => paragraph);
}

/** The letter of the note that `write` makes. A formula that reads the same has the same letter. */
export function letterOf(write: (letter: string) => Paragraph, notes: Notes): string {
  const key = JSON.stringify(write(''));
  if (!notes.has(key)) {
    const lap = Math.floor(notes.size / LETTERS.length);
    const letter = LETTERS[notes.size % LETTERS.length]! + (lap > 0 ? lap + 1 : '');
    notes.set(key, { letter, paragraph: write(letter) });
  }
  return notes.get(key)!.letter;
}

/** In a note, "it" would point at nothing. */
export function inNote(context: RuleContext): RuleContext {
  const { counted, each } = context.say.squares;
  return context.visited === counted ? { ...context, visited: each } : context;
}
