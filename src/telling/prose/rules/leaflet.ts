import { padEnd, padStart, widest, wrap } from '../../../base/width.js';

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

export interface LeafletStyle {
  /** In columns; 80 unless given. */
  readonly width?: number;
  /** Dresses the title and the headings, as in bold. */
  readonly heading?: (text: string) => string;
}

const INDENT = '  ';
const NARROWEST = 16;

export function leafletLines(leaflet: Leaflet, { width = 80, heading = String }: LeafletStyle = {}): string[] {
  const title = wrapped(leaflet.title, '', '', width);
  return [
    ...title.map((line) => heading(line)),
    '='.repeat(widest(title)),
    ...(leaflet.description === null ? [] : wrapped(leaflet.description, '', '', width)),
    ...leaflet.sections.flatMap((section) => [
      '',
      ...(section.heading === '' ? [] : [heading(section.heading)]),
      ...section.paragraphs.flatMap((paragraph) => paragraphLines(paragraph, INDENT, '', width)),
    ]),
  ];
}

export function leafletText(leaflet: Leaflet, style: LeafletStyle = {}): string {
  return leafletLines(leaflet, style).join('\n');
}

function paragraphLines({ text, items, table }: Paragraph, indent: string, bullet: string, width: number): string[] {
  const inner = indent + ' '.repeat(bullet.length);
  const rows = table && tableLines(table).map((line) => inner + line);
  return [
    ...wrapped(text, indent + bullet, inner, width),
    ...(rows && widest(rows) <= width ? rows : items.flatMap((item) => paragraphLines(item, inner, '- ', width))),
  ];
}

/** Columns of numbers are set to the right. */
function tableLines({ head, rows }: Table): string[] {
  const columns = head.map((title, column) => {
    const cells = rows.map((row) => row[column]!);
    const [width, isNumbers] = [widest([title, ...cells]), cells.every((cell) => /^-?\d*$/.test(cell))];
    return [title, '-'.repeat(width), ...cells].map((cell) => (isNumbers ? padStart : padEnd)(cell, width));
  });
  return columns[0]!.map((_, row) =>
    columns
      .map((cells) => cells[row])
      .join('  ')
      .trimEnd(),
  );
}

function wrapped(text: string, first: string, rest: string, width: number): string[] {
  return wrap(text, Math.max(NARROWEST, width - rest.length)).map((line, index) => (index > 0 ? rest : first) + line);
}
