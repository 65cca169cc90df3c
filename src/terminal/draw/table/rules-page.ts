import type { Leaflet } from '../../../prose/rules/leaflet.js';
import { leafletLines } from '../../../prose/rules/text.js';
import type { TextStyle } from '../../../base/style.js';
import { truncate } from '../../../base/width.js';
import { keyHints } from './question.js';
import type { Size } from './view.js';

/** Longer lines are harder to read, however wide the terminal. */
const WIDEST = 100;

export interface RulesPage {
  readonly leaflet: Leaflet;
  /** The first line shown. */
  readonly top: number;
  /** Before the first turn, or in the middle of the game. */
  readonly occasion: 'opening' | 'request';
}

/** `lastTop` is the `top` that shows the end, and `step` the lines in a page. */
export function drawRulesPage(
  { leaflet, top, occasion }: RulesPage,
  { width, height }: Size,
  style: TextStyle,
): { lines: string[]; lastTop: number; step: number } {
  const { colors, glyphs, ascii } = style;
  const all = leafletLines(leaflet, { width: Math.min(width, WIDEST), heading: colors.bold });
  const step = Math.max(1, height - 2);
  const lastTop = Math.max(0, all.length - step);
  const first = Math.min(top, lastTop);
  const isOpening = occasion === 'opening';
  const deed = first < lastTop ? 'read on' : isOpening ? 'start' : 'go back to the game';
  const hints = [
    ...(lastTop > 0 ? [`${ascii ? 'arrows' : glyphs.up + glyphs.down} scroll`] : []),
    ...(first < lastTop ? [isOpening ? 's skip the rules' : 's back to the game'] : []),
    ...(isOpening ? ['q quit'] : []),
  ];
  const prompt = `${glyphs.prompt} Press ${colors.bold('Enter')} to ${deed}    ${keyHints(hints, style)}`;
  const lines = [...all.slice(first, first + step), '', prompt].slice(-height);
  return { lines: lines.map((line) => truncate(line, width, glyphs.ellipsis)), lastTop, step };
}
