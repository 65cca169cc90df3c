import { leafletLines, type Leaflet } from '../../../telling/prose/rules/leaflet.js';
import type { TextStyle } from '../../../base/style.js';
import { truncate, widthOf } from '../../../base/width.js';
import type { Words } from '../../../words/catalogue.js';
import { keyHints } from './question.js';
import type { Size } from './view.js';

/** Longer lines are harder to read, however wide the terminal. */
const WIDEST = 100;

/** Before people play, before a game plays itself, or in the middle of the game. */
export type Occasion = 'opening' | 'beforeWatching' | 'request';

export interface RulesPage {
  readonly leaflet: Leaflet;
  /** The first line shown. */
  readonly top: number;
  readonly occasion: Occasion;
  readonly words: Words;
  /** Stands above the keys. */
  readonly notice?: string | undefined;
}

/** `lastTop` is the `top` that shows the end, and `step` the lines in a page. */
export function drawRulesPage(
  { leaflet, top, occasion, notice, words: { keys } }: RulesPage,
  { width, height }: Size,
  style: TextStyle,
): { lines: string[]; lastTop: number; step: number } {
  const { colors, glyphs, ascii } = style;
  const all = leafletLines(leaflet, { width: Math.min(width, WIDEST), heading: colors.bold });
  const step = Math.max(1, height - 2);
  const lastTop = Math.max(0, all.length - step);
  const first = Math.min(top, lastTop);
  const isOpening = occasion !== 'request';
  const press = keys.press[isOpening ? 'start' : first < lastTop ? 'readOn' : 'goBack'];
  const hints = [
    ...(lastTop > 0 ? [keys.scroll({ key: ascii ? keys.arrows : glyphs.up + glyphs.down })] : []),
    ...(first < lastTop ? [isOpening ? keys.readOn : keys.backToGame] : []),
    ...(occasion === 'opening' ? [keys.watch] : []),
    ...(isOpening ? [keys.quit] : []),
  ];
  const prompts = [hints, hints.slice(1), hints.slice(1, -1), hints.slice(1, 2)].map(
    (shown) => `${glyphs.prompt} ${press({ key: colors.bold(keys.enter) })}    ${keyHints(shown, style)}`,
  );
  // Where a language needs more room, the hints that can be guessed give way: how to scroll, and how to quit.
  const prompt = prompts.find((line) => widthOf(line) <= width) ?? prompts[0]!;
  const lines = [...all.slice(first, first + step), notice ? colors.bold(colors.red(`! ${notice}`)) : '', prompt].slice(
    -height,
  );
  return { lines: lines.map((line) => truncate(style.spelt(line), width, glyphs.ellipsis)), lastTop, step };
}
