/** A paragraph, and the list that it introduces, if any. */
export interface Paragraph {
  readonly text: string;
  readonly items: readonly Paragraph[];
  /** What `items` say, in columns, for a page that has the room. */
  readonly table?: Table;
}

export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Section {
  readonly heading: string;
  readonly paragraphs: readonly Paragraph[];
}

/** A game's rules in words. Every text in it is safe to print. */
export interface Leaflet {
  readonly title: string;
  readonly description: string | null;
  readonly sections: readonly Section[];
}

/** One paragraph of these sentences, or none if there are none. */
export function paragraphOf(...sentences: readonly (string | false | undefined)[]): Paragraph[] {
  const text = sentences.filter(Boolean).join(' ');
  return text === '' ? [] : [{ text, items: [] }];
}
