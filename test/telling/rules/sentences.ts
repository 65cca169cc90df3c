import { rulesOf } from '../../../src/telling/prose/rules/rules-of.js';

const flattened = (paragraphs) => paragraphs.flatMap(({ text, items }) => [text, ...flattened(items)]);

/** A whole leaflet, or one section of it, as running text. */
export function prose(definition, heading, request) {
  const { sections } = rulesOf(definition, request);
  const wanted = sections.filter((section) => heading === undefined || section.heading === heading);
  return wanted.flatMap(({ paragraphs }) => flattened(paragraphs)).join(' ');
}
