import { widest, wrap } from '../../base/width.js';
import type { Leaflet, Paragraph } from './leaflet.js';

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
      heading(section.heading),
      ...section.paragraphs.flatMap((paragraph) => paragraphLines(paragraph, INDENT, '', width)),
    ]),
  ];
}

export function leafletText(leaflet: Leaflet, style: LeafletStyle = {}): string {
  return leafletLines(leaflet, style).join('\n');
}

function paragraphLines({ text, items }: Paragraph, indent: string, bullet: string, width: number): string[] {
  const inner = indent + ' '.repeat(bullet.length);
  return [
    ...wrapped(text, indent + bullet, inner, width),
    ...items.flatMap((item) => paragraphLines(item, inner, '- ', width)),
  ];
}

function wrapped(text: string, first: string, rest: string, width: number): string[] {
  return wrap(text, Math.max(NARROWEST, width - rest.length)).map((line, index) => (index > 0 ? rest : first) + line);
}
