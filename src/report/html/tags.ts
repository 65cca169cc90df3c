import { element, escapeMarkup, type Attributes } from '../../picture/markup.js';

/** An HTML element around markup. Unlike one of SVG, it needs its end tag even when empty. */
export function tag(name: string, attributes: Attributes, ...children: readonly string[]): string {
  return element(name, attributes, children.join(''));
}

/** An element around text, which stays text. */
export function textTag(name: string, attributes: Attributes, text: string): string {
  return element(name, attributes, escapeMarkup(text));
}

/** A part of 1 as a CSS or SVG length. */
export function across(part: number): string {
  return `${Math.round(part * 10_000) / 100}%`;
}
